#include "dedale/render/sight.h"

#include "dedale/bsp/walk.h"

enum { WORD_BITS = 64 };

typedef struct {
    int left, right;
} Columns;

typedef struct {
    const World *world;
    Sight *sight;
    Point exact_eye;
    Vec eye, ahead, right;
    double focal_length;

    bool walls_hide; /* false from above or below them, where far walls show past near ones */
    uint64_t *open;  /* a bit for each column that no wall has filled */
    int open_count;
    bool note_skipped;
} Viewer;

/* The bits of `word` that stand for `columns`. */
static uint64_t bits_of(Columns columns, int word)
{
    int low = MAX(columns.left - word * WORD_BITS, 0);
    int high = MIN(columns.right - word * WORD_BITS, WORD_BITS);
    return low < high ? UINT64_MAX >> (WORD_BITS - (high - low)) << low : 0;
}

static bool can_show(const Viewer *viewer, Columns columns)
{
    if (!viewer->walls_hide)
        return columns.left < columns.right;
    for (int word = columns.left / WORD_BITS; word * WORD_BITS < columns.right; word++) {
        if (viewer->open[word] & bits_of(columns, word))
            return true;
    }
    return false;
}

static void fill(Viewer *viewer, Columns columns, int trapezoid)
{
    for (int word = columns.left / WORD_BITS; word * WORD_BITS < columns.right; word++) {
        uint64_t filled = viewer->open[word] & bits_of(columns, word);
        viewer->open[word] ^= filled;
        for (; filled; filled &= filled - 1, viewer->open_count--)
            viewer->sight->columns[word * WORD_BITS + __builtin_ctzll(filled)] = trapezoid;
    }
}

static double depth_of(const Viewer *viewer, Vec point)
{
    return vec_dot(vec_sub(point, viewer->eye), viewer->ahead);
}

/* The first column whose centre is at or past a point ahead, moved by `margin` pixels. */
static int column_of(const Viewer *viewer, Vec point, double depth, double margin)
{
    int width = viewer->sight->camera.width;
    double aside = vec_dot(vec_sub(point, viewer->eye), viewer->right);
    double x = width / 2.0 + viewer->focal_length * aside / depth + margin;
    return (int)ceil(CLAMP(x, 0, width) - 0.5);
}

/* The columns from one point clockwise to another, less than a half turn away. An end behind the
 * eye is simply off that side of the screen: there is no near plane to clip a close wall away. */
static Columns columns_between(const Viewer *viewer, Vec left, Vec right, double margin)
{
    double left_depth = depth_of(viewer, left), right_depth = depth_of(viewer, right);
    if (left_depth <= 0 && right_depth <= 0)
        return (Columns){0, 0};
    return (Columns){left_depth > 0 ? column_of(viewer, left, left_depth, -margin) : 0,
                     right_depth > 0 ? column_of(viewer, right, right_depth, margin)
                                     : viewer->sight->camera.width};
}

/* The corner of a box that an eye outside it sees furthest to the left; or, if `sign` is -1, to the
 * right. Going round the box, it is where the sides turn from facing the eye to facing away. */
static Vec outermost_corner(Box box, Vec eye, int sign)
{
    const Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    const bool faces_eye[] = {eye.y<box.min.y, eye.x> box.max.x, eye.y > box.max.y,
                              eye.x < box.min.x};
    int corner = 0;
    while (corner < 3 && faces_eye[corner] - faces_eye[(corner + 3) % 4] != sign)
        corner++;
    return corners[corner];
}

static bool may_be_seen(const BspNode *top, void *data)
{
    const Viewer *viewer = data;
    Box box = box_grow(top->bounds, coord_to_units(1));
    bool may_show = box_contains(box, viewer->eye) ||
                    can_show(viewer, columns_between(viewer, outermost_corner(box, viewer->eye, 1),
                                                     outermost_corner(box, viewer->eye, -1), 1));
    if (!may_show && viewer->note_skipped)
        g_array_append_vals(viewer->sight->skipped, &(int){(int)(top - viewer->world->tree->nodes)},
                            1);
    return may_show;
}

