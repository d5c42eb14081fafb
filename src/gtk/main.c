#include "window.h"

#include "dedale/base/words.h"

#include <locale.h>

typedef struct {
    Launch launch;
    Editor *editor;
    GtkBuilder *ui;
} Program;

static void on_activate(GtkApplication *application, Program *program)
{
    program->ui = window_open(application, program->editor, &program->launch);
}

/* Returns the exit status if there is no window to open, or else -1. */
static int read_arguments(int *argc, char ***argv, Launch *launch)
{
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"join", 0, 0, G_OPTION_ARG_STRING, &launch->join, N_("Join the game there"), "HOST:PORT"},
        {"code", 0, 0, G_OPTION_ARG_STRING, &launch->code, N_("That game’s code"), N_("WORD")},
        {"map", 0, 0, G_OPTION_ARG_STRING, &launch->map, N_("The map to open in a WAD"),
         N_("NAME")},
        {"iwad", 0, 0, G_OPTION_ARG_FILENAME, &launch->iwad,
         N_("The game that a PWAD takes its pictures from"), N_("FILE")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, _("Print the version"), NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(N_("[FILE]"));
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(context,
                                 N_("Draw a maze, see its BSP tree, and walk through it."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, argc, argv, &error) || *argc > 2) {
        g_printerr("dedale: %s\n", error ? error->message : _("expected one FILE at most"));
        return 2;
    }
    if (version)
        g_print("dedale " DEDALE_VERSION "\n");
    return version ? 0 : -1;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    const char *translations = g_getenv("DEDALE_LOCALEDIR"); /* for a build that is not installed */
    bindtextdomain(GETTEXT_PACKAGE, translations ? translations : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    Program program = {0};
    int status = read_arguments(&argc, &argv, &program.launch);
    if (status >= 0)
        return status;
    g_set_prgname("org.dedale.Dedale"); /* by which a desktop finds its entry */
    g_autoptr(Editor) editor = editor_new();
    program.editor = editor;
    program.launch.path = argc > 1 ? argv[1] : NULL;
    /* Not unique: a second launch must open a second window, not wake the first. */
    g_autoptr(GtkApplication) application =
        gtk_application_new("org.dedale.Dedale", G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &program);
    status = g_application_run(G_APPLICATION(application), 0, NULL);
    g_clear_object(&program.ui);
    return status;
}
