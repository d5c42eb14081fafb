/* Following the open file on disk, so that a text editor beside the window just works. */
#include "parts.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "dedale/editor/loading.h"

/* Programs write a file in several goes. */
enum { QUIET_MS = 150 };

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    char *path;
    GFileMonitor *monitor;
    guint timer;
    Job *job;
    bool agreed; /* the user has chosen the file over their unsaved work */
} Watching;

static void stop_reading(Watching *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->job, job_abandon);
    self->agreed = false;
}

static void clear(void *data)
{
    Watching *self = data;
    stop_reading(self);
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
    g_clear_pointer(&self->path, g_free);
}

static void ask(Watching *self)
{
    g_autofree char *text =
        g_strdup_printf(_("“%s” has changed on disk. Reloading sets your unsaved "
                          "changes aside; Undo brings them back."),
                        self->editor->document->name);
    ui_tell(self->ui, text);
    ui_offer(self->ui, _("Reload"), "win.reload");
}

static void receive(void *result, const GError *error, void *owner)
{
    Watching *self = owner;
    Loaded *loaded = result;
    self->job = NULL;
    if (!loaded) {
        ui_tell_problem(self->ui, error->message);
        return;
    }
    if (document_is_modified(self->editor->document) && !self->agreed) {
        ask(self);
    } else {
        ui_tell_notes(self->ui, loaded->notes);
        editor_reload(self->editor, loaded->document, loaded->scale);
    }
    loaded_free(loaded);
}

static void read_file(Watching *self)
{
    static const JobKind reading = {loaded_from_file, source_free, loaded_free, receive};
    if (self->path)
        self->job =
            job_start(&reading, source_new(self->path, self->editor->document->read_as), self);
}

static gboolean on_quiet(void *data)
{
    Watching *self = data;
    if (ui_is_waiting(self->ui))
        return G_SOURCE_CONTINUE; /* it may be our own save, which is not yet noted */
    self->timer = 0;
    const Document *document = self->editor->document;
    if (document_changed_on_disk(document)) {
        read_file(self);
    } else if (file_stamp(self->path) == 0 && !document_is_modified(document)) {
        g_autofree char *text = g_strdup_printf(
            _("“%s” is gone from the disk. Save to keep this level."), document->name);
        editor_mark_unsaved(self->editor);
        ui_tell(self->ui, text);
    }
    return G_SOURCE_REMOVE;
}

static void on_disk_event(Watching *self)
{
    stop_reading(self);
    self->timer = g_timeout_add(QUIET_MS, on_quiet, self);
}

static void on_reload(Watching *self)
{
    stop_reading(self);
    self->agreed = true;
    read_file(self);
}

/* The file that a link leads to is the one that changes. */
static void watch(Watching *self, const char *path)
{
    clear(self);
    if (!path)
        return;
    g_autofree char *target = file_follow_links(path);
    g_autoptr(GFile) file = g_file_new_for_path(target);
    self->path = g_strdup(path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_disk_event), self);
    on_disk_event(self);
}

static void on_change(unsigned changes, void *data)
{
    Watching *self = data;
    const char *path = self->editor->document->path;
    if (changes & CHANGE_OPENED || (changes & CHANGE_FILE && g_strcmp0(path, self->path) != 0))
        watch(self, path);
}

void watching_attach(GtkBuilder *ui, Editor *editor)
{
    Watching *self = ui_new_part(ui, sizeof *self, clear);
    *self = (Watching){.ui = ui, .editor = editor};
    ui_add_action(ui, "reload", G_CALLBACK(on_reload), self);
    editor_watch(editor, on_change, self);
}
