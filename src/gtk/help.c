/* The list of keys, and the About box. */
#include "parts.h"

#include "dedale/base/words.h"

/* A row without keys is a heading, and begins a new column if it has `beside`. */
static const struct {
    const char *keys, *action;
    bool beside;
} SHORTCUTS[] = {
    {NULL, N_("Walking"), false},
    {"W A S D", N_("Walk, from any view (Z Q S D on AZERTY)"), false},
    {"Q E", N_("Turn (A E on AZERTY)"), false},
    {N_("Arrows"), N_("Walk and turn in 3D; pan the other views"), false},
    {N_("Shift"), N_("Run"), false},
    {N_("Space, C"), N_("Jump, crouch; in flight, up and down"), false},
    {N_("Drag in 3D, R F"), N_("Look around, up and down"), false},
    {"F7", N_("Fly"), false},
    {"X", N_("Push a secret wall"), false},
    {"F5", N_("Play; its keys are on its first screen"), false},
    {NULL, N_("Views"), false},
    {N_("Wheel, + −"), N_("Zoom"), false},
    {N_("Right-drag"), N_("Pan"), false},
    {N_("Home"), N_("Fit the view; in 3D, go back to the start"), false},
    {N_("Double-click, Enter"), N_("Fold or unfold a node"), false},
    {"Ctrl+B, Ctrl+P", N_("Step through the build, the painter"), false},
    {N_("Comma, full stop"), N_("One step back, one step on"), false},
    {"Ctrl+F", N_("Find a wall; the arrows then move in the tree"), false},
    {"F2, F3, F4", N_("Painter, textured, raycast"), false},
    {"F6", N_("Go to the next view"), false},
    {"F9, F10", N_("The side panel, the menu"), false},
    {NULL, N_("Files"), false},
    {"Ctrl+N, Ctrl+O, Ctrl+G", N_("New, open, generate"), false},
    {N_("Ctrl+S, Ctrl+Shift+S"), N_("Save, save as"), false},
    {NULL, N_("Drawing"), true},
    {N_("1 to 7"), N_("Select, walls, rectangle, polygon, arc, erase, start"), false},
    {"8, 9, 0", N_("Fill an area with a region, draw one, stairs"), false},
    {"T", N_("Place treasures, robots and other things"), false},
    {N_("Wheel in 3D"), N_("Raise a floor, a ceiling or a wall"), false},
    {N_("Esc, right click"), N_("Stop drawing"), false},
    {N_("Shift, held"), N_("Steps of 15°"), false},
    {N_("Ctrl, held"), N_("Suspend snapping"), false},
    {N_("Page Up, Page Down"), N_("More or fewer sides"), false},
    {N_("A number, or Enter"), N_("Type the next point"), false},
    {N_("Ctrl+Z, Ctrl+Shift+Z"), N_("Undo, redo"), false},
    {NULL, N_("The selection"), false},
    {N_("Shift+click, Ctrl+A"), N_("Select more, select all"), false},
    {N_("Page Down, Page Up"), N_("Select the next wall, or the one before"), false},
    {N_("Arrows, on the map"), N_("Nudge; with Shift, further"), false},
    {"Ctrl+R, Ctrl+M", N_("Rotate, mirror; with Shift, the other way"), false},
    {"Ctrl+X, C, V, D", N_("Cut, copy, paste, duplicate"), false},
    {"Ctrl+K, Ctrl+J", N_("Split, join"), false},
    {N_("Delete"), N_("Delete"), false},
};

static void add_label(void *grid, const char *text, const char *style, int column, int row)
{
    GtkWidget *label = gtk_label_new(_(text));
    gtk_widget_set_halign(label, GTK_ALIGN_START);
    gtk_style_context_add_class(gtk_widget_get_style_context(label), style);
    gtk_grid_attach(grid, label, column, row, 1, 1);
}

/* Not a GtkShortcutsWindow, which cannot show the mouse, and which leaks widgets in GTK 3. */
static void show_shortcuts(GtkWindow *window)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "margin", 18, "row-spacing", 5, "column-spacing", 20, NULL);
    for (int i = 0, column = 0, row = 0; i < (int)G_N_ELEMENTS(SHORTCUTS); i++, row++) {
        if (SHORTCUTS[i].beside) {
            column += 2;
            row = 0;
        }
        if (SHORTCUTS[i].keys) {
            add_label(grid, SHORTCUTS[i].keys, "dim-label", column, row);
            add_label(grid, SHORTCUTS[i].action, "action", column + 1, row);
        } else {
            add_label(grid, SHORTCUTS[i].action, "topic", column, row);
        }
    }
    void *dialog = g_object_new(GTK_TYPE_DIALOG, "title", _("Keys and Mouse"), "transient-for",
                                window, "use-header-bar", TRUE, "resizable", FALSE, NULL);
    g_autofree char *manual = g_strdup_printf(_("The manual is in %s"), DOCDIR);
    if (g_file_test(DOCDIR, G_FILE_TEST_IS_DIR))
        gtk_header_bar_set_subtitle(GTK_HEADER_BAR(gtk_dialog_get_header_bar(dialog)), manual);
    gtk_container_add(GTK_CONTAINER(gtk_dialog_get_content_area(dialog)), grid);
    gtk_widget_show_all(grid);
    gtk_dialog_run(dialog);
    gtk_widget_destroy(dialog);
}

static void show_about(GtkWindow *window)
{
    gtk_show_about_dialog(
        window, "program-name", "Dédale", "version", DEDALE_VERSION, "logo-icon-name", "dedale",
        "comments",
        _("A BSP-tree maze editor, inspector and walk-through,\nafter Jean-Jacques "
          "Lévy’s “Quake” assignment."),
        "license-type", GTK_LICENSE_MIT_X11, NULL);
}

void help_attach(GtkBuilder *ui)
{
    ui_add_action(ui, "shortcuts", G_CALLBACK(show_shortcuts), ui_get(ui, "window"));
    ui_add_action(ui, "about", G_CALLBACK(show_about), ui_get(ui, "window"));
}
