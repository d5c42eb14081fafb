/* The caller's say in the colours of a picture, for highlights. */
#pragma once

#include "dedale/level/colour.h"

/* A NULL `wash` changes no fragment. */
typedef struct {
    Wash (*wash)(int fragment, const void *data);
    const void *data;
} Tint;

static inline Wash tint_wash(Tint tint, int fragment)
{
    return tint.wash ? tint.wash(fragment, tint.data) : (Wash){.share = 0};
}
