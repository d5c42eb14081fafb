#include "polygons.h"

#include "dedale/geom/clip.h"
#include "polygon_list.h"
#include "shade.h"

/* From the eye: to the right, up the screen, and into it. */
typedef struct {
    double across, up, depth;
} Seen;

typedef struct {
    const Sight *sight;
    const Camera *camera;
    PolygonList list;
    double focal_length, centre; /* the second is the row that the camera points at */
    Vec ahead, tilt;             /* the second is the cosine and the sine of the pitch */
    GArray *outline, *spare;     /* of Seen */
} Easel;

static Easel easel_new(const Sight *sight)
{
    const Camera *camera = &sight->camera;
    return (Easel){sight,
                   camera,
                   polygon_list_new(sight),
                   camera_focal_length(camera),
                   camera->tilts ? camera->height / 2.0 : camera_horizon(camera),
                   vec_from_heading(camera->pose.heading),
                   vec_from_heading(camera->tilts ? camera->pitch : 0),
                   g_array_new(FALSE, FALSE, sizeof(Seen)),
                   g_array_new(FALSE, FALSE, sizeof(Seen))};
}

static void easel_clear(Easel *easel)
{
    polygon_list_clear(&easel->list);
    g_array_unref(easel->outline);
    g_array_unref(easel->spare);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Easel, easel_clear)

static const Polygon *polygon_at(const Easel *easel, guint index)
{
    return &g_array_index(easel->list.polygons, Polygon, index);
}

static Seen see(const Easel *easel, guint index)
{
    Corner corner = g_array_index(easel->list.corners, Corner, index);
    Vec to = vec_sub(corner.at, easel->camera->pose.at);
    Vec side_on = {vec_dot(to, easel->ahead), corner.z - easel->camera->z};
    return (Seen){vec_cross(to, easel->ahead), vec_cross(easel->tilt, side_on),
                  vec_dot(easel->tilt, side_on)};
}

static Vec on_screen(const Easel *easel, Seen seen)
{
    double scale = easel->focal_length / MAX(seen.depth, 1e-30);
    return (Vec){easel->camera->width / 2.0 + seen.across * scale, easel->centre - seen.up * scale};
}

static double dot(Seen a, Seen b)
{
    return a.across * b.across + a.up * b.up + a.depth * b.depth;
}

static void clip_outline(Easel *easel, Seen inward)
{
    GArray *from = easel->outline, *to = g_array_set_size(easel->spare, 0);
    for (guint i = 0; i < from->len; i++) {
        Seen p = g_array_index(from, Seen, i), q = g_array_index(from, Seen, (i + 1) % from->len);
        double at_p = dot(p, inward), at_q = dot(q, inward), share = at_p / (at_p - at_q);
        if (at_p >= 0)
            g_array_append_val(to, p);
        if (at_p * at_q < 0)
            g_array_append_vals(to,
                                &(Seen){p.across + (q.across - p.across) * share,
                                        p.up + (q.up - p.up) * share,
                                        p.depth + (q.depth - p.depth) * share},
                                1);
    }
    easel->outline = to;
    easel->spare = from;
}

/* Clips it to the four sides of the view, which leaves nothing behind the eye. Returns its nearness
 * in the middle, or 0 if it is out of view. */
static double trace(cairo_t *cr, Easel *easel, const Polygon *polygon)
{
    double half = easel->camera->width / 2.0 + 2, f = easel->focal_length, depth = 0;
    const Seen sides[] = {{f, 0, half},
                          {-f, 0, half},
                          {0, -f, easel->centre + 2},
                          {0, f, easel->camera->height + 2 - easel->centre}};
    g_array_set_size(easel->outline, polygon->corner_count);
    for (guint i = 0; i < polygon->corner_count; i++)
        g_array_index(easel->outline, Seen, i) = see(easel, polygon->first_corner + i);
    for (int i = 0; i < 4; i++)
        clip_outline(easel, sides[i]);
    for (guint i = 0; i < easel->outline->len; i++) {
        Seen seen = g_array_index(easel->outline, Seen, i);
        if (seen.depth > 0)
            cairo_line_to(cr, on_screen(easel, seen).x, on_screen(easel, seen).y);
        depth += seen.depth / easel->outline->len;
    }
    cairo_close_path(cr);
    return depth > 0 ? 1 / depth : 0;
}

/* Its corners are its foot's left and right, and its top left. A hung one is taken as a
 * parallelogram. */
static void paint_sprite(cairo_t *cr, const Easel *easel, const Polygon *polygon)
{
    const Figure *figure = &g_array_index(easel->sight->figures, Figure, polygon->index);
    Seen left = see(easel, polygon->first_corner), right = see(easel, polygon->first_corner + 1),
         top = see(easel, polygon->first_corner + 2);
    if (MIN(left.depth, MIN(right.depth, top.depth)) <= 0)
        return;
    Vec foot = on_screen(easel, left),
        size = vec_scale(figure->size, easel->focal_length / left.depth);
    Vec across = figure->is_hung ? vec_sub(on_screen(easel, right), foot) : (Vec){size.x, 0};
    Vec down = figure->is_hung ? vec_sub(foot, on_screen(easel, top)) : (Vec){0, size.y};
    Vec corner = vec_step(vec_sub(foot, down), across, figure->is_hung ? 0 : -0.5);
    double longest = MAX(vec_length(across), vec_length(down));
    Box screen = {{0, 0}, {easel->camera->width, easel->camera->height}};
    if (vec_cross(across, down) < longest || longest < 1 || longest > 4 * screen.max.x ||
        !box_overlaps(screen, box_around(corner, 2 * longest)))
        return;
    across = vec_scale(across, 1 / longest);
    down = vec_scale(down, 1 / longest);
    g_autoptr(cairo_pattern_t) picture = painter_pattern_new(
        sprite_texture(easel->sight, figure, 0), (Vec){0, 0}, (Vec){longest, longest});
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){across.x, across.y, down.x, down.y, corner.x, corner.y});
    cairo_set_source(cr, picture);
    cairo_rectangle(cr, 0, 0, longest, longest);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* A flat has one colour however it is cut, and is the paler the higher, so that steps read. */
