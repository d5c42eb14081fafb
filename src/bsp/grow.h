/* Growing a tree from the top, taking the heuristic's choice in each region. */
#pragma once

#include "crew.h"

/* Incomplete if the crew had to stop. */
Draft *grow_tree(Crew *crew, BspHeuristic heuristic);
