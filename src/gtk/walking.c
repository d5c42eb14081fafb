/* Walking in the editor, a frame at a time. No key down, no clock running. */
#include "busy.h"
#include "controls.h"
#include "keys.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/editor/way.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Controls controls;
    bool ticking;
    gint64 last_frame;
    Busy busy;
} Walking;

static void clear(void *walking)
{
    busy_clear(&((Walking *)walking)->busy);
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    Walking *walking = data;
    Editor *editor = walking->editor;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)(now - walking->last_frame) / G_USEC_PER_SEC;
    walking->last_frame = now;
    if (editor_walk(editor, controls_command(&walking->controls), seconds) > 0)
        walking->controls.tapped = 0;
    walking->ticking = (walking->controls.held | walking->controls.tapped) != 0 ||
                       !observer_is_still(&editor->observer);
    return walking->ticking;
}

static void start_ticking(Walking *walking)
{
    if (walking->ticking)
        return;
    walking->ticking = true;
    walking->last_frame = g_get_monotonic_time();
    gtk_widget_add_tick_callback(ui_get(walking->ui, "window"), on_frame, walking, NULL);
}

static gboolean on_key(Walking *walking, const GdkEventKey *event)
{
    ControlsPlace place =
        gtk_widget_is_focus(ui_get(walking->ui, "scene")) ? CONTROLS_IN_SCENE : CONTROLS_ANYWHERE;
    bool counts = controls_take_key(
        &walking->controls, event, key_is_for_views(walking->ui, event) ? place : CONTROLS_NOWHERE);
    if (counts)
        start_ticking(walking);
    return counts;
}

/* No release will come once another window or a menu has the keyboard. */
static gboolean let_go(Walking *walking)
{
    walking->controls = (Controls){.tapped = walking->controls.tapped};
    return FALSE;
}

static void on_way_out(Editor *editor)
{
    way_find(editor, NULL);
}

static void on_walk_way(Walking *walking)
{
    way_walk(walking->editor);
    start_ticking(walking);
}

static void on_change(unsigned changes, void *data)
{
    Walking *walking = data;
    const Editor *editor = walking->editor;
    if (changes & CHANGE_WORLD)
        ui_set_enabled(walking->ui, "way-out",
                       level_count_things(editor->world->level, THING_EXIT) > 0);
    if (!(changes & (CHANGE_WAY | CHANGE_WORLD)))
        return;
    busy_update(&walking->busy);
    ui_set_enabled(walking->ui, "walk-way", editor->way != NULL);
    if (!editor->way)
        return;
    g_autofree char *text = g_strdup_printf(
        _("The way is %s long."),
        text_number(route_length(editor->way), editor->scale.height < 10 ? 2 : 0).text);
    ui_tell(walking->ui, text);
    ui_offer(walking->ui, _("Walk It"), "win.walk-way");
}

void walking_attach(GtkBuilder *ui, Editor *editor)
{
    Walking *walking = ui_new_part(ui, sizeof *walking, clear);
    *walking = (Walking){
        .ui = ui, .editor = editor, .busy = {ui, _("Finding the way"), &editor->way_job, 0, false}};
    void *window = ui_get(ui, "window");
    g_signal_connect_swapped(window, "key-press-event", G_CALLBACK(on_key), walking);
    g_signal_connect_swapped(window, "key-release-event", G_CALLBACK(on_key), walking);
    g_signal_connect_swapped(window, "focus-out-event", G_CALLBACK(let_go), walking);
    g_signal_connect_swapped(ui_get(ui, "scene"), "grab-notify", G_CALLBACK(let_go), walking);
    g_signal_connect_swapped(ui_get(ui, "scene"), "unmap", G_CALLBACK(let_go), walking);
    ui_on_waiting(ui, G_CALLBACK(let_go), walking);
    ui_add_action(ui, "way-out", G_CALLBACK(on_way_out), editor);
    ui_add_action(ui, "walk-way", G_CALLBACK(on_walk_way), walking);
    editor_watch(editor, on_change, walking);
}
