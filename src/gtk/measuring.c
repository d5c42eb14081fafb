/* The two dialogs that measure: the heuristics on the open level, and speed against size. Each
 * fills in as its rows are measured, and closing it cancels the rest. */
#include "dialogs.h"
#include "parts.h"
#include "theme.h"

#include "dedale/base/words.h"
#include "dedale/draw/export.h"
#include "dedale/draw/plot.h"

enum {
    NAME,
    FRAGMENTS,
    SPLITS,
    NODES,
    DEPTH,
    BUILD_MS,
    FRAME_MS,
    TEXTURED_MS,
    RAYCAST_MS,
    COLUMNS
};

static const char *const TITLES[COLUMNS] = {
    N_("Heuristic"), N_("Fragments"),   N_("Splits"),       N_("Nodes"),      N_("Depth"),
    N_("Build, ms"), N_("Painter, ms"), N_("Textured, ms"), N_("Raycast, ms")};

typedef struct {
    Level *level; /* NULL for a step of the scaling run */
    int row;
} Request;

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Measuring;

typedef struct {
    Editor *editor;
    void *dialog;
    Job *job;
    Request next;
    GtkTreeSelection *selection;
    GtkListStore *table; /* or else... */
    Plot plot;
} Run;

static void request_free(void *request)
{
    g_clear_pointer(&((Request *)request)->level, level_unref);
    g_free(request);
}

static void *measure(void *data, Progress *progress, GError **error)
{
    const Request *request = data;
    Measurement row;
    BspOptions options = bsp_options_default();
    options.heuristic = (BspHeuristic)(request->level ? request->row : 0);
    options.progress = progress;
    bool done = request->level ? timing_measure(request->level, options, false, &row, error)
                               : timing_scaling_step(request->row, progress, &row, error);
    return done ? g_memdup2(&row, sizeof row) : NULL;
}

static void add_row(Run *run, const Measurement *row)
{
    BspHeuristic heuristic = (BspHeuristic)run->next.row;
    GtkTreeIter added;
    gtk_list_store_insert_with_values(
        run->table, &added, -1, NAME, bsp_heuristic_name(heuristic), FRAGMENTS, row->fragments,
        SPLITS, row->splits, NODES, row->nodes, DEPTH, row->depth, BUILD_MS, row->build_ms,
        FRAME_MS, row->frame_ms, TEXTURED_MS, row->textured_ms, RAYCAST_MS, row->raycast_ms, -1);
    if (heuristic == run->editor->options.heuristic)
        gtk_tree_selection_select_iter(run->selection, &added);
}

static void measure_next(Run *run);

/* A heuristic that passes the limit on fragments has no row, and the banner says so. */
static void receive(void *result, const GError *error, void *owner)
{
    Run *run = owner;
    g_autofree Measurement *row = result;
    run->job = NULL;
    if (error && run->table) {
        g_autofree char *note = g_strdup_printf(
            _("With %s, %s."), bsp_heuristic_name((BspHeuristic)run->next.row), error->message);
        editor_tell(run->editor, note);
    }
    if (row && run->table)
        add_row(run, row);
    else if (row)
        run->plot.points[run->plot.count++] = *row;
    gtk_widget_queue_draw(run->dialog);
    run->next.row++;
    measure_next(run);
}

static void measure_next(Run *run)
{
    static const JobKind measuring = {measure, request_free, g_free, receive};
    int rows = run->table ? BSP_HEURISTIC_COUNT : SCALING_STEPS;
    g_autofree char *progress = g_strdup_printf(_("Measuring %d of %d…"), run->next.row + 1, rows);
    const char *done =
        run->table ? _("Click a heading to sort, or a row to use it") : _("Frames are 1280×720");
    gtk_header_bar_set_subtitle(GTK_HEADER_BAR(gtk_dialog_get_header_bar(run->dialog)),
                                run->next.row < rows ? progress : done);
    if (run->next.row == rows)
        return;
    Request request = {run->next.level ? level_ref(run->next.level) : NULL, run->next.row};
    run->job = job_start(&measuring, g_memdup2(&request, sizeof request), run);
}

static void open_dialog(Run *run, GtkBuilder *ui, const char *title, GtkWidget *content)
{
    run->dialog = g_object_new(GTK_TYPE_DIALOG, "title", title, "transient-for",
                               ui_get(ui, "window"), "use-header-bar", TRUE, NULL);
    gtk_container_add(GTK_CONTAINER(gtk_dialog_get_content_area(run->dialog)), content);
    gtk_widget_show(content);
    measure_next(run);
}

static void close_dialog(Run *run)
{
    g_clear_pointer(&run->job, job_abandon);
    gtk_widget_destroy(run->dialog);
}

static ShortText cell_text(GtkTreeModel *table, GtkTreeIter *row, int column, bool plainly)
{
    int count = 0;
    double ms = 0;
    g_autofree char *name = NULL;
    gtk_tree_model_get(table, row, NAME, &name, CLAMP(column, FRAGMENTS, DEPTH), &count,
                       MAX(column, BUILD_MS), &ms, -1);
    ShortText text = plainly ? text_fixed(count, 0) : text_count(count);
    if (column >= BUILD_MS)
        g_ascii_formatd(text.text, sizeof text.text, "%.2f", ms);
    if (column == NAME)
        g_strlcpy(text.text, name, sizeof text.text);
    return text;
}

