#include "svg_shapes.h"

#define BLACK COLOUR(0U)
#define WHITE COLOUR(0xffffffU)

/* Those in reserve count too, so that uses of uses cannot multiply without end. */
enum { MOST_STROKES = 2 * LEVEL_WALL_LIMIT };

typedef struct {
    Vec from, to;
    Colour stroke, fill;
    int line;
    bool in_reserve;
} Stroke;

/* The strokes of an element that has an id. */
typedef struct {
    char *id;
    guint first, end;
    cairo_matrix_t outer;
    Box view; /* a symbol's */
    bool in_reserve;
} Definition;

struct Drawing {
    Reader *reader;
    GArray *strokes;
    GPtrArray *open;        /* of Definition, or NULL, for each element that is */
    GTree *definitions;     /* by id */
    const Element *element; /* that is being traced */
    guint backdrop_end;     /* the first shape's strokes end here, if it may be the background */
    Colour paper;           /* of a background that says that it fills the page */
};

static void definition_free(void *data)
{
    Definition *definition = data;
    if (definition)
        g_free(definition->id);
    g_free(definition);
}

Drawing *drawing_new(Reader *reader)
{
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){reader,
                         g_array_new(FALSE, FALSE, sizeof(Stroke)),
                         g_ptr_array_new_with_free_func(definition_free),
                         g_tree_new_full(svg_compare_names, NULL, NULL, definition_free),
                         NULL,
                         0,
                         COLOUR_UNSAID};
    return drawing;
}

void drawing_free(Drawing *drawing)
{
    g_array_unref(drawing->strokes);
    g_ptr_array_unref(drawing->open);
    g_tree_unref(drawing->definitions);
    g_free(drawing);
}

static Stroke stroke_at(const Drawing *drawing, guint index)
{
    return g_array_index(drawing->strokes, Stroke, index);
}

static bool add_stroke(Drawing *drawing, Stroke stroke, const cairo_matrix_t *matrix)
{
    if (drawing->strokes->len == MOST_STROKES)
        return reader_refuse_wall(drawing->reader, drawing->element->line);
    cairo_matrix_transform_point(matrix, &stroke.from.x, &stroke.from.y);
    cairo_matrix_transform_point(matrix, &stroke.to.x, &stroke.to.y);
    g_array_append_val(drawing->strokes, stroke);
    return true;
}

static bool on_line(Vec from, Vec to, void *data)
{
    Drawing *drawing = data;
    const Element *element = drawing->element;
    Stroke stroke = {from,
                     to,
                     style_stroke(&element->style),
                     style_fill(&element->style),
                     element->line,
                     element->in_reserve};
    /* A bare line can only be meant to show, perhaps by a style that is not understood here. */
    if (g_str_equal(element->name, "line"))
        stroke.fill = stroke.stroke == SVG_NONE ? SVG_NONE : COLOUR_UNSAID;
    return vec_distance(from, to) == 0 || add_stroke(drawing, stroke, &element->matrix);
}

static bool add_use(Drawing *drawing, const Element *use)
{
    const char *link =
        element_text(use, "href") ? element_text(use, "href") : element_text(use, "xlink:href");
    const Definition *used =
        link && link[0] == '#' ? g_tree_lookup(drawing->definitions, link + 1) : NULL;
    cairo_matrix_t matrix = used ? used->outer : use->matrix, placed = use->matrix;
    if (!used || cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS) {
        reader_notice_at(drawing->reader, NOTICE_UNKNOWN_USE, use->line);
        return true;
    }
    element_place(use, used->view, &placed);
    cairo_matrix_multiply(&matrix, &matrix, &placed);
    for (guint i = used->first; i < used->end; i++) {
        Stroke stroke = stroke_at(drawing, i);
        stroke.in_reserve = use->in_reserve || (stroke.in_reserve && !used->in_reserve);
        stroke.stroke = stroke.stroke != COLOUR_UNSAID ? stroke.stroke : use->style.stroke;
        stroke.fill = stroke.fill != COLOUR_UNSAID ? stroke.fill : use->style.fill;
        if (!add_stroke(drawing, stroke, &matrix))
            return false;
    }
    return true;
}

static bool add_shape(Drawing *drawing, const Element *element)
{
    Colour stroke = style_stroke(&element->style), fill = style_fill(&element->style);
    bool only_filled = fill != SVG_NONE && (!paint_shows(stroke) || stroke == fill) &&
                       !g_str_equal(element->name, "line");
    if (only_filled && g_str_equal(element->name, "rect") &&
        g_strcmp0(element_text(element, "width"), "100%") == 0 &&
        g_strcmp0(element_text(element, "height"), "100%") == 0) {
        drawing->paper = MAX(fill, BLACK);
        return true;
    }
    bool is_first =
        drawing->strokes->len == 0 || stroke_at(drawing, drawing->strokes->len - 1).in_reserve;
    Pen pen = {.line = on_line,
               .data = drawing,
               .closes = only_filled && paint_shows(fill) && !paint_shows(stroke)};
    if (!svg_trace_shape(&pen, element))
        reader_notice_at(drawing->reader, NOTICE_BAD_SHAPE, element->line);
    svg_move(&pen, pen.at);
    if (is_first && only_filled && !element->in_reserve && drawing->backdrop_end == 0)
        drawing->backdrop_end = drawing->strokes->len;
    return !pen.stopped;
}

