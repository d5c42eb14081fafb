/* The dialogs in which the user settles how a file is to be read. */
#include "dialogs.h"

#include "dedale/base/words.h"

#include <stdio.h>

enum { BYTES_SHOWN = 4000, MOST_MAPS = 120 };

static char *top_of_file(const char *path)
{
    char bytes[BYTES_SHOWN];
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (file)
        fclose(file);
    return g_utf8_make_valid(bytes, (gssize)length);
}

static bool is_list(GtkBuilder *ui)
{
    return g_strcmp0(gtk_combo_box_get_active_id(ui_get(ui, "format")), "segments") == 0;
}

static void on_format(GtkBuilder *ui)
{
    gtk_widget_set_sensitive(ui_get(ui, "columns-row"), is_list(ui));
}

static void on_map(GtkDialog *dialog, GtkFlowBoxChild *child)
{
    gtk_dialog_response(dialog, gtk_flow_box_child_get_index(child));
}

bool dialog_choose_map(GtkWindow *window, const GPtrArray *maps, ReadOptions *options)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(UI_RESOURCES "/read-as.ui");
    for (guint i = 0; i < MIN(maps->len, MOST_MAPS); i++)
        gtk_container_add(ui_get(ui, "maps"),
                          g_object_new(GTK_TYPE_LABEL, "label", maps->pdata[i], "margin", 6, NULL));
    if (options->iwad)
        gtk_file_chooser_set_filename(ui_get(ui, "iwad"), options->iwad);
    void *dialog = dialog_new(window, _("Choose a Map"), _("_Open"), ui_get(ui, "map-content"));
    g_signal_connect_swapped(ui_get(ui, "maps"), "child-activated", G_CALLBACK(on_map), dialog);
    int response = gtk_dialog_run(dialog);
    g_autofree char *iwad = gtk_file_chooser_get_filename(ui_get(ui, "iwad"));
    options->iwad = g_intern_string(iwad);
    if (response >= 0)
        options->map = g_intern_string(maps->pdata[response]);
    gtk_widget_destroy(dialog);
    return response >= 0 || response == GTK_RESPONSE_ACCEPT;
}

bool dialog_choose_reading(GtkWindow *window, const char *path, ReadOptions *options)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(UI_RESOURCES "/read-as.ui");
    g_autofree char *top = top_of_file(path);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(ui_get(ui, "top")), top, -1);
    for (int i = 0; formats_name(i); i++)
        gtk_combo_box_text_prepend(ui_get(ui, "format"), formats_name(i), formats_summary(i));
    g_signal_connect_swapped(ui_get(ui, "format"), "changed", G_CALLBACK(on_format), ui);
    gtk_combo_box_set_active_id(ui_get(ui, "format"), "segments");

    void *dialog = dialog_new(window, _("Read As"), _("_Open"), ui_get(ui, "content"));
    gtk_widget_grab_focus(ui_get(ui, "columns"));
    bool accepted = gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT;
    const char *columns = gtk_entry_get_text(ui_get(ui, "columns"));
    *options =
        (ReadOptions){.format = g_intern_string(gtk_combo_box_get_active_id(ui_get(ui, "format"))),
                      .columns = is_list(ui) && *columns ? g_intern_string(columns) : NULL};
    gtk_widget_destroy(dialog);
    return accepted;
}
