#include "ui.h"

#include "dedale/base/error.h"

typedef struct {
    GDestroyNotify clear;
    max_align_t part[];
} Holder;

static void free_holder(void *data, G_GNUC_UNUSED GObject *ui)
{
    Holder *holder = data;
    if (holder->clear)
        holder->clear(holder->part);
    g_free(holder);
}

void *ui_new_part(GtkBuilder *ui, size_t size, GDestroyNotify clear)
{
    Holder *holder = g_malloc0(sizeof(Holder) + size);
    holder->clear = clear;
    g_object_weak_ref(G_OBJECT(ui), free_holder, holder);
    return holder->part;
}

static void add(GtkBuilder *ui, GSimpleAction *action, const char *signal, GCallback handler,
                void *part)
{
    g_signal_connect_swapped(action, signal, handler, part);
    g_action_map_add_action(ui_get(ui, "window"), G_ACTION(action));
    g_object_unref(action);
}

void ui_add_action(GtkBuilder *ui, const char *name, GCallback handler, void *part)
{
    add(ui, g_simple_action_new(name, NULL), "activate", handler, part);
}

void ui_add_text_action(GtkBuilder *ui, const char *name, GCallback handler, void *part)
{
    add(ui, g_simple_action_new(name, G_VARIANT_TYPE_STRING), "activate", handler, part);
}

void ui_add_toggle(GtkBuilder *ui, const char *name, bool on, GCallback handler, void *part)
{
    add(ui, g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(on)), "notify::state",
        handler, part);
}

/* A click lets up a button that was down. Only a change of state makes it look at the action again.
 */
static void restate(GSimpleAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(action));
    g_simple_action_set_state(action, g_variant_new_string(""));
    g_simple_action_set_state(action, state);
}

void ui_add_choice(GtkBuilder *ui, const char *name, GCallback handler, void *part)
{
    GSimpleAction *action =
        g_simple_action_new_stateful(name, G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_after(action, "activate", G_CALLBACK(restate), NULL);
    add(ui, action, "activate", handler, part);
}

static void *find_action(GtkBuilder *ui, const char *name)
{
    return g_action_map_lookup_action(ui_get(ui, "window"), name);
}

bool ui_is_on(GtkBuilder *ui, const char *toggle)
{
    g_autoptr(GVariant) state = g_action_get_state(find_action(ui, toggle));
    return g_variant_get_boolean(state);
}

void ui_set_on(GtkBuilder *ui, const char *toggle, bool on)
{
    g_action_change_state(find_action(ui, toggle), g_variant_new_boolean(on));
}

void ui_set_choice(GtkBuilder *ui, const char *name, const char *choice)
{
    g_simple_action_set_state(find_action(ui, name), g_variant_new_string(choice));
}

void ui_set_enabled(GtkBuilder *ui, const char *action, bool enabled)
{
    g_simple_action_set_enabled(find_action(ui, action), enabled);
}

void ui_activate(GtkBuilder *ui, const char *action, const char *text)
{
    g_action_activate(find_action(ui, action), text ? g_variant_new_string(text) : NULL);
}

void ui_set_text(GtkBuilder *ui, const char *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(ui_get(ui, label)), text))
        gtk_label_set_text(ui_get(ui, label), text);
}

static void destroy(GtkWidget *child, G_GNUC_UNUSED void *data)
{
    gtk_widget_destroy(child);
}

void ui_empty(GtkContainer *container)
{
    gtk_container_foreach(container, destroy, NULL);
}

void ui_set_name(GtkWidget *widget, const char *name)
{
    atk_object_set_name(gtk_widget_get_accessible(widget), name);
}

static void name_by_tooltip(GtkWidget *widget, G_GNUC_UNUSED void *data)
{
    g_autofree char *tip = gtk_widget_get_tooltip_text(widget);
    if (tip && !(GTK_IS_BUTTON(widget) && gtk_button_get_label(GTK_BUTTON(widget))))
        ui_set_name(widget, tip);
    if (GTK_IS_CONTAINER(widget))
        gtk_container_forall(GTK_CONTAINER(widget), name_by_tooltip, NULL);
}

void ui_name_by_tooltips(GtkWidget *container)
{
    name_by_tooltip(container, NULL);
}

void ui_set_range(GtkBuilder *ui, const char *spin_button, int low, int high, int step, int value)
{
    gtk_spin_button_set_adjustment(ui_get(ui, spin_button),
                                   gtk_adjustment_new(value, low, high, step, 10 * step, 0));
    gtk_spin_button_set_value(ui_get(ui, spin_button), value);
}

char *ui_state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "dedale", name, NULL);
}
