#include "support.h"

#include "dedale/game/bot.h"
#include "dedale/game/campaign.h"
#include "dedale/game/course.h"
#include "dedale/level/generate.h"

enum { MINUTE = 60 * GAME_TICKS_PER_SECOND };

static Atlas *course_of(const Level *level, uint64_t seed)
{
    return course_new(level, level_scale(level), RULES_HUNT, seed, NULL, NULL);
}

static void enter(Campaign *campaign, const char *name)
{
    g_autoptr(Level) level = level_shipped(name);
    campaign_enter(campaign, name, course_of(level, campaign->seed));
}

/* By the bot, whose commands are added to the tape; or else from the tape. Returns the last hash.
 */
static uint64_t play_through(const char *name, uint64_t seed, GArray *tape, bool replays)
{
    g_auto(Campaign) campaign = campaign_new(seed);
    Bot bot = {0};
    enter(&campaign, name);
    for (guint tick = 0; campaign.now->state.outcome == OUTCOME_NONE && tick < 15 * MINUTE;
         tick++) {
        GameState *state = &campaign.now->state;
        if (!replays)
            g_array_append_vals(tape, (GameCommand[]){bot_command(&bot, state)}, 1);
        game_tick(state, state->atlas->world, &g_array_index(tape, GameCommand, tick));
        const char *next = campaign_follow_exit(&campaign);
        if (next)
            enter(&campaign, next);
    }
    pilot_clear(&bot.pilot);
    const GameState *end = &campaign.now->state;
    if (end->outcome != OUTCOME_WON || end->treasures_left > 0)
        g_test_fail_printf("%s, seed %d: ended in %s at %g,%g,%g with %d left and %d lives", name,
                           (int)seed, campaign.now->name, end->players->walker.body.at.x,
                           end->players->walker.body.at.y, end->players->walker.body.z,
                           end->treasures_left, end->players->lives);
    g_assert_cmpuint(campaign.visits->len, <=, 3);
    return game_hash(end, end->atlas->world);
}

static void test_a_bot_wins_and_its_game_replays(const void *name)
{
    uint64_t hashes[3];
    for (uint64_t seed = 0; seed < G_N_ELEMENTS(hashes); seed++) {
        g_autoptr(GArray) tape = g_array_new(FALSE, FALSE, sizeof(GameCommand));
        hashes[seed] = play_through(name, seed, tape, false);
        g_assert_cmphex(hashes[seed], ==, play_through(name, seed, tape, true));
    }
    g_assert_cmphex(hashes[0], !=, hashes[1]);
}

static GameCommand random_command(Random *random)
{
    return (GameCommand){.forward = random_below(random, 4) > 0,
                         .left = random_between(random, -1, 1),
                         .steer = random_between(random, -1, 1),
                         .run = random_below(random, 2),
                         .jump = random_below(random, 8) == 0,
                         .crouch = random_below(random, 8) == 0,
                         .use = true,
                         .fire = random_below(random, 9) == 0};
}

/* Only a door may be crossed. */
static void check_move(const Level *level, Vec from, Vec to)
{
    Segment move = {point_from_vec(from), point_from_vec(to)};
    for (WallCursor at = level_walls_near(level, box_between(from, to)); wall_cursor_next(&at);)
        g_assert_true(wall_detail_opens(wall_detail(level, at.wall)) ||
                      !segment_crosses(&move, &at.wall->segment));
}

/* Returns how far the robot that has gone least has gone. */
static double run_at_random(const Level *level, uint64_t seed, int ticks)
{
    g_autoptr(Atlas) atlas = course_new(level, level_scale(level), RULES_MATCH, seed, NULL, NULL);
    g_auto(GameState) state = game_begin(atlas, RULES_MATCH, seed);
    g_autofree double *gone = g_new0(double, (guint)state.robot_count);
    Random random = {seed};
    GameCommand command;
    game_join(&state, 0);
    for (int tick = 0; tick < ticks; tick++) {
        Vec before = state.players->walker.body.at;
        int shield = state.players->shield;
        command = tick % 20 ? command : random_command(&random);
        game_tick(&state, atlas->world, &command);
        if (state.players->shield <= shield && state.clock > 0)
            check_move(level, before, state.players->walker.body.at);
        for (int i = (int)(-state.tick & (ROBOT_TURN - 1)); i < state.robot_count;
             i += ROBOT_TURN) {
            check_move(level, state.robots[i].before.at, state.robots[i].body.at);
            gone[i] += vec_distance(state.robots[i].before.at, state.robots[i].body.at);
        }
    }
    double least = INFINITY;
    for (int i = 0; i < state.robot_count; i++)
        least = MIN(least, gone[i] / atlas->world->scale.speed / ticks * GAME_TICKS_PER_SECOND);
    return least;
}

/* A million ticks in all. A robot walks at a third of a player's speed, when it is not stunned. */
static void test_nobody_passes_a_wall_or_sticks(void)
{
    static const char *const shipped[] = {"castle.maze", "hunt-2.maze", "hunt-3.maze",
                                          "hedges.maze", "rotunda.maze"};
    for (uint64_t i = 0; i < 10; i++) {
        g_autoptr(Level) level =
            i < 5 ? level_shipped(shipped[i])
                  : generate_level((GenerateOptions){(GenerateKind)(i - 5), 150, i, 0});
        g_assert_cmpfloat(run_at_random(level, i, 100000), >, 0.15);
    }
}

#define CORRIDOR "height 1\nstart 0.5 0.5 0\n0 0 20 0\n20 0 20 1\n20 1 0 1\n0 1 0 0\n"

