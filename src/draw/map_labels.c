/* Numbers on the walls' fronts, and marks where the tree cuts them, wherever there is room. */
#include "map_parts.h"

#include "dedale/geom/clip.h"

enum {
    CELL = 2,
    CELLS_PER_WALL_STEP = 8,
    PIXELS_PER_LABEL = 1000,
    MOST_ALWAYS_LABELLED = 100,
    MOST_MARKS = 1000,
    MOST_FRAGMENTS_TRIED = 20000
};

/* In pixels. */
#define NARROWEST_PASSAGE 16.0
#define SHORTEST_LABELLED 20.0
#define SHORTEST_MARKED 10.0
#define MARK_REACH 5.0
#define TYPE_SIZE 10.5

typedef struct {
    cairo_t *cr;
    const Map *map;
    Box in_view;
    PangoLayout *type;
    int columns, rows;
    bool *taken; /* for each cell of the view, whether a wall or a label covers it */
    int labels, marks, tried;
} Labeller;

static bool claim(Labeller *labeller, Vec centre, Vec size)
{
    int left = (int)((centre.x - size.x / 2) / CELL), right = (int)((centre.x + size.x / 2) / CELL);
    int top = (int)((centre.y - size.y / 2) / CELL), bottom = (int)((centre.y + size.y / 2) / CELL);
    if (left < 0 || top < 0 || right >= labeller->columns || bottom >= labeller->rows)
        return false;
    int width = right - left + 1;
    for (int row = top; row <= bottom; row++) {
        if (memchr(&labeller->taken[row * labeller->columns + left], true, (size_t)width))
            return false;
    }
    for (int row = top; row <= bottom; row++)
        memset(&labeller->taken[row * labeller->columns + left], true, (size_t)width);
    return true;
}

/* Returns how many cells that took. */
static int claim_wall(Labeller *labeller, const Segment *wall)
{
    Vec from = point_to_vec(wall->a), to = point_to_vec(wall->b);
    if (!clip_segment(labeller->in_view, &from, &to))
        return 0;
    from = viewport_to_pixel(&labeller->map->view, from);
    to = viewport_to_pixel(&labeller->map->view, to);
    int steps = (int)(vec_distance(from, to) / (2 * CELL)) + 1;
    for (int i = 0; i <= steps; i++)
        claim(labeller, vec_mix(from, to, (double)i / steps), (Vec){0, 0});
    return steps;
}

static Vec front_on_screen(const BspFragment *fragment)
{
    Vec front = vec_left(vec_unit(vec_sub(fragment->to, fragment->from)));
    return (Vec){front.x, -front.y};
}

static void draw_label(Labeller *labeller, const BspFragment *fragment)
{
    const Map *map = labeller->map;
    Vec from = fragment->from, to = fragment->to;
    if (labeller->labels >= map->view.width * map->view.height / PIXELS_PER_LABEL ||
        !clip_segment(labeller->in_view, &from, &to) ||
        vec_distance(from, to) * map->view.zoom < SHORTEST_LABELLED)
        return;
    ShortText label = bsp_fragment_label(fragment);
    Vec size = {(double)strlen(label.text) * TYPE_SIZE * 0.6 + 2, TYPE_SIZE},
        front = front_on_screen(fragment);
    double distance =
        (fabs(front.x) * size.x + fabs(front.y) * size.y) / 2 + 1.5 * map_wall_width(map) + 2;
    const double places[] = {0.5, 0.35, 0.65, 0.2, 0.8};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(places); i++) {
        /* On the back only if the front has no room. */
        Vec on_wall =
            viewport_to_pixel(&map->view, vec_mix(from, to, places[i % G_N_ELEMENTS(places)]));
        Vec centre = vec_step(on_wall, front, i < G_N_ELEMENTS(places) ? distance : -distance);
        if (claim(labeller, centre, size)) {
            pen_type_set(labeller->type, label.text);
            pen_type_show(labeller->cr, labeller->type, centre, map->palette.faint_ink);
            labeller->labels++;
            return;
        }
    }
}

static void draw_mark(Labeller *labeller, const BspFragment *fragment)
{
    if (fragment->letter <= 0 || labeller->marks == MOST_MARKS ||
        !box_contains(labeller->in_view, fragment->from))
        return;
    const Map *map = labeller->map;
    Vec at = viewport_to_pixel(&map->view, fragment->from), across = front_on_screen(fragment);
    double reach = MIN(MARK_REACH, 2 * map_wall_width(map));
    pen_line(labeller->cr, vec_step(at, across, -reach), vec_step(at, across, reach));
    pen_stroke(labeller->cr, map->palette.ink, 1, 1.3);
    labeller->marks++;
}

/* A wall that has moved since the last tree was built has, as yet, no parts. */
static void label_wall(Labeller *labeller, const Wall *wall, int index)
{
    const World *world = labeller->map->editor->world;
    int built = level_index_of(world->level, wall->id), count = 1;
    bool current =
        built >= 0 && segment_equal(&level_wall(world->level, built)->segment, &wall->segment);
    const int *parts = current ? bsp_tree_fragments_of(world->tree, built, &count) : NULL;
    for (int i = 0; i < count; i++, labeller->tried++) {
        BspFragment fragment = {point_to_vec(wall->segment.a), point_to_vec(wall->segment.b),
                                .letter = BSP_NONE};
        if (parts)
            fragment = world->tree->fragments[parts[i]];
        fragment.segment = index;
        draw_mark(labeller, &fragment);
        draw_label(labeller, &fragment);
    }
}

/* Returns false if they crowd the view so much that labels would only hide them. */
static bool claim_walls(Labeller *labeller)
{
    const Level *level = editor_level(labeller->map->editor);
    int room = labeller->columns * labeller->rows / CELLS_PER_WALL_STEP;
    for (WallCursor at = level_walls_near(level, labeller->in_view);
         room > 0 && wall_cursor_next(&at);)
        room -= claim_wall(labeller, &at.wall->segment);
    return room > 0;
}

void map_draw_labels(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    if (map->editor->scale.height * map->view.zoom < NARROWEST_PASSAGE &&
        level->wall_count > MOST_ALWAYS_LABELLED)
        return;
    g_autoptr(PangoLayout) type = pen_type_new(cr, TYPE_SIZE, false);
    int columns = map->view.width / CELL + 1, rows = map->view.height / CELL + 1;
    g_autofree bool *taken = g_new0(bool, (size_t)columns *(size_t)rows);
    Labeller labeller = {cr, map, viewport_box(&map->view, 0), type, columns, rows, taken, 0, 0, 0};
    if (!claim_walls(&labeller))
        return;
    for (WallCursor at = level_walls_near(level, labeller.in_view);
         labeller.tried < MOST_FRAGMENTS_TRIED && wall_cursor_next(&at);) {
        Box box = segment_box(&at.wall->segment);
        if (box_extent(box) * map->view.zoom >= SHORTEST_MARKED)
            label_wall(&labeller, at.wall, at.index);
    }
}
