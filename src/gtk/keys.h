/* Which key presses are the views' to take. */
#pragma once

#include "dedale/geom/vec.h"
#include "ui.h"

/* The way that an arrow key points, with y up; zero for any other key. */
static inline Vec key_arrow(guint key)
{
    return (Vec){(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                 (key == GDK_KEY_Up) - (key == GDK_KEY_Down)};
}

/* Not a shortcut, and not meant for a text field or a menu. */
static inline bool key_is_for_views(GtkBuilder *ui, const GdkEventKey *event)
{
    GtkWidget *focus = gtk_window_get_focus(ui_get(ui, "window"));
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_SUPER_MASK)) &&
           !(focus && (GTK_IS_EDITABLE(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)));
}
