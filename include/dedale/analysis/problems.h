/* What is legal in a level but is probably a slip, and how to put it right. */
#pragma once

#include "dedale/base/progress.h"
#include "dedale/level/scale.h"

typedef enum {
    PROBLEM_START_IN_WALL,
    PROBLEM_FAULT,       /* `other` is its index among the level's */
    PROBLEM_UNREACHABLE, /* `other` is its index among the things */
    PROBLEM_NO_LEVEL,    /* likewise: an exit that leads to a file that is not there */
    PROBLEM_GAP,         /* a loose end that all but touches another wall */
    PROBLEM_OVERLAP,
    PROBLEM_DUPLICATE,
} ProblemKind;

typedef struct {
    ProblemKind kind;
    WallId wall, other;
    Point at;

    /* The repair of a wall moves its end from `at` to `to`, and removes it if its ends then meet.
     */
    bool repairable;
    Point to;
} Problem;

/* A GArray of Problem, by kind and then by wall. Incomplete if it was cancelled. `path` is the
 * level's file, or NULL. */
GArray *problems_find(const Level *level, LevelScale scale, const char *path, Progress *progress);

static inline bool problem_is_of_thing(const Problem *problem)
{
    return problem->kind == PROBLEM_UNREACHABLE || problem->kind == PROBLEM_NO_LEVEL;
}

/* Whether it is a leak that no wall has been drawn over. */
bool fault_is_leaking(const Fault *fault, const Level *level);

/* NULL if it is of another kind. */
static inline const Fault *problem_fault(const Problem *problem, const Level *level)
{
    return problem->kind == PROBLEM_FAULT ? &g_array_index(level->faults, Fault, problem->other)
                                          : NULL;
}

/* Such as "wall 7 duplicates wall 3", for the level in which it was found. */
char *problem_describe(const Problem *problem, const Level *level);

/* Repairs those that concern walls, in the level where they were found. One that an earlier repair
 * has disturbed is left. */
void problems_repair(Level *level, const Problem *problems, int count);
