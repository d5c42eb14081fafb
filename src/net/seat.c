#include "dedale/net/seat.h"

#include "dedale/base/heap.h"

/* A player waits so many ticks for a late order, so that what they foresaw stays true. */
enum { PATIENCE = 20, COMFORTABLE = 3 };

static Order take_first(Seat *seat)
{
    Order order = seat->orders[0];
    memmove(seat->orders, seat->orders + 1, sizeof(Order) * (size_t)--seat->count);
    return order;
}

void seat_hear(Seat *seat, const Message *orders)
{
    for (int i = 0; i < orders->orders.count; i++) {
        if (orders->orders.first + i <= seat->last_heard)
            continue;
        if (seat->count == SEAT_MOST_WAITING)
            take_first(seat);
        seat->orders[seat->count++] = orders->orders.each[i];
        seat->last_heard = orders->orders.first + i;
    }
}

GameCommand seat_next_command(Seat *seat, const Walker *walker)
{
    seat->silence = seat->count > 0 ? 0 : MIN(seat->silence + 1, PATIENCE);
    if (seat->count == 0)
        return (GameCommand){.is_missing = seat->silence < PATIENCE};
    /* A queue is delay, and is shortened where nobody can tell. */
    Order order = take_first(seat);
    if (seat->count > COMFORTABLE && !order.forward && !order.left && !order.buttons &&
        !walker->body.airborne)
        order = take_first(seat);
    return order_command(order, walker);
}

static Glimpse glimpse_of(int index, Waypoint place, double heading, int mood)
{
    return (Glimpse){index, place, (int)lround(heading_wrap(heading) / 360 * 256) % 256,
                     mood,  0,     0};
}

static void add_players(Snapshot *snapshot, const GameState *state, int self)
{
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        const Player *player = &state->players[i];
        const Body *body = &player->walker.body;
        if (!player->is_present || i == self)
            continue;
        Glimpse glimpse =
            glimpse_of(i, (Waypoint){body->at, body->z, false}, player->walker.heading,
                       (player->stunned > 0) * MOOD_STUNNED + (body->stoop > 0) * MOOD_CROUCHING);
        glimpse.score = player->score;
        glimpse.wins = player->wins;
        snapshot->players[snapshot->player_count++] = glimpse;
    }
}

static void add_robots(Snapshot *snapshot, const GameState *state, Heap *nearest)
{
    for (int i = 0; i < state->robot_count; i++)
        heap_push(nearest,
                  (HeapItem){vec_distance(state->robots[i].body.at, snapshot->self.walker.body.at),
                             i, 0});
    for (HeapItem item; snapshot->robot_count < NET_MOST_ROBOTS && heap_pop(nearest, &item);) {
        const Robot *robot = &state->robots[item.first];
        snapshot->robots[snapshot->robot_count++] = glimpse_of(
            item.first, robot_place(state, item.first, 0), robot->heading,
            (robot->stunned > 0) * MOOD_STUNNED + (robot->quarry != BSP_NONE) * MOOD_CHASING);
    }
}

static void add_movers(Snapshot *snapshot, const GameState *state, Heap *nearest)
{
    const Machinery *machinery = &state->machinery;
    for (int i = 0; i < machinery->count; i++) {
        Vec at = box_centre(world_mover(state->atlas->world, i)->box);
        if (machinery->progress[i] > 0 || machinery->drives[i].wait > 0 ||
            machinery->drives[i].has_served)
            heap_push(nearest, (HeapItem){vec_distance(at, snapshot->self.walker.body.at), i, 0});
    }
    for (HeapItem item; snapshot->mover_count < NET_MOST_MOVERS && heap_pop(nearest, &item);)
        snapshot->movers[snapshot->mover_count++] = (MoverGlimpse){
            item.first, machinery->progress[item.first], machinery->drives[item.first]};
}

static void add_treasures(Snapshot *snapshot, const GameState *state)
{
    const Level *level = state->atlas->world->level;
    int pages = (state->treasures - 1) / NET_MOST_TREASURES + 1;
    snapshot->first_treasure = snapshot->tick / NET_TICKS_PER_SNAPSHOT % pages * NET_MOST_TREASURES;
    for (int i = 0, place = -snapshot->first_treasure;
         i < level_thing_count(level) && place < NET_MOST_TREASURES; i++) {
        if (level_thing(level, i)->kind != THING_TREASURE || place++ < 0)
            continue;
        snapshot->taken[(place - 1) / 8] |= (guint8)(state->done[i] << (place - 1) % 8);
        snapshot->treasure_bytes = (place + 7) / 8;
    }
}

Snapshot seat_snapshot(const Seat *seat, const GameState *state, int player)
{
    Snapshot snapshot = {.tick = (int)MIN(state->tick, G_MAXINT),
                         .last_order = seat->last_heard - seat->count,
                         .round = state->round,
                         .clock = state->clock,
                         .treasures_left = state->treasures_left,
                         .is_over = state->outcome != OUTCOME_NONE,
                         .self = state->players[player]};
    Heap nearest = heap_new();
    add_players(&snapshot, state, player);
    add_robots(&snapshot, state, &nearest);
    g_array_set_size(nearest.items, 0);
    add_movers(&snapshot, state, &nearest);
    add_treasures(&snapshot, state);
    heap_clear(&nearest);
    return snapshot;
}