static void show_cell(G_GNUC_UNUSED GtkTreeViewColumn *view_column, GtkCellRenderer *cell,
                      GtkTreeModel *table, GtkTreeIter *row, void *data)
{
    int column = GPOINTER_TO_INT(data);
    g_object_set(cell, "text", cell_text(table, row, column, false).text, "xalign",
                 column == NAME ? 0.0 : 1.0, "xpad", 10, NULL);
}

/* With tabs, which a spreadsheet pastes as columns. */
static void copy_table(GtkTreeModel *table)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int column = 0; column < COLUMNS; column++)
        g_string_append_printf(text, "%s%c", _(TITLES[column]), column + 1 < COLUMNS ? '\t' : '\n');
    GtkTreeIter row;
    for (bool more = gtk_tree_model_get_iter_first(table, &row); more;
         more = gtk_tree_model_iter_next(table, &row)) {
        for (int column = 0; column < COLUMNS; column++)
            g_string_append_printf(text, "%s%c", cell_text(table, &row, column, true).text,
                                   column + 1 < COLUMNS ? '\t' : '\n');
    }
    gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), text->str, -1);
}

static void on_row(Run *run, GtkTreePath *path)
{
    GtkTreeIter row;
    g_autofree char *name = NULL;
    BspOptions options = bsp_options_default();
    gtk_tree_model_get_iter(GTK_TREE_MODEL(run->table), &row, path);
    gtk_tree_model_get(GTK_TREE_MODEL(run->table), &row, NAME, &name, -1);
    if (bsp_heuristic_find(name, &options.heuristic))
        editor_set_options(run->editor, options);
}

static void compare(Measuring *self)
{
    g_autoptr(GtkListStore) table =
        gtk_list_store_new(COLUMNS, G_TYPE_STRING, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT,
                           G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    g_autoptr(Level) level = level_ref(editor_level(self->editor));
    Run run = {.editor = self->editor, .next.level = level, .table = table};
    void *view = g_object_new(GTK_TYPE_TREE_VIEW, "model", table, "activate-on-single-click", TRUE,
                              "height-request", 230, "expand", TRUE, NULL);
    for (int column = 0; column < COLUMNS; column++) {
        gtk_tree_view_insert_column_with_data_func(view, -1, _(TITLES[column]),
                                                   gtk_cell_renderer_text_new(), show_cell,
                                                   GINT_TO_POINTER(column), NULL);
        gtk_tree_view_column_set_sort_column_id(gtk_tree_view_get_column(view, column), column);
    }
    run.selection = gtk_tree_view_get_selection(view);
    g_signal_connect_swapped(view, "row-activated", G_CALLBACK(on_row), &run);
    open_dialog(&run, self->ui, _("Compare the Heuristics"), view);
    gtk_dialog_add_buttons(run.dialog, _("_Close"), GTK_RESPONSE_CANCEL, _("Copy"),
                           GTK_RESPONSE_ACCEPT, NULL);
    while (gtk_dialog_run(run.dialog) == GTK_RESPONSE_ACCEPT)
        copy_table(GTK_TREE_MODEL(table));
    close_dialog(&run);
}

static gboolean draw_plot(GtkWidget *area, cairo_t *cr, Plot *plot)
{
    Plot themed = *plot;
    themed.palette = palette_new(theme_is_dark(area));
    plot_draw(cr, &themed);
    return FALSE;
}

static void scaling(Measuring *self)
{
    Run run = {.editor = self->editor, .plot.palette = palette_new(false)};
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", PLOT_WIDTH,
                                   "height-request", PLOT_HEIGHT, NULL);
    g_signal_connect(area, "draw", G_CALLBACK(draw_plot), &run.plot);
    open_dialog(&run, self->ui, _("Speed Against Size"), area);
    gtk_window_set_resizable(run.dialog, FALSE);
    gtk_dialog_add_buttons(run.dialog, _("_Close"), GTK_RESPONSE_CANCEL, _("_Export…"),
                           GTK_RESPONSE_ACCEPT, NULL);
    while (gtk_dialog_run(run.dialog) == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = dialog_choose_export(run.dialog, self->editor->document,
                                                     "scaling.svg", _(".svg, .pdf or .png"));
        if (path)
            export_picture(path, PLOT_WIDTH, PLOT_HEIGHT, 2, plot_draw, &run.plot, &error);
        ui_tell_outcome(self->ui, error);
    }
    close_dialog(&run);
}

void measuring_attach(GtkBuilder *ui, Editor *editor)
{
    Measuring *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Measuring){ui, editor};
    ui_add_action(ui, "compare", G_CALLBACK(compare), self);
    ui_add_action(ui, "scaling", G_CALLBACK(scaling), self);
}
