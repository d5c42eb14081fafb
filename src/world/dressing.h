/* What a world's surfaces wear, by its level's looks or by default. */
#pragma once

#include "dedale/world/world.h"

Flat dressing_floor(const Level *level);
Flat dressing_ceiling(const Level *level, double height);