bool drawing_open(Drawing *drawing, const Element *element, const cairo_matrix_t *outer)
{
    const char *id = element_text(element, "id");
    Definition definition = {g_strdup(id),
                             drawing->strokes->len,
                             0,
                             *outer,
                             g_str_equal(element->name, "symbol") ? element_view_box(element)
                                                                  : box_empty(),
                             element->in_reserve};
    g_ptr_array_add(drawing->open, id ? g_memdup2(&definition, sizeof definition) : NULL);
    drawing->element = element;
    if (element->style.undisplayed || element->style.invisible == SAID_YES)
        return true;
    if (!element->in_reserve &&
        (g_str_equal(element->name, "text") || g_str_equal(element->name, "image")))
        reader_notice_at(drawing->reader, NOTICE_NO_SHAPE, element->line);
    return g_str_equal(element->name, "use") ? add_use(drawing, element)
                                             : add_shape(drawing, element);
}

void drawing_close(Drawing *drawing)
{
    Definition *definition = g_ptr_array_steal_index(drawing->open, drawing->open->len - 1);
    if (!definition)
        return;
    definition->end = drawing->strokes->len;
    g_tree_replace(drawing->definitions, definition->id, definition);
}

/* Of the strokes that show, among some. */
static Box bounds_of(const Drawing *drawing, guint first, guint end, int *count)
{
    Box bounds = box_empty();
    *count = 0;
    for (guint i = first; i < end; i++) {
        Stroke stroke = stroke_at(drawing, i);
        bounds =
            stroke.in_reserve ? bounds : box_union(bounds, box_between(stroke.from, stroke.to));
        *count += !stroke.in_reserve;
    }
    return bounds;
}

/* The background is a first shape that is four-sided, only filled, and behind all the rest. */
static bool has_backdrop(const Drawing *drawing)
{
    int sides, others;
    Box backdrop = bounds_of(drawing, 0, drawing->backdrop_end, &sides);
    Box rest = bounds_of(drawing, drawing->backdrop_end, drawing->strokes->len, &others);
    backdrop = box_grow(backdrop, box_extent(backdrop) / 50);
    return (sides == 3 || sides == 4) && others > 0 && box_contains(backdrop, rest.min) &&
           box_contains(backdrop, rest.max);
}

/* Black is only what ink is, and says nothing of a wall. SVG_NONE for a stroke that does not show.
 */
static Colour colour_of(Stroke stroke, Colour paper)
{
    Colour colour = paint_shows(stroke.stroke) ? stroke.stroke : stroke.fill;
    if (stroke.in_reserve || colour == paper)
        return SVG_NONE;
    return colour == BLACK ? COLOUR_UNSAID : colour;
}

/* SVG's y points down. */
static bool point_of(Vec place, Point *point)
{
    bool in_range = fabs(place.x) <= coord_to_units(COORD_LIMIT) &&
                    fabs(place.y) <= coord_to_units(COORD_LIMIT);
    *point = in_range ? point_from_vec((Vec){place.x, -place.y}) : (Point){0, 0};
    return in_range;
}

typedef struct {
    Segment ends; /* the lesser first */
    guint stroke;
} Rim;

static int compare_sides(const void *one, const void *other)
{
    const Segment *a = one, *b = other;
    return point_equal(a->a, b->a) ? point_compare(a->b, b->b) : point_compare(a->a, b->a);
}

/* Two filled cells of one colour are one shape, with no wall between them. */
static void drop_shared_sides(Drawing *drawing)
{
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Rim));
    for (guint i = 0; i < drawing->strokes->len; i++) {
        Stroke stroke = stroke_at(drawing, i);
        Point a, b;
        if (!stroke.in_reserve && !paint_shows(stroke.stroke) && point_of(stroke.from, &a) &&
            point_of(stroke.to, &b))
            g_array_append_vals(
                sides, &(Rim){point_compare(a, b) < 0 ? (Segment){a, b} : (Segment){b, a}, i}, 1);
    }
    g_array_sort(sides, compare_sides);
    for (guint i = 1; i < sides->len; i++) {
        const Rim *side = &g_array_index(sides, Rim, i);
        Stroke *one = &g_array_index(drawing->strokes, Stroke, side[-1].stroke),
               *other = &g_array_index(drawing->strokes, Stroke, side->stroke);
        if (compare_sides(side - 1, side) == 0 && one->fill == other->fill &&
            vec_dot(vec_sub(one->to, one->from), vec_sub(other->to, other->from)) < 0)
            one->in_reserve = other->in_reserve = true;
    }
}

bool drawing_finish(Drawing *drawing)
{
    guint first = !drawing->paper && has_backdrop(drawing) ? drawing->backdrop_end : 0;
    Colour paper = first > 0 ? MAX(stroke_at(drawing, first - 1).fill, BLACK) : drawing->paper;
    drop_shared_sides(drawing);
    for (guint i = first; i < drawing->strokes->len; i++) {
        Stroke stroke = stroke_at(drawing, i);
        bool stroked = paint_shows(stroke.stroke);
        Wall model = {.colour = colour_of(stroke, paper ? paper : (stroked ? SVG_NONE : WHITE))};
        Segment ends;
        if (model.colour == SVG_NONE && stroked && !stroke.in_reserve)
            reader_notice_at(drawing->reader, NOTICE_PAPER_STROKE, stroke.line);
        if (model.colour == SVG_NONE)
            continue;
        if (!point_of(stroke.from, &ends.a) || !point_of(stroke.to, &ends.b))
            return reader_refuse(drawing->reader, (Place){stroke.line, 1},
                                 "this shape is past the limit of ±10,000,000");
        if (!point_equal(ends.a, ends.b) &&
            !reader_add_wall(drawing->reader, ends, model, stroke.line))
            return false;
    }
    return drawing->reader->level->wall_count > 0 ||
           reader_refuse(drawing->reader, (Place){1, 1},
                         "this SVG has no lines or shapes to make walls of");
}
