#include "dedale/net/mirror.h"

/* In ticks: enough to have a snapshot on either side, even if one is lost. */
#define SHOWN_BEHIND 9.0
#define LONGEST_DRIFT 30.0

#define SLIP_KEPT 0.9

/* In heights of a wall: further than this is being put somewhere else, and is not eased. */
#define LEAP 1.5

Mirror *mirror_new(const Atlas *atlas, int self)
{
    Mirror *mirror = g_new0(Mirror, 1);
    mirror->state = game_begin(atlas, RULES_MATCH, 0);
    mirror->self = self;
    return mirror;
}

void mirror_free(Mirror *mirror)
{
    if (mirror)
        game_clear(&mirror->state);
    g_free(mirror);
}

static void foresee(Mirror *mirror, Order order)
{
    GameState *state = &mirror->state;
    Player *self = &state->players[mirror->self];
    GameCommand command = order_command(order, &self->walker);
    Visitor visitors[GAME_MOST_PLAYERS];
    int count = 0;
    for (const Player *player = state->players; player < state->players + GAME_MOST_PLAYERS;
         player++) {
        if (player->is_present)
            visitors[count++] = (Visitor){player->walker.body, player->keys,
                                          player == self && command.use, KEY_NONE};
    }
    machinery_tick(&state->machinery, state->atlas->world, visitors, count);
    Stage stage = machinery_stage(&state->machinery, state->atlas->world, 0);
    game_move(self, &stage, command);
    self->reload = command.fire && self->reload <= 1 && self->stunned == 0
                       ? GAME_RELOAD
                       : MAX(self->reload - 1, 0);
}

static void take_things(GameState *state, const Snapshot *snapshot)
{
    const Level *level = state->atlas->world->level;
    for (int i = 0, place = -snapshot->first_treasure;
         i < level_thing_count(level) && place < 8 * snapshot->treasure_bytes; i++) {
        if (level_thing(level, i)->kind == THING_TREASURE && place++ >= 0)
            state->done[i] = snapshot->taken[(place - 1) / 8] >> (place - 1) % 8 & 1;
    }
    Machinery *machinery = &state->machinery;
    for (int i = 0; i < machinery->count; i++) {
        machinery->progress[i] = 0;
        machinery->drives[i] = (Drive){0};
    }
    for (const MoverGlimpse *mover = snapshot->movers;
         mover < snapshot->movers + snapshot->mover_count; mover++) {
        if (mover->index < machinery->count) {
            machinery->progress[mover->index] = mover->progress;
            machinery->drives[mover->index] = mover->drive;
        }
    }
}

/* Starts again from the server's word, and plays the orders that it had not yet come to. */
static void correct(Mirror *mirror, const Snapshot *snapshot)
{
    Player *self = &mirror->state.players[mirror->self];
    Walker old = self->walker;
    *self = snapshot->self;
    self->is_present = true;
    int answered =
        CLAMP(snapshot->last_order, mirror->last_order - MIRROR_ORDERS, mirror->last_order);
    for (int number = answered + 1; number <= mirror->last_order; number++)
        foresee(mirror, mirror->orders[number % MIRROR_ORDERS]);
    Vec shift = vec_sub(self->walker.body.at, old.body.at);
    bool leaps = mirror->snapshot_count == 0 ||
                 vec_length(shift) > LEAP * mirror->state.atlas->world->scale.height;
    if (leaps && self->shield > 0) {
        /* The orders that were on their way have turned it from how its start faces. */
        GameState anew = mirror->state;
        game_join(&anew, mirror->self);
        self->walker.heading = anew.players[mirror->self].walker.heading;
    } else if (mirror->snapshot_count > 0) {
        self->walker.heading = old.heading;
        self->walker.pitch = old.pitch;
    }
    mirror->slip = leaps ? (Vec){0, 0} : vec_sub(mirror->slip, shift);
    mirror->before.body.at = vec_add(mirror->before.body.at, shift);
    mirror->before = leaps ? self->walker : mirror->before;
}

