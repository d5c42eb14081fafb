/* Saving a view as a picture, or the tree or the walls as text. */
#include "dialogs.h"
#include "parts.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "dedale/draw/export.h"
#include "dedale/formats/formats.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
} Exporting;

typedef bool Writer(const char *path, Editor *editor, GError **error);

static bool export_walls(const char *path, Editor *editor, GError **error)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    return file_spares_level(path, editor->document->path, error) &&
           formats_write(path, editor_level(editor), losses, error);
}

static const struct {
    const char *name, *file, *formats;
    Writer *write;
} EXPORTS[] = {
    {"tree", "tree.svg", N_(".svg, .pdf, .png, .dot, .json or .txt"), export_tree},
    {"map", "map.svg", N_(".svg, .pdf or .png"), export_map},
    {"view", "view.svg", N_(".svg, .pdf or .png"), export_view},
    {"walls", "walls.csv", N_(".csv or .txt"), export_walls},
};

typedef struct {
    Writer *write;
    const char *path;
    Editor *editor;
} Export;

static bool write_export(void *data, GError **error)
{
    const Export *export = data;
    return export->write(export->path, export->editor, error);
}

static void export(const Editor *editor, Writer *write, const char *path, GError **error)
{
    g_autoptr(Editor) snapshot = editor_snapshot(editor);
    chore_run(editor, (Chore){N_("Exporting"), write_export, &(Export){write, path, snapshot}},
              error);
}

static void on_export(Exporting *self, GVariant *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(EXPORTS); i++) {
        if (!g_str_equal(EXPORTS[i].name, g_variant_get_string(name, NULL)))
            continue;
        g_autoptr(GError) error = NULL;
        g_autofree char *path =
            dialog_choose_export(ui_get(self->ui, "window"), self->editor->document,
                                 EXPORTS[i].file, _(EXPORTS[i].formats));
        if (path && (self->editor->build || self->editor->build_error))
            error_put(&error, DEDALE_ERROR_INPUT, "Not exported: the tree is not ready.");
        else if (path)
            export(self->editor, EXPORTS[i].write, path, &error);
        ui_tell_outcome(self->ui, error);
    }
}

void exporting_attach(GtkBuilder *ui, Editor *editor)
{
    Exporting *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Exporting){ui, editor};
    ui_add_text_action(ui, "export", G_CALLBACK(on_export), self);
}
