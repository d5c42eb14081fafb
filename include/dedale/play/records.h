/* Best times, kept in a file. */
#pragma once

#include "dedale/level/level.h"

enum { RECORDS_KEPT = 5 };

typedef struct {
    int count;
    int ticks[RECORDS_KEPT]; /* the best first */
    int newest;              /* the place of the one just added, or -1 */
} Records;

/* What a level's times are filed under. It changes with the level, and with the seed. To free. */
char *records_key(const Level *level, uint64_t seed);

Records records_read(const char *path, const char *key);

/* If the file cannot be written, the time is still among those returned. */
Records records_add(const char *path, const char *key, int ticks);
