/* Making a level ready to be played. */
#pragma once

#include "dedale/game/game.h"

/* The atlas of a new world. If the level has nothing to hunt for and is no museum, treasures,
 * robots and an exit are scattered in it, at places that have been walked to. */
Atlas *course_new(const Level *level, LevelScale scale, Rules rules, uint64_t seed,
                  Progress *progress, GError **error);

/* Whether the seed then has any say in what is where. */
bool course_is_scattered(const Level *level, Rules rules);

/* For each thing, whether it is sought and a player cannot get to it. To free. */
bool *course_find_unreachable(const Atlas *atlas, const Progress *progress);
