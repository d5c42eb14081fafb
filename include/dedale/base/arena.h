/* Memory for many small things that die together. A zeroed Arena is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    void *newest; /* the last block, which begins with a pointer to the one before */
    size_t used, size;
} Arena;

/* Aligned for pointers and doubles, and not cleared. */
void *arena_allocate(Arena *arena, size_t size);
void arena_clear(Arena *arena);
