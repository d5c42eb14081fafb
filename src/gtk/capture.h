/* Looking around by moving the mouse, with no button held. Only X11 lets a program move the pointer
 * back, so elsewhere nothing is captured, and one drags. */
#pragma once

#include "dedale/geom/vec.h"
#include "ui.h"

typedef struct {
    GtkWidget *widget;
    bool is_on;
    Vec last;
} Capture;

void capture_set(Capture *capture, bool on);

/* How far a motion has gone, in pixels; nowhere if it is neither captured nor a drag. */
Vec capture_motion(Capture *capture, const GdkEventMotion *event);
