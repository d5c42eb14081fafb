/* The game, which takes the place of the editor's views until Esc. */
#include "canvas.h"
#include "capture.h"
#include "controls.h"
#include "dialogs.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/draw/game.h"

/* The frame clock stops when the window is hidden, and a game with others must not. */
enum { TIMER_MS = 16 };

/* In microseconds: Enter also zaps, and must not dismiss the last screen unseen. */
enum { TIME_TO_READ = 700000 };

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Play *play; /* or NULL */
    Canvas canvas;
    Team *team;
    Controls controls;
    Capture capture;
    guint timer;
    gint64 last_time, last_running;
    PlayPhase drawn;
    char code[NET_CODE_SIZE]; /* the last that was tried, to be mended */
} Playing;

static void clear(void *data)
{
    Playing *self = data;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->play, play_free);
    g_clear_pointer(&self->team, team_free);
    canvas_clear(&self->canvas);
}

static void advance(Playing *self)
{
    gint64 now = g_get_monotonic_time();
    bool is_awaited = self->play->is_guest && !play_state(self->play);
    if (play_advance(self->play, controls_command(&self->controls),
                     (double)(now - self->last_time) / G_USEC_PER_SEC) > 0)
        self->controls.tapped = 0;
    const GameState *arrived = is_awaited ? play_state(self->play) : NULL;
    if (arrived && self->editor->mode == VIEW_PAINTER &&
        level_has_looks(arrived->atlas->world->level))
        editor_set_mode(self->editor, VIEW_TEXTURED);
    self->last_time = now;
    self->last_running = self->play->phase == PLAY_RUNNING ? now : self->last_running;
}

static bool is_moving(const Play *play)
{
    return play->phase == PLAY_RUNNING || play->phase == PLAY_LOADING ||
           (play->phase == PLAY_PAUSED && play->client);
}

static gboolean on_timer(void *data)
{
    Playing *self = data;
    advance(self);
    bool has_keyboard = gtk_window_is_active(ui_get(self->ui, "window"));
    capture_set(&self->capture, self->play->phase == PLAY_RUNNING && has_keyboard);
    if (is_moving(self->play) || self->play->phase != self->drawn)
        canvas_redraw(&self->canvas);
    g_autofree char *words = game_describe(self->play);
    ui_set_text(self->ui, "game-status", words);
    return G_SOURCE_CONTINUE;
}

static void draw(void *data, cairo_t *cr)
{
    Playing *self = data;
    const Canvas *canvas = &self->canvas;
    if (!self->play)
        return;
    advance(self);
    cairo_scale(cr, 1.0 / canvas->scale, 1.0 / canvas->scale);
    game_draw(cr, self->play,
              (Camera){.fov = self->editor->fov,
                       .width = canvas->width * canvas->scale,
                       .height = canvas->height * canvas->scale},
              self->editor->mode, self->team);
    self->drawn = self->play->phase;
    if (is_moving(self->play))
        canvas_redraw(&self->canvas);
}

static void set_full_screen(Playing *self, bool full)
{
    (full ? gtk_window_fullscreen : gtk_window_unfullscreen)(ui_get(self->ui, "window"));
    gtk_widget_set_visible(ui_get(self->ui, "game-bar"), !full);
}

/* Takes the game; NULL goes back to the editor. */
static void show_game(Playing *self, Play *play)
{

    capture_set(&self->capture, false);
    clear(self);
    self->play = play;
    self->controls = (Controls){0};
    self->last_time = g_get_monotonic_time();
    /* They keep their room, or the window could be made too small for their return. */
    gtk_widget_set_child_visible(ui_get(self->ui, "file-buttons"), !play);
    gtk_widget_set_child_visible(ui_get(self->ui, "editor-buttons"), !play);
    gtk_widget_set_sensitive(ui_get(self->ui, "play-menu"), !play);
    GtkWidget *title = play && play->is_guest ? gtk_label_new(_("A game with others")) : NULL;
    gtk_header_bar_set_custom_title(ui_get(self->ui, "header"), title);
    if (title)
        gtk_widget_show(title);
    gtk_button_set_label(ui_get(self->ui, "play-button"), play ? _("Stop") : _("Play"));
    gtk_stack_set_visible_child(ui_get(self->ui, "pages"),
                                ui_get(self->ui, play ? "game-page" : "editor-page"));
    gtk_widget_grab_focus(ui_get(self->ui, play ? "game" : "scene"));
    canvas_redraw(&self->canvas);
    if (play) {
        self->team = team_new(0);
        self->timer = g_timeout_add(TIMER_MS, on_timer, self);
    } else if (!gtk_widget_get_visible(ui_get(self->ui, "game-bar"))) {
        set_full_screen(self, false);
    }
}

static void on_play(Playing *self)
{
    const Document *document = self->editor->document;
    gesture_cancel(self->editor);
    gtk_widget_grab_focus(ui_get(self->ui, "scene")); /* which applies what has been typed */
    if (self->play) {
        show_game(self, NULL);
        return;
    }
    char *folder = document->path ? g_path_get_dirname(document->path)
                                  : g_strdup("resource://" UI_RESOURCES "/levels");
    show_game(self,
              play_alone((Venue){level_ref(editor_level(self->editor)), self->editor->scale,
                                 g_strdup(document->name), folder, ui_state_path("times.ini"), 1}));
}

