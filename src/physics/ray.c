#include "dedale/physics/ray.h"

#include "dedale/bsp/walk.h"
#include "dedale/geom/clip.h"

#define BEYOND_EVERYTHING 1e9
#define ROUNDING 1e-6

typedef struct {
    const World *world;
    Vec origin, direction;
    RayHit hit;
} Ray;

static bool crosses_bounds(const BspNode *top, void *data)
{
    const Ray *ray = data;
    Vec from = ray->origin, to = vec_step(from, ray->direction, BEYOND_EVERYTHING);
    return clip_segment(box_grow(top->bounds, ROUNDING), &from, &to);
}

static bool passes_node(const BspNode *node, Side eye_side, void *data)
{
    Ray *ray = data;
    if (eye_side == SIDE_ON)
        return true;
    for (int i = node->first_fragment; i < node->first_fragment + node->fragment_count; i++) {
        const BspFragment *fragment = &ray->world->tree->fragments[i];
        double distance = vec_ray_meets(ray->origin, ray->direction, fragment->from, fragment->to);
        if (distance > 0 && isfinite(distance)) {
            ray->hit = (RayHit){distance, world_wall(ray->world, i)->id};
            return false;
        }
    }
    return true;
}

RayHit ray_cast(const World *world, Vec origin, Vec direction)
{
    Ray ray = {world, origin, direction, {INFINITY, 0}};
    bsp_tree_walk(world->tree, point_from_vec(origin), BSP_NEAR_TO_FAR,
                  (BspVisitor){crosses_bounds, passes_node, &ray});
    return ray.hit;
}
