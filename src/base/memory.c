#include "dedale/base/memory.h"

#include <glib.h>
#include <stdint.h>
#include <sys/mman.h>

enum { LARGE_PAGE = 2 << 20 };

void *memory_allocate(size_t size)
{
    char *block = g_malloc(size);
#ifdef MADV_HUGEPAGE
    size_t skipped = (0 - (uintptr_t)block) % LARGE_PAGE;
    if (size >= skipped + LARGE_PAGE)
        madvise(block + skipped, (size - skipped) / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE);
#endif
    return block;
}
