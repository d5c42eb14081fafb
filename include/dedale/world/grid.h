/* The raycaster's answer to a tree: square cells, each with a list of the walls that touch it. */
#pragma once

#include "dedale/world/world.h"

typedef struct {
    Vec origin;
    double cell; /* the length of a cell's side */
    int columns, rows;
    int *starts; /* where each cell begins in `walls`, row after row, and where the last ends */
    int *walls;  /* their indices */
} Grid;

Grid *grid_new(const World *world);
void grid_free(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)

/* The digital differential analyser: it steps a ray from each cell to the next that it crosses.
 * Distances are in lengths of the ray's direction.
 *
 *     for (GridRay ray = grid_ray(grid, from, direction); ray.inside; grid_ray_step(&ray))
 */
typedef struct {
    bool inside;
    int place[2];    /* the cell's column and row */
    double exits[2]; /* how far it is to the next line across each axis */

    int steps[2], ends[2];
    double strides[2];
} GridRay;

GridRay grid_ray(const Grid *grid, Vec from, Vec direction);

/* How far it is to where the ray leaves its cell. */
static inline double grid_ray_exit(const GridRay *ray)
{
    return MIN(ray->exits[0], ray->exits[1]);
}

static inline void grid_ray_step(GridRay *ray)
{
    if (ray->exits[0] < ray->exits[1]) {
        ray->exits[0] += ray->strides[0];
        ray->inside = (ray->place[0] += ray->steps[0]) != ray->ends[0];
    } else {
        ray->exits[1] += ray->strides[1];
        ray->inside = (ray->place[1] += ray->steps[1]) != ray->ends[1];
    }
}

static inline int grid_cell_index(const Grid *grid, const GridRay *ray)
{
    return ray->place[1] * grid->columns + ray->place[0];
}

static inline Box grid_cell_box(const Grid *grid, const GridRay *ray)
{
    Vec corner = vec_step(grid->origin, (Vec){ray->place[0], ray->place[1]}, grid->cell);
    return (Box){corner, {corner.x + grid->cell, corner.y + grid->cell}};
}
