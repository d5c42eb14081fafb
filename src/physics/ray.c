#include "dedale/physics/ray.h"

#include "dedale/bsp/walk.h"
#include "dedale/geom/clip.h"

#define BEYOND_EVERYTHING 1e9
#define ROUNDING 1e-6

typedef struct {
    const Stage *stage;
    Ray ray;
    RayHit hit;
} Cast;

static bool crosses_bounds(const BspNode *top, void *data)
{
    const Ray *ray = &((const Cast *)data)->ray;
    Vec from = ray->origin,
        to = vec_step(from, ray->direction, MIN(ray->length, BEYOND_EVERYTHING));
    return clip_segment(box_grow(top->bounds, ROUNDING), &from, &to);
}

static bool is_in_air(const Stage *stage, int stack, Vec at, double z)
{
    const Space *space = stage_space_at(stage, stack, at, z);
    return stack != STACK_VOID && z >= plane_at(stage_plane(stage, space->floor.flat), at) &&
           (world_flat(stage->world, space->ceiling.flat)->is_sky ||
            z < plane_at(stage_plane(stage, space->ceiling.flat), at));
}

static bool stops(const Cast *cast, const Border *border, double distance)
{
    Vec at = vec_step(cast->ray.origin, cast->ray.direction, distance);
    double z = cast->ray.z + cast->ray.climb * distance;
    if (border->is_step)
        return !is_in_air(cast->stage, border->stacks[0], at, z) ||
               !is_in_air(cast->stage, border->stacks[1], at, z);
    Face wall = stage_wall_extent(cast->stage, border);
    return z >= wall.bottom && z < wall.top;
}

static bool passes_node(const BspNode *node, Side eye_side, void *data)
{
    Cast *cast = data;
    const World *world = cast->stage->world;
    if (eye_side == SIDE_ON)
        return true;
    for (int i = world_first_border(world, node); i < world_end_border(world, node); i++) {
        Border border = world_border(world, i);
        double distance =
            vec_ray_meets(cast->ray.origin, cast->ray.direction, border.from, border.to);
        if (distance > 0 && distance < cast->ray.length && stops(cast, &border, distance)) {
            cast->hit = (RayHit){distance, world->tree->fragments[border.fragment].segment};
            return false;
        }
    }
    return true;
}

RayHit ray_cast(const Stage *stage, Ray ray)
{
    Cast cast = {stage, ray, {INFINITY, BSP_NONE}};
    bsp_tree_walk(stage->world->tree, point_from_vec(ray.origin), BSP_NEAR_TO_FAR,
                  (BspVisitor){crosses_bounds, passes_node, &cast});
    return cast.hit;
}
