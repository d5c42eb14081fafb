/* The parts of the window. Each attaches itself to its widgets, adds its actions, and follows the
 * editor. They do not know each other. */
#pragma once

#include "dedale/editor/editor.h"
#include "window.h"

void map_view_attach(GtkBuilder *ui, Editor *editor);
void scene_view_attach(GtkBuilder *ui, Editor *editor);
void tree_view_attach(GtkBuilder *ui, Editor *editor);
void heuristics_attach(GtkBuilder *ui, Editor *editor);
void stepping_attach(GtkBuilder *ui, Editor *editor);
void inspector_attach(GtkBuilder *ui, Editor *editor);
void measuring_attach(GtkBuilder *ui, Editor *editor);
void exporting_attach(GtkBuilder *ui, Editor *editor);
void panes_attach(GtkBuilder *ui);
void walking_attach(GtkBuilder *ui, Editor *editor);
void editing_attach(GtkBuilder *ui, Editor *editor);
void history_attach(GtkBuilder *ui, Editor *editor);
void properties_attach(GtkBuilder *ui, Editor *editor);
void playing_attach(GtkBuilder *ui, Editor *editor);
void details_attach(GtkBuilder *ui, Editor *editor);
void wardrobe_attach(GtkBuilder *ui, Editor *editor);
void problem_list_attach(GtkBuilder *ui, Editor *editor);
void waiting_attach(GtkBuilder *ui, Editor *editor);
void watching_attach(GtkBuilder *ui, Editor *editor);
void recent_attach(GtkBuilder *ui, Editor *editor);
void dropping_attach(GtkBuilder *ui);
void layout_attach(GtkBuilder *ui);
void readouts_attach(GtkBuilder *ui, Editor *editor);
void help_attach(GtkBuilder *ui);

/* Offers any work that can be recovered; or else does as the command line says. */
void files_attach(GtkBuilder *ui, Editor *editor, const Launch *launch);
