/* The popover in which a texture is chosen for a place. */
#pragma once

#include "dedale/editor/dress.h"
#include "ui.h"

typedef struct Picker Picker;

/* It is freed with `ui`. */
Picker *picker_new(GtkBuilder *ui, Editor *editor);
void picker_open(Picker *picker, GtkWidget *beside, DressPlace place);
