#include "dedale/render/painter.h"

#include "shade.h"

/* However far a wall is, it reaches the centres of the pixels on either side of the horizon. */
#define LEAST_HALF_HEIGHT 0.55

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
    double rise = (z - camera->z) * focal_length;
    edge.nearest = MIN(edge.nearest, (camera->height / 2.0 + 1) / MAX(fabs(rise), 1e-9));
    edge.farthest = MIN(edge.farthest, edge.nearest);
    double one = x_of_nearness(&edge, edge.farthest), other = x_of_nearness(&edge, edge.nearest);
    const double xs[] = {edge.left, MIN(one, other), MAX(one, other), edge.right};
    for (int i = 0; i < 4; i++) {
        double x = xs[rightwards ? i : 3 - i];
        cairo_line_to(cr, x, camera->height / 2.0 - rise * trapezoid_nearness(&edge, x));
    }
}

/* Its sides are on whole pixels, so neighbours meet exactly and nothing behind shows between them.
 */
static void fill_trapezoid(cairo_t *cr, const Camera *camera, Trapezoid trapezoid)
{
    double focal_length = camera_focal_length(camera);
    double least =
        2 * LEAST_HALF_HEIGHT / (trapezoid.face.top - trapezoid.face.bottom) / focal_length;
    trapezoid.right += will_be_scaled(cr);
    trapezoid.farthest = MAX(trapezoid.farthest, least);
    trapezoid.nearest = MAX(trapezoid.nearest, least);
    trace_edge(cr, camera, focal_length, trapezoid, trapezoid.face.top, true);
    trace_edge(cr, camera, focal_length, trapezoid, trapezoid.face.bottom, false);
    cairo_fill(cr);
}

static void add_stop(cairo_pattern_t *gradient, const Trapezoid *trapezoid, double x, Rgb lit,
                     double height)
{
    Rgb colour = shade_hazed(lit, trapezoid_nearness(trapezoid, x) * height);
    cairo_pattern_add_color_stop_rgb(gradient,
                                     (x - trapezoid->left) / (trapezoid->right - trapezoid->left),
                                     colour.red, colour.green, colour.blue);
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

/* Row by row, which Cairo does far faster than an upright gradient. */
static void paint_backdrop(cairo_t *cr, const World *world, const Camera *camera)
{
    double focal_length = camera_focal_length(camera);
    double eye_above_floor = MAX(fabs(camera->z - world_storey(world).floor), 1e-9);
    int row_height = will_be_scaled(cr) ? 4 : 1;
    for (int row = 0; row < camera->height; row++) {
        double elevation = (camera->height / 2.0 - row - 0.5) / focal_length;
        set_source(cr, elevation > 0
                           ? shade_sky(elevation)
                           : shade_floor(-elevation / eye_above_floor * world->scale.height));
        cairo_rectangle(cr, 0, row, camera->width, row_height);
        cairo_fill(cr);
    }
}

void painter_paint(cairo_t *cr, const World *world, const Sight *sight, Tint tint)
{
    painter_paint_some(cr, world, sight, tint, (int)sight->trapezoids->len);
}

void painter_paint_some(cairo_t *cr, const World *world, const Sight *sight, Tint tint, int count)
{
    paint_backdrop(cr, world, &sight->camera);
    for (int turn = 1; turn <= count; turn++) {
        const Trapezoid *trapezoid = sight_painted(sight, turn);
        Rgb colour = colour_to_rgb(trapezoid->face.colour);
        if (tint.apply)
            colour = tint.apply(trapezoid->fragment, colour, tint.data);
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

static void fill_with_number(cairo_t *cr, const Sight *sight, int index, int number)
{
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    set_source(cr, colour_to_rgb((Colour)number));
    fill_trapezoid(cr, &sight->camera, *sight_trapezoid(sight, index));
}

void painter_paint_numbers(cairo_t *cr, const World *world, const Sight *sight)
{
    cairo_save(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_paint(cr);
    for (int i = (int)sight->trapezoids->len - 1; i >= 0; i--) {
        int fragment = sight_trapezoid(sight, i)->fragment;
        fill_with_number(cr, sight, i, world->tree->fragments[fragment].segment + 1);
    }
    cairo_restore(cr);
}

int painter_pick(const Sight *sight, int x, int y)
{
    uint32_t pixel = 0;
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create_for_data((unsigned char *)&pixel, CAIRO_FORMAT_RGB24, 1, 1, 4);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_translate(cr, -x, -y);
    for (int i = 0; i < (int)sight->trapezoids->len; i++) {
        const Trapezoid *trapezoid = sight_trapezoid(sight, i);
        if (x < trapezoid->left || x >= trapezoid->right)
            continue;
        fill_with_number(cr, sight, i, 1);
        cairo_surface_flush(surface);
        if (pixel & 1)
            return trapezoid->fragment;
    }
    return BSP_NONE;
}
