/* New, Open, the examples, Save and closing: nothing unsaved is dropped without a question. */
#include "busy.h"
#include "dialogs.h"
#include "parts.h"

#include "dedale/editor/loading.h"

#define WELCOME_LEVEL "courtyard.maze"
#define WELCOME                                                                                    \
    "Try it: walk with WASD or the arrows, point at a wall in any view, drag a corner on the "     \
    "map, or press 2 and click to draw walls."

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    GtkWindow *window;
    Job *loading;
    Busy busy;
} Files;

static void clear(void *data)
{
    Files *files = data;
    busy_clear(&files->busy);
    g_clear_pointer(&files->loading, job_abandon);
}

/* Before any dialog too: a level that arrived while one was open would change what it is about. */
static void stop_loading(Files *files)
{
    g_clear_pointer(&files->loading, job_abandon);
    busy_update(&files->busy);
}

static bool save_to(Files *files, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (!editor_save(files->editor, path, &error)) {
        ui_tell_problem(files->ui, error->message);
        return false;
    }
    ui_tell(files->ui, NULL);
    return true;
}

static bool save_as(Files *files)
{
    stop_loading(files);
    g_autofree char *path = dialog_choose_save(files->window, files->editor->document);
    return path && save_to(files, path);
}

static bool save(Files *files)
{
    const Document *document = files->editor->document;
    if (!document->path)
        return save_as(files);
    stop_loading(files);
    return (!document_changed_on_disk(document) ||
            dialog_may_replace(files->window, document->path,
                               "has been changed by another program")) &&
           save_to(files, document->path);
}

/* Whether the open level may be dropped. A load under way is given up: this request is newer. */
static bool may_drop(Files *files)
{
    stop_loading(files);
    if (!document_is_modified(files->editor->document))
        return true;
    Answer answer = dialog_ask_to_save(files->window, files->editor->document);
    return answer == ANSWER_DISCARD || (answer == ANSWER_SAVE && save(files));
}

static void load(Files *files, const char *path);

static void tell_notes(Files *files, const GPtrArray *notes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < notes->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               (const char *)g_ptr_array_index(notes, i));
    ui_tell(files->ui, notes->len > 0 ? text->str : NULL);
}

/* The question comes only now: a bad file must not cost it, and edits may be made while one loads.
 */
static void receive(void *result, const GError *error, void *owner)
{
    Files *files = owner;
    Loaded *loaded = result;
    files->loading = NULL;
    busy_update(&files->busy);
    if (!loaded) {
        ui_tell_problem(files->ui, error->message);
        return;
    }
    bool wanted = may_drop(files);
    if (wanted && document_changed_on_disk(loaded->document)) {
        load(files, loaded->document->path); /* the answer was to save, and to this very file */
    } else if (wanted) {
        tell_notes(files, loaded->notes);
        editor_open(files->editor, g_steal_pointer(&loaded->document), loaded->scale);
        gtk_widget_grab_focus(ui_get(files->ui, "scene"));
    }
    loaded_free(loaded);
}

static void load(Files *files, const char *path)
{
    static const JobKind loading = {loaded_from_file, g_free, loaded_free, receive};
    stop_loading(files);
    files->loading = job_start(&loading, g_strdup(path), files);
    busy_update(&files->busy);
}

static void on_open(Files *files)
{
    stop_loading(files);
    g_autofree char *path = dialog_choose_open(files->window, files->editor->document);
    if (path)
        load(files, path);
}

static void on_example(Files *files, GVariant *name)
{
    g_autofree char *path =
        g_strconcat(UI_RESOURCES "/levels/", g_variant_get_string(name, NULL), NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, &error);
    Loaded *loaded =
        bytes ? loaded_from_bytes(g_variant_get_string(name, NULL), bytes, &error) : NULL;
    if (loaded)
        loaded_note_introduction(loaded);
    stop_loading(files);
    receive(loaded, error, files);
}

static void on_new(Files *files)
{
    if (!may_drop(files))
        return;
    ui_tell(files->ui, NULL);
    editor_open_empty(files->editor);
}

static void on_cancel(Files *files)
{
    if (files->loading)
        stop_loading(files);
    else
        editor_cancel_build(files->editor);
}

static gboolean on_close(Files *files)
{
    return !may_drop(files);
}

void files_attach(GtkBuilder *ui, Editor *editor, const char *path)
{
    Files *files = ui_new_part(ui, sizeof *files, clear);
    *files =
        (Files){ui, editor, ui_get(ui, "window"), NULL, {ui, "Reading", &files->loading, 0, false}};
    ui_add_action(ui, "new", G_CALLBACK(on_new), files);
    ui_add_action(ui, "open", G_CALLBACK(on_open), files);
    ui_add_text_action(ui, "example", G_CALLBACK(on_example), files);
    ui_add_action(ui, "save", G_CALLBACK(save), files);
    ui_add_action(ui, "save-as", G_CALLBACK(save_as), files);
    ui_add_action(ui, "cancel", G_CALLBACK(on_cancel), files);
    ui_add_action(ui, "close", G_CALLBACK(gtk_window_close), files->window);
    g_signal_connect_swapped(files->window, "delete-event", G_CALLBACK(on_close), files);
    if (path) {
        load(files, path);
    } else {
        ui_activate(ui, "example", WELCOME_LEVEL);
        ui_tell(ui, WELCOME);
    }
}
