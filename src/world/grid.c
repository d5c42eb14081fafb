#include "dedale/world/grid.h"

#include "dedale/base/memory.h"

/* As a share of a cell. A wall is listed in each cell that it comes this near, so that no rounding
 * can step a ray past it. */
#define MARGIN 0.001

/* On average, so that long walls cannot make the lists grow faster than the level. */
#define CELLS_PER_WALL 6.0

enum { FEWEST_CELLS = 150 };

static int clamp_place(double place, int count)
{
    return (int)CLAMP(place, 0, count - 1);
}

static Vec in_cells(const Grid *grid, Vec point)
{
    return vec_scale(vec_sub(point, grid->origin), 1 / grid->cell);
}

/* Counts the wall in each of its cells; or, once there is room for the lists, enters it. */
static void mark_wall(Grid *grid, const Segment *segment, int wall)
{
    Vec a = in_cells(grid, point_to_vec(segment->a)), b = in_cells(grid, point_to_vec(segment->b));
    Box box = box_between(a, b);
    int first_row = clamp_place(box.min.y - MARGIN, grid->rows);
    int last_row = clamp_place(box.max.y + MARGIN, grid->rows);
    bool flat = first_row == last_row || a.y == b.y;
    double slope = flat ? 0 : (b.x - a.x) / (b.y - a.y);
    for (int row = first_row; row <= last_row; row++) {
        double low = flat ? a.x : a.x + slope * (MAX(row - MARGIN, box.min.y) - a.y);
        double high = flat ? b.x : a.x + slope * (MIN(row + 1 + MARGIN, box.max.y) - a.y);
        int *starts = &grid->starts[row * grid->columns];
        int last = clamp_place(MAX(low, high) + MARGIN, grid->columns);
        for (int x = clamp_place(MIN(low, high) - MARGIN, grid->columns); x <= last; x++) {
            if (grid->walls)
                grid->walls[--starts[x]] = wall;
            else
                starts[x]++;
        }
    }
}

static void mark_walls(Grid *grid, const World *world)
{
    for (WallCursor at = level_walls(world->level); wall_cursor_next(&at);) {
        if (wall_detail(world->level, at.wall)->kind != WALL_TRIM)
            mark_wall(grid, &at.wall->segment, at.index);
    }
}

/* About a cell to a wall, and in a small level enough to see a ray step. */
static double choose_cell(const World *world, Box bounds)
{
    int count = MAX(world->level->wall_count, FEWEST_CELLS);
    double length = 0;
    for (int i = 0; i < world->level->wall_count; i++) {
        Vec along = segment_vector(&world->segments[i]);
        length += fabs(along.x) + fabs(along.y);
    }
    Vec size = box_size(bounds);
    double cell = MAX(sqrt(size.x * size.y / count), box_extent(bounds) / count);
    return MAX(MAX(cell, length / count / CELLS_PER_WALL), 1e-4);
}

Grid *grid_new(const World *world)
{
    int count = world->level->wall_count;
    Box bounds = count > 0 ? world->tree->nodes[0].bounds : box_around((Vec){0, 0}, 1);
    double cell = choose_cell(world, bounds);
    bounds = box_grow(bounds, cell / 2);
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){.origin = bounds.min,
                   .cell = cell,
                   .columns = (int)ceil(box_size(bounds).x / cell),
                   .rows = (int)ceil(box_size(bounds).y / cell)};
    int cells = grid->columns * grid->rows;
    grid->starts = memset(memory_new(int, cells + 1), 0, sizeof(int) * (size_t)(cells + 1));
    mark_walls(grid, world);
    for (int i = 1; i <= cells; i++)
        grid->starts[i] += grid->starts[i - 1];
    grid->walls = memory_new(int, grid->starts[cells] + 1);
    mark_walls(grid, world);
    return grid;
}

void grid_free(Grid *grid)
{
    if (!grid)
        return;
    g_free(grid->starts);
    g_free(grid->walls);
    g_free(grid);
}

GridRay grid_ray(const Grid *grid, Vec from, Vec direction)
{
    Vec start = in_cells(grid, from);
    const double at[] = {start.x, start.y}, way[] = {direction.x, direction.y};
    const int counts[] = {grid->columns, grid->rows};
    GridRay ray;
    double entry = 0, exit = INFINITY;
    for (int axis = 0; axis < 2; axis++) {
        bool rising = way[axis] >= 0;
        ray.steps[axis] = rising ? 1 : -1;
        ray.ends[axis] = rising ? counts[axis] : -1;
        ray.strides[axis] = grid->cell / MAX(fabs(way[axis]), 1e-100);
        double before = rising ? -at[axis] : at[axis] - counts[axis];
        entry = MAX(entry, before * ray.strides[axis]);
        exit = MIN(exit, (before + counts[axis]) * ray.strides[axis]);
    }
    ray.inside = entry < exit;
    for (int axis = 0; axis < 2; axis++) {
        ray.place[axis] = clamp_place(at[axis] + way[axis] * entry / grid->cell, counts[axis]);
        double line = ray.place[axis] + (ray.steps[axis] > 0);
        ray.exits[axis] = fabs(line - at[axis]) * ray.strides[axis];
    }
    return ray;
}
