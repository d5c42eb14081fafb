/* The panel's fields: of the level, of what is being drawn, and of the selection. */
#include "entry.h"
#include "keys.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/editor/dress.h"
#include "dedale/editor/edits.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Properties;

static const char *const END_FIELDS[] = {"x1", "y1", "x2", "y2"};

static bool read_field(const Properties *self, const char *id, Coord *value, GError **error)
{
    return entry_read_number(ui_get(self->ui, id), value, error);
}

static bool read_size(const Properties *self, const char *id, Coord *value, GError **error)
{
    return read_field(self, id, value, error) &&
           (*value >= 0 || error_set(error, DEDALE_ERROR_INPUT, "This number cannot be negative."));
}

static bool apply_height(Properties *self, GError **error)
{
    Coord height;
    if (!read_size(self, "height", &height, error))
        return false;
    edit_set_height(self->editor, height);
    return true;
}

static bool apply_fog(Properties *self, GError **error)
{
    Coord distance;
    if (!read_size(self, "fog", &distance, error))
        return false;
    dress_set_fog(self->editor, distance);
    return true;
}

static bool apply_grid(Properties *self, GError **error)
{
    Coord grid;
    if (!read_size(self, "grid", &grid, error))
        return false;
    editor_set_grid(self->editor, grid);
    return true;
}

static bool apply_ends(Properties *self, GError **error)
{
    Coord values[4];
    for (int i = 0; i < 4; i++) {
        if (gtk_entry_get_text_length(ui_get(self->ui, END_FIELDS[i])) == 0)
            return error_set(error, DEDALE_ERROR_INPUT, "Each end of a wall needs an x and a y.");
        if (!read_field(self, END_FIELDS[i], &values[i], error))
            return false;
    }
    return edit_set_ends(self->editor, (Segment){{values[0], values[1]}, {values[2], values[3]}},
                         error);
}

static bool apply_angle(Properties *self, GError **error)
{
    Coord degrees;
    return read_field(self, "angle", &degrees, error) &&
           (degrees == 0 || edit_rotate(self->editor, coord_to_units(degrees), error));
}

static bool apply_factor(Properties *self, GError **error)
{
    Coord factor;
    return read_size(self, "factor", &factor, error) &&
           edit_scale(self->editor, coord_to_units(factor), error);
}

static bool apply_point(Properties *self, GError **error)
{
    return gesture_type(self->editor, gtk_entry_get_text(ui_get(self->ui, "typed")), error);
}

/* A property also takes effect when its field is left; a command only on Enter. */
static const struct {
    const char *id;
    bool (*apply)(Properties *self, GError **error);
    bool is_property;
} FIELDS[] = {
    {"height", apply_height, true}, {"grid", apply_grid, true},      {"x1", apply_ends, true},
    {"y1", apply_ends, true},       {"x2", apply_ends, true},        {"y2", apply_ends, true},
    {"angle", apply_angle, false},  {"factor", apply_factor, false}, {"typed", apply_point, false},
    {"fog", apply_fog, true},
};

static void fill_field(const Properties *self, const char *id, Coord value, bool zero_is_empty)
{
    gtk_entry_set_text(ui_get(self->ui, id),
                       value == 0 && zero_is_empty ? "" : coord_text(value).text);
}

static void fill_selection(const Properties *self)
{
    const Editor *editor = self->editor;
    int count = selection_count(&editor->selection);
    int index = editor_first_selected(editor);
    gtk_widget_set_visible(ui_get(self->ui, "selection-section"), count > 0);
    if (index < 0)
        return;
    const Wall *wall = level_wall(editor_level(editor), index);
    g_autofree char *name = g_strdup_printf(_("Wall %d"), index + 1);
    ui_set_text(self->ui, "selection-title",
                count == 1 ? name : text_plural(count, "wall", "walls").text);
    gtk_widget_set_visible(ui_get(self->ui, "from-row"), count == 1);
    gtk_widget_set_visible(ui_get(self->ui, "to-row"), count == 1);
    const Coord values[] = {wall->segment.a.x, wall->segment.a.y, wall->segment.b.x,
                            wall->segment.b.y};
    for (int i = 0; i < 4; i++)
        fill_field(self, END_FIELDS[i], values[i], false);
    Rgb colour = colour_to_rgb(wall_colour(editor_level(editor), wall));
    gtk_color_chooser_set_rgba(ui_get(self->ui, "colour"),
                               &(GdkRGBA){colour.red, colour.green, colour.blue, 1});
}