static Player after(const char *text, GameCommand command, int ticks, Outcome outcome)
{
    g_autoptr(Level) level = level_from_text(text);
    g_autoptr(Atlas) atlas = course_of(level, 0);
    g_auto(GameState) state = game_begin(atlas, RULES_HUNT, 0);
    for (int tick = 0; tick < ticks; tick++)
        game_tick(&state, atlas->world, &command);
    g_assert_cmpint(state.outcome, ==, outcome);
    return state.players[0];
}

static void test_nothing_is_scattered_on_the_start(void)
{
    g_autoptr(Level) level =
        level_from_text("0 0 10 0\n10 0 10 7.5\n10 7.5 0 7.5\n0 7.5 0 0\n2 2 6 5\n");
    for (uint64_t seed = 0; seed < 50; seed++) {
        g_autoptr(Atlas) atlas = course_of(level, seed);
        g_auto(GameState) state = game_begin(atlas, RULES_HUNT, seed);
        game_tick(&state, atlas->world, &(GameCommand){0});
        g_assert_cmpint(state.players->score, ==, 0);
    }
}

static void test_rules(void)
{
    const GameCommand ahead = {.forward = 1}, pushing = {.forward = 1, .use = true};
    g_assert_cmpint(after(CORRIDOR "treasure 9 0.5\n5 0 5 1 key=red\nkey 2 0.5 colour=blue", ahead,
                          400, OUTCOME_NONE)
                        .news,
                    ==, NEWS_LOCKED);
    g_assert_cmpint(
        after(CORRIDOR "treasure 9 0.5\n5 0 5 1 key=red\nkey 2 0.5", ahead, 400, OUTCOME_WON).score,
        ==, 100 + 3 * 250);
    after(CORRIDOR "treasure 0.7 0.5\nexit 0.6 0.5", (GameCommand){0}, 2, OUTCOME_WON);
    after(CORRIDOR "treasure 3 0.5\nexit 0.6 0.5\nrobot 12 0.5 does=hunt",
          (GameCommand){.forward = 0.3}, MINUTE, OUTCOME_LOST);
    after(CORRIDOR "treasure 9 0.5\n5 0 5 1 kind=secret", ahead, 400, OUTCOME_NONE);
    after(CORRIDOR "treasure 9 0.5\n5 0 5 1 kind=secret", pushing, 400, OUTCOME_WON);
    after(CORRIDOR "treasure 9 0.5\nobstacle 5 0.5 height=1", ahead, 400, OUTCOME_NONE);
    g_assert_cmpint(after(CORRIDOR "treasure 19 0.5\nexit 3 0.5", ahead, 120, OUTCOME_NONE).news,
                    ==, NEWS_EXIT_SHUT);
    g_assert_cmpint(after(CORRIDOR "treasure 5.05 0.5\n5 0 5 1", ahead, 400, OUTCOME_NONE).score,
                    ==, 0);
    after(CORRIDOR "treasure 19 0.5\nrobot 9 0.5 does=hunt", (GameCommand){0}, MINUTE,
          OUTCOME_LOST);
    g_assert_cmpint(after(CORRIDOR "treasure 19 0.5\nrobot 9 0.5 does=hunt",
                          (GameCommand){.fire = true}, MINUTE, OUTCOME_NONE)
                        .lives,
                    ==, GAME_LIVES);
}

static void test_an_exit_leads_on_and_back(void)
{
    g_auto(Campaign) campaign = campaign_new(0);
    g_autoptr(Level) first =
        level_from_text(CORRIDOR "treasure 2 0.5\nexit 4 0.5 to=b heading=180");
    g_autoptr(Level) second = level_from_text(CORRIDOR "treasure 19 0.5\nexit 9 0.5 to=a");
    campaign_enter(&campaign, "a", course_of(first, 0));
    for (int tick = 0;
         tick < 400 && (campaign.visits->len == 1 || campaign.now != campaign.visits->pdata[0]);
         tick++) {
        GameState *state = &campaign.now->state;
        game_tick(
            state, state->atlas->world,
            &(GameCommand){.forward =
                               state->atlas->world->level == second && state->clock > 30 ? -1 : 1});
        if (campaign_follow_exit(&campaign))
            campaign_enter(&campaign, "b", course_of(second, 0));
    }
    const GameState *back = &campaign.now->state;
    g_assert_true(campaign.visits->len == 2 && back->atlas->world->level == first &&
                  back->treasures_left == 0);
    g_assert_true(back->players->score == 100 && back->players->walker.body.at.x == 4 &&
                  back->players->walker.heading == 180);
}

int main(int argc, char **argv)
{
    static const char *const levels[] = {"castle.maze",    "hunt-1.maze",  "assignment.maze",
                                         "courtyard.maze", "hedges.maze",  "rotunda.maze",
                                         "cloister.maze",  "terraces.maze"};
    g_test_init(&argc, &argv, NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *path = g_strconcat("/game/a-bot-wins/", levels[i], NULL);
        g_test_add_data_func(path, levels[i], test_a_bot_wins_and_its_game_replays);
    }
    g_test_add_func("/game/nobody-passes-a-wall-or-sticks", test_nobody_passes_a_wall_or_sticks);
    g_test_add_func("/game/nothing-is-scattered-on-the-start",
                    test_nothing_is_scattered_on_the_start);
    g_test_add_func("/game/rules", test_rules);
    g_test_add_func("/game/an-exit-leads-on-and-back", test_an_exit_leads_on_and_back);
    return g_test_run();
}
