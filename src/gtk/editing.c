/* The editing commands: their actions, their keys, and when they can be used. */
#include "keys.h"
#include "parts.h"
#include "pasteboard.h"

#include "dedale/editor/edits.h"
#include "dedale/editor/way.h"

/* The row of digits, by position: on a French keyboard they need Shift. */
enum { KEYCODE_1 = 10, BIG_NUDGE = 5 };

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Editing;

static bool rotate_left(Editor *editor, GError **error)
{
    return edit_rotate(editor, 90, error);
}

static bool rotate_right(Editor *editor, GError **error)
{
    return edit_rotate(editor, -90, error);
}

static bool mirror(Editor *editor, GError **error)
{
    return edit_mirror(editor, true, error);
}

static bool flip(Editor *editor, GError **error)
{
    return edit_mirror(editor, false, error);
}

static bool delete_selection(Editor *editor, G_GNUC_UNUSED GError **error)
{
    edit_delete_selection(editor);
    return true;
}

static bool plain_colour(Editor *editor, G_GNUC_UNUSED GError **error)
{
    edit_set_colour(editor, COLOUR_UNSAID);
    return true;
}

static bool copy(Editor *editor, G_GNUC_UNUSED GError **error)
{
    pasteboard_take(edit_copy(editor));
    return true;
}

static bool cut(Editor *editor, GError **error)
{
    return copy(editor, error) && delete_selection(editor, error);
}

/* Those that need a selection: of walls, after the first few. */
enum { FOR_ANY_SELECTION = 5 };
static const struct {
    const char *action;
    bool (*run)(Editor *editor, GError **error);
} COMMANDS[] = {
    {"rotate-left", rotate_left},
    {"rotate-right", rotate_right},
    {"mirror", mirror},
    {"flip", flip},
    {"delete", delete_selection},
    {"plain-colour", plain_colour},
    {"copy", copy},
    {"cut", cut},
    {"duplicate", edit_duplicate},
    {"split", edit_split},
    {"join", edit_join},
};

static void on_command(Editing *editing, G_GNUC_UNUSED GVariant *nothing, GAction *action)
{
    g_autoptr(GError) error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (g_str_equal(COMMANDS[i].action, g_action_get_name(action)))
            COMMANDS[i].run(editing->editor, &error);
    }
    ui_tell_outcome(editing->ui, error);
}

static void add_text(Editing *editing, GVariant *text)
{
    g_autoptr(GError) error = NULL;
    ui_tell_outcome(editing->ui, NULL);
    if (!edit_paste(editing->editor, g_variant_get_string(text, NULL), &error))
        ui_tell_outcome(editing->ui, error);
    gtk_widget_grab_focus(ui_get(editing->ui, "map"));
}

static void paste(GtkBuilder *ui)
{
    g_autofree char *text = pasteboard_text();
    ui_activate(ui, "add-text", text ? text : "");
}

static void on_tool(Editor *editor, GVariant *name)
{
    for (ToolKind tool = 0; tool < TOOL_COUNT; tool++) {
        if (g_str_equal(gesture_tool_name(tool), g_variant_get_string(name, NULL)))
            gesture_set_tool(editor, tool);
    }
}

static void select_all(Editor *editor)
{
    gesture_set_tool(editor, TOOL_SELECT);
    editor_select_box(editor, level_bounds(editor_level(editor)), false);
}

/* Returns whether there was anything to back out of. */
static bool back_out(Editor *editor)
{
    if (gesture_cancel(editor))
        return true;
    bool had_selection = !selection_is_empty(&editor->selection) || editor->way;
    way_dismiss(editor);
    editor_select(editor, (Spot){0}, false);
    return had_selection;
}

/* Otherwise the arrows pan the map. */
static bool nudge(Editing *editing, const GdkEventKey *event)
{
    Editor *editor = editing->editor;
    Vec arrow = key_arrow(event->keyval);
    if (vec_length(arrow) == 0 || selection_is_empty(&editor->selection) ||
        !gtk_widget_is_focus(ui_get(editing->ui, "map")))
        return false;
    Coord step = editor_grid(editor) * (event->state & GDK_SHIFT_MASK ? BIG_NUDGE : 1);
    g_autoptr(GError) error = NULL;
    edit_move(editor, (Point){(Coord)arrow.x * step, (Coord)arrow.y * step}, &error);
    ui_tell_outcome(editing->ui, error);
    return true;
}

static void page(Editor *editor, int step)
{
    if (gesture_tool_has_sides(editor->gesture.tool))
        gesture_set_sides(editor, editor->gesture.sides - step);
    else
        editor_select_next(editor, step);
}

/* Bare keys are not accelerators, which would take them from text fields too. */
static gboolean on_key(Editing *editing, const GdkEventKey *event)
{
    Editor *editor = editing->editor;
    guint key = event->keyval;
    int digit = event->hardware_keycode - KEYCODE_1;
    if (!key_is_for_views(editing->ui, event))
        return FALSE;
    if (digit >= 0 && digit <= TOOL_STAIRS)
        gesture_set_tool(editor, (ToolKind)digit);
    else if (gdk_keyval_to_lower(key) == GDK_KEY_t)
        gesture_set_tool(editor, TOOL_THING);
    else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        edit_delete_selection(editor);
    else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
        page(editor, key == GDK_KEY_Page_Down ? 1 : -1);
    else
        return key == GDK_KEY_Escape ? back_out(editor) : nudge(editing, event);
    return TRUE;
}

/* The button's release will go to the dialog or menu that has taken over. */
static gboolean drop_drag(Editor *editor)
{
    if (editor->gesture.grip != GRIP_NONE)
        gesture_cancel(editor);
    return FALSE;
}

static void on_change(unsigned changes, void *data)
{
    const Editing *editing = data;
    const Editor *editor = editing->editor;
    for (size_t i = 0; changes & CHANGE_SELECTION && i < G_N_ELEMENTS(COMMANDS); i++)
        ui_set_enabled(editing->ui, COMMANDS[i].action,
                       i < FOR_ANY_SELECTION ? !selection_is_empty(&editor->selection)
                                             : selection_count(&editor->selection) > 0);
    if (changes & CHANGE_GESTURE)
        ui_set_choice(editing->ui, "tool", gesture_tool_name(editor->gesture.tool));
}

void editing_attach(GtkBuilder *ui, Editor *editor)
{
    Editing *editing = ui_new_part(ui, sizeof *editing, NULL);
    *editing = (Editing){ui, editor};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        ui_add_action(ui, COMMANDS[i].action, G_CALLBACK(on_command), editing);
    ui_add_choice(ui, "tool", G_CALLBACK(on_tool), editor);
    ui_add_action(ui, "paste", G_CALLBACK(paste), ui);
    ui_add_text_action(ui, "add-text", G_CALLBACK(add_text), editing);
    ui_add_action(ui, "select-all", G_CALLBACK(select_all), editor);
    ui_add_action(ui, "start-here", G_CALLBACK(edit_start_here), editor);
    g_signal_connect_swapped(ui_get(ui, "window"), "key-press-event", G_CALLBACK(on_key), editing);
    g_signal_connect_swapped(ui_get(ui, "map"), "grab-notify", G_CALLBACK(drop_drag), editor);
    g_signal_connect_swapped(ui_get(ui, "map"), "grab-broken-event", G_CALLBACK(drop_drag), editor);
    editor_watch(editor, on_change, editing);
}
