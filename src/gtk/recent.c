/* The menu of recent files. */
#include "parts.h"

enum { MOST_RECENT = 10 };

#define APPLICATION "dedale"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    GMenu *menu;
    char *noted; /* the path last added to the list */
} Recent;

static void clear(void *data)
{
    Recent *recent = data;
    g_signal_handlers_disconnect_by_data(gtk_recent_manager_get_default(), recent);
    g_object_unref(recent->menu);
    g_free(recent->noted);
}

static int newer_first(const void *one, const void *other)
{
    time_t a = gtk_recent_info_get_modified((void *)one),
           b = gtk_recent_info_get_modified((void *)other);
    return (a < b) - (a > b);
}

static void add_item(GMenu *menu, GtkRecentInfo *info)
{
    g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

static void fill_menu(Recent *recent)
{
    GList *all =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newer_first);
    int count = 0;
    g_menu_remove_all(recent->menu);
    for (GList *each = all; each; each = each->next) {
        if (count < MOST_RECENT && gtk_recent_info_has_application(each->data, APPLICATION) &&
            gtk_recent_info_exists(each->data)) {
            add_item(recent->menu, each->data);
            count++;
        }
        gtk_recent_info_unref(each->data);
    }
    g_list_free(all);
    gtk_widget_set_sensitive(ui_get(recent->ui, "recent"), count > 0);
}

static void on_change(unsigned changes, void *data)
{
    Recent *recent = data;
    const char *path = recent->editor->document->path;
    if (!(changes & CHANGE_FILE) || !path || g_strcmp0(path, recent->noted) == 0)
        return;
    g_free(recent->noted);
    recent->noted = g_strdup(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *type = g_content_type_guess(path, NULL, 0, NULL);
    GtkRecentData entry = {
        .mime_type = type, .app_name = APPLICATION, .app_exec = APPLICATION " %f"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &entry);
}

void recent_attach(GtkBuilder *ui, Editor *editor)
{
    Recent *recent = ui_new_part(ui, sizeof *recent, clear);
    *recent = (Recent){ui, editor, g_menu_new(), NULL};
    g_mkdir_with_parents(g_get_user_data_dir(),
                         0700); /* GTK keeps its list there, and does not make it */
    gtk_menu_button_set_menu_model(ui_get(ui, "recent"), G_MENU_MODEL(recent->menu));
    g_signal_connect_swapped(gtk_recent_manager_get_default(), "changed", G_CALLBACK(fill_menu),
                             recent);
    fill_menu(recent);
    editor_watch(editor, on_change, recent);
}
