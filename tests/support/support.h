/* Levels for the tests to work on. */
#pragma once

#include "dedale/base/random.h"
#include "dedale/world/world.h"

/* Each kind is made to be full of one sort of trouble. */
typedef enum {
    TANGLE_LATTICE,    /* small whole numbers: crossing, collinear, duplicate and touching walls */
    TANGLE_TENTHS,     /* the same, sheared into decimals that doubles cannot hold */
    TANGLE_CONCURRENT, /* walls whose lines meet at a few points that lie between millionths */
    TANGLE_SCATTERED,
    TANGLE_VAST,   /* a lattice over the whole range, with ends a millionth off */
    TANGLE_REMOTE, /* a lattice a few millionths wide, in the far corner of the range */
    TANGLE_KINDS,
} TangleKind;

Level *tangle_new(TangleKind kind, int walls, uint64_t seed);

/* From .maze text, which must be valid. */
Level *level_from_text(const char *text);
Level *level_shipped(const char *name);
World *world_from_text(const char *text, BspHeuristic heuristic);
World *world_from_level(const Level *level, BspHeuristic heuristic);

#define ASSIGNMENT "start 0 -6 82\n1 0 -4 0\n0 3 -3 3\n-2 5 1 4.5\n2 -2 4 -2.5\n4 -1 2.5 2\n"

/* A regular polygon about the origin. */
Level *polygon_new(int sides, double radius);

/* A path among the temporary files, which is removed when the test ends. */
const char *scratch_path(const char *name);

Vec random_in_box(Random *random, Box box);

/* The distance to the nearest wall, by brute force. */
double distance_to_walls(const Level *level, Vec at);
