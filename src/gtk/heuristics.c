/* The menu that chooses how the tree is built. */
#include "parts.h"

#include "dedale/base/words.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Heuristics;

/* A menu of choices would stay open by itself, and keep the keyboard. */
static void on_choice(Heuristics *self, GVariant *name)
{
    BspOptions options = bsp_options_default();
    gtk_toggle_button_set_active(ui_get(self->ui, "heuristic"), FALSE);
    if (bsp_heuristic_find(g_variant_get_string(name, NULL), &options.heuristic))
        editor_set_options(self->editor, options);
}

static void search_harder(Editor *editor)
{
    BspOptions options = editor->options;
    options.effort =
        options.heuristic == BSP_SMALLEST ? MIN(4 * options.effort, BSP_MOST_EFFORT) : 1;
    options.heuristic = BSP_SMALLEST;
    editor_set_options(editor, options);
}

static void reseed(Editor *editor)
{
    BspOptions options = editor->options;
    options.seed++;
    editor_set_options(editor, options);
}

/* In the words of the command line, which then builds the same tree. */
static void show_options(GtkBuilder *ui, BspOptions options)
{
    g_autoptr(GString) text = g_string_new(bsp_heuristic_name(options.heuristic));
    ui_set_choice(ui, "heuristic", text->str);
    if (options.effort > 1)
        g_string_append_printf(text, _(", effort %d"), options.effort);
    if (options.seed > 1)
        g_string_append_printf(text, _(", seed %s"), text_fixed((int64_t)options.seed, 0).text);
    ui_set_text(ui, "heuristic-name", text->str);
}

static void on_change(unsigned changes, void *data)
{
    const Heuristics *self = data;
    if (!(changes & CHANGE_BUILD))
        return;
    const Editor *editor = self->editor;
    show_options(self->ui, editor->options);
    ui_set_enabled(self->ui, "search-harder", editor->build || !editor->world->tree->optimal);
    ui_set_enabled(self->ui, "reseed", editor->options.heuristic != BSP_FIRST);
}

static GMenuModel *menu_new(void)
{
    g_autoptr(GMenu) best = g_menu_new(), teaching = g_menu_new(), again = g_menu_new();
    for (BspHeuristic each = 0; each < BSP_HEURISTIC_COUNT; each++) {
        g_autofree char *label =
            g_strdup_printf("%s: %s", bsp_heuristic_name(each), _(bsp_heuristic_summary(each)));
        g_autofree char *action = g_strconcat("win.heuristic::", bsp_heuristic_name(each), NULL);
        g_menu_append(each < BSP_FIRST ? best : teaching, label, action);
    }
    g_menu_append(again, _("Search Harder for a Smaller Tree"), "win.search-harder");
    g_menu_append(again, _("Try Another Seed"), "win.reseed");
    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(best));
    g_menu_append_section(menu, _("From the textbooks"), G_MENU_MODEL(teaching));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(again));
    return G_MENU_MODEL(menu);
}

void heuristics_attach(GtkBuilder *ui, Editor *editor)
{
    Heuristics *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Heuristics){ui, editor};
    g_autoptr(GMenuModel) menu = menu_new();
    ui_add_choice(ui, "heuristic", G_CALLBACK(on_choice), self);
    ui_add_action(ui, "search-harder", G_CALLBACK(search_harder), editor);
    ui_add_action(ui, "reseed", G_CALLBACK(reseed), editor);
    gtk_menu_button_set_menu_model(ui_get(ui, "heuristic"), menu);
    editor_watch(editor, on_change, self);
}
