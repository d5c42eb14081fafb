#include "dedale/physics/start.h"

#include "dedale/physics/body.h"
#include "dedale/physics/ray.h"

enum { RAYS = 48, RAYS_IN_VIEW = RAYS / 4, MOST_WALLS_TRIED = 32, NODE_BUDGET = 20000 };

/* In wall heights: nearer, one wall fills the view, and much further, walls are specks. */
#define BEST_DISTANCE 4.0

typedef struct {
    Pose pose;
    double appeal;
} View;

/* Many walls, at a fair distance, with room straight ahead. */
static double appeal_of(const RayHit hits[RAYS], int ahead, double height)
{
    double depth = 0;
    int walls = 0;
    int previous = BSP_NONE;
    for (int i = -RAYS_IN_VIEW / 2; i <= RAYS_IN_VIEW / 2; i++) {
        RayHit hit = hits[(ahead + i + RAYS) % RAYS];
        double ratio = hit.distance / height / BEST_DISTANCE;
        if (hit.segment != BSP_NONE)
            depth += ratio / (1 + ratio * ratio) * (RAYS_IN_VIEW - ABS(i));
        walls += hit.segment != BSP_NONE && hit.segment != previous;
        previous = hit.segment;
    }
    return depth * sqrt(walls);
}

double start_height(const World *world, Vec at)
{
    Stage stage = stage_at_rest(world);
    return body_standing(&stage, at, -INFINITY).z + coord_to_units(world->level->start_lift);
}

static Body standing_at(const Stage *stage, Vec at)
{
    return body_standing(stage, at, start_height(stage->world, at));
}

static RayHit look_from(const World *world, Body body, Vec direction)
{
    Stage stage = stage_at_rest(world);
    return ray_cast(&stage,
                    (Ray){body.at, direction, body.z + world_eye_height(world), 0, INFINITY});
}

static void try_place(const World *world, Vec at, View *best)
{
    /* A round position reads better in a file and in the status line. */
    double step = coord_to_units(scale_round_step(world->scale.radius / 2));
    at = (Vec){round(at.x / step) * step, round(at.y / step) * step};
    if (!point_in_range(point_from_vec(at)))
        return;

    Stage stage = stage_at_rest(world);
    Body body = standing_at(&stage, at);
    RayHit hits[RAYS];
    double enclosure = 0;
    for (int i = 0; i < RAYS; i++) {
        hits[i] = look_from(world, body, vec_from_heading(360.0 * i / RAYS));
        enclosure += hits[i].segment != BSP_NONE ? 1.0 / RAYS : 0;
    }
    /* Inside a maze is better than outside it, however fine its facade. */
    double weight = (0.2 + pow(enclosure, 4)) * (body_is_clear(&stage, body) ? 1 : 1e-3);
    for (int i = 0; i < RAYS; i++) {
        double appeal = weight * appeal_of(hits, i, world->scale.height);
        if (appeal > best->appeal)
            *best = (View){{at, 360.0 * i / RAYS}, appeal};
    }
}

/* Tries, on each side of a wall, the middle of the free space and a place with one's back to it. */
static void try_wall(const World *world, const Segment *wall, View *best)
{
    Stage stage = stage_at_rest(world);
    Vec middle = segment_middle(wall);
    for (int side = -1; side <= 1; side += 2) {
        Vec away = vec_scale(vec_left(vec_unit(segment_vector(wall))), side);
        Vec beside = vec_step(middle, away, world->scale.radius / 8);
        double room = look_from(world, standing_at(&stage, beside), away).distance;
        try_place(world, vec_step(middle, away, MIN(room / 2, 2 * world->scale.height)), best);
        if (room > 2 * world->scale.height)
            try_place(world, vec_step(middle, away, 2 * world->scale.radius), best);
    }
}

Pose start_find_view(const World *world)
{
    View best = {{{0, -2 * world->scale.height}, 90}, 0};
    Stage stage = stage_at_rest(world);
    int count = world->tree->segment_count;
    /* A ray costs as much as the tree is deep. */
    int tried = MIN(count, CLAMP(NODE_BUDGET / (world->tree->depth + 1), 1, MOST_WALLS_TRIED));
    for (int i = 0; i < tried; i++) {
        int index = (int)((i + 0.5) * count / tried);
        try_wall(world, &world->segments[index], &best);
    }
    return (Pose){body_nudge_clear(&stage, standing_at(&stage, best.pose.at)), best.pose.heading};
}

Pose start_pose(const World *world)
{
    const Level *level = world->level;
    if (!level->has_start)
        return start_find_view(world);
    Pose pose = {point_to_vec(level->start), heading_wrap(coord_to_units(level->heading))};
    /* A start right on a wall goes to the side that it faces. */
    Stage stage = stage_at_rest(world);
    if (!body_is_clear(&stage, standing_at(&stage, pose.at))) {
        Vec ahead = vec_step(pose.at, vec_from_heading(pose.heading), world->scale.radius / 1000);
        pose.at = body_nudge_clear(&stage, standing_at(&stage, ahead));
    }
    return pose;
}
