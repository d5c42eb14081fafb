/* The dialog that generates a level, with a preview that follows each change. */
#include "dialogs.h"

#include "dedale/base/words.h"
#include "dedale/draw/map.h"
#include "dedale/level/generate.h"
#include "theme.h"

enum { FIRST_WALLS = 400, MOST_SEED = 999999999, MARGIN = 12 };

typedef struct {
    GtkBuilder *ui;
    GtkDialog *dialog;
    Job *job;
    bool again;     /* the settings changed while that ran */
    bool accepted;  /* the dialog only waits for the level */
    Loaded *loaded; /* the last level made */
} Generating;

static void regenerate(Generating *self);

static void receive(void *loaded, G_GNUC_UNUSED const GError *error, void *owner)
{
    Generating *self = owner;
    self->job = NULL;
    g_clear_pointer(&self->loaded, loaded_free);
    self->loaded = loaded;
    ui_set_text(
        self->ui, "figures",
        text_plural(document_level(self->loaded->document)->wall_count, "wall", "walls").text);
    gtk_widget_queue_draw(ui_get(self->ui, "preview"));
    if (self->again)
        regenerate(self);
    else if (self->accepted)
        gtk_dialog_response(self->dialog, GTK_RESPONSE_ACCEPT);
}

static void regenerate(Generating *self)
{
    static const JobKind generating = {loaded_from_generator, g_free, loaded_free, receive};
    GenerateOptions options = {(GenerateKind)gtk_combo_box_get_active(ui_get(self->ui, "kind")),
                               gtk_spin_button_get_value_as_int(ui_get(self->ui, "walls")),
                               (uint64_t)gtk_spin_button_get_value_as_int(ui_get(self->ui, "seed")),
                               gtk_toggle_button_get_active(ui_get(self->ui, "braid"))};
    gtk_widget_set_sensitive(ui_get(self->ui, "braid"),
                             options.kind == GENERATE_MAZE || options.kind == GENERATE_CIRCULAR);
    gtk_widget_set_sensitive(ui_get(self->ui, "seed"), options.kind != GENERATE_POLYGON);
    ui_set_text(self->ui, "figures", _("Generating…"));
    self->again = self->job != NULL;
    if (!self->job)
        self->job = job_start(&generating, g_memdup2(&options, sizeof options), self);
}

static gboolean draw_preview(GtkWidget *area, cairo_t *cr, Generating *self)
{
    if (!self->loaded)
        return FALSE;
    const Level *level = document_level(self->loaded->document);
    Viewport view = {.zoom = 1,
                     .width = gtk_widget_get_allocated_width(area),
                     .height = gtk_widget_get_allocated_height(area)};
    viewport_fit(&view, level_bounds(level), MARGIN);
    map_draw_plan(cr, &(Plan){level, self->loaded->scale.height, NULL, view,
                              palette_new(theme_is_dark(area)), .one_storey = false});
    return FALSE;
}

static void set_up_fields(Generating *self)
{
    GtkBuilder *ui = self->ui;
    for (GenerateKind kind = 0; kind < GENERATE_KIND_COUNT; kind++)
        gtk_combo_box_text_append_text(ui_get(ui, "kind"), _(generate_kind_name(kind)));
    gtk_combo_box_set_active(ui_get(ui, "kind"), GENERATE_MAZE);
    ui_set_range(ui, "walls", GENERATE_FEWEST_WALLS, LEVEL_WALL_LIMIT, 50, FIRST_WALLS);
    ui_set_range(ui, "seed", 0, MOST_SEED, 1, 1);
    g_signal_connect_swapped(ui_get(ui, "kind"), "changed", G_CALLBACK(regenerate), self);
    g_signal_connect_swapped(ui_get(ui, "walls"), "value-changed", G_CALLBACK(regenerate), self);
    g_signal_connect_swapped(ui_get(ui, "seed"), "value-changed", G_CALLBACK(regenerate), self);
    g_signal_connect_swapped(ui_get(ui, "braid"), "toggled", G_CALLBACK(regenerate), self);
    g_signal_connect(ui_get(ui, "preview"), "draw", G_CALLBACK(draw_preview), self);
    ui_set_name(ui_get(ui, "preview"), _("Preview"));
}

/* With the dialog still up, so that Cancel works while a large level is being finished. */
static bool run_until_made(Generating *self)
{
    if (gtk_dialog_run(self->dialog) != GTK_RESPONSE_ACCEPT)
        return false;
    gtk_spin_button_update(ui_get(self->ui, "walls"));
    gtk_spin_button_update(ui_get(self->ui, "seed"));
    gtk_dialog_set_response_sensitive(self->dialog, GTK_RESPONSE_ACCEPT, FALSE);
    self->accepted = true;
    return !self->job || gtk_dialog_run(self->dialog) == GTK_RESPONSE_ACCEPT;
}

Loaded *dialog_generate(GtkWindow *window)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(UI_RESOURCES "/generate.ui");
    void *dialog = dialog_new(window, _("Generate a Level"), _("_Generate"), ui_get(ui, "content"));
    Generating self = {.ui = ui, .dialog = dialog};
    set_up_fields(&self);
    regenerate(&self);
    gtk_widget_grab_focus(ui_get(ui, "walls"));

    bool made = run_until_made(&self);
    gtk_widget_destroy(dialog);
    g_clear_pointer(&self.job, job_abandon);
    if (!made)
        g_clear_pointer(&self.loaded, loaded_free);
    return self.loaded;
}
