/* Undo, redo, and the menu of steps. */
#include "parts.h"

#include "dedale/base/words.h"

enum { STEPS_EACH_WAY = 8 };

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    GMenu *menu;
} History;

static void on_step(Editor *editor, GVariant *step)
{
    editor_go_to_step(editor, (int)g_ascii_strtoll(g_variant_get_string(step, NULL), NULL, 10));
}

static void add_step(GMenu *menu, const Document *document, int step)
{
    g_autofree char *label =
        step > 0 ? g_strdup_printf("%d. %s", step, _(document_step_name(document, step)))
                 : g_strdup(_("As opened"));
    g_autofree char *action = g_strdup_printf("win.step::%d", step);
    g_menu_append(menu, label, action);
}

/* The steps round the present one, newest first, and the two ends. */
static void fill_menu(History *history, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    const Document *document = history->editor->document;
    int current = (int)document->current, last = document_step_count(document);
    g_menu_remove_all(history->menu);
    for (int step = last; step >= 0; step--) {
        if (step == 0 || step == last || ABS(step - current) <= STEPS_EACH_WAY)
            add_step(history->menu, document, step);
        else if (ABS(step - current) == STEPS_EACH_WAY + 1)
            g_menu_append(history->menu, "…",
                          "win.more-steps"); /* no such action, so it is greyed */
    }
    ui_set_choice(history->ui, "step", text_fixed(current, 0).text);
}

static void show_step(GtkBuilder *ui, const char *id, const char *verb, const char *step,
                      const char *keys)
{
    g_autofree char *tip =
        g_strdup_printf("%s%s%s (%s)", verb, step ? " " : "", step ? _(step) : "", keys);
    gtk_widget_set_tooltip_text(ui_get(ui, id), tip);
    ui_set_enabled(ui, id, step != NULL);
}

static void on_change(unsigned changes, void *data)
{
    const History *history = data;
    const Document *document = history->editor->document;
    if (!(changes & CHANGE_FILE))
        return;
    show_step(history->ui, "undo", _("Undo"), document_undo_name(document), "Ctrl+Z");
    show_step(history->ui, "redo", _("Redo"), document_redo_name(document), _("Ctrl+Shift+Z"));
    gtk_widget_set_sensitive(ui_get(history->ui, "history"), document_step_count(document) > 0);
}

void history_attach(GtkBuilder *ui, Editor *editor)
{
    History *history = ui_new_part(ui, sizeof *history, NULL);
    g_autoptr(GMenu) menu = g_menu_new();
    *history = (History){ui, editor, menu};
    ui_add_action(ui, "undo", G_CALLBACK(editor_undo), editor);
    ui_add_action(ui, "redo", G_CALLBACK(editor_redo), editor);
    ui_add_choice(ui, "step", G_CALLBACK(on_step), editor);
    gtk_menu_button_set_menu_model(ui_get(ui, "history"), G_MENU_MODEL(menu));
    g_signal_connect_swapped(ui_get(ui, "history"), "toggled", G_CALLBACK(fill_menu), history);
    editor_watch(editor, on_change, history);
}
