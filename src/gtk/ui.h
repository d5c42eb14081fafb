/* What every part of the window needs from it: widgets by name, actions, and the banner.
 * The parts are attached to the builder that made the widgets, and are freed with it. */
#pragma once

#include "dedale/geom/coord.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define UI_RESOURCES "/org/dedale/Dedale"

static inline void *ui_get(GtkBuilder *ui, const char *id)
{
    return gtk_builder_get_object(ui, id);
}

/* A zeroed part. `clear`, which may be NULL, is called before it is freed. */
void *ui_new_part(GtkBuilder *ui, size_t size, GDestroyNotify clear);

/* Actions are "win." and their name. Each handler gets `part` first. */
void ui_add_action(GtkBuilder *ui, const char *name, GCallback handler, void *part);

/* The handler gets `part`, then the action's string as a GVariant. */
void ui_add_text_action(GtkBuilder *ui, const char *name, GCallback handler, void *part);

/* A switch: the handler is called when it has flipped. */
void ui_add_toggle(GtkBuilder *ui, const char *name, bool on, GCallback handler, void *part);

/* A choice among strings. The handler is as for a text action, and must call ui_set_choice. */
void ui_add_choice(GtkBuilder *ui, const char *name, GCallback handler, void *part);

bool ui_is_on(GtkBuilder *ui, const char *toggle);
void ui_set_on(GtkBuilder *ui, const char *toggle, bool on);
void ui_set_choice(GtkBuilder *ui, const char *name, const char *choice);
void ui_set_enabled(GtkBuilder *ui, const char *action, bool enabled);
void ui_activate(GtkBuilder *ui, const char *action, const char *text);

/* Only if it differs: a new text costs a new layout of the window. */
void ui_set_text(GtkBuilder *ui, const char *label, const char *text);

/* Destroys its children. */
void ui_empty(GtkContainer *container);

/* Whether a command is waiting for a chore; and a handler for when such a wait begins. */
bool ui_is_waiting(GtkBuilder *ui);
void ui_on_waiting(GtkBuilder *ui, GCallback handler, void *part);

/* For screen readers. */
void ui_set_name(GtkWidget *widget, const char *name);

/* Names each field, and each button with only an icon, in a container by its tooltip. */
void ui_name_by_tooltips(GtkWidget *container);

void ui_set_range(GtkBuilder *ui, const char *spin_button, int low, int high, int step, int value);

/* A path in the folder where the program keeps its state between runs. */
char *ui_state_path(const char *name);

/* The line above the views. NULL hides it. */
void ui_tell(GtkBuilder *ui, const char *text);
void ui_tell_problem(GtkBuilder *ui, const char *text);
void ui_tell_notes(GtkBuilder *ui, const GPtrArray *notes);

/* Tells why a command failed; or, given NULL, takes down what the last such failure put up. */
void ui_tell_outcome(GtkBuilder *ui, const GError *error);

/* Adds to what has just been told a button, for an action such as "win.reload". */
void ui_offer(GtkBuilder *ui, const char *button, const char *action);
