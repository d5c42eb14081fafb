/* Saving a view as a picture, or the tree as text. */
#include "dialogs.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/draw/export.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Exporting;

static const struct {
    const char *name, *formats;
    bool (*write)(const char *path, Editor *editor, GError **error);
} EXPORTS[] = {
    {"tree", N_(".svg, .pdf, .png, .dot, .json or .txt"), export_tree},
    {"map", N_(".svg, .pdf or .png"), export_map},
    {"view", N_(".svg, .pdf or .png"), export_view},
};

static void on_export(Exporting *self, GVariant *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(EXPORTS); i++) {
        if (!g_str_equal(EXPORTS[i].name, g_variant_get_string(name, NULL)))
            continue;
        g_autoptr(GError) error = NULL;
        g_autofree char *path =
            dialog_choose_export(ui_get(self->ui, "window"), self->editor->document,
                                 EXPORTS[i].name, _(EXPORTS[i].formats));
        if (path && (self->editor->build || self->editor->build_error))
            error_put(&error, DEDALE_ERROR_INPUT, "Not exported: the tree is not ready.");
        else if (path)
            EXPORTS[i].write(path, self->editor, &error);
        ui_tell_outcome(self->ui, error);
    }
}

void exporting_attach(GtkBuilder *ui, Editor *editor)
{
    Exporting *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Exporting){ui, editor};
    ui_add_text_action(ui, "export", G_CALLBACK(on_export), self);
}
