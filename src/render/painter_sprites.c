/* The painter's sprites: drawn last, and clipped to where the sight says that they show. */
#include "dedale/render/painter.h"

#include "shade.h"

/* In pixels. Cairo's numbers do not reach to a sprite that is all but at the eye, or a speck. */
#define LARGEST 30000.0
#define SMALLEST 0.2

enum { SLICE = 3 };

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

/* How far a column's ray meets a sprite from its left side, as a share of its width. */
static double share_across(const Sight *sight, const Sprite *sprite, double x)
{
    const Camera *camera = &sight->camera;
    Vec at =
        vec_step(camera->pose.at, camera_ray(camera, x), 1 / trapezoid_nearness(&sprite->shape, x));
    return (vec_dot(at, vec_left(sprite->shape.normal)) - sprite->shape.face.anchor.x) /
           sprite->figure.size.x;
}

/* Right for the columns from `left` to `right`. NULL if it is out of Cairo's range. */
static cairo_pattern_t *pattern_of(const Sight *sight, const Sprite *sprite, int left, int right)
{
    const Camera *camera = &sight->camera;
    double scale =
        camera_focal_length(camera) * trapezoid_nearness(&sprite->shape, (left + right) / 2.0);
    double first = share_across(sight, sprite, left);
    Vec size = {(right - left) / (share_across(sight, sprite, right) - first),
                sprite->figure.size.y * scale};
    Vec corner = {left - first * size.x,
                  camera_horizon(camera) - (sprite->shape.face.top - camera->z) * scale};
    bool in_range = size.x > SMALLEST && size.y > SMALLEST && size.x < LARGEST && size.y < LARGEST;
    return in_range ? painter_pattern_new(sprite_texture(sight, &sprite->figure, sprite->view),
                                          corner, size)
                    : NULL;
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

/* Cairo has no perspective, so what hangs at a slant is painted in narrow slices. `later` is the
 * first of the veils that are in front. */
static void paint_sprite(cairo_t *cr, const Sight *sight, const Sprite *sprite, guint later)
{
    const Trapezoid *shape = &sprite->shape;
    int width = sprite->figure.is_hung ? SLICE : shape->right - shape->left;
    Wash wash = sprite->figure.wash;
    for (int x = shape->left; x < shape->right; x += width) {
        g_autoptr(cairo_pattern_t) picture = pattern_of(sight, sprite, x, x + width);
        if (!picture)
            continue;
        cairo_save(cr);
        cairo_rectangle(cr, x, 0, width, sight->camera.height);
        cairo_clip(cr);
        cairo_set_source(cr, picture);
        cairo_paint(cr);
        cairo_set_source_rgba(cr, wash.colour.red, wash.colour.green, wash.colour.blue, wash.share);
        cairo_mask(cr, picture);
        paint_veils_over(cr, sight, later, sprite, picture);
        cairo_restore(cr);
    }
}

void painter_paint_sprites(cairo_t *cr, const Sight *sight)
{
    const GArray *veils = sight->veils;
    guint last_wall = veils->len;
    while (last_wall > 0 && sheet_at(veils, last_wall - 1)->kind != SHEET_WALL)
        last_wall--;
    for (guint i = 0; !sight->camera.tilts && i < veils->len;) {
        const Sheet *sheet = sheet_at(veils, i);
        if (sheet->kind != SHEET_SPRITE) {
            i++;
            continue;
        }
        cairo_save(cr);
        for (; i < veils->len && sheet_at(veils, i)->kind == SHEET_SPRITE &&
               sheet_at(veils, i)->index == sheet->index;
             i++)
            trace_spans(cr, sheet_at(veils, i));
        cairo_clip(cr);
        paint_sprite(cr, sight, sight_sprite(sight, sheet->index), i < last_wall ? i : veils->len);
        cairo_restore(cr);
    }
}
