/* The inner loops of the pixel stage. Each fills the spans of a sheet in one square tile.
 *
 * Places in a texture are in texels of a mipmap, with KERNEL_FRACTION bits after the point. They
 * wrap round as the texture does, and a step is never more than one texel. */
#pragma once

#include "dedale/image/texture.h"
#include "dedale/render/spans.h"

enum { TILE = STRIP, KERNEL_FRACTION = 19, KERNEL_ONE = 1 << KERNEL_FRACTION };

/* A pixel is its texel times `gain`, plus `glow`. Both halves of a gain hold the same 16 bits. */
typedef struct {
    uint32_t gain[TILE], glow[TILE];
} Lighting;

/* Along one axis of a texture, for each column or row. `wrap` is the mipmap's side less 1. */
typedef struct {
    uint32_t origin[TILE]; /* at the top or the left of the screen */
    uint32_t step[TILE], wrap[TILE];
} Track;

/* How each column of a strip runs down a texture: a wall, a sprite or a panorama. */
typedef struct {
    _Alignas(64) uint32_t start[TILE]; /* of its column of texels */
    Track v;
    Lighting lighting;
    const uint32_t *texels;
} Upright;

/* How each row of a band runs across a texture: a floor or a ceiling. */
typedef struct {
    _Alignas(64) uint32_t start[TILE], stride[TILE]; /* of its mipmap */
    Track u, v;
    Lighting lighting;
    const uint32_t *texels;
    uint32_t widest_step; /* in u, either way */
} Lying;

typedef struct {
    uint32_t *pixels; /* at its top left corner */
    int stride;
    int x, y;
    const Spans *spans; /* NULL if they cover it all */
} Tile;

typedef struct {
    void (*upright)(const Tile *tile, const Upright *upright);
    void (*veil)(const Tile *tile,
                 const Upright *upright); /* over what is there, by the texels' alpha */
    void (*lying)(const Tile *tile, const Lying *lying);
} Kernel;

extern const Kernel kernel_baseline, kernel_avx2, kernel_avx512;
