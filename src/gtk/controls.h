/* From held keys to the game's commands. */
#pragma once

#include "dedale/game/walker.h"
#include "ui.h"

typedef struct {
    unsigned held;   /* a bit for each key that means something */
    unsigned tapped; /* pressed since the last tick: even the briefest tap counts for one */
    bool run;
} Controls;

/* Some keys mean something only in the 3D view, and some only in a game. */
typedef enum {
    CONTROLS_ANYWHERE,
    CONTROLS_IN_SCENE,
    CONTROLS_IN_GAME,
    CONTROLS_NOWHERE
} ControlsPlace;

/* Takes a press or a release. Returns whether it was a press that means something there. */
bool controls_take_key(Controls *controls, const GdkEventKey *event, ControlsPlace place);
void controls_take_button(Controls *controls, const GdkEventButton *event);

GameCommand controls_command(const Controls *controls);

#define CONTROLS_DEGREES_PER_PIXEL 0.25
