/* A queue of pairs of numbers that gives the lowest rank first. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double rank;
    int first, second;
} HeapItem;

typedef struct {
    GArray *items;
} Heap;

Heap heap_new(void);
void heap_clear(Heap *heap);
void heap_push(Heap *heap, HeapItem item);

/* False if it is empty. */
bool heap_pop(Heap *heap, HeapItem *item);
