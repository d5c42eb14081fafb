/* The panel's details of the selected region, thing or walls. */
#include "entry.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/editor/edits.h"
#include "dedale/editor/regions.h"
#include "dedale/editor/things.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    bool filling;
} Details;

/* A key's choices leave out "none". */
typedef enum { FIELD_MAYBE, FIELD_NUMBER, FIELD_TEXT, FIELD_CHOICE, FIELD_KEY } FieldKind;
typedef enum { OF_REGION, OF_WALLS, OF_THING } Owner;

#define REGION(member) OF_REGION, offsetof(Region, member)
#define WALLS(member) OF_WALLS, offsetof(WallDetail, member)
#define THING(member) OF_THING, offsetof(Thing, member)

static const struct {
    const char *id, *step;
    FieldKind kind;
    Owner owner;
    size_t offset;
} FIELDS[] = {
    {"region-kind", N_("Set Kind"), FIELD_CHOICE, REGION(kind)},
    {"region-floor", N_("Set Floor"), FIELD_MAYBE, REGION(floor.z)},
    {"region-ceiling", N_("Set Ceiling"), FIELD_MAYBE, REGION(ceiling.z)},
    {"region-rise", N_("Set Slope"), FIELD_NUMBER, REGION(floor.rise)},
    {"region-ceiling-rise", N_("Set Slope"), FIELD_NUMBER, REGION(ceiling.rise)},
    {"region-towards", N_("Set Slope"), FIELD_NUMBER, REGION(towards)},
    {"region-roof", N_("Set Roof"), FIELD_CHOICE, REGION(roof)},
    {"region-light", N_("Set Light"), FIELD_MAYBE, REGION(light)},
    {"region-glow", N_("Set Light"), FIELD_CHOICE, REGION(glow)},
    {"region-moves", N_("Set Motion"), FIELD_CHOICE, REGION(moves)},
    {"region-travel", N_("Set Motion"), FIELD_NUMBER, REGION(travel)},
    {"wall-bottom", N_("Set Bottom"), FIELD_MAYBE, WALLS(bottom)},
    {"wall-top", N_("Set Top"), FIELD_MAYBE, WALLS(top)},
    {"wall-kind", N_("Set Kind"), FIELD_CHOICE, WALLS(kind)},
    {"wall-key", N_("Set Key"), FIELD_CHOICE, WALLS(key)},
    {"thing-heading", N_("Set Heading"), FIELD_NUMBER, THING(heading)},
    {"thing-height", N_("Set Height"), FIELD_NUMBER, THING(height)},
    {"thing-lift", N_("Set Height"), FIELD_NUMBER, THING(lift)},
    {"thing-key", N_("Set Key"), FIELD_KEY, THING(key)},
    {"thing-habit", N_("Set Habit"), FIELD_CHOICE, THING(habit)},
    {"thing-to", N_("Set Exit"), FIELD_TEXT, THING(text)},
    {"thing-caption", N_("Set Caption"), FIELD_TEXT, THING(text)},
};

typedef struct {
    size_t field;
    Maybe number;
    const char *text;
} Setting;

static Setting setting_in(const void *record, size_t field)
{
    const void *place = (const char *)record + FIELDS[field].offset;
    if (FIELDS[field].kind == FIELD_TEXT)
        return (Setting){field, .text = *(const char *const *)place};
    if (FIELDS[field].kind == FIELD_MAYBE)
        return (Setting){field, *(const Maybe *)place, NULL};
    Coord value = FIELDS[field].kind >= FIELD_CHOICE ? *(const int *)place : *(const Coord *)place;
    return (Setting){field, {value != 0, value}, NULL};
}

static void set_in(void *record, const Setting *setting)
{
    void *place = (char *)record + FIELDS[setting->field].offset;
    if (FIELDS[setting->field].kind == FIELD_TEXT)
        *(const char **)place = setting->text;
    else if (FIELDS[setting->field].kind == FIELD_MAYBE)
        *(Maybe *)place = setting->number;
    else if (FIELDS[setting->field].kind == FIELD_NUMBER)
        *(Coord *)place = setting->number.value;
    else
        *(int *)place = (int)setting->number.value;
}

static void set_in_detail(WallDetail *detail, const void *setting)
{
    set_in(detail, setting);
}

static const void *record_of(const Editor *editor, Owner owner)
{
    const Level *level = editor_level(editor);
    if (owner != OF_WALLS)
        return owner == OF_REGION ? (const void *)regions_selected(editor)
                                  : things_selected(editor);
    const Wall *wall = editor_selected_wall(editor);
    return wall ? wall_detail(level, wall) : NULL;
}

static void show_region(const Details *self, const Region *region)
{
    gtk_widget_set_visible(ui_get(self->ui, "region-section"), region != NULL);
    if (!region)
        return;
    g_autofree char *title = g_strdup_printf(
        _("Region %d"), level_region_index(editor_level(self->editor), region->id) + 1);
    ui_set_text(self->ui, "region-title", title);
    gtk_widget_set_visible(ui_get(self->ui, "region-solid"), region->kind != REGION_HOLE);
    gtk_widget_set_visible(ui_get(self->ui, "region-room"), region->kind == REGION_ROOM);
    gtk_widget_set_sensitive(ui_get(self->ui, "region-travel"), region->moves == MOVES_LIFT);
}

