/* Memory for arrays that may be very large. */
#pragma once

#include <stddef.h>

/* As g_malloc, and freed with g_free. A large block gets large pages, which spares the faults and
 * the translation misses that would otherwise make big levels slower for each wall. */
void *memory_allocate(size_t size);

#define memory_new(type, count) ((type *)memory_allocate(sizeof(type) * (size_t)(count)))
