/* The painter's sprites: drawn last, and clipped to where the sight says that they show. */
#include "dedale/render/painter.h"

#include "shade.h"

/* In pixels. Cairo's numbers do not reach to a sprite that is all but at the eye, or a speck. */
#define LARGEST 30000.0
#define SMALLEST 0.2

/* Texels are kept in columns, so the picture is on its side. */
cairo_pattern_t *painter_pattern_new(const Texture *texture, Vec corner, Vec size)
{
    int level = texture_level_for(texture->mipmaps[0][0].height / size.y / 1.5);
    const Mipmap *mipmap = &texture->mipmaps[MIN(level, texture->smallest)][0];
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (unsigned char *)&texture->texels[mipmap->start], CAIRO_FORMAT_ARGB32, mipmap->height,
        mipmap->width, 4 * mipmap_stride(mipmap));
    double across = mipmap->width / size.x, down = mipmap->height / size.y;
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(surface);
    cairo_pattern_set_matrix(
        pattern, &(cairo_matrix_t){0, across, down, 0, -corner.y * down, -corner.x * across});
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
    return pattern;
}

static cairo_pattern_t *pattern_of(const Sight *sight, const Sprite *sprite)
{
    const Camera *camera = &sight->camera;
    double scale = camera_focal_length(camera) * sprite->shape.at_zero;
    double aside =
        vec_cross(vec_sub(sprite->at, camera->pose.at), vec_from_heading(camera->pose.heading));
    Vec corner = {camera->width / 2.0 + (aside - sprite->size.x / 2) * scale,
                  camera_horizon(camera) - (sprite->shape.face.top - camera->z) * scale};
    return painter_pattern_new(
        asset_cell(sprite->shape.face.material.asset, sight->stage.seconds, sprite->view), corner,
        vec_scale(sprite->size, scale));
}

static bool is_in_range(const Sight *sight, const Sprite *sprite)
{
    Vec size = vec_scale(sprite->size, sprite->shape.at_zero * camera_focal_length(&sight->camera));
    return MIN(size.x, size.y) > SMALLEST && MAX(size.x, size.y) < LARGEST;
}

static void trace_spans(cairo_t *cr, const Sheet *sheet)
{
    const Spans *spans = &sheet->spans;
    for (int i = 0, end; i < STRIP; i = end) {
        end = i + 1;
        while (end < STRIP && spans->top[end] == spans->top[i] &&
               spans->bottom[end] == spans->bottom[i])
            end++;
        if (spans->top[i] < spans->bottom[i])
            cairo_rectangle(cr, sheet->strip * STRIP + i, spans->top[i], end - i,
                            spans->bottom[i] - spans->top[i]);
    }
}

/* The see-through walls in front have been painted already, so it must take their colour itself. */
static void paint_veils_over(cairo_t *cr, const Sight *sight, guint first, const Sprite *sprite,
                             cairo_pattern_t *picture)
{
    for (guint i = first; i < sight->veils->len; i++) {
        const Sheet *sheet = sheet_at(sight->veils, i);
        int x = sheet->strip * STRIP;
        if (sheet->kind != SHEET_WALL || x >= sprite->shape.right ||
            x + STRIP <= sprite->shape.left)
            continue;
        const Trapezoid *wall = sight_trapezoid(sight, sheet->index);
        Rgb colour = shade_lit(colour_to_rgb(wall->face.material.colour), wall->normal);
        cairo_save(cr);
        trace_spans(cr, sheet);
        cairo_clip(cr);
        cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, SHADE_VEIL);
        cairo_mask(cr, picture);
        cairo_restore(cr);
    }
}

void painter_paint_sprites(cairo_t *cr, const Sight *sight)
{
    const GArray *veils = sight->veils;
    if (sight->camera.tilts)
        return;
    guint last_wall = veils->len;
    while (last_wall > 0 && sheet_at(veils, last_wall - 1)->kind != SHEET_WALL)
        last_wall--;
    for (guint i = 0; i < veils->len;) {
        const Sheet *sheet = sheet_at(veils, i);
        const Sprite *sprite =
            sheet->kind == SHEET_SPRITE ? sight_sprite(sight, sheet->index) : NULL;
        if (!sprite || !is_in_range(sight, sprite)) {
            i++;
            continue;
        }
        cairo_save(cr);
        for (; i < veils->len && sheet_at(veils, i)->kind == SHEET_SPRITE &&
               sheet_at(veils, i)->index == sheet->index;
             i++)
            trace_spans(cr, sheet_at(veils, i));
        cairo_clip(cr);
        g_autoptr(cairo_pattern_t) picture = pattern_of(sight, sprite);
        cairo_set_source(cr, picture);
        cairo_paint(cr);
        if (i < last_wall)
            paint_veils_over(cr, sight, i, sprite, picture);

        cairo_restore(cr);
    }
}
