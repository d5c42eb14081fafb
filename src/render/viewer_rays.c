/* Finding the walls in sight as Wolfenstein 3D did: a ray for each column, stepped through a grid.
 *
 * A ray's direction reaches the camera plane, and is not of unit length. Its parameter is then the
 * distance from that plane, which is what a picture without a fisheye needs. */
#include "viewer.h"

/* Depths that are within this share of each other are of walls that overlap. */
#define SAME_DEPTH 1e-11

/* A ray that goes on through so many walls of one cell sorts the rest, and searches no more. */
enum { MANY_HITS = 4 };

typedef struct {
    double depth;
    int wall; /* BSP_NONE if there is none */
} Hit;

typedef struct {
    Vec direction;
    GridRay place;
    Hit hit; /* the last */
    int hits_in_cell;
    GArray
        *ahead; /* of Hit, the nearest last: those in a cell where the ray has met many; or NULL */
} Ray;

/* Of walls that overlap, the first in the level is met first, as it is in a node of the tree. */
static bool comes_before(Hit one, Hit other)
{
    return one.depth < other.depth * (1 - SAME_DEPTH) ||
           (one.depth < other.depth * (1 + SAME_DEPTH) && one.wall < other.wall);
}

static double depth_of_wall(const Viewer *viewer, const Segment *wall, Vec direction)
{
    /* From the eye, and in millionths, so that they are exact wherever the level lies. */
    Point a = point_sub(wall->a, viewer->exact_eye), b = point_sub(wall->b, viewer->exact_eye);
    double side_a = vec_cross(direction, (Vec){(double)a.x, (double)a.y});
    double side_b = vec_cross(direction, (Vec){(double)b.x, (double)b.y});
    if ((side_a > 0) == (side_b > 0))
        return 0;
    Vec along = {(double)(b.x - a.x), (double)(b.y - a.y)};
    double area = vec_cross((Vec){(double)a.x, (double)a.y}, along);
    if (fabs(area) < 1e-4 * fabs((double)a.x * along.y))
        area = (double)segment_area(wall, viewer->exact_eye);
    return area / vec_cross(direction, along) / COORD_UNIT;
}

static int farthest_first(const void *one, const void *other)
{
    return comes_before(*(const Hit *)one, *(const Hit *)other) -
           comes_before(*(const Hit *)other, *(const Hit *)one);
}

/* The next hit in the ray's cell, or if `all` is given, all of them there. A wall may reach out of
 * a cell, and a hit counts only once the ray has come that far. */
static inline Hit search_cell(const Viewer *viewer, const Ray *ray, GArray *all)
{
    const Grid *grid = viewer->options.grid;
    const int *starts = &grid->starts[grid_cell_index(grid, &ray->place)];
    Hit best = {grid_ray_exit(&ray->place), G_MAXINT};
    for (int i = starts[0]; i < starts[1]; i++) {
        int wall = grid->walls[i];
        Hit hit = {depth_of_wall(viewer, &viewer->world->segments[wall], ray->direction), wall};
        if (!comes_before(ray->hit, hit) || !comes_before(hit, best))
            continue;
        if (all)
            g_array_append_val(all, hit);
        else
            best = hit;
    }
    return best;
}

static void find_next_hit(const Viewer *viewer, Ray *ray)
{
    if (ray->hits_in_cell++ == MANY_HITS) {
        ray->ahead = ray->ahead ? ray->ahead : g_array_new(FALSE, FALSE, sizeof(Hit));
        search_cell(viewer, ray, ray->ahead);
        g_array_sort(ray->ahead, farthest_first);
    }
    if (ray->ahead && ray->ahead->len > 0) {
        ray->hit = g_array_index(ray->ahead, Hit, ray->ahead->len - 1);
        g_array_set_size(ray->ahead, ray->ahead->len - 1);
        return;
    }
    for (; ray->place.inside; grid_ray_step(&ray->place), ray->hits_in_cell = 0) {
        Hit hit = search_cell(viewer, ray, NULL);
        if (hit.wall != G_MAXINT) {
            ray->hit = hit;
            return;
        }
    }
    ray->hit.wall = BSP_NONE;
}

/* The tree is asked only to name what was hit, so that the views stay linked. */
static int fragment_hit(const Viewer *viewer, const Ray *ray)
{
    if (ray->hit.wall == BSP_NONE)
        return BSP_NONE;
    const BspTree *tree = viewer->world->tree;
    int count;
    const int *fragments = bsp_tree_fragments_of(tree, ray->hit.wall, &count);
    while (count > 1) {
        Vec along = segment_vector(&viewer->world->segments[ray->hit.wall]);
        Vec at = vec_step(viewer->eye, ray->direction, ray->hit.depth);
        int half = count / 2;
        bool past = vec_dot(vec_sub(at, tree->fragments[fragments[half]].from), along) >= 0;
        fragments += past ? half : 0;
        count = past ? count - half : half;
    }
    return fragments[0];
}

static void meet_wall(Viewer *viewer, int fragment, Columns columns)
{
    Border border = world_plain_border(viewer->world, fragment);
    viewer_meet(viewer, &border, fragment, columns);
}

/* Takes each ray that is still going to its next wall. Returns whether any found one. */
static bool advance(Viewer *viewer, Ray *rays)
{
    int width = viewer->sight->camera.width, fragment = BSP_NONE, left = 0;
    bool found = false;
    for (int x = 0; x <= width; x++) {
        int next = BSP_NONE;
        if (x < width && rays[x].place.inside &&
            stencil_is_open(viewer->stencil, (Columns){x, x + 1})) {
            find_next_hit(viewer, &rays[x]);
            next = fragment_hit(viewer, &rays[x]);
        }
        if (next == fragment)
            continue;
        if (fragment != BSP_NONE)
            meet_wall(viewer, fragment, (Columns){left, x});
        found = true;
        fragment = next;
        left = x;
    }
    return found;
}

void viewer_cast_rays(Viewer *viewer)
{
    int width = viewer->sight->camera.width;
    g_autofree Ray *rays = g_new(Ray, (guint)width);
    for (int x = 0; x < width; x++) {
        double aside = (x + VIEWER_RAY_OFFSET - width / 2.0) / viewer->focal_length;
        Vec direction = vec_step(viewer->ahead, viewer->right, aside);
        rays[x] = (Ray){direction,
                        grid_ray(viewer->options.grid, viewer->eye, direction),
                        {0, BSP_NONE},
                        0,
                        NULL};
    }
    while (!stencil_is_closed(viewer->stencil) && advance(viewer, rays))
        continue;
    for (int x = 0; x < width; x++)
        g_clear_pointer(&rays[x].ahead, g_array_unref);
}
