/* The two ways in which a game gets going. */
#pragma once

#include "dedale/play/play.h"

Play *play_new(void);
void play_fail(Play *play, const char *why);

/* NULL for the venue's own level. */
void venue_load(Play *play, const char *name);
void venue_clear(Venue *venue);

void party_free(Party *party);
