#include "picker.h"

#include "dedale/base/words.h"
#include "dedale/draw/swatch.h"
#include "dedale/editor/things.h"
#include "dedale/render/painter.h"
#include "dialogs.h"

/* An imported level may have thousands of images, of which the latest are offered. */
enum { SWATCH_SIDE = 56, MOST_FILES = 200 };

struct Picker {
    GtkBuilder *ui;
    Editor *editor;
    DressPlace place;
    GPtrArray *built_in; /* of Asset, kept so that each is decoded once */
    Job *loading;
    void *worn; /* the swatch of what is worn now, or NULL */
};

static void clear(void *data)
{
    Picker *picker = data;
    g_ptr_array_unref(picker->built_in);
    g_clear_pointer(&picker->loading, job_abandon);
}

static void put_away(const Picker *picker)
{
    gtk_widget_hide(ui_get(picker->ui, "picker"));
    gtk_widget_grab_focus(ui_get(picker->ui, "scene"));
}

static void choose(Picker *picker, const Asset *image, Colour colour)
{
    g_autoptr(GError) error = NULL;
    put_away(picker);
    dress_set(picker->editor, picker->place, image, colour, &error);
    ui_tell_outcome(picker->ui, error);
}

static void on_swatch(Picker *picker, GObject *child)
{
    choose(picker, g_object_get_data(child, "asset"), COLOUR_UNSAID);
}

static void choose_default(Picker *picker)
{
    choose(picker, NULL, COLOUR_UNSAID);
}

static void choose_colour(Picker *picker)
{
    put_away(picker);
    Colour colour = dialog_choose_colour(ui_get(picker->ui, "window"),
                                         dress_material(picker->editor, picker->place).colour);
    if (colour != COLOUR_UNSAID)
        choose(picker, NULL, colour);
}

static void receive_image(void *result, const GError *error, void *owner)
{
    Picker *picker = owner;
    g_autoptr(Asset) image = result;
    picker->loading = NULL;
    if (image)
        choose(picker, image, COLOUR_UNSAID);
    else
        ui_tell_outcome(picker->ui, error);
}

static void choose_file(Picker *picker)
{
    static const JobKind loading = {dress_load_image, g_free, (GDestroyNotify)asset_unref,
                                    receive_image};
    put_away(picker);
    char *path = dialog_choose_image(ui_get(picker->ui, "window"), picker->editor->document);
    if (path)
        picker->loading = job_start(&loading, path, picker);
}

static void offer(Picker *picker, const Asset *asset)
{
    void *swatches = ui_get(picker->ui, "swatches");
    Material material = {asset, COLOUR_UNSAID};
    g_autofree char *name = swatch_name(material);
    g_autoptr(cairo_surface_t) picture =
        swatch_new(material, SWATCH_SIDE, gtk_widget_get_scale_factor(swatches));
    void *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), *child = gtk_flow_box_child_new();
    gtk_container_add(box, gtk_image_new_from_surface(picture));
    gtk_container_add(box, g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize",
                                        PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 8, NULL));
    gtk_container_add(child, box);
    gtk_widget_set_tooltip_text(child, name);
    ui_set_name(child, name);
    g_object_set_data_full(child, "asset", asset_ref(asset), (GDestroyNotify)asset_unref);
    gtk_widget_show_all(child);
    gtk_container_add(swatches, child);
    const Asset *worn = dress_material(picker->editor, picker->place).asset;
    if (worn && g_str_equal(asset_key(worn), asset_key(asset)) &&
        !dress_is_mixed(picker->editor, picker->place))
        picker->worn = child;
}

/* The popover gives the focus to the first swatch, which would then look chosen. */
static void show_worn(const Picker *picker)
{
    gtk_widget_grab_focus(picker->worn ? picker->worn : ui_get(picker->ui, "picker-default"));
    gtk_flow_box_unselect_all(ui_get(picker->ui, "swatches"));
    if (picker->worn)
        gtk_flow_box_select_child(ui_get(picker->ui, "swatches"), picker->worn);
}

static AssetUse use_for(const Editor *editor, DressPlace place)
{
    if (place == DRESS_THING && things_selected(editor))
        return things_selected(editor)->kind == THING_PICTURE ? ASSET_PICTURE : ASSET_SPRITE;
    return place == DRESS_SKY ? ASSET_SKY : ASSET_SURFACE;
}

/* It stays the panel's, since GTK leaks a little whenever a popover changes hands. */
static void point_at(GtkBuilder *ui, GtkWidget *button)
{
    GdkRectangle place;
    gtk_widget_get_allocation(button, &place);
    gtk_widget_translate_coordinates(button, ui_get(ui, "panel"), 0, 0, &place.x, &place.y);
    gtk_popover_set_relative_to(ui_get(ui, "picker"), ui_get(ui, "panel"));
    gtk_popover_set_pointing_to(ui_get(ui, "picker"), &place);
}

void picker_open(Picker *picker, GtkWidget *beside, DressPlace place)
{
    g_clear_pointer(&picker->loading, job_abandon);
    picker->place = place;
    picker->worn = NULL;
    ui_set_enabled(picker->ui, "pick-colour", place < DRESS_FRONT && place != DRESS_THING);
    point_at(picker->ui, beside);
    ui_empty(ui_get(picker->ui, "swatches"));
    for (guint i = 0; i < picker->built_in->len; i++) {
        const Asset *asset = picker->built_in->pdata[i];
        if (asset->built_in->use == use_for(picker->editor, place))
            offer(picker, asset);
    }
    const GPtrArray *own = editor_level(picker->editor)->assets;
    for (guint i = own->len - MIN(own->len, MOST_FILES); i < own->len; i++) {
        if (((const Asset *)own->pdata[i])->path)
            offer(picker, own->pdata[i]);
    }
    gtk_button_set_label(ui_get(picker->ui, "picker-default"),
                         place == DRESS_CEILING ? _("Open Sky") : _("Default"));
    gtk_popover_popup(ui_get(picker->ui, "picker"));
    show_worn(picker);
}

/* What was chosen for one level or selection must not arrive in another. */
static void on_change(unsigned changes, void *data)
{
    if (changes & (CHANGE_OPENED | CHANGE_SELECTION))
        g_clear_pointer(&((Picker *)data)->loading, job_abandon);
}

Picker *picker_new(GtkBuilder *ui, Editor *editor)
{
    Picker *picker = ui_new_part(ui, sizeof *picker, clear);
    *picker = (Picker){ui, editor,
                       .built_in = g_ptr_array_new_with_free_func((GDestroyNotify)asset_unref)};
    for (int i = 0; asset_built_in(i); i++)
        g_ptr_array_add(picker->built_in, asset_new(asset_built_in(i)->name, NULL));
    gtk_widget_show_all(gtk_bin_get_child(ui_get(ui, "picker")));
    g_signal_connect_swapped(ui_get(ui, "swatches"), "child-activated", G_CALLBACK(on_swatch),
                             picker);
    ui_add_action(ui, "pick-default", G_CALLBACK(choose_default), picker);
    ui_add_action(ui, "pick-colour", G_CALLBACK(choose_colour), picker);
    ui_add_action(ui, "pick-file", G_CALLBACK(choose_file), picker);
    editor_watch(editor, on_change, picker);
    return picker;
}
