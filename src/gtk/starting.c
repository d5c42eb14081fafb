/* What the window opens first: work to recover, the command line's file, or a welcome. */
#include "dialogs.h"
#include "files.h"

#include "dedale/base/words.h"

#define WELCOME_LEVEL "courtyard.maze"

typedef struct {
    Files *files;
    const Launch *launch;
    Recovery *recovery;
    const GPtrArray *orphans; /* those not yet answered for, which the job reading the first owns */
} Starting;

static void clear(void *data)
{
    recovery_free(((Starting *)data)->recovery);
}

static void *read_first(void *orphans, Progress *progress, GError **error)
{
    const Orphan *orphan = g_ptr_array_index((GPtrArray *)orphans, 0);
    return recovery_read(orphan->folder, progress, error);
}

static void receive(void *loaded, const GError *error, void *owner)
{
    Starting *self = owner;
    Files *files = self->files;
    files_end_loading(files);
    const GPtrArray *orphans = self->orphans;
    if (!loaded) {
        ui_tell_problem(files->ui, error->message);
        return;
    }
    if (files_may_drop(files)) {
        files_open_loaded(files, loaded);
        recovery_adopt(self->recovery, orphans->pdata[0]);
        ui_tell(files->ui, orphans->len > 1 ? _("Recovered, but not yet saved. Another window left "
                                                "work too: start Dédale again to get it.")
                                            : _("Recovered, but not yet saved."));
    }
    loaded_free(loaded);
}

/* Returns whether the user took any. */
static bool offer_orphans(Starting *self)
{
    static const JobKind recovering = {read_first, (GDestroyNotify)g_ptr_array_unref, loaded_free,
                                       receive};
    g_autofree char *root = ui_state_path("recovery");
    g_autoptr(GPtrArray) orphans = recovery_find_orphans(root);
    for (; orphans->len > 0; g_ptr_array_remove_index(orphans, 0)) {
        Orphan *orphan = orphans->pdata[0];
        Answer answer = dialog_ask_to_recover(self->files->window, orphan);
        if (answer == ANSWER_DISCARD)
            recovery_discard(orphan);
        if (answer == ANSWER_KEEP) {
            self->orphans = orphans;
            files_start_loading(self->files, &recovering, g_steal_pointer(&orphans), self);
            return true;
        }
    }
    return false;
}

static gboolean begin(void *data)
{
    Starting *self = data;
    if (offer_orphans(self))
        return G_SOURCE_REMOVE;
    const Launch *launch = self->launch;
    g_autofree char *meeting =
        launch->join ? g_strjoin(" ", launch->join, launch->code, NULL) : NULL;
    if (launch->path)
        files_load(self->files, launch->path,
                   (ReadOptions){.map = g_intern_string(launch->map),
                                 .iwad = g_intern_string(launch->iwad)});
    if (meeting)
        ui_activate(self->files->ui, "join-game", meeting);
    return G_SOURCE_REMOVE;
}

void starting_attach(Files *files, const Launch *launch)
{
    Starting *self = ui_new_part(files->ui, sizeof *self, clear);
    g_autofree char *root = ui_state_path("recovery");
    *self = (Starting){files, launch, recovery_new(files->editor, root), NULL};
    g_idle_add(begin, self);
    if (launch->path)
        return;
    ui_activate(files->ui, "example", WELCOME_LEVEL);
    ui_tell(files->ui,
            _("Try it: walk with WASD or the arrows, point at a wall in any view, drag a "
              "corner on the map, or press 2 and click to draw walls."));
}
