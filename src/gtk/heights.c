/* The panel's fields for the selected region, and for the heights of the selected walls. */
#include "parts.h"

#include "dedale/editor/regions.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    bool filling;
} Heights;

/* A field of a Region or, for the last three, of a WallDetail. */
typedef enum { FIELD_MAYBE, FIELD_NUMBER, FIELD_CHOICE } FieldKind;

static const struct {
    const char *id, *step;
    FieldKind kind;
    size_t offset;
    bool of_walls;
} FIELDS[] = {
    {"region-kind", "Set Kind", FIELD_CHOICE, offsetof(Region, kind), false},
    {"region-floor", "Set Floor", FIELD_MAYBE, offsetof(Region, floor.z), false},
    {"region-ceiling", "Set Ceiling", FIELD_MAYBE, offsetof(Region, ceiling.z), false},
    {"region-rise", "Set Slope", FIELD_NUMBER, offsetof(Region, floor.rise), false},
    {"region-ceiling-rise", "Set Slope", FIELD_NUMBER, offsetof(Region, ceiling.rise), false},
    {"region-towards", "Set Slope", FIELD_NUMBER, offsetof(Region, towards), false},
    {"region-roof", "Set Roof", FIELD_CHOICE, offsetof(Region, roof), false},
    {"region-light", "Set Light", FIELD_MAYBE, offsetof(Region, light), false},
    {"region-glow", "Set Light", FIELD_CHOICE, offsetof(Region, glow), false},
    {"region-moves", "Set Motion", FIELD_CHOICE, offsetof(Region, moves), false},
    {"region-travel", "Set Motion", FIELD_NUMBER, offsetof(Region, travel), false},
    {"wall-bottom", "Set Bottom", FIELD_MAYBE, offsetof(WallDetail, bottom), true},
    {"wall-top", "Set Top", FIELD_MAYBE, offsetof(WallDetail, top), true},
    {"wall-kind", "Set Kind", FIELD_CHOICE, offsetof(WallDetail, kind), true},
};

typedef struct {
    size_t field;
    Maybe value;
} Setting;

static Maybe value_in(const void *record, size_t field)
{
    const void *place = (const char *)record + FIELDS[field].offset;
    if (FIELDS[field].kind == FIELD_MAYBE)
        return *(const Maybe *)place;
    Coord value = FIELDS[field].kind == FIELD_CHOICE ? *(const int *)place : *(const Coord *)place;
    return (Maybe){value != 0, value};
}

static void set_in(void *record, const Setting *setting)
{
    void *place = (char *)record + FIELDS[setting->field].offset;
    if (FIELDS[setting->field].kind == FIELD_MAYBE)
        *(Maybe *)place = setting->value;
    else if (FIELDS[setting->field].kind == FIELD_NUMBER)
        *(Coord *)place = setting->value.value;
    else
        *(int *)place = (int)setting->value.value;
}

static void set_in_detail(WallDetail *detail, const void *setting)
{
    set_in(detail, setting);
}

static const void *record_of(const Editor *editor, size_t field)
{
    const Level *level = editor_level(editor);
    if (!FIELDS[field].of_walls)
        return regions_selected(editor);
    const Wall *wall = selection_count(&editor->selection) > 0
                           ? level_find(level, selection_wall(&editor->selection, 0))
                           : NULL;
    return wall ? wall_detail(level, wall) : NULL;
}

