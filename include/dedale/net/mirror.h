/* The game as a client has it. Its own player is ahead of the server, by the orders that have not
 * been answered; the others are a little behind, between two snapshots. */
#pragma once

#include "dedale/net/messages.h"

enum { MIRROR_ORDERS = 128, MIRROR_SNAPSHOTS = 8 };

typedef struct {
    GameState state;
    int self;
    Walker before;  /* its own, a tick ago */
    Vec slip;       /* what is left of the last corrections, which are eased in */
    int last_order; /* the number of the last that was given */
    Order orders[MIRROR_ORDERS];
    Snapshot snapshots[MIRROR_SNAPSHOTS]; /* the latest first */
    int snapshot_count;
    double shown_tick;
} Mirror;

Mirror *mirror_new(const Atlas *atlas, int self);
void mirror_free(Mirror *mirror);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mirror, mirror_free)

void mirror_hear(Mirror *mirror, const Snapshot *snapshot);

/* Plays a tick ahead. There must have been a snapshot. */
void mirror_tick(Mirror *mirror, GameCommand command);

/* The latest orders that have not been answered. False if there are none. */
bool mirror_orders(const Mirror *mirror, Message *message);

/* Puts the others where they show `lag` of a tick after the last, and returns its own player there.
 */
Walker mirror_show(Mirror *mirror, double lag);
