/* Telling the light theme from the dark. */
#pragma once

#include "dedale/level/colour.h"
#include "ui.h"

/* Not by the colour of text, which is grey in both when the window is not in front. */
static inline bool theme_is_dark(GtkWidget *widget)
{
    GdkRGBA back;
    return gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), "theme_bg_color",
                                          &back) &&
           rgb_brightness((Rgb){back.red, back.green, back.blue}) < 0.5;
}
