/* The panel's list of problems, which is sought anew, off the main thread, after each step. */
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/editor/edits.h"

enum { MOST_ROWS = 30, DELAY_MS = 150 };

/* The map closes in on a problem until it shows about this many wall heights, or widths of a gap.
 */
#define GAPS_SHOWN 30.0
#define HEIGHTS_SHOWN 3.0

typedef struct {
    Level *level;
    LevelScale scale;
    char *path;
} Request;

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    GArray *problems; /* those of the present level, or NULL while they are being sought */
    Level *level;     /* that they are of, or are being sought in */
    Job *job;
    guint timer;
} ProblemList;

static void request_free(void *request)
{
    level_unref(((Request *)request)->level);
    g_free(((Request *)request)->path);
    g_free(request);
}

static void problems_free(void *problems)
{
    g_array_unref(problems);
}

static void clear(void *data)
{
    ProblemList *list = data;
    g_clear_handle_id(&list->timer, g_source_remove);
    g_clear_pointer(&list->job, job_abandon);
    g_clear_pointer(&list->problems, g_array_unref);
    g_clear_pointer(&list->level, level_unref);
}

static const Problem *problem_of(const ProblemList *list, void *row)
{
    return list->problems ? &g_array_index(list->problems, Problem, gtk_list_box_row_get_index(row))
                          : NULL;
}

static void on_row(ProblemList *list, GtkListBoxRow *row)
{
    const Problem *problem = problem_of(list, row);
    const Fault *fault = problem ? problem_fault(problem, list->level) : NULL;
    if (!problem || (fault && !fault->is_placed))
        return;
    double radius = HEIGHTS_SHOWN * list->editor->scale.height / 2;
    if (problem->kind == PROBLEM_GAP)
        radius =
            MIN(radius,
                GAPS_SHOWN * vec_length(segment_vector(&(Segment){problem->at, problem->to})) / 2);
    if (!fault)
        editor_hover(list->editor,
                     spot_on_wall(list->editor->world, problem->wall, point_to_vec(problem->at)));
    editor_mark(list->editor, problem->at, radius);
}

/* The list is held, since the repair makes a step, and a step drops the list. */
static void on_repair(ProblemList *list, GtkWidget *button)
{
    g_autoptr(GArray) held = list->problems ? g_array_ref(list->problems) : NULL;
    if (held)
        edit_repair(list->editor,
                    problem_of(list, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)), 1);
}

static void on_repair_all(ProblemList *list)
{
    g_autoptr(GArray) held = list->problems ? g_array_ref(list->problems) : NULL;
    if (held)
        edit_repair(list->editor, &g_array_index(held, Problem, 0), (int)held->len);
}

static GtkWidget *row_new(ProblemList *list, const Problem *problem)
{
    const Fault *fault = problem_fault(problem, list->level);
    g_autofree char *text = fault ? g_strdup_printf(_("Line %d, column %d: %s"), fault->line,
                                                    fault->column, fault->text)
                                  : problem_describe(problem, list->level);
    g_autoptr(GString) sentence = g_string_new(g_utf8_next_char(text));
    g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(text)));
    GtkContainer *row = GTK_CONTAINER(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_container_add(row, g_object_new(GTK_TYPE_LABEL, "label", sentence->str, "wrap", TRUE,
                                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand",
                                        TRUE, "max-width-chars", 1, "tooltip-text",
                                        !fault || fault->is_placed ? _("Show it on the map") : NULL,
                                        NULL));
    if (problem->repairable) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Repair"), "valign",
                                         GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_repair), list);
        gtk_container_add(row, button);
    }
    gtk_widget_show_all(GTK_WIDGET(row));
    return GTK_WIDGET(row);
}

static void receive(void *problems, G_GNUC_UNUSED const GError *error, void *owner)
{
    ProblemList *list = owner;
    list->job = NULL;
    list->problems = problems;
    int count = (int)list->problems->len, repairable = 0;
    ui_empty(ui_get(list->ui, "problems"));
    for (int i = 0; i < count; i++) {
        const Problem *problem = &g_array_index(list->problems, Problem, i);
        repairable += problem->repairable;
        if (i < MOST_ROWS)
            gtk_container_add(ui_get(list->ui, "problems"), row_new(list, problem));
    }
    g_autofree char *title =
        g_strdup_printf(count > MOST_ROWS ? _("%s (the first %d)") : "%s",
                        text_plural(count, "problem", "problems").text, MOST_ROWS);
    ui_set_text(list->ui, "problems-title", count > 0 ? title : _("No problems"));
    gtk_widget_set_visible(ui_get(list->ui, "repair-all"), repairable > 1);
}

static void *seek(void *data, Progress *progress, G_GNUC_UNUSED GError **error)
{
    const Request *request = data;
    return problems_find(request->level, request->scale, request->path, progress);
}

static gboolean start_seeking(void *data)
{
    static const JobKind seeking = {seek, request_free, problems_free, receive};
    ProblemList *list = data;
    Request request = {level_ref(list->level), list->editor->scale,
                       g_strdup(list->editor->document->path)};
    list->timer = 0;
    list->job = job_start(&seeking, g_memdup2(&request, sizeof request), list);
    return G_SOURCE_REMOVE;
}

static void on_change(unsigned changes, void *data)
{
    ProblemList *list = data;
    const Level *level = document_committed(list->editor->document);
    if (!(changes & CHANGE_LEVEL) || level == list->level)
        return;
    clear(list);
    list->level = level_ref(level);
    list->timer = g_timeout_add(DELAY_MS, start_seeking, list);
}

void problem_list_attach(GtkBuilder *ui, Editor *editor)
{
    ProblemList *list = ui_new_part(ui, sizeof *list, clear);
    *list = (ProblemList){.ui = ui, .editor = editor};
    gtk_widget_hide(ui_get(ui, "repair-all"));
    ui_add_action(ui, "repair-all", G_CALLBACK(on_repair_all), list);
    g_signal_connect_swapped(ui_get(ui, "problems"), "row-activated", G_CALLBACK(on_row), list);
    editor_watch(editor, on_change, list);
}
