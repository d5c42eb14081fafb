/* The bar that steps through the build or the painter. */
#include "keys.h"
#include "parts.h"

/* Playing takes about PLAY_MS in all, but never more than SLOWEST_MS a step. */
enum { PLAY_MS = 20000, SLOWEST_MS = 900, FASTEST_MS = 40 };

static const char *const NAMES[] = {
    [LESSON_NONE] = "none", [LESSON_BUILD] = "build", [LESSON_PAINTER] = "painter"};

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    guint timer;
    int stride;
    bool showing; /* the slider is being moved by us */
} Stepping;

static void clear(void *data)
{
    g_clear_handle_id(&((Stepping *)data)->timer, g_source_remove);
}

/* At the last step it stays at the last, however many there come to be as the observer moves. */
static void go_to(Editor *editor, int step)
{
    Lesson lesson = editor->lesson;
    lesson.step = step >= lesson_step_count(editor) && lesson.kind == LESSON_PAINTER
                      ? G_MAXINT
                      : CLAMP(step, 0, lesson_step_count(editor));
    lesson_set(editor, lesson);
}

static void step_on(Editor *editor)
{
    go_to(editor, lesson_step(editor) + 1);
}

static void step_back(Editor *editor)
{
    go_to(editor, lesson_step(editor) - 1);
}

static gboolean on_tick(void *data)
{
    Stepping *self = data;
    go_to(self->editor, lesson_step(self->editor) + self->stride);
    if (lesson_step(self->editor) == lesson_step_count(self->editor))
        ui_set_on(self->ui, "play", false);
    return G_SOURCE_CONTINUE;
}

static void on_play(Stepping *self)
{
    clear(self);
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_bin_get_child(ui_get(self->ui, "play"))),
                                 ui_is_on(self->ui, "play") ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic",
                                 GTK_ICON_SIZE_BUTTON);
    if (!ui_is_on(self->ui, "play"))
        return;
    int count = MAX(lesson_step_count(self->editor), 1),
        interval = CLAMP(PLAY_MS / count, FASTEST_MS, SLOWEST_MS);
    if (lesson_step(self->editor) == count)
        go_to(self->editor, 0);
    self->stride = MAX(count / (PLAY_MS / interval), 1);
    self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)interval, on_tick, self, NULL);
}

/* Choosing the one under way stops it. */
static void on_lesson(Stepping *self, GVariant *name)
{
    Lesson lesson = self->editor->lesson;
    LessonKind chosen = LESSON_NONE;
    for (LessonKind kind = LESSON_BUILD; kind <= LESSON_PAINTER; kind++) {
        if (g_str_equal(NAMES[kind], g_variant_get_string(name, NULL)) && kind != lesson.kind)
            chosen = kind;
    }
    lesson.kind = chosen;
    lesson.step = 1;
    gtk_toggle_button_set_active(ui_get(self->ui, "explore-button"), FALSE);
    ui_set_on(self->ui, "play", false);
    lesson_set(self->editor, lesson);
}

static void on_option(Stepping *self)
{
    Lesson lesson = self->editor->lesson;
    lesson.hidden_walls = ui_is_on(self->ui, "hidden-walls");
    lesson.overdraw = ui_is_on(self->ui, "overdraw");
    lesson.skipped = ui_is_on(self->ui, "skipped");
    lesson.cells = ui_is_on(self->ui, "cells");
    lesson_set(self->editor, lesson);
}

static void on_slider(Stepping *self, GtkRange *slider)
{
    if (!self->showing)
        go_to(self->editor, (int)lround(gtk_range_get_value(slider)));
}

static gboolean on_key(Stepping *self, const GdkEventKey *event)
{
    bool steps = event->keyval == GDK_KEY_period || event->keyval == GDK_KEY_comma;
    if (!steps || self->editor->lesson.kind == LESSON_NONE || !key_is_for_views(self->ui, event))
        return FALSE;
    (event->keyval == GDK_KEY_period ? step_on : step_back)(self->editor);
    return TRUE;
}

static void on_change(unsigned changes, void *data)
{
    Stepping *self = data;
    Editor *editor = self->editor;
    LessonKind kind = editor->lesson.kind;
    if (changes & CHANGE_LESSON) {
        ui_set_choice(self->ui, "lesson", NAMES[kind]);
        if (kind == LESSON_NONE && gtk_container_get_focus_child(ui_get(self->ui, "lesson")))
            gtk_widget_grab_focus(ui_get(self->ui, "map"));
        gtk_widget_set_visible(ui_get(self->ui, "lesson"), kind != LESSON_NONE);
        gtk_widget_set_visible(ui_get(self->ui, "painter-options"), kind == LESSON_PAINTER);
    }
    if (kind == LESSON_NONE || !(changes & (CHANGE_LESSON | CHANGE_WORLD |
                                            (kind == LESSON_PAINTER ? CHANGE_OBSERVER : 0))))
        return;
    self->showing = true;
    gtk_range_set_range(ui_get(self->ui, "steps"), 0, MAX(lesson_step_count(editor), 1));
    gtk_range_set_value(ui_get(self->ui, "steps"), lesson_step(editor));
    self->showing = false;
    g_autofree char *text = lesson_describe(editor);
    ui_set_text(self->ui, "lesson-text", text);
}

void stepping_attach(GtkBuilder *ui, Editor *editor)
{
    Stepping *self = ui_new_part(ui, sizeof *self, clear);
    *self = (Stepping){.ui = ui, .editor = editor};
    const char *options[] = {"hidden-walls", "overdraw", "skipped", "cells"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        ui_add_toggle(ui, options[i], false, G_CALLBACK(on_option), self);
    ui_add_choice(ui, "lesson", G_CALLBACK(on_lesson), self);
    ui_add_toggle(ui, "play", false, G_CALLBACK(on_play), self);
    ui_add_action(ui, "step-on", G_CALLBACK(step_on), editor);
    ui_add_action(ui, "step-back", G_CALLBACK(step_back), editor);
    gtk_range_set_increments(ui_get(ui, "steps"), 1, 10);
    g_signal_connect_swapped(ui_get(ui, "steps"), "value-changed", G_CALLBACK(on_slider), self);
    g_signal_connect_swapped(ui_get(ui, "window"), "key-press-event", G_CALLBACK(on_key), self);
    editor_watch(editor, on_change, self);
}
