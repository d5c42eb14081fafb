/* Telling in advance that a tree would be far too large. */
#pragma once

#include "dedale/geom/segment.h"

/* A cautious estimate, from a sample, of the splits that crossing walls force on any tree. It is
 * only worked out where it could matter: it is 0 if even all pairs could not reach `limit`. */
double forecast_splits(const Segment *walls, int count, double limit);
