/* Trying a line on a pile, with vector instructions. Every version gives the same answers. */
#pragma once

#include "pile.h"

/* What a line would do, as far as floats can tell: an end that is in doubt counts as on it. */
typedef struct {
    int front, back, cut;
} Tally;

/* Counts a piece by the exact sides of its ends. */
static inline void tally_add(Tally *tally, Side from, Side to)
{
    tally->front += from + to > 0;
    tally->back += from + to < 0;
    tally->cut += from * to < 0;
}

/* A line with nothing on one side cuts nothing now or later, and taking it never costs a split. */
static inline bool tally_is_rim(Tally tally)
{
    return tally.cut == 0 && MIN(tally.front, tally.back) == 0;
}

/* The pieces of one group that are not surely in front of a line. */
typedef struct {
    int group;
    unsigned behind, doubtful;
} Finding;

typedef struct {
    /* Gives up, with a meaningless front and back, once more than `most_cuts` are found. */
    Tally (*tally)(const Pile *pile, Probe probe, int most_cuts);
    /* Counts only the pieces that floats are sure of, and lists the others as `doubtful` in
     * `findings`, which ends with a group of -1. */
    Tally (*tally_sure)(const Pile *pile, Probe probe, Finding *findings);
    /* Fills `findings`, which has room for every group, in order. Returns how many. */
    int (*gather)(const Pile *pile, Probe probe, Finding *findings);
} Scanner;

extern const Scanner scanner_baseline, scanner_avx2, scanner_avx512;
