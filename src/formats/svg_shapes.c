#include "svg_shapes.h"

const char *element_text(const Element *element, const char *name)
{
    for (const char **pair = element->attributes; pair && *pair; pair += 2) {
        if (pair[0][0] == name[0] && g_str_equal(pair[0], name))
            return pair[1];
    }
    return NULL;
}

double element_length(const Element *element, const char *name)
{
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}, {"pt", 96.0 / 72}, {"pc", 16}};
    const char *text = element_text(element, name);
    double value;
    if (!text || !svg_take_number(&text, &value))
        return 0;
    if (*text == '%')
        return value / 100 *
               (strchr(name, 'y') || name[0] == 'h' ? element->page.y : element->page.x);
    for (size_t i = 0; *text && i < G_N_ELEMENTS(units); i++)
        value *= g_str_equal(text, units[i].name) ? units[i].pixels : 1;
    return value;
}

static Vec pair_of(const Element *element, const char *x, const char *y)
{
    return (Vec){element_length(element, x), element_length(element, y)};
}

Box element_view_box(const Element *element)
{
    const char *text = element_text(element, "viewBox");
    double values[4];
    for (int i = 0; i < 4; i++) {
        if (!text || !svg_take_number(&text, &values[i]) || (i >= 2 && values[i] <= 0))
            return box_empty();
    }
    return (Box){{values[0], values[1]}, {values[0] + values[2], values[1] + values[3]}};
}

void element_place(const Element *element, Box view, cairo_matrix_t *matrix)
{
    Vec corner = pair_of(element, "x", "y"), size = pair_of(element, "width", "height");
    cairo_matrix_translate(matrix, corner.x, corner.y);
    if (box_is_empty(view) || size.x <= 0 || size.y <= 0)
        return;
    double scale = MIN(size.x / box_size(view).x, size.y / box_size(view).y);
    cairo_matrix_translate(matrix, size.x / 2, size.y / 2);
    cairo_matrix_scale(matrix, scale, scale);
    cairo_matrix_translate(matrix, -box_centre(view).x, -box_centre(view).y);
}

/* An ellipse is one whose corners are all rounding. */
static void trace_rounded_box(Pen *pen, Box box, Vec radii)
{
    const Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    Vec way = {1, 0};
    if (!(box_size(box).x > 0 && box_size(box).y > 0))
        return;
    radii = (Vec){CLAMP(radii.x, 0, box_size(box).x / 2), CLAMP(radii.y, 0, box_size(box).y / 2)};
    svg_move(pen, (Vec){box.min.x + radii.x, box.min.y});
    for (int i = 1; i <= 4; i++) {
        Vec corner = corners[i % 4];
        svg_line(pen, vec_sub(corner, (Vec){way.x * radii.x, way.y * radii.y}));
        way = vec_left(way);
        svg_arc(pen, radii, 0, false, true,
                vec_add(corner, (Vec){way.x * radii.x, way.y * radii.y}));
    }
}

static Vec radii_of(const Element *element)
{
    Vec radii = g_str_equal(element->name, "circle") ? pair_of(element, "r", "r")
                                                     : pair_of(element, "rx", "ry");
    return (Vec){radii.x != 0 ? radii.x : radii.y, radii.y != 0 ? radii.y : radii.x};
}

static bool trace_points(Pen *pen, const char *text, bool closed)
{
    Vec point;
    for (int i = 0; !pen->stopped && svg_take_number(&text, &point.x); i++) {
        if (!svg_take_number(&text, &point.y))
            return false;
        (i == 0 ? svg_move : svg_line)(pen, point);
    }
    if (closed)
        svg_line(pen, pen->start);
    return *text == '\0';
}

bool svg_trace_shape(Pen *pen, const Element *element)
{
    const char *name = element->name;
    const char *data = element_text(element, "d"), *points = element_text(element, "points");
    if (g_str_equal(name, "path") && data)
        return svg_path(pen, data);
    if ((g_str_equal(name, "polyline") || g_str_equal(name, "polygon")) && points)
        return trace_points(pen, points, g_str_equal(name, "polygon"));
    if (g_str_equal(name, "line")) {
        svg_move(pen, pair_of(element, "x1", "y1"));
        svg_line(pen, pair_of(element, "x2", "y2"));
    } else if (g_str_equal(name, "rect")) {
        Vec corner = pair_of(element, "x", "y");
        trace_rounded_box(pen, (Box){corner, vec_add(corner, pair_of(element, "width", "height"))},
                          radii_of(element));
    } else if (g_str_equal(name, "circle") || g_str_equal(name, "ellipse")) {
        Vec centre = pair_of(element, "cx", "cy"), radii = radii_of(element);
        trace_rounded_box(pen, (Box){vec_sub(centre, radii), vec_add(centre, radii)}, radii);
    }
    return true;
}
