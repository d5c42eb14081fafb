#include "dedale/draw/export.h"

#include "dedale/base/file.h"
#include "dedale/draw/diagram.h"
#include "dedale/draw/map.h"
#include "dedale/draw/scene.h"
#include "dedale/formats/tree_json.h"
#include "dedale/formats/tree_text.h"
#include "pen.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

enum {
    MAP_SIDE = 800,
    MAP_MARGIN = 32,
    MOST_NODES = 250,
    MOST_ROWS = 60,
    MOST_TRAPEZOIDS = 5000,
    CAPTION_HEIGHT = 28,
    NARROWEST_TREE = 480,
    WIDEST_SHARP = 4000
};

static const struct {
    const char *extension;
    GString *(*write)(const BspTree *tree);
} TREE_TEXTS[] = {{".json", tree_json}, {".dot", tree_dot}, {".txt", tree_text}};

bool export_is_picture(const char *path)
{
    return file_has_extension(path, ".svg") || file_has_extension(path, ".pdf") ||
           file_has_extension(path, ".png");
}

static cairo_status_t append_bytes(void *out, const unsigned char *bytes, unsigned length)
{
    g_string_append_len(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_for(const char *path, int width, int height, double scale,
                                    GString *bytes)
{
    if (file_has_extension(path, ".svg"))
        return cairo_svg_surface_create_for_stream(append_bytes, bytes, width, height);
    if (file_has_extension(path, ".pdf"))
        return cairo_pdf_surface_create_for_stream(append_bytes, bytes, width, height);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(width * scale), (int)(height * scale));
    cairo_surface_set_device_scale(image, scale, scale);
    return image;
}

bool export_picture(const char *path, int width, int height, double png_scale, PictureDrawer *draw,
                    void *data, GError **error)
{
    if (!export_is_picture(path) && !g_str_equal(path, "-"))
        return error_set(error, DEDALE_ERROR_USAGE, "%s: the name must end in .svg, .pdf or .png",
                         path);
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface = surface_for(path, width, height, png_scale, bytes);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    draw(cr, data);
    cairo_status_t status = cairo_status(cr);
    if (status == CAIRO_STATUS_SUCCESS &&
        cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_finish(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return error_set(error, DEDALE_ERROR_IO, "%s: %s", path, cairo_status_to_string(status));
    return file_save(path, bytes, error);
}

typedef struct {
    Editor *editor;
    const Outline *outline;
    int depth;
} TreePicture;

static void draw_tree(cairo_t *cr, void *data)
{
    const TreePicture *picture = data;
    const Outline *outline = picture->outline;
    const BspTree *tree = picture->editor->world->tree;
    Palette palette = palette_new(false);
    diagram_draw(cr, picture->editor, outline, editor_observer_cell(picture->editor), &palette);
    g_autofree char *note = tree_collapse_note(tree, outline->layout->count, picture->depth, true);
    if (outline->layout->count < tree->node_count)
        pen_notice(cr, note, (Vec){outline->width / 2.0, outline->height + CAPTION_HEIGHT / 2.0},
                   palette.ink);
}

bool export_is_tree(const char *path)
{
    bool known = export_is_picture(path);
    for (size_t i = 0; i < G_N_ELEMENTS(TREE_TEXTS); i++)
        known |= file_has_extension(path, TREE_TEXTS[i].extension);
    return known;
}

bool export_tree(const char *path, Editor *editor, GError **error)
{
    const BspTree *tree = editor->world->tree;
    if (!export_is_tree(path) && !g_str_equal(path, "-"))
        return error_set(error, DEDALE_ERROR_USAGE,
                         "%s: the name must end in .svg, .pdf, .png, .json, .dot or .txt", path);
    if (!file_spares_level(path, editor->document->path, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(TREE_TEXTS); i++) {
        if (file_has_extension(path, TREE_TEXTS[i].extension) || g_str_equal(path, "-")) {
            g_autoptr(GString) text = TREE_TEXTS[i].write(tree);
            return file_save(path, text, error);
        }
    }
    int depth = MIN(bsp_tree_depth_holding(tree, MOST_NODES), MOST_ROWS);
    g_autoptr(Outline) outline = outline_new(editor->world);
    int node = lesson_inspected_node(editor);
    outline_set_page(outline, depth,
                     node != BSP_NONE && tree->nodes[node].depth <= MOST_ROWS ? node : BSP_NONE,
                     NARROWEST_TREE);
    return export_picture(path, outline->width, outline->height + CAPTION_HEIGHT,
                          outline->width > WIDEST_SHARP ? 1 : 2, draw_tree,
                          &(TreePicture){editor, outline, depth}, error);
}

static void draw_map(cairo_t *cr, void *map)
{
    map_draw_still(cr, map);
    map_draw_live(cr, map);
}

bool export_map(const char *path, Editor *editor, GError **error)
{
    Box bounds = box_union(level_bounds(editor_level(editor)),
                           box_around(observer_pose(&editor->observer).at, editor->scale.radius));
    Vec size = vec_scale(box_size(bounds), MAP_SIDE / box_extent(bounds));
    Map map = {editor,
               {.zoom = 1,
                .width = (int)MAX(size.x, 200) + 2 * MAP_MARGIN,
                .height = (int)size.y + 2 * MAP_MARGIN},
               palette_new(false)};
    viewport_fit(&map.view, bounds, MAP_MARGIN);
    return file_spares_level(path, editor->document->path, error) &&
           export_picture(path, map.view.width, map.view.height, 2, draw_map, &map, error);
}

static void draw_view(cairo_t *cr, void *editor)
{
    bool painter = ((Editor *)editor)->mode == VIEW_PAINTER;
    SceneStyle style = {.palette = palette_new(false), .labelled = painter, .scale = 1};
    if (lesson_trapezoids_painted(editor) <= MOST_TRAPEZOIDS) {
        scene_draw(cr, editor, &style);
        return;
    }
    const Camera *camera = &editor_sight(editor)->camera;
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, camera->width, camera->height);
    g_autoptr(cairo_t) pixels = cairo_create(image);
    scene_draw(pixels, editor, &style);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
}

bool export_view(const char *path, Editor *editor, GError **error)
{
    return file_spares_level(path, editor->document->path, error) &&
           export_picture(path, editor->view_width, editor->view_height,
                          editor->mode == VIEW_PAINTER ? 2 : 1, draw_view, editor, error);
}