static Rgb colour_of(const Easel *easel, const Polygon *polygon, double nearness, Tint tint)
{
    const Stage *stage = &easel->sight->stage;
    const World *world = stage->world;
    double brightness = 0.35 + 0.65 * stage_brightness(stage, polygon->light);
    if (polygon->kind == POLYGON_SKY)
        return shade_sky(world->level->looks, 0.2);
    if (polygon->kind == POLYGON_FLAT) {
        const Flat *flat = world_flat(world, polygon->index);
        double share =
            ((flat->low + flat->high) / 2 - world->lowest) / (world->highest - world->lowest);
        return rgb_mix((Rgb){0, 0, 0}, shade_storey(flat->material.colour, share), brightness);
    }
    Wash wash = tint_wash(tint, polygon->index);
    Rgb colour = rgb_mix(colour_to_rgb(polygon->material.colour), wash.colour, wash.share);
    nearness = easel->camera->tilts ? MAX(nearness * world->scale.height, 0.5)
                                    : nearness * world->scale.height;
    return rgb_mix((Rgb){0, 0, 0}, shade_hazed(shade_lit(colour, polygon->normal), nearness),
                   brightness);
}

/* Unsmoothed, since smoothed polygons that only touch let what is behind show between them. */
void polygons_paint(cairo_t *cr, const Sight *sight, Tint tint, int count)
{
    g_auto(Easel) easel = easel_new(sight);
    guint all = easel.list.polygons->len, shown = MAX(sight->trapezoids->len, 1);
    guint last = sight->camera.tilts || (guint)count >= sight->trapezoids->len
                     ? 0
                     : (guint)((guint64)all * (shown - (guint)count) / shown);
    bool is_image = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    cairo_save(cr);
    cairo_set_antialias(cr, is_image ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 0.6);
    for (guint i = all; i-- > last;) {
        const Polygon *polygon = polygon_at(&easel, i);
        if (polygon->kind == POLYGON_SPRITE) {
            paint_sprite(cr, &easel, polygon);
            continue;
        }
        Rgb colour = colour_of(&easel, polygon, trace(cr, &easel, polygon), tint);
        cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue,
                              polygon->kind == POLYGON_VEIL ? SHADE_VEIL : 1);
        /* From straight above, a wall is nothing but its outline. */
        bool from_above = sight->camera.tilts && sight->camera.pitch < -60;
        if (polygon->kind != POLYGON_VEIL &&
            (!is_image || (from_above && polygon->kind == POLYGON_FACE))) {
            cairo_set_line_width(cr, is_image ? 1 : 0.6);
            cairo_stroke_preserve(cr);
        }
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void polygons_paint_numbers(cairo_t *cr, const Sight *sight)
{
    g_auto(Easel) easel = easel_new(sight);
    for (guint i = easel.list.polygons->len; i-- > 0;) {
        const Polygon *polygon = polygon_at(&easel, i);
        Rgb number =
            colour_to_rgb(polygon->kind <= POLYGON_VEIL
                              ? (Colour)world_wall_number(sight->stage.world, polygon->index)
                              : 0);
        cairo_set_source_rgb(cr, number.red, number.green, number.blue);
        if (polygon->kind != POLYGON_SPRITE)
            trace(cr, &easel, polygon);
        cairo_fill(cr);
    }
}

/* Where the ray through a pixel meets a plane. */
static Vec point_on(const Easel *easel, Plane plane, Vec pixel)
{
    const Camera *camera = easel->camera;
    Vec side_on = vec_step(easel->tilt, vec_left(easel->tilt),
                           (easel->centre - pixel.y) / easel->focal_length);
    Vec way = vec_step(vec_scale(easel->ahead, side_on.x), vec_left(easel->ahead),
                       (camera->width / 2.0 - pixel.x) / easel->focal_length);
    double depth =
        (plane_at(plane, camera->pose.at) - camera->z) / (side_on.y - vec_dot(plane.slope, way));
    return vec_step(camera->pose.at, way, CLAMP(depth, 0, 1e7));
}

Pick polygons_pick(const Sight *sight, int x, int y)
{
    g_auto(Easel) easel = easel_new(sight);
    g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(nowhere);
    Vec pixel = {x + 0.5, y + 0.5};
    for (guint i = 0; i < easel.list.polygons->len; i++) {
        const Polygon *polygon = polygon_at(&easel, i);
        cairo_new_path(cr);
        if (polygon->kind == POLYGON_SPRITE || trace(cr, &easel, polygon) == 0 ||
            !cairo_in_fill(cr, pixel.x, pixel.y))
            continue;
        if (polygon->kind == POLYGON_FLAT)
            return (Pick){BSP_NONE, polygon->index,
                          point_on(&easel, stage_plane(&sight->stage, polygon->index), pixel)};
        return (Pick){polygon->kind == POLYGON_SKY ? BSP_NONE : polygon->index, BSP_NONE, {0, 0}};
    }
    return (Pick){BSP_NONE, BSP_NONE, {0, 0}};
}
