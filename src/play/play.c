#include "parts.h"

#include "dedale/editor/observer.h"
#include "dedale/game/cast.h"

/* In ticks: how often a way that is only shown is found again. */
enum { GUIDE_REFRESH = 45 };

Play *play_new(void)
{
    Play *play = g_new0(Play, 1);
    play->campaign = campaign_new(0);
    play->trails = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)trail_free);
    return play;
}

void play_free(Play *play)
{
    g_clear_pointer(&play->job, job_abandon);
    g_clear_pointer(&play->party, party_free);
    g_hash_table_unref(play->trails);
    campaign_clear(&play->campaign);
    pilot_clear(&play->bot.pilot);
    venue_clear(&play->venue);
    g_free(play->records_key);
    g_free(play->failure);
    g_free(play);
}

void play_fail(Play *play, const char *why)
{
    play->phase = PLAY_FAILED;
    play->failure = g_utf8_make_valid(why, -1);
}

const GameState *play_state(const Play *play)
{
    if (play->client)
        return play->client->mirror && play->client->mirror->snapshot_count > 0
                   ? &play->client->mirror->state
                   : NULL;
    return play->campaign.now ? &play->campaign.now->state : NULL;
}

int play_self(const Play *play)
{
    return play->client ? play->client->mirror->self : 0;
}

double play_fraction(const Play *play)
{
    if (play->job)
        return job_fraction(play->job);
    return play->client ? play->client->fraction : 0;
}

static GameCommand guided(Play *play, GameCommand command)
{
    const GameState *state = play_state(play);
    play->bot.player = play_self(play);
    if (play->guide == GUIDE_WALKS && command_moves(command))
        play->guide = GUIDE_SHOWS;
    if (play->guide == GUIDE_SHOWS && --play->bot.rest <= 0) {
        pilot_set(&play->bot.pilot, bot_find_way(state, play->bot.player));
        play->bot.rest = play->bot.pilot.route ? GUIDE_REFRESH : 4 * GUIDE_REFRESH;
    }
    play->was_walked |= play->guide == GUIDE_WALKS;
    return play->guide == GUIDE_WALKS ? bot_command(&play->bot, state) : command;
}

static void finish(Play *play)
{
    play->phase = PLAY_OVER;
    if (play_state(play)->outcome == OUTCOME_WON && !play->was_walked)
        play->records = records_add(play->venue.records_path, play->records_key,
                                    (int)MIN(campaign_ticks(&play->campaign), G_MAXINT));
}

static void tick_alone(Play *play, GameCommand command)
{
    Visit *visit = play->campaign.now;
    g_assert(visit);
    const Player *player = visit->state.players;
    int lives = player->lives;
    play->before = player->walker;
    game_tick(&visit->state, visit->atlas->world, &command);
    Outcome outcome = visit->state.outcome;
    const char *next = campaign_follow_exit(&play->campaign);
    if (next)
        venue_load(play, next);
    if (outcome == OUTCOME_WON || outcome == OUTCOME_LOST)
        finish(play);
    if (outcome != OUTCOME_NONE || player->lives != lives) {
        play->before = play_state(play)->players->walker;
        pilot_clear(&play->bot.pilot);
    }
}

static void listen(Play *play)
{
    client_poll(play->client, 0);
    if (play->client->phase == CLIENT_FAILED)
        play_fail(play, play->client->failure->message);
    else if (play->client->phase == CLIENT_PLAYING && play->phase == PLAY_LOADING)
        play->phase = PLAY_RUNNING;
}

static bool is_going(const Play *play)
{
    return play->phase == PLAY_RUNNING || (play->phase == PLAY_PAUSED && play->client);
}

int play_advance(Play *play, GameCommand command, double seconds)
{
    if (play->client && play->phase != PLAY_FAILED)
        listen(play);
    int ticks = is_going(play) ? observer_ticks_due(&play->lag, seconds) : 0;
    for (int i = 0; i < ticks && is_going(play); i++) {
        GameCommand given = play->phase == PLAY_RUNNING ? guided(play, command) : (GameCommand){0};
        if (play->client)
            client_tick(play->client, given);
        else
            tick_alone(play, given);
    }
    return ticks;
}

void play_turn(Play *play, Vec degrees)
{
    if (play->phase != PLAY_RUNNING)
        return;
    Mirror *mirror = play->client ? play->client->mirror : NULL;
    walker_turn_both(mirror ? &mirror->before : &play->before,
                     mirror ? &mirror->state.players[mirror->self].walker
                            : &play->campaign.now->state.players->walker,
                     degrees);
}

void play_set_paused(Play *play, bool paused)
{
    if (play->phase == PLAY_RUNNING || play->phase == PLAY_PAUSED ||
        (play->phase == PLAY_READY && !paused))
        play->phase = paused ? PLAY_PAUSED : PLAY_RUNNING;
}

/* Against others, everyone does their own walking. */
void play_next_guide(Play *play)
{
    play->guide = (play->guide + 1) % (play->client ? GUIDE_WALKS : GUIDE_WALKS + 1);
    play->bot.rest = 0;
    pilot_clear(&play->bot.pilot);
}

Trail *play_trail(const Play *play)
{
    World *world = play_state(play)->atlas->world;
    if (!g_hash_table_contains(play->trails, world))
        g_hash_table_insert(play->trails, world, trail_new(world));
    return g_hash_table_lookup(play->trails, world);
}

Sight *play_look(Play *play, Camera camera, ViewMode mode)
{
    const GameState *state = play_state(play);
    const World *world = state->atlas->world;
    Trail *trail = play_trail(play);
    Walker walker = play->client
                        ? mirror_show(play->client->mirror, play->lag)
                        : walker_between(&play->before, &state->players->walker, play->lag);
    camera.pose = walker_pose(&walker);
    camera.z = walker_eye(&walker, world);
    camera.pitch = walker.pitch;
    if (mode == VIEW_RAYCAST && !trail->grid)
        trail->grid = grid_new(world);
    g_autoptr(GArray) figures = cast_figures(state, play_self(play), play->lag);
    int64_t tick = play->client ? play->client->mirror->last_order : state->tick;
    Sight *sight = sight_new_with(
        world, camera,
        (SightOptions){state->machinery.progress, (double)tick / GAME_TICKS_PER_SECOND,
                       mode == VIEW_RAYCAST ? trail->grid : NULL, .figures = figures});
    trail_add(trail, sight);
    return sight;
}
