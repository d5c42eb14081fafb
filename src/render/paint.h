/* How a surface is coloured in one frame, and how the kernel is to run through its texture. */
#pragma once

#include "dedale/render/textured.h"
#include "kernel.h"

/* What all of a frame's surfaces share. */
typedef struct {
    const World *world;
    const Sight *sight;
    Finish finish;
    Air air;
    double focal_length, horizon;
    Vec ahead, right;
} Scene;

/* A pixel is `gain` times its texel plus `base`, and then fades into the fog. */
typedef struct {
    const Texture *texture; /* or NULL */
    Vec size;               /* of that, in the level */
    float gain;
    Rgb base, fog;
    double fog_distance;
} Paint;

Paint paint_wall(const Scene *scene, const Trapezoid *wall, int lit_as);
Paint paint_sprite(const Scene *scene, const Sprite *sprite);
Paint paint_flat(const Scene *scene, const Flat *flat);
Paint paint_panorama(const Scene *scene);

/* The sky's gradient is a plain ceiling, one unit up, that fades into the horizon's colour. */
Paint paint_sky(const Scene *scene);

/* For the columns or rows of a tile, by their depths. */
void paint_light(const Paint *paint, const float depths[TILE], Lighting *lighting);
