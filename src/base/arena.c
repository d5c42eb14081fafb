#include "dedale/base/arena.h"

#include "dedale/base/memory.h"

#include <glib.h>

enum { ALIGNMENT = 8, FIRST_BLOCK = 4096, LARGEST_BLOCK = 16 << 20 };

void *arena_allocate(Arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (arena->used + size > arena->size) {
        size_t usual = CLAMP(2 * arena->size, FIRST_BLOCK, LARGEST_BLOCK);
        arena->size = MAX(usual, ALIGNMENT + size);
        void **block = memory_allocate(arena->size);
        *block = arena->newest;
        arena->newest = block;
        arena->used = ALIGNMENT;
    }
    arena->used += size;
    return (char *)arena->newest + arena->used - size;
}

void arena_clear(Arena *arena)
{
    for (void **block = arena->newest, **older; block; block = older) {
        older = *block;
        g_free(block);
    }
    *arena = (Arena){0};
}
