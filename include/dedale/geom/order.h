/* Putting segments that lie near each other next to each other, so that boxes round runs of them
 * are small.
 */
#pragma once

#include "dedale/geom/segment.h"

/* The segments' indices, in the order in which a Z-shaped curve meets their middles. */
int *order_by_place(const Segment *segments, int count);
