/* The parts of a game's screen, each drawn by a file of its own. */
#pragma once

#include "dedale/draw/game.h"
#include "pen.h"

/* In its own units, of which the screen is about 720 high. */
typedef struct {
    cairo_t *cr;
    const Play *play;
    const GameState *state; /* these three are NULL while there is no game */
    const Player *self;
    const Sight *sight;
    Vec size;
} Screen;

#define SCREEN_INK ((Rgb){1, 1, 1})
#define SCREEN_FAINT ((Rgb){0.7, 0.75, 0.84})
#define SCREEN_GOLD ((Rgb){1, 0.8, 0.25})
#define SCREEN_SLATE ((Rgb){0.05, 0.06, 0.1})

/* "1:05", or with tenths "1:05.3". */
ShortText screen_time(int64_t ticks, bool tenths);

/* `side` is -1 for a text that ends at `at`, 0 for one that is centred, and 1 for one that begins.
 */
void screen_text(const Screen *screen, const char *text, Vec at, int side, double size, Rgb colour);

/* The players who are present, the best first. Returns how many. */
int screen_rank(const GameState *state, int ranks[GAME_MOST_PLAYERS]);

void screen_draw_display(const Screen *screen);
void screen_draw_chart(const Screen *screen);
void screen_draw_card(const Screen *screen);
