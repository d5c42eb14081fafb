/* The line above the views, which ui.h declares. */
#include "ui.h"

#include "dedale/base/text.h"
#include "dedale/base/words.h"

enum { MOST_NOTES = 4 };

static const char *const STYLES[] = {"problem", "refusal"};

/* `style` is one of STYLES, or NULL. */
static void show(GtkBuilder *ui, const char *text, const char *style)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GtkStyleContext *context = gtk_widget_get_style_context(ui_get(ui, "banner"));
    for (size_t i = 0; i < G_N_ELEMENTS(STYLES); i++)
        gtk_style_context_remove_class(context, STYLES[i]);
    if (style)
        gtk_style_context_add_class(context, style);
    ui_set_text(ui, "banner-text", valid);
    gtk_widget_hide(ui_get(ui, "banner-button"));
    gtk_widget_set_visible(ui_get(ui, "banner"), text != NULL);
}

void ui_tell(GtkBuilder *ui, const char *text)
{
    show(ui, text, NULL);
}

void ui_tell_problem(GtkBuilder *ui, const char *text)
{
    show(ui, text, "problem");
}

void ui_tell_notes(GtkBuilder *ui, const GPtrArray *notes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(notes->len, MOST_NOTES); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)notes->pdata[i]);
    if (notes->len > MOST_NOTES)
        g_string_append_printf(
            text, _(" (and %s)"),
            text_plural(notes->len - MOST_NOTES, "more note", "more notes").text);
    ui_tell(ui, notes->len > 0 ? text->str : NULL);
}

void ui_tell_outcome(GtkBuilder *ui, const GError *error)
{
    if (error)
        show(ui, error->message, "refusal");
    else if (gtk_style_context_has_class(gtk_widget_get_style_context(ui_get(ui, "banner")),
                                         "refusal"))
        ui_tell(ui, NULL);
}

void ui_offer(GtkBuilder *ui, const char *button, const char *action)
{
    gtk_button_set_label(ui_get(ui, "banner-button"), button);
    gtk_actionable_set_action_name(ui_get(ui, "banner-button"), action);
    gtk_widget_show(ui_get(ui, "banner-button"));
}
