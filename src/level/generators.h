/* What each generator's file provides to generate.c, and what they share. */
#pragma once

#include "dedale/base/random.h"
#include "dedale/level/generate.h"

typedef void Generator(Level *level, GenerateOptions options, Random *random);

Generator generate_maze, generate_rooms, generate_circular, generate_scatter, generate_polygon;

void generate_wall(Level *level, Vec from, Vec to);
void generate_start(Level *level, Vec at, double heading, double height);

/* A wall between two cells of a maze. */
typedef struct {
    int cells[2];
    bool open;
} Partition;

/* Opens partitions until there is exactly one way between any two cells; then more, to open that
 * share of the dead ends. `partitions` is a GArray of Partition. */
void carve_maze(GArray *partitions, int cell_count, double braid, Random *random);
