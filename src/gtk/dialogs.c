#include "dialogs.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"

enum { CHOOSER_LINGERS_MS = 500 };

GtkDialog *dialog_new(GtkWindow *window, const char *title, const char *accept, GtkWidget *content)
{
    void *dialog = g_object_new(GTK_TYPE_DIALOG, "title", title, "transient-for", window,
                                "use-header-bar", TRUE, NULL);
    gtk_dialog_add_buttons(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL, accept, GTK_RESPONSE_ACCEPT,
                           NULL);
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    gtk_container_add(GTK_CONTAINER(gtk_dialog_get_content_area(dialog)), content);
    gtk_widget_show_all(content);
    ui_name_by_tooltips(dialog);
    return dialog;
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *patterns)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    gtk_file_filter_set_name(filter, name);
    for (char **pattern = each; *pattern; pattern++)
        gtk_file_filter_add_pattern(filter, *pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

static void *chooser_new(GtkWindow *window, const char *title, GtkFileChooserAction action,
                         const Document *document)
{
    void *chooser = gtk_file_chooser_native_new(title, window, action, NULL, NULL);
    g_autofree char *folder =
        document->path ? g_path_get_dirname(document->path) : g_get_current_dir();
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    gtk_file_chooser_set_current_folder(chooser, absolute);
    return chooser;
}

static char *run_chooser(void *chooser)
{
    char *path = gtk_native_dialog_run(chooser) == GTK_RESPONSE_ACCEPT
                     ? gtk_file_chooser_get_filename(chooser)
                     : NULL;
    /* GTK's chooser acts on typing 150 ms late, even if it has been destroyed by then. */
    g_timeout_add_once(CHOOSER_LINGERS_MS, g_object_unref, chooser);
    return path;
}

char *dialog_choose_open(GtkWindow *window, const Document *document)
{
    void *chooser = chooser_new(window, _("Open a Level"), GTK_FILE_CHOOSER_ACTION_OPEN, document);
    add_filter(
        chooser, _("Levels, maps and drawings"),
        "*.maze *.txt *.TXT *.csv *.CSV *.tsv *.lab *.cub *.svg *.SVG *.lay *.map *.wad *.WAD");
    add_filter(chooser, _("All files"), "*");
    return run_chooser(chooser);
}

char *dialog_choose_image(GtkWindow *window, const Document *document)
{
    void *chooser = chooser_new(window, _("Add an Image"), GTK_FILE_CHOOSER_ACTION_OPEN, document);
    GtkFileFilter *images = gtk_file_filter_new();
    gtk_file_filter_set_name(images, _("Images"));
    gtk_file_filter_add_mime_type(images, "image/*");
    gtk_file_chooser_add_filter(chooser, images);
    return run_chooser(chooser);
}

Colour dialog_choose_colour(GtkWindow *window, Colour present)
{
    void *dialog = gtk_color_chooser_dialog_new(_("Choose a Colour"), window);
    Rgb old = colour_to_rgb(present);
    GdkRGBA chosen = {old.red, old.green, old.blue, 1};
    gtk_color_chooser_set_use_alpha(dialog, FALSE);
    if (present != COLOUR_UNSAID)
        gtk_color_chooser_set_rgba(dialog, &chosen);
    bool accepted = gtk_dialog_run(dialog) == GTK_RESPONSE_OK;
    gtk_color_chooser_get_rgba(dialog, &chosen);
    gtk_widget_destroy(dialog);
    return accepted ? colour_from_rgb((Rgb){chosen.red, chosen.green, chosen.blue}) : COLOUR_UNSAID;
}

char *dialog_choose_export(GtkWindow *window, const Document *document, const char *name,
                           const char *formats)
{
    g_autofree char *title = g_strdup_printf(_("Export as %s"), formats);
    void *chooser = chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SAVE, document);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, TRUE);
    return run_chooser(chooser);
}

bool dialog_may_replace(GtkWindow *window, const char *path, const char *why)
{
    g_autofree char *name = g_filename_display_basename(path);
    void *dialog = gtk_message_dialog_new(window, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION,
                                          GTK_BUTTONS_CANCEL, _("“%s” %s. Replace it?"), name, why);
    gtk_dialog_add_button(dialog, _("_Replace"), GTK_RESPONSE_ACCEPT);
    bool yes = gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT;
    gtk_widget_destroy(dialog);
    return yes;
}

/* The chooser cannot ask about replacing a file, since the name may yet gain its extension. */
char *dialog_choose_save(GtkWindow *window, const Document *document)
{
    void *chooser =
        chooser_new(window, _("Save the Level"), GTK_FILE_CHOOSER_ACTION_SAVE, document);
    const char *dot = strrchr(document->name, '.');
    int stem = (int)(dot ? (size_t)(dot - document->name) : strlen(document->name));
    g_autofree char *suggestion = g_strdup_printf("%.*s.maze", stem, document->name);
    gtk_file_chooser_set_current_name(chooser, suggestion);
    g_autofree char *typed = run_chooser(chooser);
    if (!typed)
        return NULL;
    g_autofree char *path =
        g_strconcat(typed, file_has_extension(typed, ".maze") ? "" : ".maze", NULL);
    return !g_file_test(path, G_FILE_TEST_EXISTS) ||
                   dialog_may_replace(window, path, _("already exists"))
               ? g_steal_pointer(&path)
               : NULL;
}

static Answer ask(GtkWindow *window, const char *question, const char *detail, const char *cancel,
                  const char *keep)
{
    void *dialog = gtk_message_dialog_new(window, GTK_DIALOG_MODAL, GTK_MESSAGE_WARNING,
                                          GTK_BUTTONS_NONE, "%s", question);
    gtk_message_dialog_format_secondary_text(dialog, "%s", detail);
    gtk_dialog_add_buttons(dialog, _("_Discard"), ANSWER_DISCARD, cancel, GTK_RESPONSE_CANCEL, keep,
                           ANSWER_KEEP, NULL);
    gtk_dialog_set_default_response(dialog, ANSWER_KEEP);
    int response = gtk_dialog_run(dialog);
    gtk_widget_destroy(dialog);
    return response > 0 ? (Answer)response : ANSWER_CANCEL;
}

Answer dialog_ask_to_save(GtkWindow *window, const Document *document)
{
    g_autofree char *question = g_strdup_printf(_("Save the changes to “%s”?"), document->name);
    return ask(window, question, _("They will be lost otherwise."), _("_Cancel"), _("_Save"));
}

Answer dialog_ask_to_recover(GtkWindow *window, const Orphan *orphan)
{
    g_autofree char *question =
        g_strdup_printf(_("Recover the unsaved work on “%s”?"), orphan->name);
    g_autofree char *detail = g_date_time_format(
        orphan->time, _("Dédale stopped before it was saved. The last change was on %F at %R."));
    return ask(window, question, detail, _("_Later"), _("_Recover"));
}
