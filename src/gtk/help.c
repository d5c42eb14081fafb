/* The list of keys, and the About box. */
#include "parts.h"

static void show_shortcuts(GtkWindow *window)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(UI_RESOURCES "/shortcuts.ui");
    gtk_window_set_transient_for(ui_get(ui, "shortcuts"), window);
    gtk_widget_show_all(ui_get(ui, "shortcuts"));
}

static void show_about(GtkWindow *window)
{
    gtk_show_about_dialog(window, "program-name", "Dédale", "version", DEDALE_VERSION,
                          "logo-icon-name", "dedale", "comments",
                          "A BSP-tree maze editor, inspector and walk-through,\nafter Jean-Jacques "
                          "Lévy’s “Quake” assignment.",
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

void help_attach(GtkBuilder *ui)
{
    ui_add_action(ui, "shortcuts", G_CALLBACK(show_shortcuts), ui_get(ui, "window"));
    ui_add_action(ui, "about", G_CALLBACK(show_about), ui_get(ui, "window"));
}
