/* A view's drawing area: its pixels, kept on our side of the display server, and its input, put in
 * the terms that all three views share. */
#pragma once

#include "dedale/draw/palette.h"
#include "ui.h"

typedef struct {
    Vec at; /* in the widget's pixels */
    GdkModifierType modifiers;
} Touch;

/* Each gets the view first. `press`, `release` and `zoom` may be NULL; and all but `draw`, for a
 * view that takes its own input. */
typedef struct {
    void (*draw)(void *view, cairo_t *cr);
    void (*resize)(void *view);

    void (*point)(void *view, Touch touch); /* the pointer moved, and is not panning */
    void (*leave)(void *view);

    /* The left button, for a view that drags things. Without these, dragging it pans. */
    void (*press)(void *view, Touch touch);
    void (*release)(void *view, Touch touch);

    /* A button that was let go without panning. */
    void (*click)(void *view, Touch touch, guint button, bool twice);

    void (*pan)(void *view, Vec pixels);
    void (*zoom)(void *view, Vec pixel, double factor);
    bool (*key)(void *view, guint key);
} CanvasHandlers;

typedef struct {
    GtkWidget *widget, *bar;
    int width, height, scale;
    Palette palette;

    const CanvasHandlers *handlers;
    void *view;
    cairo_surface_t *picture;
    bool stale;
    const char *cursor;

    bool inside;
    Touch last;
    Vec middle;   /* on the screen, at the last event */
    guint button; /* that is down and may pan, or 0 */
    bool panning, twice;
} Canvas;

/* `id` names the drawing area in the window's description. */
void canvas_attach(Canvas *canvas, GtkBuilder *ui, const char *id, const CanvasHandlers *handlers,
                   void *view);
void canvas_clear(Canvas *canvas);

void canvas_redraw(Canvas *canvas);

/* Away from the user. A smooth wheel gives parts of one. */
double canvas_notches(const GdkEventScroll *event);

/* `name` is a constant from CSS, or NULL for the usual arrow. */
void canvas_set_cursor(Canvas *canvas, const char *name);
