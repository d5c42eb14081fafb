/* The panel's account of a node; finding a wall; pinning; and the best tree to compare pins with.
 */
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/editor/describe.h"
#include "dedale/level/pins.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Job *job;
    World *best; /* of the same walls, with no pins; or NULL */
} Inspector;

static void clear(void *data)
{
    Inspector *self = data;
    g_clear_pointer(&self->job, job_abandon);
    g_clear_pointer(&self->best, world_unref);
}

static void show_pins(const Inspector *self)
{
    const BspTree *tree = self->editor->world->tree;
    g_autoptr(GString) text =
        g_string_new(text_plural(bsp_tree_splits(tree), "split", "splits").text);
    if (self->best && self->best->tree->optimal &&
        bsp_tree_splits(self->best->tree) == bsp_tree_splits(tree))
        g_string_append(text, _(". That is optimal."));
    else if (self->best)
        g_string_append_printf(
            text,
            self->best->tree->optimal ? _(". The best tree there is has %s.")
                                      : _(". The best tree known has %s."),
            text_count(MIN(bsp_tree_splits(self->best->tree), bsp_tree_splits(tree))).text);
    else
        g_string_append(text, self->job ? _(". Seeking the best tree…") : ".");
    ui_set_text(self->ui, "pins-text", text->str);
}

static void *seek_best(void *level, Progress *progress, GError **error)
{
    BspOptions options = bsp_options_default();
    options.heuristic = BSP_SMALLEST;
    options.progress = progress;
    return world_compile(level, (LevelScale){.height = 1}, options, error);
}

static void receive_best(void *world, G_GNUC_UNUSED const GError *error, void *owner)
{
    Inspector *self = owner;
    self->job = NULL;
    self->best = world;
    show_pins(self);
}

static void follow_pins(Inspector *self)
{
    static const JobKind seeking = {seek_best, (GDestroyNotify)level_unref,
                                    (GDestroyNotify)world_unref, receive_best};
    const World *world = self->editor->world;
    bool pinned = world->tree->node_count > 0 && world->tree->nodes[0].pinned;
    gtk_widget_set_visible(ui_get(self->ui, "pins-section"), pinned);
    if (!pinned || !self->best || !level_shares_walls(self->best->level, world->level))
        clear(self);
    if (pinned && !self->best && world->level == document_committed(self->editor->document)) {
        Level *unpinned = level_copy(world->level);
        pins_clear(unpinned);
        self->job = job_start(&seeking, unpinned, self);
    }
    show_pins(self);
}

static void on_change(unsigned changes, void *data)
{
    Inspector *self = data;
    if (changes & CHANGE_WORLD)
        follow_pins(self);
    if (!(changes &
          (CHANGE_WORLD | CHANGE_SELECTION | CHANGE_INSPECTED | CHANGE_LESSON | CHANGE_OBSERVER)))
        return;
    int node = lesson_inspected_node(self->editor);
    gtk_widget_set_visible(ui_get(self->ui, "node-section"), node != BSP_NONE);
    if (node == BSP_NONE)
        return;
    g_autofree char *text = describe_inspected(self->editor, node);
    ui_set_text(self->ui, "node-text", text);
    ui_set_enabled(self->ui, "unpin", self->editor->world->tree->nodes[node].pinned);
}

static void on_enter(Inspector *self, GtkEntry *entry)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *label = g_strstrip(g_ascii_strdown(gtk_entry_get_text(entry), -1));
    if ((entry == ui_get(self->ui, "pin") ? lesson_pin : lesson_find)(self->editor, label,
                                                                      &error)) {
        gtk_entry_set_text(entry, "");
        gtk_widget_grab_focus(ui_get(self->ui, "tree"));
    }
    ui_tell_outcome(self->ui, error);
}

static gboolean on_key(Inspector *self, const GdkEventKey *event, GtkEntry *entry)
{
    if (event->keyval != GDK_KEY_Escape)
        return FALSE;
    gtk_entry_set_text(entry, "");
    gtk_widget_grab_focus(ui_get(self->ui, "tree"));
    return TRUE;
}

static void on_unpin(Inspector *self)
{
    g_autoptr(GError) error = NULL;
    lesson_pin(self->editor, NULL, &error);
    ui_tell_outcome(self->ui, error);
}

void inspector_attach(GtkBuilder *ui, Editor *editor)
{
    Inspector *self = ui_new_part(ui, sizeof *self, clear);
    *self = (Inspector){.ui = ui, .editor = editor};
    ui_add_action(ui, "find", G_CALLBACK(gtk_widget_grab_focus), ui_get(ui, "find"));
    ui_add_action(ui, "unpin", G_CALLBACK(on_unpin), self);
    ui_add_action(ui, "unpin-all", G_CALLBACK(lesson_unpin_all), editor);
    void *entries[] = {ui_get(ui, "find"), ui_get(ui, "pin")};
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_signal_connect_swapped(entries[i], "activate", G_CALLBACK(on_enter), self);
        g_signal_connect_swapped(entries[i], "key-press-event", G_CALLBACK(on_key), self);
    }
    editor_watch(editor, on_change, self);
}
