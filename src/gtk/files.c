/* New, Open, the examples, Save and closing: nothing unsaved is dropped without a question. */
#include "files.h"

#include "dialogs.h"

#include "dedale/base/words.h"

#include "dedale/editor/way.h"

static void clear(void *data)
{
    Files *files = data;
    busy_clear(&files->busy);
    g_clear_pointer(&files->loading, job_abandon);
    g_free(files->tried_path);
    g_clear_pointer(&files->maps, g_ptr_array_unref);
}

/* Before any dialog or chore too: a level that arrived meanwhile would change what it is about. */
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

/* Leaving a field applies what has been typed in it. */
static void finish_typing(Files *files)
{
    if (GTK_IS_EDITABLE(gtk_window_get_focus(files->window)))
        gtk_widget_grab_focus(ui_get(files->ui, "map"));
}

static bool save_as(Files *files)
{
    finish_typing(files);
    stop_loading(files);
    g_autofree char *path = dialog_choose_save(files->window, files->editor->document);
    return path && save_to(files, path);
}

static bool save(Files *files)
{
    const Document *document = files->editor->document;
    if (!document_own_path(document))
        return save_as(files);
    finish_typing(files);
    stop_loading(files);
    return (!document_changed_on_disk(document) ||
            dialog_may_replace(files->window, document->path,
                               _("has been changed by another program"))) &&
           save_to(files, document->path);
}

bool files_may_drop(Files *files)
{
    finish_typing(files);
    stop_loading(files);
    if (!document_is_modified(files->editor->document))
        return true;
    Answer answer = dialog_ask_to_save(files->window, files->editor->document);
    return answer == ANSWER_DISCARD || (answer == ANSWER_KEEP && save(files));
}

static void on_read_as(Files *files)
{
    stop_loading(files);
    g_autofree char *path = g_strdup(files->tried_path);
    ReadOptions options;
    if (path && dialog_choose_reading(files->window, path, &options))
        files_load(files, path, options);
}

static void on_choose_map(Files *files)
{
    stop_loading(files);
    const Document *document = files->editor->document;
    g_autofree char *path = g_strdup(document->path);
    ReadOptions options = document->read_as;
    if (path && files->maps && document->imported &&
        dialog_choose_map(files->window, files->maps, &options))
        files_load(files, path, options);
}

static void tell_refusal(Files *files, const GError *error)
{
    ui_tell_problem(files->ui, error->message);
    if (error->code != DEDALE_ERROR_IO && error->code != DEDALE_ERROR_LIMIT)
        ui_offer(files->ui, _("Read As…"), "win.read-as");
}

void files_open_loaded(Files *files, Loaded *loaded)
{
    g_clear_pointer(&files->maps, g_ptr_array_unref);
    files->maps = g_steal_pointer(&loaded->maps);
    ui_set_enabled(files->ui, "choose-map", files->maps != NULL);
    if (files->maps && files->maps->len > 1)
        g_ptr_array_insert(loaded->notes, 0,
                           g_strdup_printf(_("This WAD has %s."),
                                           text_plural(files->maps->len, "map", "maps").text));
    ui_tell_notes(files->ui, loaded->notes);
    if (files->maps)
        ui_offer(files->ui, _("Choose a Map…"), "win.choose-map");
    editor_open(files->editor, g_steal_pointer(&loaded->document), loaded->scale);
    gtk_widget_grab_focus(ui_get(files->ui, "scene"));
}

void files_end_loading(Files *files)
{
    files->loading = NULL;
    busy_update(&files->busy);
}

/* The question comes only now: a bad file must not cost it, and edits may be made while one loads.
 */
static void receive(void *result, const GError *error, void *owner)
{
    Files *files = owner;
    Loaded *loaded = result;
    files_end_loading(files);
    if (!loaded) {
        tell_refusal(files, error);
        return;
    }
    bool wanted = files_may_drop(files);
    if (wanted && document_changed_on_disk(loaded->document)) {
        files_load(files, loaded->document->path,
                   loaded->document->read_as); /* the answer was to save, and to this very file */
    } else if (wanted) {
        files_open_loaded(files, loaded);
    }
    loaded_free(loaded);
}

void files_start_loading(Files *files, const JobKind *kind, void *input, void *owner)
{
    stop_loading(files);
    files->loading = job_start(kind, input, owner);
    busy_update(&files->busy);
}

void files_load(Files *files, const char *path, ReadOptions options)
{
    static const JobKind loading = {loaded_from_file, source_free, loaded_free, receive};
    g_free(files->tried_path);
    files->tried_path = g_strdup(path);
    files_start_loading(files, &loading, source_new(path, options), files);
}

static void on_open_uri(Files *files, GVariant *uri)
{
    g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
    if (path)
        files_load(files, path, (ReadOptions){0});
    else
        ui_tell_problem(files->ui, _("Only files on this computer can be opened."));
}

static void on_generate(Files *files)
{
    stop_loading(files);
    Loaded *loaded = dialog_generate(files->window);
    if (loaded)
        receive(loaded, NULL, files);
}

static void on_open(Files *files)
{
    stop_loading(files);
    g_autofree char *path = dialog_choose_open(files->window, files->editor->document);
    if (path)
        files_load(files, path, (ReadOptions){0});
}

static void on_example(Files *files, GVariant *name)
{
    g_autofree char *path =
        g_strconcat(UI_RESOURCES "/levels/", g_variant_get_string(name, NULL), NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, &error);
    Loaded *loaded =
        bytes ? loaded_from_bytes(g_variant_get_string(name, NULL), bytes, &error) : NULL;

    stop_loading(files);
    receive(loaded, error, files);
}

static void on_new(Files *files)
{
    if (!files_may_drop(files))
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
    way_dismiss(files->editor);
}

static gboolean on_close(Files *files)
{
    return !files_may_drop(files);
}

void files_attach(GtkBuilder *ui, Editor *editor, const Launch *launch)
{
    Files *files = ui_new_part(ui, sizeof *files, clear);

    *files = (Files){.ui = ui,
                     .editor = editor,
                     .window = ui_get(ui, "window"),
                     .busy = {ui, _("Reading"), &files->loading, 0, false}};
    ui_add_text_action(ui, "open-uri", G_CALLBACK(on_open_uri), files);
    ui_add_action(ui, "generate", G_CALLBACK(on_generate), files);
    ui_add_action(ui, "read-as", G_CALLBACK(on_read_as), files);
    ui_add_action(ui, "choose-map", G_CALLBACK(on_choose_map), files);
    ui_set_enabled(ui, "choose-map", false);
    ui_add_action(ui, "new", G_CALLBACK(on_new), files);
    ui_add_action(ui, "open", G_CALLBACK(on_open), files);
    ui_add_text_action(ui, "example", G_CALLBACK(on_example), files);
    ui_add_action(ui, "save", G_CALLBACK(save), files);
    ui_add_action(ui, "save-as", G_CALLBACK(save_as), files);
    ui_add_action(ui, "cancel", G_CALLBACK(on_cancel), files);
    ui_add_action(ui, "close", G_CALLBACK(gtk_window_close), files->window);
    g_signal_connect_swapped(files->window, "delete-event", G_CALLBACK(on_close), files);
    ui_on_waiting(ui, G_CALLBACK(stop_loading), files);
    starting_attach(files, launch);
}
