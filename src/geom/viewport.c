#include "dedale/geom/viewport.h"

/* From the whole range of coordinates in 200 pixels, to 20 pixels for a millionth. */
#define LEAST_ZOOM 1e-5
#define MOST_ZOOM 2e7
#define FARTHEST_CENTRE 2e7

Box viewport_box(const Viewport *view, double margin)
{
    return box_between(
        viewport_from_pixel(view, (Vec){-margin, -margin}),
        viewport_from_pixel(view, (Vec){view->width + margin, view->height + margin}));
}

void viewport_pan(Viewport *view, Vec pixels)
{
    view->centre.x =
        CLAMP(view->centre.x - pixels.x / view->zoom, -FARTHEST_CENTRE, FARTHEST_CENTRE);
    view->centre.y =
        CLAMP(view->centre.y + pixels.y / view->zoom, -FARTHEST_CENTRE, FARTHEST_CENTRE);
}

void viewport_zoom(Viewport *view, Vec pixel, double factor)
{
    Vec held = viewport_from_pixel(view, pixel);
    view->zoom = CLAMP(view->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    viewport_pan(view, vec_sub(pixel, viewport_to_pixel(view, held)));
}

void viewport_fit(Viewport *view, Box box, double margin)
{
    Vec size = box_size(box);
    double units_per_pixel =
        MAX(size.x / MAX(view->width - 2 * margin, 1), size.y / MAX(view->height - 2 * margin, 1));
    view->centre = box_centre(box);
    if (units_per_pixel > 0)
        view->zoom = CLAMP(1 / units_per_pixel, LEAST_ZOOM, MOST_ZOOM);
}
