/* Edits of what things wear, each as one step of history. */
#pragma once

#include "dedale/editor/editor.h"

/* The first four are the level's, the next three the selected region's, one the selected thing's,
 * and the rest the selected walls'. */
typedef enum {
    DRESS_WALLS = LOOK_WALLS,
    DRESS_FLOOR = LOOK_FLOOR,
    DRESS_CEILING = LOOK_CEILING,
    DRESS_SKY = LOOK_SKY,
    DRESS_REGION_FLOOR,
    DRESS_REGION_CEILING,
    DRESS_REGION_SIDES,
    DRESS_THING,
    DRESS_BOTH_SIDES,
    DRESS_FRONT,
    DRESS_BACK,
    DRESS_PLACES,
} DressPlace;

bool dress_is_mixed(const Editor *editor, DressPlace place);

/* What shows there, as a result. A ceiling that is the open sky has neither image nor colour. */
Material dress_material(const Editor *editor, DressPlace place);

/* With neither an image nor a colour, it goes back to the default. One side alone cannot have a
 * colour. */
bool dress_set(Editor *editor, DressPlace place, const Asset *image, Colour colour, GError **error);

/* 0 leaves it to be derived. */
void dress_set_fog(Editor *editor, Coord distance);

/* A job's work: gives the Asset for the file at `path`, or the reason that it cannot be shown. */
void *dress_load_image(void *path, Progress *progress, GError **error);