static void fill(Heights *self)
{
    const Region *region = regions_selected(self->editor);
    self->filling = true;
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        const void *record = record_of(self->editor, i);
        Maybe value = record ? value_in(record, i) : (Maybe){false, 0};
        if (FIELDS[i].kind == FIELD_CHOICE)
            gtk_combo_box_set_active(ui_get(self->ui, FIELDS[i].id), (int)value.value);
        else
            gtk_entry_set_text(ui_get(self->ui, FIELDS[i].id),
                               value.said ? coord_text(value.value).text : "");
    }
    self->filling = false;
    gtk_widget_set_visible(ui_get(self->ui, "region-section"), region != NULL);
    if (!region)
        return;
    g_autofree char *title = g_strdup_printf(
        "Region %d", level_region_index(editor_level(self->editor), region->id) + 1);
    ui_set_text(self->ui, "region-title", title);
    gtk_widget_set_visible(ui_get(self->ui, "region-solid"), region->kind != REGION_HOLE);
    gtk_widget_set_visible(ui_get(self->ui, "region-room"), region->kind == REGION_ROOM);
    gtk_widget_set_sensitive(ui_get(self->ui, "region-travel"), region->moves == MOVES_LIFT);
}

static bool read_field(const Heights *self, size_t field, Maybe *value, GError **error)
{
    void *widget = ui_get(self->ui, FIELDS[field].id);
    if (FIELDS[field].kind == FIELD_CHOICE) {
        *value = (Maybe){gtk_combo_box_get_active(widget) > 0, gtk_combo_box_get_active(widget)};
        return true;
    }
    if (!ui_read_number(widget, &value->value, error))
        return false;
    value->said = FIELDS[field].kind == FIELD_MAYBE ? gtk_entry_get_text_length(widget) > 0
                                                    : value->value != 0;
    return !g_str_equal(FIELDS[field].id, "region-light") ||
           (value->value >= 0 && value->value <= COORD_UNIT) ||
           error_set(error, DEDALE_ERROR_INPUT, "The light must be from 0 to 1.");
}

static void apply(Heights *self, GtkWidget *widget)
{
    Setting setting = {0};
    while (widget != ui_get(self->ui, FIELDS[setting.field].id))
        setting.field++;
    const void *record = record_of(self->editor, setting.field);
    g_autoptr(GError) error = NULL;
    if (self->filling || !record)
        return;
    Maybe old = value_in(record, setting.field);
    bool changed =
        read_field(self, setting.field, &setting.value, &error) && !maybe_equal(old, setting.value);
    if (changed && FIELDS[setting.field].of_walls) {
        regions_detail_walls(self->editor, set_in_detail, &setting, FIELDS[setting.field].step,
                             &error);
    } else if (changed) {
        Region region = *(const Region *)record;
        set_in(&region, &setting);
        if (region.moves == MOVES_LIFT && region.travel == 0)
            region.travel = coord_from_units(self->editor->scale.height);
        regions_change(self->editor, region, FIELDS[setting.field].step);
    }
    if (error) {
        fill(self);
        ui_tell_outcome(self->ui, error);
    }
}

static void on_enter(Heights *self, GtkWidget *widget)
{
    apply(self, widget);
    if (!self->filling)
        gtk_widget_grab_focus(ui_get(self->ui, "map"));
}

static gboolean on_leave(Heights *self, G_GNUC_UNUSED GdkEvent *event, GtkWidget *entry)
{
    if (!gtk_widget_is_focus(entry) && gtk_widget_get_mapped(entry))
        apply(self, entry);
    return FALSE;
}

static void on_change(unsigned changes, void *data)
{
    if (changes & (CHANGE_FILE | CHANGE_SELECTION))
        fill(data);
}

void heights_attach(GtkBuilder *ui, Editor *editor)
{
    Heights *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Heights){ui, editor, false};
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        void *widget = ui_get(ui, FIELDS[i].id);
        g_signal_connect_swapped(widget, FIELDS[i].kind == FIELD_CHOICE ? "changed" : "activate",
                                 G_CALLBACK(on_enter), self);
        if (FIELDS[i].kind != FIELD_CHOICE)
            g_signal_connect_swapped(widget, "focus-out-event", G_CALLBACK(on_leave), self);
    }
    ui_add_action(ui, "delete-region", G_CALLBACK(regions_delete_selected), editor);
    editor_watch(editor, on_change, self);
}
