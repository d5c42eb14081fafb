/* All that a client and a server say to each other. docs/network.md describes the exchange. */
#pragma once

#include "dedale/game/game.h"

enum { NET_VERSION = 1, NET_PORT = 7457 };

enum {
    NET_NAME_LETTERS = 16,
    NET_NAME_SIZE = 4 * NET_NAME_LETTERS + 1,
    NET_CODE_SIZE = 65,
    NET_MOST_ORDERS = 10,
    NET_MOST_ROBOTS = 12,
    NET_MOST_MOVERS = 16,
    NET_MOST_TREASURES = 512,
    NET_PIECE_SIZE = 16384,
    NET_MOST_PARCEL = 256 << 20,
    NET_TICKS_PER_SNAPSHOT = 3,
};

typedef struct {
    char text[NET_NAME_SIZE];
} PlayerName;

#define NET_NAMELESS "Player"

/* Valid, short, on one line and not empty. */
PlayerName player_name_from(const char *text);

/* A command as it travels. The heading is whole, and not a turn, so that a loss does not last. */
typedef struct {
    int forward, left, heading, buttons;
} Order;

Order order_from_command(GameCommand command, double heading);
GameCommand order_command(Order order, const Walker *walker);

/* Another player, or a robot. */
typedef struct {
    int index;
    Waypoint place;
    int heading; /* in 256ths of a turn */
    int mood;
    int score, wins;
} Glimpse;

enum { MOOD_STUNNED = 1, MOOD_CROUCHING = 2, MOOD_CHASING = 4, MOOD_ALL = 7 };

typedef struct {
    int index;
    double progress;
    Drive drive;
} MoverGlimpse;

/* The game, as far as it concerns one player. */
typedef struct {
    int tick, last_order;
    int round, clock, treasures_left;
    bool is_over;
    Player self;
    int player_count, robot_count, mover_count;
    Glimpse players[GAME_MOST_PLAYERS], robots[NET_MOST_ROBOTS];
    MoverGlimpse movers[NET_MOST_MOVERS]; /* the nearest of those that are not at rest */
    int first_treasure, treasure_bytes;   /* a level with very many takes several snapshots */
    guint8 taken[NET_MOST_TREASURES / 8];
} Snapshot;

typedef enum {
    MESSAGE_HELLO, /* from the client */
    MESSAGE_READY,
    MESSAGE_ORDERS,
    MESSAGE_PIECE, /* from the server */
    MESSAGE_ROSTER,
    MESSAGE_SNAPSHOT,
} MessageKind;

typedef struct {
    MessageKind kind;
    union {
        struct {
            char code[NET_CODE_SIZE];
            PlayerName name;
        } hello;
        struct {
            int first, count;
            Order each[NET_MOST_ORDERS];
        } orders;
        struct {
            int whole_size, size;
            const guint8 *bytes;
        } piece;
        struct {
            int self;
            PlayerName names[GAME_MOST_PLAYERS];
        } roster;
        Snapshot snapshot;
    };
} Message;

GByteArray *message_encode(Message *message);

/* False unless the bytes are exactly one message. A piece points into them. */
bool message_decode(Message *message, const guint8 *bytes, size_t size);
