/* The words around the views: the title, the status line, and each view's note. */
#include "busy.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/editor/describe.h"

enum { REFRESH_MS = 100 };

#define RATE_WINDOW_SECONDS 0.5
#define PAUSE_SECONDS 0.25 /* a longer gap between frames is rest, and not slowness */

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Busy busy;
    guint timer;
    const char *view_hint; /* for the view under the pointer, if that is not the map */

    double window_began, last_frame; /* in seconds */
    int frames;
    double frame_rate; /* 0 at rest */
} Readouts;

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void clear(void *data)
{
    Readouts *readouts = data;
    busy_clear(&readouts->busy);
    g_clear_handle_id(&readouts->timer, g_source_remove);
}

static void show(GtkBuilder *ui, const char *label, char *text)
{
    ui_set_text(ui, label, text);
    g_free(text);
}

/* On a timer, since new text on every frame would lay the window out on every frame. */
static gboolean refresh(void *data)
{
    Readouts *readouts = data;
    GtkBuilder *ui = readouts->ui;
    const Editor *editor = readouts->editor;
    if (now() - readouts->last_frame > PAUSE_SECONDS)
        readouts->frame_rate = 0;
    g_autofree char *figures = describe_figures(editor);
    show(ui, "figures",
         readouts->frame_rate > 0
             ? g_strdup_printf(_("%s · %ld fps"), figures, lround(readouts->frame_rate))
             : g_strdup(figures));
    show(ui, "scene-note", describe_observer(editor));
    show(ui, "map-note", describe_map(editor));
    show(ui, "tree-note", describe_tree(editor));
    ui_set_text(ui, "hint",
                readouts->view_hint && editor->gesture.clicks->len == 0 ? readouts->view_hint
                                                                        : gesture_hint(editor));
    if (readouts->frame_rate > 0)
        return G_SOURCE_CONTINUE;
    readouts->timer = 0;
    return G_SOURCE_REMOVE;
}

static void refresh_soon(Readouts *readouts)
{
    if (!readouts->timer)
        readouts->timer =
            g_timeout_add_full(G_PRIORITY_DEFAULT, REFRESH_MS, refresh, readouts, NULL);
}

static gboolean count_frame(Readouts *readouts)
{
    double time = now();
    readouts->frames++;
    /* Other redrawing goes at the pace of the hand or of an animation, and says nothing of ours. */
    bool telling = !observer_is_still(&readouts->editor->observer) || g_getenv("DEDALE_FPS");
    bool afresh = !telling || time - readouts->last_frame > PAUSE_SECONDS;
    if (afresh || time - readouts->window_began >= RATE_WINDOW_SECONDS) {
        readouts->frame_rate = afresh ? 0 : readouts->frames / (time - readouts->window_began);
        readouts->window_began = time;
        readouts->frames = 0;
    }
    readouts->last_frame = time;
    return FALSE;
}

static gboolean on_enter(Readouts *readouts, G_GNUC_UNUSED GdkEvent *event, const GtkWidget *view)
{
    readouts->view_hint = NULL;
    if (view == ui_get(readouts->ui, "scene"))
        readouts->view_hint =
            _("WASD or arrows: walk · Space: jump · Drag: look · Click: select · Wheel: raise");
    else if (view == ui_get(readouts->ui, "tree"))
        readouts->view_hint =
            _("Click: select · Double-click: fold or unfold · Drag: pan · Wheel: zoom");
    refresh_soon(readouts);
    return FALSE;
}

static void show_title(GtkBuilder *ui, const Document *document)
{
    g_autofree char *title =
        g_strconcat(document->name, document_is_modified(document) ? " •" : "", " — Dédale", NULL);
    gtk_header_bar_set_title(ui_get(ui, "header"), title);
}

static void tell_build_error(GtkBuilder *ui, const char *cause)
{
    const char *opening = _("No new tree: ");
    if (cause) {
        g_autofree char *text =
            g_strconcat(opening, cause, _(". The level can still be edited and saved."), NULL);
        ui_tell_problem(ui, text);
    } else if (g_str_has_prefix(gtk_label_get_text(ui_get(ui, "banner-text")), opening)) {
        ui_tell(ui, NULL);
    }
}

static void on_change(unsigned changes, void *data)
{
    Readouts *readouts = data;
    const Editor *editor = readouts->editor;
    if (changes & CHANGE_FILE)
        show_title(readouts->ui, editor->document);
    if (changes & CHANGE_BUILD) {
        busy_update(&readouts->busy);
        tell_build_error(readouts->ui, editor->build_error);
    }
    if (changes & CHANGE_NOTE)
        ui_tell(readouts->ui, editor->note);
    refresh_soon(readouts);
}

void readouts_attach(GtkBuilder *ui, Editor *editor)
{
    Readouts *readouts = ui_new_part(ui, sizeof *readouts, clear);
    *readouts = (Readouts){
        .ui = ui, .editor = editor, .busy = {ui, _("Building the tree"), &editor->build, 0, false}};
    const char *views[] = {"map", "scene", "tree"};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        gtk_widget_add_events(ui_get(ui, views[i]), GDK_ENTER_NOTIFY_MASK);
        g_signal_connect_swapped(ui_get(ui, views[i]), "enter-notify-event", G_CALLBACK(on_enter),
                                 readouts);
    }
    g_signal_connect_swapped(ui_get(ui, g_getenv("DEDALE_FPS") ? "map" : "scene"), "draw",
                             G_CALLBACK(count_frame), readouts);
    editor_watch(editor, on_change, readouts);
}
