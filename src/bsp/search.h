/* Making a finished tree smaller, by local search. */
#pragma once

#include "crew.h"

/* The tree must have its splits added up. The one that it leaves never has more. */
void search_tree(Crew *crew, Draft **root);
