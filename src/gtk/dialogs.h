/* The window's dialogs. Each waits for its answer. */
#pragma once

#include "dedale/editor/recovery.h"
#include "dedale/play/play.h"
#include "ui.h"

/* With Cancel, and `accept` for GTK_RESPONSE_ACCEPT. */
GtkDialog *dialog_new(GtkWindow *window, const char *title, const char *accept, GtkWidget *content);

/* These fill all but the level, unless they are cancelled. */
bool dialog_host(GtkWindow *window, Meeting *meeting);
bool dialog_join(GtkWindow *window, const char *place, const char *code, bool asks,
                 Meeting *meeting);

/* These return a path to free, or NULL. */
char *dialog_choose_open(GtkWindow *window, const Document *document);
char *dialog_choose_save(GtkWindow *window, const Document *document);

char *dialog_choose_image(GtkWindow *window, const Document *document);

/* Unsaid if it was cancelled. */
Colour dialog_choose_colour(GtkWindow *window, Colour present);

/* `what` names the file at first, and `formats` lists the extensions. */
char *dialog_choose_export(GtkWindow *window, const Document *document, const char *name,
                           const char *formats);

/* `why` follows the file's name: "already exists". */
bool dialog_may_replace(GtkWindow *window, const char *path, const char *why);

typedef enum { ANSWER_CANCEL, ANSWER_DISCARD, ANSWER_KEEP } Answer;

Answer dialog_ask_to_recover(GtkWindow *window, const Orphan *orphan);

Answer dialog_ask_to_save(GtkWindow *window, const Document *document);

/* Changes the map and the IWAD of `options`. False if it was cancelled. */
bool dialog_choose_map(GtkWindow *window, const GPtrArray *maps, ReadOptions *options);

/* Shows the top of a file, and asks how to read it. False if it was cancelled. */
bool dialog_choose_reading(GtkWindow *window, const char *path, ReadOptions *options);

/* NULL if it was cancelled. */
Loaded *dialog_generate(GtkWindow *window);
