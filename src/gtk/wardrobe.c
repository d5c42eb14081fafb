/* The panel's buttons for what things wear. They show only in the modes that have textures. */
#include "parts.h"
#include "picker.h"

#include "dedale/base/words.h"
#include "dedale/draw/swatch.h"
#include "dedale/render/painter.h"

enum { SWATCH_SIDE = 18 };

static const char *const BUTTONS[DRESS_PLACES] = {
    "wear-walls",        "wear-floor",          "wear-ceiling",      "wear-sky",
    "wear-region-floor", "wear-region-ceiling", "wear-region-sides", "wear-thing",
    "wear-both",         "wear-front",          "wear-back"};

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Picker *picker;
} Wardrobe;

static void on_button(Wardrobe *self, GtkWidget *button)
{
    for (DressPlace place = 0; place < DRESS_PLACES; place++) {
        if (button == ui_get(self->ui, BUTTONS[place]))
            picker_open(self->picker, button, place);
    }
}

static void fill_button(const Wardrobe *self, DressPlace place)
{
    Material material = dress_material(self->editor, place);
    g_autofree char *image = g_strconcat(BUTTONS[place], "-swatch", NULL);
    g_autofree char *label = g_strconcat(BUTTONS[place], "-name", NULL);
    g_autofree char *name = material.asset || material.colour != COLOUR_UNSAID
                                ? swatch_name(material)
                                : g_strdup(place == DRESS_SKY ? _("clear") : _("none"));
    g_autoptr(cairo_surface_t) swatch =
        swatch_new(material, SWATCH_SIDE, gtk_widget_get_scale_factor(ui_get(self->ui, image)));
    gtk_image_set_from_surface(ui_get(self->ui, image), swatch);
    ui_set_text(self->ui, label, dress_is_mixed(self->editor, place) ? _("mixed") : name);
}

/* Nothing else in the 3D view tells a wall's front from its back. */
static void mark_side_seen(const Wardrobe *self)
{
    const Editor *editor = self->editor;
    const Wall *wall =
        selection_count(&editor->selection) == 1 ? editor_selected_wall(editor) : NULL;
    Point eye = point_from_vec(observer_pose(&editor->observer).at);
    Side side = wall ? segment_side(&wall->segment, eye) : SIDE_ON;
    gtk_widget_set_visible(ui_get(self->ui, "wear-front-seen"), side == SIDE_FRONT);
    gtk_widget_set_visible(ui_get(self->ui, "wear-back-seen"), side == SIDE_BACK);
}

static void on_change(unsigned changes, void *data)
{
    const Wardrobe *self = data;
    bool textured = self->editor->mode != VIEW_PAINTER;
    if (changes & (CHANGE_VIEW | CHANGE_SELECTION | CHANGE_GESTURE)) {
        gtk_widget_set_visible(ui_get(self->ui, "level-looks"),
                               textured && selection_is_empty(&self->editor->selection) &&
                                   self->editor->gesture.tool != TOOL_THING);
        gtk_widget_set_visible(ui_get(self->ui, "region-looks"), textured);
        gtk_widget_set_visible(ui_get(self->ui, "wall-looks"), textured);
    }
    if ((textured || self->editor->selection.thing) &&
        changes & (CHANGE_VIEW | CHANGE_FILE | CHANGE_SELECTION)) {
        for (DressPlace place = 0; place < DRESS_PLACES; place++)
            fill_button(self, place);
    }
    if (textured && changes & (CHANGE_OBSERVER | CHANGE_SELECTION))
        mark_side_seen(self);
}

void wardrobe_attach(GtkBuilder *ui, Editor *editor)
{
    Wardrobe *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Wardrobe){ui, editor, picker_new(ui, editor)};
    for (DressPlace place = 0; place < DRESS_PLACES; place++)
        g_signal_connect_swapped(ui_get(ui, BUTTONS[place]), "clicked", G_CALLBACK(on_button),
                                 self);
    editor_watch(editor, on_change, self);
}
