/* The menu that chooses how the tree is built. */
#include "parts.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Heuristics;

static void on_choice(Editor *editor, GVariant *name)
{
    BspOptions options = editor->options;
    if (bsp_heuristic_find(g_variant_get_string(name, NULL), &options.heuristic))
        editor_set_options(editor, options);
}

static void on_change(unsigned changes, void *data)
{
    const Heuristics *self = data;
    if (!(changes & CHANGE_BUILD))
        return;
    const char *name = bsp_heuristic_name(self->editor->options.heuristic);
    ui_set_choice(self->ui, "heuristic", name);
    ui_set_text(self->ui, "heuristic-name", name);
}

void heuristics_attach(GtkBuilder *ui, Editor *editor)
{
    Heuristics *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Heuristics){ui, editor};
    g_autoptr(GMenu) menu = g_menu_new();
    for (BspHeuristic each = 0; each < BSP_HEURISTIC_COUNT; each++) {
        g_autofree char *label =
            g_strdup_printf("%s: %s", bsp_heuristic_name(each), bsp_heuristic_summary(each));
        g_autofree char *action = g_strconcat("win.heuristic::", bsp_heuristic_name(each), NULL);
        g_menu_append(menu, label, action);
    }
    ui_add_choice(ui, "heuristic", G_CALLBACK(on_choice), editor);
    gtk_menu_button_set_menu_model(ui_get(ui, "heuristic"), G_MENU_MODEL(menu));
    editor_watch(editor, on_change, self);
}
