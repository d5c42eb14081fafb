/* A game's whole screen: the 3D view, the display over it, its map, and its cards. */
#pragma once

#include "dedale/play/play.h"

/* One unit of `cr` is one pixel of the camera, which gives the size and the field of view. */
void game_draw(cairo_t *cr, Play *play, Camera camera, ViewMode mode, Team *team);

/* The same in a line of words, to free. */
char *game_describe(const Play *play);
