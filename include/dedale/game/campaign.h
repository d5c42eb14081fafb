/* A hunt through several levels, each of which is found again as it was left. */
#pragma once

#include "dedale/game/game.h"

typedef struct {
    char *name;
    Atlas *atlas;
    GameState state;
} Visit;

typedef struct {
    GPtrArray *visits;
    Visit *now; /* NULL until the first is entered */
    uint64_t seed;
} Campaign;

Campaign campaign_new(uint64_t seed);
void campaign_clear(Campaign *campaign);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Campaign, campaign_clear)

/* Goes on in a level that has not been visited. Takes the atlas. */
void campaign_enter(Campaign *campaign, const char *name, Atlas *atlas);

/* After a tick. Goes through an exit that has been taken; or returns the name of the level that
 * must first be entered. */
const char *campaign_follow_exit(Campaign *campaign);

/* The ticks that have been played in all its levels. */
int64_t campaign_ticks(const Campaign *campaign);
