/* The editing commands: their actions, their keys, and when they can be used. */
#include "keys.h"
#include "parts.h"

#include "dedale/editor/edits.h"

/* The row of digits, by position: on a French keyboard they need Shift. */
enum { KEYCODE_1 = 10 };

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Editing;

static void on_tool(Editor *editor, GVariant *name)
{
    for (ToolKind tool = 0; tool < TOOL_COUNT; tool++) {
        if (g_str_equal(gesture_tool_name(tool), g_variant_get_string(name, NULL)))
            gesture_set_tool(editor, tool);
    }
}

static void select_all(Editor *editor)
{
    gesture_cancel(editor);
    editor_select_box(editor, level_bounds(editor_level(editor)), false);
}

/* Returns whether there was anything to back out of. */
static bool back_out(Editor *editor)
{
    if (gesture_cancel(editor))
        return true;
    bool had_selection = selection_count(&editor->selection) > 0;
    editor_select(editor, (Spot){0}, false);
    return had_selection;
}

/* Bare keys are not accelerators, which would take them from text fields too. */
static gboolean on_key(Editing *editing, const GdkEventKey *event)
{
    Editor *editor = editing->editor;
    int digit = event->hardware_keycode - KEYCODE_1;
    if (!key_is_for_views(editing->ui, event))
        return FALSE;
    if (digit >= 0 && digit < TOOL_COUNT)
        gesture_set_tool(editor, (ToolKind)digit);
    else if (event->keyval == GDK_KEY_Delete || event->keyval == GDK_KEY_BackSpace)
        edit_delete_selection(editor);
    else
        return event->keyval == GDK_KEY_Escape && back_out(editor);
    return TRUE;
}

/* The button's release will go to the dialog or menu that has taken over. */
static gboolean drop_drag(Editor *editor)
{
    if (editor->gesture.grip != GRIP_NONE)
        gesture_cancel(editor);
    return FALSE;
}

static void show_step(GtkBuilder *ui, const char *id, const char *verb, const char *step,
                      const char *keys)
{
    g_autofree char *tip =
        g_strdup_printf("%s%s%s (%s)", verb, step ? " " : "", step ? step : "", keys);
    gtk_widget_set_tooltip_text(ui_get(ui, id), tip);
    ui_set_enabled(ui, id, step != NULL);
}

static void on_change(unsigned changes, void *data)
{
    const Editing *editing = data;
    const Editor *editor = editing->editor;
    if (changes & CHANGE_FILE) {
        show_step(editing->ui, "undo", "Undo", document_undo_name(editor->document), "Ctrl+Z");
        show_step(editing->ui, "redo", "Redo", document_redo_name(editor->document),
                  "Ctrl+Shift+Z");
    }
    if (changes & CHANGE_SELECTION)
        ui_set_enabled(editing->ui, "delete", selection_count(&editor->selection) > 0);
    if (changes & CHANGE_GESTURE)
        ui_set_choice(editing->ui, "tool", gesture_tool_name(editor->gesture.tool));
}

void editing_attach(GtkBuilder *ui, Editor *editor)
{
    Editing *editing = ui_new_part(ui, sizeof *editing, NULL);
    *editing = (Editing){ui, editor};
    ui_add_choice(ui, "tool", G_CALLBACK(on_tool), editor);
    ui_add_action(ui, "undo", G_CALLBACK(editor_undo), editor);
    ui_add_action(ui, "redo", G_CALLBACK(editor_redo), editor);
    ui_add_action(ui, "delete", G_CALLBACK(edit_delete_selection), editor);
    ui_add_action(ui, "select-all", G_CALLBACK(select_all), editor);
    ui_add_action(ui, "start-here", G_CALLBACK(edit_start_here), editor);
    g_signal_connect_swapped(ui_get(ui, "window"), "key-press-event", G_CALLBACK(on_key), editing);
    g_signal_connect_swapped(ui_get(ui, "map"), "grab-notify", G_CALLBACK(drop_drag), editor);
    g_signal_connect_swapped(ui_get(ui, "map"), "grab-broken-event", G_CALLBACK(drop_drag), editor);
    editor_watch(editor, on_change, editing);
}
