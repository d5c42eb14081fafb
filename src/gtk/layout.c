/* The window's size, its dividers and its switches, kept from one run to the next. */
#include "parts.h"

#include "dedale/base/file.h"

#define GROUP "window"

static const struct {
    const char *id;
    double share;
} DIVIDERS[] = {{"rows", 0.6}, {"columns", 0.5}};

static const char *const SWITCHES[] = {"panel", "scene-labels", "texture-labels", "dark"};

typedef struct {
    GtkBuilder *ui;
    GKeyFile *keys;
    char *path;
} Layout;

static void clear(void *data)
{
    Layout *layout = data;
    g_key_file_unref(layout->keys);
    g_free(layout->path);
}

static int length_of(GtkWidget *paned)
{
    bool rows = gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)) == GTK_ORIENTATION_VERTICAL;
    return MAX(
        rows ? gtk_widget_get_allocated_height(paned) : gtk_widget_get_allocated_width(paned), 1);
}

/* Once, when the divider first has a length to take its share of. */
static void divide(GtkWidget *paned, G_GNUC_UNUSED const GdkRectangle *area, Layout *layout)
{
    g_signal_handlers_disconnect_by_data(paned, layout);
    for (size_t i = 0; i < G_N_ELEMENTS(DIVIDERS); i++) {
        double share = g_key_file_get_double(layout->keys, GROUP, DIVIDERS[i].id, NULL);
        if (paned == ui_get(layout->ui, DIVIDERS[i].id))
            gtk_paned_set_position(
                GTK_PANED(paned),
                (int)lround(length_of(paned) *
                            (share > 0 && share < 1 ? share : DIVIDERS[i].share)));
    }
}

/* If it cannot be written, the next run has the usual layout: not worth a complaint. */
static void remember(GtkWindow *window, Layout *layout)
{
    int width, height;
    gtk_window_get_size(window, &width, &height);
    g_key_file_set_boolean(layout->keys, GROUP, "maximized", gtk_window_is_maximized(window));
    if (!gtk_window_is_maximized(window)) {
        g_key_file_set_integer(layout->keys, GROUP, "width", width);
        g_key_file_set_integer(layout->keys, GROUP, "height", height);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(DIVIDERS); i++) {
        void *paned = ui_get(layout->ui, DIVIDERS[i].id);
        if (gtk_widget_is_visible(gtk_paned_get_child1(paned)) &&
            gtk_widget_is_visible(gtk_paned_get_child2(paned)))
            g_key_file_set_double(layout->keys, GROUP, DIVIDERS[i].id,
                                  (double)gtk_paned_get_position(paned) / length_of(paned));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
        g_key_file_set_boolean(layout->keys, GROUP, SWITCHES[i], ui_is_on(layout->ui, SWITCHES[i]));
    file_save_keys(layout->path, layout->keys);
}

static gboolean on_close(GtkWindow *window, G_GNUC_UNUSED GdkEvent *event, Layout *layout)
{
    remember(window, layout);
    return FALSE;
}

/* On Wayland nothing else would keep it within the screen. */
static bool fits_screen(GtkWindow *window)
{
    GdkDisplay *display = gdk_display_get_default();
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    for (int i = 0; i < gdk_display_get_n_monitors(display); i++) {
        GdkRectangle room;
        gdk_monitor_get_workarea(gdk_display_get_monitor(display, i), &room);
        if (room.width > width && room.height > height)
            return true;
    }
    return false;
}

void layout_attach(GtkBuilder *ui)
{
    Layout *layout = ui_new_part(ui, sizeof *layout, clear);
    *layout = (Layout){ui, g_key_file_new(), ui_state_path("layout.ini")};
    GKeyFile *keys = layout->keys;
    g_key_file_load_from_file(keys, layout->path, G_KEY_FILE_NONE, NULL);

    void *window = ui_get(ui, "window");
    int width = g_key_file_get_integer(keys, GROUP, "width", NULL),
        height = g_key_file_get_integer(keys, GROUP, "height", NULL);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(window, MIN(width, G_MAXINT16 / 4),
                                    MIN(height, G_MAXINT16 / 4));
    if (g_key_file_get_boolean(keys, GROUP, "maximized", NULL) || !fits_screen(window))
        gtk_window_maximize(window);
    for (size_t i = 0; i < G_N_ELEMENTS(SWITCHES); i++) {
        if (g_key_file_has_key(keys, GROUP, SWITCHES[i], NULL))
            ui_set_on(ui, SWITCHES[i], g_key_file_get_boolean(keys, GROUP, SWITCHES[i], NULL));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(DIVIDERS); i++)
        g_signal_connect(ui_get(ui, DIVIDERS[i].id), "size-allocate", G_CALLBACK(divide), layout);
    g_signal_connect(window, "delete-event", G_CALLBACK(on_close), layout);
}