void mirror_hear(Mirror *mirror, const Snapshot *snapshot)
{
    GameState *state = &mirror->state;
    if (mirror->snapshot_count > 0 && snapshot->tick <= mirror->snapshots[0].tick)
        return;
    state->round = snapshot->round;
    state->clock = snapshot->clock;
    state->treasures_left = MIN(snapshot->treasures_left, state->treasures);
    state->outcome = snapshot->is_over ? OUTCOME_WON : OUTCOME_NONE;
    take_things(state, snapshot);
    correct(mirror, snapshot);
    memmove(mirror->snapshots + 1, mirror->snapshots, sizeof(Snapshot) * (MIRROR_SNAPSHOTS - 1));
    mirror->snapshots[0] = *snapshot;
    mirror->snapshot_count = MIN(mirror->snapshot_count + 1, MIRROR_SNAPSHOTS);
    double drift = snapshot->tick - SHOWN_BEHIND - mirror->shown_tick;
    mirror->shown_tick +=
        fabs(drift) > LONGEST_DRIFT || mirror->snapshot_count == 1 ? drift : drift / 16;
}

void mirror_tick(Mirror *mirror, GameCommand command)
{
    Walker *walker = &mirror->state.players[mirror->self].walker;
    mirror->before = *walker;
    walker_look(walker, command);
    Order order = mirror->orders[++mirror->last_order % MIRROR_ORDERS] =
        order_from_command(command, walker->heading);
    foresee(mirror, order);
    mirror->slip = vec_scale(mirror->slip, SLIP_KEPT);
    mirror->shown_tick++;
}

bool mirror_orders(const Mirror *mirror, Message *message)
{
    int count = CLAMP(mirror->last_order - mirror->snapshots[0].last_order, 0, NET_MOST_ORDERS);
    *message = (Message){MESSAGE_ORDERS,
                         .orders = {.first = mirror->last_order - count + 1, .count = count}};
    for (int i = 0; i < count; i++)
        message->orders.each[i] = mirror->orders[(message->orders.first + i) % MIRROR_ORDERS];
    return count > 0;
}

/* Where one that is in the later snapshot is, at a share of the way from the earlier. */
static Walker between(const World *world, const Glimpse *later, const Glimpse *earlier, int count,
                      double share)
{
    const Glimpse *ends[] = {later, later};
    for (int i = 0; i < count; i++) {
        if (earlier[i].index == later->index &&
            vec_distance(earlier[i].place.at, later->place.at) < LEAP * world->scale.height)
            ends[0] = &earlier[i];
    }
    Walker walkers[2];
    for (int i = 0; i < 2; i++)
        walkers[i] = (Walker){{ends[i]->place.at, ends[i]->place.z,
                               ends[i]->mood & MOOD_CROUCHING ? WALKER_DEEPEST_STOOP : 0, false},
                              .heading = ends[i]->heading * 360.0 / 256};
    return walker_between(&walkers[0], &walkers[1], share);
}

static void show_others(Mirror *mirror, const Snapshot *earlier, const Snapshot *later,
                        double share)
{
    GameState *state = &mirror->state;
    const World *world = state->atlas->world;
    for (int i = 0; i < GAME_MOST_PLAYERS; i++)
        state->players[i].is_present = i == mirror->self;
    for (const Glimpse *each = later->players; each < later->players + later->player_count;
         each++) {
        if (each->index != mirror->self)
            state->players[each->index] =
                (Player){true, between(world, each, earlier->players, earlier->player_count, share),
                         each->score, .wins = each->wins, .stunned = each->mood & MOOD_STUNNED};
    }
    for (int i = 0; i < state->robot_count; i++)
        state->robots[i].is_known = false;
    for (const Glimpse *each = later->robots; each < later->robots + later->robot_count; each++) {
        Walker shown = between(world, each, earlier->robots, earlier->robot_count, share);
        if (each->index < state->robot_count)
            state->robots[each->index] =
                (Robot){state->robots[each->index].thing,
                        shown.body,
                        {shown.body.at, shown.body.z, false},
                        shown.heading,
                        true,
                        each->mood & MOOD_STUNNED ? GAME_TICKS_PER_SECOND : 0,
                        .quarry = each->mood & MOOD_CHASING ? mirror->self : BSP_NONE};
    }
}

Walker mirror_show(Mirror *mirror, double lag)
{
    double tick = mirror->shown_tick + lag;
    int index = 0;
    while (index + 1 < mirror->snapshot_count && mirror->snapshots[index + 1].tick > tick)
        index++;
    const Snapshot *later = &mirror->snapshots[index],
                   *earlier = later + (index + 1 < mirror->snapshot_count);
    show_others(mirror, earlier, later,
                CLAMP((tick - earlier->tick) / MAX(later->tick - earlier->tick, 1), 0, 1));
    Walker shown =
        walker_between(&mirror->before, &mirror->state.players[mirror->self].walker, lag);
    shown.body.at = vec_add(shown.body.at, mirror->slip);
    return shown;
}