/* All is taken from the node's line and the whole wall, so that the parts of a cut wall agree. */
static void add_trapezoid(Viewer *viewer, const BspNode *node, int fragment, Columns columns)
{
    Vec along = segment_vector(&node->line);
    double area = (double)segment_area(&node->line, viewer->exact_eye) / COORD_UNIT / COORD_UNIT;
    double slope = -vec_cross(along, viewer->right) / area / viewer->focal_length;
    double at_centre = -vec_cross(along, viewer->ahead) / area;
    const Segment *wall = &world_wall(viewer->world, fragment)->segment;
    double depth_a = depth_of(viewer, point_to_vec(wall->a));
    double depth_b = depth_of(viewer, point_to_vec(wall->b));
    Trapezoid trapezoid = {
        .fragment = fragment,
        .face = world_face(viewer->world, fragment),
        .left = columns.left,
        .right = columns.right,
        .at_zero = at_centre - slope * viewer->sight->camera.width / 2,
        .slope = slope,
        .farthest = 1 / MAX(depth_a, depth_b),
        .nearest = MIN(depth_a, depth_b) > 0 ? 1 / MIN(depth_a, depth_b) : INFINITY,
        .normal = vec_unit(vec_scale(vec_left(along), area)),
    };
    fill(viewer, columns, (int)viewer->sight->trapezoids->len);
    g_array_append_val(viewer->sight->trapezoids, trapezoid);
}

static bool look_at_node(const BspNode *node, Side eye_side, void *data)
{
    Viewer *viewer = data;
    if (eye_side == SIDE_ON)
        return true;
    Vec rightwards = vec_scale(segment_vector(&node->line), -eye_side);
    for (int i = node->first_fragment; i < node->first_fragment + node->fragment_count; i++) {
        Vec from = viewer->world->tree->fragments[i].from,
            to = viewer->world->tree->fragments[i].to;
        Columns columns = vec_dot(vec_sub(to, from), rightwards) > 0
                              ? columns_between(viewer, from, to, 0)
                              : columns_between(viewer, to, from, 0);
        if (can_show(viewer, columns))
            add_trapezoid(viewer, node, i, columns);
    }
    return viewer->open_count > 0 || !viewer->walls_hide || viewer->note_skipped;
}

Sight *sight_new(const World *world, Camera camera)
{
    return sight_new_with(world, camera, (SightOptions){0});
}

Sight *sight_new_with(const World *world, Camera camera, SightOptions options)
{
    Sight *sight = g_new(Sight, 1);
    *sight = (Sight){camera, g_array_new(FALSE, FALSE, sizeof(Trapezoid)),
                     g_new(int, (guint)camera.width), g_array_new(FALSE, FALSE, sizeof(int))};
    memset(sight->columns, -1, sizeof(int) * (size_t)camera.width);
    size_t open_size = sizeof(uint64_t) * (size_t)(camera.width / WORD_BITS + 1);
    g_autofree uint64_t *open = memset(g_malloc(open_size), -1, open_size);

    Storey storey = world_storey(world);
    Point eye = point_from_vec(camera.pose.at);
    Vec ahead = vec_from_heading(camera.pose.heading);
    Viewer viewer = {.world = world,
                     .sight = sight,
                     .exact_eye = eye,
                     .eye = point_to_vec(eye),
                     .ahead = ahead,
                     .right = vec_scale(vec_left(ahead), -1),
                     .focal_length = camera_focal_length(&camera),
                     .note_skipped = options.note_skipped,
                     .walls_hide =
                         !options.keep_hidden && camera.z >= storey.floor && camera.z <= storey.top,
                     .open = open,
                     .open_count = camera.width};
    bsp_tree_walk(world->tree, eye, BSP_NEAR_TO_FAR,
                  (BspVisitor){may_be_seen, look_at_node, &viewer});
    return sight;
}

void sight_free(Sight *sight)
{
    if (!sight)
        return;
    g_array_unref(sight->trapezoids);
    g_array_unref(sight->skipped);
    g_free(sight->columns);
    g_free(sight);
}

int sight_run_end(const Sight *sight, int column)
{
    int end = column + 1;
    while (end < sight->camera.width && sight->columns[end] == sight->columns[column])
        end++;
    return end;
}
