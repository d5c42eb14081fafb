/* Recognising a region that has been met before, by whatever order of lines it was reached. */
#pragma once

#include "draft.h"
#include "pile.h"

Fingerprint fingerprint_of(const Pile *pile);

typedef struct {
    Fingerprint key;
    Draft *best; /* the best subtree known for the region, or NULL */
    int least;   /* no subtree for it has fewer splits */
} MemoEntry;

/* A zeroed Memo is empty. */
typedef struct {
    MemoEntry *entries;
    size_t count, capacity;
} Memo;

/* Adds a blank entry if there is none. It is valid until the next call. */
MemoEntry *memo_find(Memo *memo, Fingerprint key);
void memo_clear(Memo *memo);
