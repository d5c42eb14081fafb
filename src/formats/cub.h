/* What the files that read School 42's .cub share. Nothing in such a file stops it opening: each
 * broken rule is a fault of the level. */
#pragma once

#include "cells.h"

/* The first four are in the order of Bearing. */
typedef enum {
    CUB_EA,
    CUB_NO,
    CUB_WE,
    CUB_SO,
    CUB_F,
    CUB_C,
    CUB_R, /* these two are of the 2020 form */
    CUB_S,
    CUB_FT, /* these are in no subject, but common */
    CUB_CT,
    CUB_ST,
    CUB_DO,
    CUB_KEYS,
} CubKey;

typedef struct {
    Reader *reader;
    int lines[CUB_KEYS]; /* on which each is given, or 0 */
    AssetId images[CUB_KEYS];
    Cells cells;
} Cub;

/* CUB_KEYS if it is none. */
CubKey cub_find_key(Span word);

bool cub_read_setting(Cub *cub, Span line);

/* Once all have been read. */
void cub_check_settings(Cub *cub, int line);

bool cub_read_map(Cub *cub);

static inline bool cub_is_of_2020(const Cub *cub)
{
    return cub->lines[CUB_R] || cub->lines[CUB_S];
}
