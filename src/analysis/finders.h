/* Each kind of problem has a file that finds it, and appends it to a GArray of Problem. */
#pragma once

#include "dedale/analysis/problems.h"

void find_overlaps(const Level *level, GArray *problems);
void find_gaps(const Level *level, double widest, GArray *problems, const Progress *progress);
