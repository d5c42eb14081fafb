/* From held keys to the game's commands, a frame at a time. No key down, no clock running. */
#include "keys.h"
#include "parts.h"

/* By position and not by letter, so that WASD is ZQSD on a French keyboard, and so that a key
 * pressed as w and released as W is one key. These are the codes of X11 and Wayland alike. */
static const struct {
    guint16 code;
    bool in_scene_only;
    GameCommand command;
} KEYS[] = {
    {25, false, {.forward = 1}}, {39, false, {.forward = -1}}, {38, false, {.left = 1}},
    {40, false, {.left = -1}},   {24, false, {.steer = 1}},    {26, false, {.steer = -1}},
    {111, true, {.forward = 1}}, {116, true, {.forward = -1}}, {113, true, {.steer = 1}},
    {114, true, {.steer = -1}},  {65, true, {.jump = true}},   {54, false, {.crouch = true}},
    {27, false, {.tilt = 1}},    {41, false, {.tilt = -1}},
};

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    unsigned held;   /* a bit for each of KEYS */
    unsigned tapped; /* pressed since the last tick: even the briefest tap counts for one */
    bool run;
    bool ticking;
    gint64 last_frame;
} Walking;

static GameCommand command_of(const Walking *walking)
{
    GameCommand sum = {.run = walking->run};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        if ((walking->held | walking->tapped) >> i & 1) {
            sum.forward = CLAMP(sum.forward + KEYS[i].command.forward, -1, 1);
            sum.steer = CLAMP(sum.steer + KEYS[i].command.steer, -1, 1);
            sum.left += KEYS[i].command.left;
            sum.tilt += KEYS[i].command.tilt;
            sum.jump |= KEYS[i].command.jump;
            sum.crouch |= KEYS[i].command.crouch;
        }
    }
    return sum;
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    Walking *walking = data;
    Editor *editor = walking->editor;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)(now - walking->last_frame) / G_USEC_PER_SEC;
    walking->last_frame = now;
    if (editor_walk(editor, command_of(walking), seconds) > 0)
        walking->tapped = 0;
    walking->ticking =
        (walking->held | walking->tapped) != 0 || !observer_is_still(&editor->observer);
    return walking->ticking;
}

static int find_key(const GdkEventKey *event)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(KEYS); i++) {
        if (KEYS[i].code == event->hardware_keycode)
            return i;
    }
    return -1;
}

/* An event's modifiers are those from before it. */
static void track_shift(Walking *walking, const GdkEventKey *event)
{
    bool is_shift = event->keyval == GDK_KEY_Shift_L || event->keyval == GDK_KEY_Shift_R;
    walking->run = is_shift ? event->type == GDK_KEY_PRESS : (event->state & GDK_SHIFT_MASK) != 0;
}

static gboolean on_press(Walking *walking, const GdkEventKey *event)
{
    track_shift(walking, event);
    int key = find_key(event);
    if (key < 0 || !key_is_for_views(walking->ui, event) ||
        (KEYS[key].in_scene_only && !gtk_widget_is_focus(ui_get(walking->ui, "scene"))))
        return FALSE;
    walking->tapped |= ~walking->held & 1U << key;
    walking->held |= 1U << key;
    if (!walking->ticking) {
        walking->ticking = true;
        walking->last_frame = g_get_monotonic_time();
        gtk_widget_add_tick_callback(ui_get(walking->ui, "window"), on_frame, walking, NULL);
    }
    return TRUE;
}

static gboolean on_release(Walking *walking, const GdkEventKey *event)
{
    track_shift(walking, event);
    int key = find_key(event);
    if (key >= 0)
        walking->held &= ~(1U << key);
    return FALSE;
}

/* No release will come once another window or a menu has the keyboard. */
static gboolean let_go(Walking *walking)
{
    walking->held = 0;
    walking->run = false;
    return FALSE;
}

void walking_attach(GtkBuilder *ui, Editor *editor)
{
    Walking *walking = ui_new_part(ui, sizeof *walking, NULL);
    *walking = (Walking){.ui = ui, .editor = editor};
    void *window = ui_get(ui, "window");
    g_signal_connect_swapped(window, "key-press-event", G_CALLBACK(on_press), walking);
    g_signal_connect_swapped(window, "key-release-event", G_CALLBACK(on_release), walking);
    g_signal_connect_swapped(window, "focus-out-event", G_CALLBACK(let_go), walking);
    g_signal_connect_swapped(ui_get(ui, "scene"), "grab-notify", G_CALLBACK(let_go), walking);
}
