#include "dedale/physics/ray.h"

#include "dedale/bsp/walk.h"
#include "dedale/geom/clip.h"

#define BEYOND_EVERYTHING 1e9
#define ROUNDING 1e-6

typedef struct {
    const Stage *stage;
    Ray ray;
    RayHit hit;
    const Space *space; /* that it is in */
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

/* If it arrives at a step in another space than it set out in, it has gone through a slab. */
static bool stops(Cast *cast, const Border *border, Side side, double distance)
{
    Vec at = vec_step(cast->ray.origin, cast->ray.direction, distance);
    double z = cast->ray.z + cast->ray.climb * distance;
    if (border->is_step) {
        const Space *before = cast->space;
        int near = border->stacks[side == SIDE_BACK], far = border->stacks[side != SIDE_BACK];
        cast->space = stage_space_at(cast->stage, far, at, z);
        return !is_in_air(cast->stage, near, at, z) || !is_in_air(cast->stage, far, at, z) ||
               stage_space_at(cast->stage, near, at, z) != before;
    }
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
        if (distance > 0 && distance < cast->ray.length &&
            stops(cast, &border, eye_side, distance)) {
            cast->hit = (RayHit){distance, world->tree->fragments[border.fragment].segment};
            return false;
        }
    }
    return true;
}

static const Space *space_round(const Stage *stage, Vec at, double z)
{
    return stage_space_at(stage, world_stack_at(stage->world, point_from_vec(at)), at, z);
}

static Cast cast_ray(const Stage *stage, Ray ray)
{
    Cast cast = {stage, ray, {INFINITY, BSP_NONE}, space_round(stage, ray.origin, ray.z)};
    bsp_tree_walk(stage->world->tree, point_from_vec(ray.origin), BSP_NEAR_TO_FAR,
                  (BspVisitor){crosses_bounds, passes_node, &cast});
    return cast;
}

RayHit ray_cast(const Stage *stage, Ray ray)
{
    return cast_ray(stage, ray).hit;
}

bool ray_is_clear(const Stage *stage, Vec from, double from_z, Vec to, double to_z)
{
    double length = MAX(vec_distance(from, to), ROUNDING);
    Cast cast = cast_ray(
        stage, (Ray){from, vec_unit(vec_sub(to, from)), from_z, (to_z - from_z) / length, length});
    return cast.hit.segment == BSP_NONE && cast.space == space_round(stage, to, to_z);
}
