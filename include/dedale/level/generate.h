/* Levels made to order. The same kind, size and seed give the same level. */
#pragma once

#include "dedale/level/level.h"

typedef enum {
    GENERATE_MAZE,
    GENERATE_ROOMS,
    GENERATE_CIRCULAR,
    GENERATE_SCATTER,
    GENERATE_POLYGON,
    GENERATE_KIND_COUNT,
} GenerateKind;

enum { GENERATE_FEWEST_WALLS = 3 };

typedef struct {
    GenerateKind kind;
    int walls; /* met exactly by scatter and polygon; the others come as near as they can from below
                */
    uint64_t seed;
    double braid; /* for the two mazes: the share of dead ends to open, from 0 (perfect) to 1 */
} GenerateOptions;

const char *generate_kind_name(GenerateKind kind);
bool generate_kind_find(const char *name, GenerateKind *kind);

Level *generate_level(GenerateOptions options);
