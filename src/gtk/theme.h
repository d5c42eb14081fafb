/* Telling the light theme from the dark. */
#pragma once

#include "dedale/level/colour.h"
#include "ui.h"

/* By the colour of text, which every theme has. */
static inline bool theme_is_dark(GtkWidget *widget)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    GdkRGBA text;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &text);
    return rgb_brightness((Rgb){text.red, text.green, text.blue}) > 0.62;
}
