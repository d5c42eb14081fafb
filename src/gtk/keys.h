/* Which key presses are the views' to take. */
#pragma once

#include "ui.h"

/* Not a shortcut, and not meant for a text field or a menu. */
static inline bool key_is_for_views(GtkBuilder *ui, const GdkEventKey *event)
{
    GtkWidget *focus = gtk_window_get_focus(ui_get(ui, "window"));
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_SUPER_MASK)) &&
           !(focus && (GTK_IS_EDITABLE(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)));
}
