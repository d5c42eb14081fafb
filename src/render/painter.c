#include "dedale/render/painter.h"

#include "polygons.h"
#include "shade.h"

static void set_source(cairo_t *cr, Rgb colour)
{
    cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

/* Then shapes that only touched would show seams, so they are made to overlap. */
static bool will_be_scaled(cairo_t *cr)
{
    return cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE;
}

/* Where the trapezoid has a given nearness, or the side of it that comes closest. */
static double x_of_nearness(const Trapezoid *trapezoid, double nearness)
{
    if (trapezoid->slope == 0)
        return trapezoid->left;
    double x = (nearness - trapezoid->at_zero) / trapezoid->slope;
    return CLAMP(x, trapezoid->left, trapezoid->right);
}

/* Traces the edge at height `z`. It is bent flat where it leaves the screen, because Cairo goes
 * wrong on the huge coordinates that a close wall has. */
static void trace_edge(cairo_t *cr, const Camera *camera, double focal_length, Trapezoid edge,
                       double z, bool rightwards)
{
    double rise = (z - camera->z) * focal_length, horizon = camera_horizon(camera);
    edge.nearest = MIN(edge.nearest, (MAX(fabs(horizon), fabs(camera->height - horizon)) + 1) /
                                         MAX(fabs(rise), 1e-9));
    edge.farthest = MIN(edge.farthest, edge.nearest);
    double one = x_of_nearness(&edge, edge.farthest), other = x_of_nearness(&edge, edge.nearest);
    const double xs[] = {edge.left, MIN(one, other), MAX(one, other), edge.right};
    for (int i = 0; i < 4; i++) {
        double x = xs[rightwards ? i : 3 - i];
        cairo_line_to(cr, x, horizon - rise * trapezoid_nearness(&edge, x));
    }
}

/* Its sides are on whole pixels, so neighbours meet exactly and nothing behind shows between them.
 */
static void fill_trapezoid(cairo_t *cr, const Camera *camera, Trapezoid trapezoid)
{
    double focal_length = camera_focal_length(camera);
    trapezoid.right += will_be_scaled(cr);
    trace_edge(cr, camera, focal_length, trapezoid, trapezoid.face.top, true);
    trace_edge(cr, camera, focal_length, trapezoid, trapezoid.face.bottom, false);
    cairo_fill(cr);
}

static void add_stop(cairo_pattern_t *gradient, const Trapezoid *trapezoid, double x, Rgb lit,
                     double height)
{
    Rgb colour = shade_hazed(lit, trapezoid_nearness(trapezoid, x) * height);
    cairo_pattern_add_color_stop_rgba(
        gradient, (x - trapezoid->left) / (trapezoid->right - trapezoid->left), colour.red,
        colour.green, colour.blue, trapezoid_is_see_through(trapezoid) ? SHADE_VEIL : 1);
}

static void set_shaded_source(cairo_t *cr, const Trapezoid *trapezoid, Rgb colour, double height)
{
    Rgb lit = shade_lit(colour, trapezoid->normal);
    cairo_pattern_t *gradient =
        cairo_pattern_create_linear(trapezoid->left, 0, trapezoid->right, 0);
    add_stop(gradient, trapezoid, trapezoid->left, lit, height);
    add_stop(gradient, trapezoid, trapezoid->right, lit, height);
    for (int knot = 0; knot < SHADE_KNOTS; knot++) {
        double x = x_of_nearness(trapezoid, shade_knot(knot) / height);
        if (x > trapezoid->left && x < trapezoid->right)
            add_stop(gradient, trapezoid, x, lit, height);
    }
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

/* `elevation` is the tangent of the angle above the horizon. */
static Rgb backdrop_colour(const World *world, const Camera *camera, double elevation)
{
    const Space *space =
        world_top_space(world, world->level->is_solid_outside ? STACK_VOID : STACK_PLAIN);
    const Flat *flat = world_flat(world, elevation > 0 ? space->ceiling.flat : space->floor.flat);
    double rise = flat->plane.z - camera->z;
    if (flat->is_sky || rise * elevation <= 0)
        return shade_sky(world->level->looks, MAX(elevation, 0));
    return shade_flat(flat->material.colour, elevation / rise * world->scale.height);
}

/* Row by row, which Cairo does far faster than an upright gradient. */
static void paint_backdrop(cairo_t *cr, const World *world, const Camera *camera)
{
    double focal_length = camera_focal_length(camera);
    int row_height = will_be_scaled(cr) ? 4 : 1;
    for (int row = 0; row < camera->height; row++) {
        double elevation = (camera_horizon(camera) - row - 0.5) / focal_length;
        if (camera->tilts)
            elevation = tan(CLAMP(camera->pitch * G_PI / 180 +
                                      atan((camera->height / 2.0 - row - 0.5) / focal_length),
                                  -1.57, 1.57));
        set_source(cr, backdrop_colour(world, camera, elevation));
        cairo_rectangle(cr, 0, row, camera->width, row_height);
        cairo_fill(cr);
    }
}

/* Trapezoids on a backdrop do only while there is one floor, and upright things stay upright. */
static bool needs_polygons(const Sight *sight)
{
    return sight->camera.tilts || sight->stage.world->borders;
}

Pick painter_pick(const Sight *sight, int x, int y)
{
    return sight->camera.tilts ? polygons_pick(sight, x, y) : sight_pick(sight, x, y);
}

void painter_paint(cairo_t *cr, const World *world, const Sight *sight, Tint tint)
{
    painter_paint_some(cr, world, sight, tint, (int)sight->trapezoids->len);
}

void painter_paint_some(cairo_t *cr, const World *world, const Sight *sight, Tint tint, int count)
{
    paint_backdrop(cr, world, &sight->camera);
    if (needs_polygons(sight)) {
        polygons_paint(cr, sight, tint, count);
        return;
    }
    for (int turn = 1; turn <= count; turn++) {
        const Trapezoid *trapezoid = sight_painted(sight, turn);
        Wash wash = tint_wash(tint, trapezoid->fragment);
        Rgb colour =
            rgb_mix(colour_to_rgb(trapezoid->face.material.colour), wash.colour, wash.share);
        set_shaded_source(cr, trapezoid, colour, world->scale.height);
        fill_trapezoid(cr, &sight->camera, *trapezoid);
    }
}

cairo_surface_t *painter_count_layers(const Sight *sight, int count)
{
    cairo_surface_t *layers =
        cairo_image_surface_create(CAIRO_FORMAT_A8, sight->camera.width, sight->camera.height);
    g_autoptr(cairo_t) cr = cairo_create(layers);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(cr, CAIRO_OPERATOR_ADD);
    cairo_set_source_rgba(cr, 0, 0, 0, 1.0 / 255);
    for (int turn = 1; turn <= count; turn++)
        fill_trapezoid(cr, &sight->camera, *sight_painted(sight, turn));
    cairo_surface_flush(layers);
    return layers;
}

void painter_paint_numbers(cairo_t *cr, const World *world, const Sight *sight)
{
    cairo_save(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_paint(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    if (needs_polygons(sight))
        polygons_paint_numbers(cr, sight);
    for (int turn = 1; !needs_polygons(sight) && turn <= (int)sight->trapezoids->len; turn++) {
        const Trapezoid *trapezoid = sight_painted(sight, turn);
        set_source(cr, colour_to_rgb((Colour)world_wall_number(world, trapezoid->fragment)));
        fill_trapezoid(cr, &sight->camera, *trapezoid);
    }
    cairo_restore(cr);
}
