/* The list of keys, and the About box. */
#include "parts.h"

/* A row without keys is a heading, and begins a new column if it has `beside`. */
static const struct {
    const char *keys, *action;
    bool beside;
} SHORTCUTS[] = {
    {NULL, "Walking", false},
    {"W A S D", "Walk, from any view (Z Q S D on AZERTY)", false},
    {"Q E", "Turn", false},
    {"Arrows", "Walk and turn in 3D; pan the other views", false},
    {"Shift", "Run", false},
    {"Space, C", "Jump, crouch; in flight, up and down", false},
    {"Drag in 3D, R F", "Look around, up and down", false},
    {"F7", "Fly", false},
    {"X", "Push a secret wall", false},
    {"F5", "Play; its keys are on its first screen", false},
    {NULL, "Views", false},
    {"Wheel, + −", "Zoom", false},
    {"Right-drag", "Pan", false},
    {"Home", "Fit the view; in 3D, go back to the start", false},
    {"Double-click, Enter", "Fold or unfold a node", false},
    {"Ctrl+B, Ctrl+P", "Step through the build, the painter", false},
    {"Comma, full stop", "One step back, one step on", false},
    {"Ctrl+F", "Find a wall; the arrows then move in the tree", false},
    {"F2, F3, F4", "Painter, textured, raycast", false},
    {"F6", "Go to the next view", false},
    {"F9, F10", "The side panel, the menu", false},
    {NULL, "Files", false},
    {"Ctrl+N, Ctrl+O, Ctrl+G", "New, open, generate", false},
    {"Ctrl+S, Ctrl+Shift+S", "Save, save as", false},
    {NULL, "Drawing", true},
    {"1 to 7", "Select, walls, rectangle, polygon, arc, erase, start", false},
    {"8, 9, 0", "Fill an area with a region, draw one, stairs", false},
    {"T", "Place treasures, robots and other things", false},
    {"Wheel in 3D", "Raise a floor, a ceiling or a wall", false},
    {"Esc, right click", "Stop drawing", false},
    {"Shift, held", "Steps of 15°", false},
    {"Ctrl, held", "Suspend snapping", false},
    {"Page Up, Page Down", "More or fewer sides", false},
    {"A number, or Enter", "Type the next point", false},
    {"Ctrl+Z, Ctrl+Shift+Z", "Undo, redo", false},
    {NULL, "The selection", false},
    {"Shift+click, Ctrl+A", "Select more, select all", false},
    {"Page Down, Page Up", "Select the next wall, or the one before", false},
    {"Arrows, on the map", "Nudge; with Shift, further", false},
    {"Ctrl+R, Ctrl+M", "Rotate, mirror; with Shift, the other way", false},
    {"Ctrl+X, C, V, D", "Cut, copy, paste, duplicate", false},
    {"Ctrl+K, Ctrl+J", "Split, join", false},
    {"Delete", "Delete", false},
};

static void add_label(void *grid, const char *text, const char *style, int column, int row)
{
    GtkWidget *label = gtk_label_new(text);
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
    void *dialog = g_object_new(GTK_TYPE_DIALOG, "title", "Keys and Mouse", "transient-for", window,
                                "use-header-bar", TRUE, "resizable", FALSE, NULL);
    gtk_container_add(GTK_CONTAINER(gtk_dialog_get_content_area(dialog)), grid);
    gtk_widget_show_all(grid);
    gtk_dialog_run(dialog);
    gtk_widget_destroy(dialog);
}

static void show_about(GtkWindow *window)
{
    gtk_show_about_dialog(window, "program-name", "Dédale", "version", DEDALE_VERSION,
                          "logo-icon-name", "dedale", "comments",
                          "A BSP-tree maze editor, inspector and walk-through,\nafter Jean-Jacques "
                          "Lévy’s “Quake” assignment.",
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

void help_attach(GtkBuilder *ui)
{
    ui_add_action(ui, "shortcuts", G_CALLBACK(show_shortcuts), ui_get(ui, "window"));
    ui_add_action(ui, "about", G_CALLBACK(show_about), ui_get(ui, "window"));
}
