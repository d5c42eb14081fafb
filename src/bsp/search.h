/* Making a finished tree smaller, by local search. */
#pragma once

#include "crew.h"

/* The tree that it leaves never has more splits. */
void search_tree(Crew *crew, Draft **root);