static void show_thing(const Details *self, const Thing *thing)
{
    static const struct {
        const char *title, *row;
    } kinds[THING_KINDS] = {{N_("Scenery"), NULL},      {N_("Treasure"), NULL},
                            {N_("Obstacle"), NULL},     {N_("Key"), "key-row"},
                            {N_("Exit"), "exit-row"},   {N_("Robot"), "robot-row"},
                            {N_("Player start"), NULL}, {N_("Picture"), "picture-row"}};
    gtk_widget_set_visible(ui_get(self->ui, "thing-section"), thing != NULL);
    for (ThingKind kind = 0; thing && kind < THING_KINDS; kind++) {
        if (kinds[kind].row)
            gtk_widget_set_visible(ui_get(self->ui, kinds[kind].row), kind == thing->kind);
    }
    ui_set_text(self->ui, "thing-title", _(kinds[thing ? thing->kind : 0].title));
    ui_set_enabled(self->ui, "clear-round", thing && thing->stop_count > 0);
}

static void fill(void *data)
{
    Details *self = data;
    self->filling = true;
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        const void *record = record_of(self->editor, FIELDS[i].owner);
        Setting setting = record ? setting_in(record, i) : (Setting){0};
        ShortText number = setting.number.said ? coord_text(setting.number.value) : (ShortText){""};
        if (FIELDS[i].kind >= FIELD_CHOICE)
            gtk_combo_box_set_active(ui_get(self->ui, FIELDS[i].id),
                                     (int)setting.number.value - (FIELDS[i].kind == FIELD_KEY));
        else
            gtk_entry_set_text(ui_get(self->ui, FIELDS[i].id),
                               setting.text ? setting.text : number.text);
    }
    self->filling = false;
    const WallDetail *detail = record_of(self->editor, OF_WALLS);
    gtk_widget_set_visible(ui_get(self->ui, "lock-row"), detail && wall_detail_opens(detail));
    show_region(self, regions_selected(self->editor));
    show_thing(self, things_selected(self->editor));
}

static bool read_field(const Details *self, Setting *setting, GError **error)
{
    size_t field = setting->field;
    Maybe *value = &setting->number;
    void *widget = ui_get(self->ui, FIELDS[field].id);
    if (FIELDS[field].kind >= FIELD_CHOICE) {
        int choice = gtk_combo_box_get_active(widget) + (FIELDS[field].kind == FIELD_KEY);
        *value = (Maybe){choice > 0, choice};
        return true;
    }
    if (FIELDS[field].kind == FIELD_TEXT) {
        setting->text = gtk_entry_get_text_length(widget) > 0
                            ? g_intern_string(gtk_entry_get_text(widget))
                            : NULL;
        return true;
    }
    if (!entry_read_number(widget, &value->value, error))
        return false;
    value->said = FIELDS[field].kind == FIELD_MAYBE ? gtk_entry_get_text_length(widget) > 0
                                                    : value->value != 0;
    return !g_str_equal(FIELDS[field].id, "region-light") || region_light_is_valid(*value) ||
           error_set(error, DEDALE_ERROR_INPUT, "The light must be from 0 to 1.");
}

static void change(Editor *editor, const void *record, const Setting *setting, GError **error)
{
    const char *step = FIELDS[setting->field].step;
    if (FIELDS[setting->field].owner == OF_WALLS) {
        edit_wall_details(editor, set_in_detail, setting, step, error);
    } else if (FIELDS[setting->field].owner == OF_THING) {
        Thing thing = *(const Thing *)record;
        set_in(&thing, setting);
        things_change(editor, thing, step, error);
    } else {
        Region region = *(const Region *)record;
        set_in(&region, setting);
        if (region.moves == MOVES_LIFT && region.travel == 0)
            region.travel = coord_from_units(editor->scale.height);
        regions_change(editor, region, step);
    }
}

static bool apply(void *data, GtkWidget *widget, G_GNUC_UNUSED bool entered)
{
    Details *self = data;
    Setting setting = {0};
    while (widget != ui_get(self->ui, FIELDS[setting.field].id))
        setting.field++;
    const void *record = record_of(self->editor, FIELDS[setting.field].owner);
    g_autoptr(GError) error = NULL;
    if (self->filling || !record)
        return true;
    Setting old = setting_in(record, setting.field);
    if (read_field(self, &setting, &error) &&
        (!maybe_equal(old.number, setting.number) || old.text != setting.text))
        change(self->editor, record, &setting, &error);
    if (error)
        ui_tell_outcome(self->ui, error);
    return error == NULL;
}

static void on_choice(Details *self, GtkWidget *box)
{
    if (self->filling)
        return;
    if (!apply(self, box, true))
        fill(self);
    gtk_widget_grab_focus(ui_get(self->ui, "map"));
}

static void on_placing(Details *self, GtkComboBox *box)
{
    gesture_set_placing(self->editor, (Placing)gtk_combo_box_get_active(box));
    gtk_widget_grab_focus(ui_get(self->ui, "map"));
}

static void on_change(unsigned changes, void *data)
{
    const Details *self = data;
    if (changes & CHANGE_GESTURE)
        gtk_widget_set_visible(ui_get(self->ui, "placing-section"),
                               self->editor->gesture.tool == TOOL_THING);
    if (changes & (CHANGE_FILE | CHANGE_SELECTION))
        fill(data);
}

void details_attach(GtkBuilder *ui, Editor *editor)
{
    static const EntryHandlers handlers = {apply, fill};
    Details *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Details){ui, editor, false};
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        if (FIELDS[i].kind >= FIELD_CHOICE)
            g_signal_connect_swapped(ui_get(ui, FIELDS[i].id), "changed", G_CALLBACK(on_choice),
                                     self);
        else
            entry_attach(ui, FIELDS[i].id, &handlers, self);
    }
    gtk_combo_box_set_active(ui_get(ui, "placing"), PLACING_TREASURE);
    g_signal_connect_swapped(ui_get(ui, "placing"), "changed", G_CALLBACK(on_placing), self);
    ui_add_action(ui, "clear-round", G_CALLBACK(things_clear_stops), editor);
    editor_watch(editor, on_change, self);
}
