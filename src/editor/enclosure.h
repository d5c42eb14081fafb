/* The area that walls enclose round a point. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/level/relief.h"

/* Its edges, in rings. The level is still being edited: its walls get corners where they cross on
 * the area's border, so that the two agree exactly. */
GArray *enclosure_find(Level *level, Point inside, GError **error);