static void fill(void *data)
{
    const Properties *self = data;
    const Editor *editor = self->editor;
    g_autofree char *natural =
        g_strdup_printf(_("automatic: %s"), text_number(editor->scale.natural_height, 6).text);
    gtk_entry_set_placeholder_text(ui_get(self->ui, "height"), natural);
    fill_field(self, "height", editor_level(editor)->height, true);
    fill_field(self, "fog", editor_level(editor)->fog_distance, true);
    fill_field(self, "grid", editor->grid, true);
    fill_selection(self);
}

static bool apply(void *data, GtkWidget *entry, bool entered)
{
    Properties *self = data;
    g_autoptr(GError) error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        if (entry != ui_get(self->ui, FIELDS[i].id) || !(entered || FIELDS[i].is_property))
            continue;
        if (FIELDS[i].apply(self, &error) && !FIELDS[i].is_property)
            gtk_entry_set_text(GTK_ENTRY(entry), "");
        if (entered || error)
            ui_tell_outcome(self->ui, error);
    }
    return error == NULL;
}

/* While drawing, a number that is typed goes to the field for it; Enter goes there at any time. */
static gboolean on_window_key(Properties *self, const GdkEventKey *event)
{
    const Gesture *gesture = &self->editor->gesture;
    gunichar typed = gdk_keyval_to_unicode(event->keyval);
    bool begins_number = gesture->clicks->len > 0 && typed > 0 && typed < 128 &&
                         strchr("0123456789-.@(", (int)typed);
    bool asked =
        typed == '\r' && GTK_IS_DRAWING_AREA(gtk_window_get_focus(ui_get(self->ui, "window")));
    if (!gesture_tool_takes_points(gesture->tool) || !key_is_for_views(self->ui, event) ||
        !(begins_number || asked))
        return FALSE;
    void *entry = ui_get(self->ui, "typed");
    ui_set_on(self->ui, "panel", true);
    gtk_widget_grab_focus(entry);
    gtk_entry_set_text(entry, (char[]){(char)(asked ? 0 : typed), '\0'});
    gtk_editable_set_position(entry, -1);
    return TRUE;
}

static void on_colour(Editor *editor, GtkColorChooser *button)
{
    GdkRGBA chosen;
    gtk_color_chooser_get_rgba(button, &chosen);
    edit_set_colour(editor, colour_from_rgb((Rgb){chosen.red, chosen.green, chosen.blue}));
}

static void on_sides(Editor *editor, GtkSpinButton *button)
{
    if (gtk_spin_button_get_value_as_int(button) != editor->gesture.sides)
        gesture_set_sides(editor, gtk_spin_button_get_value_as_int(button));
}

static void show_panel(GtkBuilder *ui)
{
    gtk_widget_set_visible(ui_get(ui, "panel"), ui_is_on(ui, "panel"));
}

static void on_change(unsigned changes, void *data)
{
    const Properties *self = data;
    const Gesture *gesture = &self->editor->gesture;
    if (changes & (CHANGE_FILE | CHANGE_SELECTION | CHANGE_GRID))
        fill(data);
    if (changes & CHANGE_LEVEL)
        ui_tell_outcome(self->ui, NULL);
    if (!(changes & CHANGE_GESTURE))
        return;
    gtk_widget_set_visible(ui_get(self->ui, "drawing-section"),
                           gesture_tool_takes_points(gesture->tool));
    gtk_widget_set_visible(ui_get(self->ui, "sides-row"), gesture_tool_has_sides(gesture->tool));
    ui_set_text(self->ui, "sides-label", gesture->tool == TOOL_STAIRS ? _("Steps") : _("Sides"));
    if (gtk_spin_button_get_value_as_int(ui_get(self->ui, "sides")) != gesture->sides)
        gtk_spin_button_set_value(ui_get(self->ui, "sides"), gesture->sides);
}

void properties_attach(GtkBuilder *ui, Editor *editor)
{
    static const EntryHandlers handlers = {apply, fill};
    Properties *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Properties){ui, editor};
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++)
        entry_attach(ui, FIELDS[i].id, &handlers, self);
    ui_set_range(ui, "sides", GESTURE_FEWEST_SIDES, GESTURE_MOST_SIDES, 1, editor->gesture.sides);
    g_signal_connect_swapped(ui_get(ui, "sides"), "value-changed", G_CALLBACK(on_sides), editor);
    g_signal_connect_swapped(ui_get(ui, "sides"), "activate", G_CALLBACK(gtk_widget_grab_focus),
                             ui_get(ui, "map"));
    g_signal_connect_swapped(ui_get(ui, "colour"), "color-set", G_CALLBACK(on_colour), editor);
    g_signal_connect_swapped(ui_get(ui, "window"), "key-press-event", G_CALLBACK(on_window_key),
                             self);
    ui_add_toggle(ui, "panel", true, G_CALLBACK(show_panel), ui);
    editor_watch(editor, on_change, self);
}