static void on_host(Playing *self)
{
    Meeting meeting;
    if (!dialog_host(ui_get(self->ui, "window"), &meeting))
        return;
    meeting.level = level_copy(editor_level(self->editor));
    meeting.level->height = coord_from_units(self->editor->scale.height);
    show_game(self, play_together(meeting));
}

static void join(Playing *self, const char *place, const char *code, bool asks)
{
    Meeting meeting;
    if (!dialog_join(ui_get(self->ui, "window"), place, code, asks, &meeting))
        return;
    g_strlcpy(self->code, meeting.code, sizeof self->code);
    show_game(self, play_together(meeting));
}

static void on_join(Playing *self, GVariant *place_and_code)
{
    g_auto(GStrv) given = g_strsplit(g_variant_get_string(place_and_code, NULL), " ", 2);
    const char *code = given[0] ? given[1] : NULL;
    join(self, given[0], code ? code : self->code, !code);
}

/* Returns whether the game was waiting for it. */
static bool go_on(Playing *self)
{
    PlayPhase phase = self->play->phase;
    play_set_paused(self->play, false);
    return phase != PLAY_RUNNING;
}

/* With others, a first Esc only frees the mouse. */
static void take_command(Playing *self, guint key)
{
    Play *play = self->play;
    bool may_restart =
        play->venue.level && play->phase != PLAY_RUNNING && play->phase != PLAY_LOADING;
    bool is_over =
        play->phase == PLAY_OVER && g_get_monotonic_time() - self->last_running > TIME_TO_READ;
    if (key == GDK_KEY_Escape && !(play->client && play->phase == PLAY_RUNNING))
        show_game(self, NULL);
    else if (key == GDK_KEY_Escape || key == GDK_KEY_p || key == GDK_KEY_Pause)
        play_set_paused(play, play->phase == PLAY_RUNNING);
    else if (key == GDK_KEY_F11)
        set_full_screen(self, gtk_widget_get_visible(ui_get(self->ui, "game-bar")));
    else if (key == GDK_KEY_m)
        play->chart = (play->chart + 1) % CHART_KINDS;
    else if (key == GDK_KEY_g)
        play_next_guide(play);
    else if ((key == GDK_KEY_n && may_restart) || (key == GDK_KEY_Return && is_over))
        show_game(self, play_again(play, key == GDK_KEY_n));
    else if (key == GDK_KEY_Return && play->is_guest && play->phase == PLAY_FAILED)
        join(self, NULL, self->code, true);
    else if (key == GDK_KEY_Return)
        go_on(self);
}

/* It takes every key but a few, so that the level cannot be changed by accident. */
static gboolean on_key(Playing *self, const GdkEventKey *event)
{
    guint key = gdk_keyval_to_lower(event->keyval);
    if (!self->play || (key >= GDK_KEY_F1 && key <= GDK_KEY_F5) ||
        (key == GDK_KEY_q && event->state & GDK_CONTROL_MASK))
        return FALSE;
    bool moves =
        controls_take_key(&self->controls, event,
                          self->play->phase == PLAY_RUNNING ? CONTROLS_IN_GAME : CONTROLS_NOWHERE);
    if (!moves && event->type == GDK_KEY_PRESS)
        take_command(self, key);
    return TRUE;
}

static gboolean on_button(Playing *self, const GdkEventButton *event)
{
    if (self->play && (event->type == GDK_BUTTON_RELEASE || !go_on(self)))
        controls_take_button(&self->controls, event);
    return TRUE;
}

static gboolean on_motion(Playing *self, const GdkEventMotion *event)
{
    if (self->play)
        play_turn(self->play, vec_scale(capture_motion(&self->capture, event),
                                        -CONTROLS_DEGREES_PER_PIXEL * 0.6));
    return TRUE;
}

static gboolean on_focus_lost(Playing *self)
{
    self->controls = (Controls){0};
    capture_set(&self->capture, false);
    if (self->play && !self->play->client)
        play_set_paused(self->play, true);
    return FALSE;
}

static void on_change(unsigned changes, void *data)
{
    if (changes & CHANGE_VIEW)
        canvas_redraw(&((Playing *)data)->canvas);
}

void playing_attach(GtkBuilder *ui, Editor *editor)
{
    static const CanvasHandlers handlers = {.draw = draw};
    Playing *self = ui_new_part(ui, sizeof *self, clear);
    void *window = ui_get(ui, "window"), *area = ui_get(ui, "game");
    *self = (Playing){.ui = ui, .editor = editor, .capture.widget = area};
    canvas_attach(&self->canvas, ui, "game", &handlers, self);
    ui_set_name(area, _("Game view"));
    g_signal_connect_swapped(area, "button-press-event", G_CALLBACK(on_button), self);
    g_signal_connect_swapped(area, "button-release-event", G_CALLBACK(on_button), self);
    g_signal_connect_swapped(area, "motion-notify-event", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(window, "key-press-event", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(window, "key-release-event", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(window, "focus-out-event", G_CALLBACK(on_focus_lost), self);
    g_signal_connect_swapped(window, "destroy", G_CALLBACK(clear), self);
    ui_add_action(ui, "game", G_CALLBACK(on_play), self);
    ui_add_action(ui, "host", G_CALLBACK(on_host), self);
    ui_add_text_action(ui, "join-game", G_CALLBACK(on_join), self);
    editor_watch(editor, on_change, self);
}
