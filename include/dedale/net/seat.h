/* A player on the server: the orders that wait for their ticks, and what the player is told. */
#pragma once

#include "dedale/net/messages.h"

enum { SEAT_MOST_WAITING = 12 };

typedef struct {
    Order orders[SEAT_MOST_WAITING];
    int count;
    int last_heard; /* the number of the last of those */
    int silence;    /* ticks without one */
} Seat;

void seat_hear(Seat *seat, const Message *orders);

/* One a tick, however many have come: sending more is no way to go faster. */
GameCommand seat_next_command(Seat *seat, const Walker *walker);

Snapshot seat_snapshot(const Seat *seat, const GameState *state, int player);
