#include "footing.h"

#include "dedale/bsp/walk.h"

/* In the air a body still catches a ledge that is this little above its feet. */
#define AIRBORNE_STEP 0.1

static const Footing UNBOUNDED = {-INFINITY, INFINITY, BSP_NONE};

static double highest_step(const World *world, const Body *body)
{
    return body->z + (body->airborne ? AIRBORNE_STEP : BODY_STEP) * world->scale.height;
}

static Footing narrower(Footing a, Footing b)
{
    return (Footing){MAX(a.floor, b.floor), MIN(a.ceiling, b.ceiling),
                     b.floor > a.floor ? b.mover : a.mover};
}

Footing footing_in_space(const Stage *stage, const Space *space, Vec point)
{
    const World *world = stage->world;
    bool open = world_flat(world, space->ceiling.flat)->is_sky;
    return (Footing){plane_at(stage_plane(stage, space->floor.flat), point),
                     open ? INFINITY : plane_at(stage_plane(stage, space->ceiling.flat), point),
                     world_flat(world, space->floor.flat)->mover};
}

static Footing footing_in_stack(const Stage *stage, int stack, Vec point, const Body *body)
{
    double reach = highest_step(stage->world, body);
    Footing footing = footing_in_space(stage, stage_space_at(stage, stack, point, reach), point);
    return stack == STACK_VOID || footing.floor > reach ? (Footing){-INFINITY, -INFINITY, BSP_NONE}
                                                        : footing;
}

Footing footing_at_border(const Stage *stage, const Border *border, Vec point, const Body *body)
{
    const World *world = stage->world;
    if (border->is_step)
        return narrower(footing_in_stack(stage, border->stacks[0], point, body),
                        footing_in_stack(stage, border->stacks[1], point, body));
    Face wall = stage_wall_extent(stage, border);
    if (wall.top <= wall.bottom ||
        wall_detail(world->level, world_wall(world, border->fragment))->kind == WALL_CURTAIN)
        return UNBOUNDED;
    return wall.top <= highest_step(world, body) ? (Footing){wall.top, INFINITY, BSP_NONE}
                                                 : (Footing){-INFINITY, wall.bottom, BSP_NONE};
}

typedef struct {
    const World *world;
    Vec at;
    const double *reach;
    void (*visit)(const Border *border, Vec point, void *data);
    void *data;
} Search;

static bool within_reach(const BspNode *top, void *data)
{
    const Search *search = data;
    return box_overlaps(top->bounds, box_around(search->at, *search->reach));
}

static bool try_node(const BspNode *node, G_GNUC_UNUSED Side eye_side, void *data)
{
    const Search *search = data;
    Vec along = segment_vector(&node->line);
    double area = vec_cross(along, vec_sub(search->at, point_to_vec(node->line.a)));
    if (fabs(area) > *search->reach * vec_length(along))
        return true;
    int end = world_end_border(search->world, node);
    for (int i = world_first_border(search->world, node); i < end; i++) {
        Border border = world_border(search->world, i);
        Vec point = vec_nearest_between(search->at, border.from, border.to);
        if (vec_distance(point, search->at) < *search->reach)
            search->visit(&border, point, search->data);
    }
    return true;
}

void footing_visit_borders(const World *world, Vec at, const double *reach,
                           void (*visit)(const Border *border, Vec point, void *data), void *data)
{
    bsp_tree_walk(world->tree, point_from_vec(at), BSP_NEAR_TO_FAR,
                  (BspVisitor){within_reach, try_node, &(Search){world, at, reach, visit, data}});
}

typedef struct {
    const Stage *stage;
    const Body *body;
    Footing footing;
} Survey;

/* What is in its way is not under it: a body that is pressed against a wall still has its floor. */
static void narrow_by_border(const Border *border, Vec point, void *data)
{
    Survey *survey = data;
    Footing there = footing_at_border(survey->stage, border, point, survey->body);
    if (there.ceiling > survey->body->z + body_height(survey->stage->world, survey->body) / 2)
        survey->footing = narrower(survey->footing, there);
}

Footing body_footing(const Stage *stage, const Body *body)
{
    const World *world = stage->world;
    int stack = world_stack_at(world, point_from_vec(body->at));
    const Space *space = stage_space_at(stage, stack, body->at, highest_step(world, body));
    Survey survey = {stage, body, footing_in_space(stage, space, body->at)};
    if (level_has_relief(world->level) || body->z > 0)
        footing_visit_borders(world, body->at, &world->scale.radius, narrow_by_border, &survey);
    return survey.footing;
}

Body body_standing(const Stage *stage, Vec at, double z)
{
    int count;
    const Space *spaces =
        world_spaces(stage->world, world_stack_at(stage->world, point_from_vec(at)), &count);
    Body body = {at, footing_in_space(stage, spaces, at).floor, 0, false};
    double reach = z + BODY_STEP * stage->world->scale.height;
    bool found = false;
    for (int i = 0; i < count; i++) {
        Footing footing = footing_in_space(stage, &spaces[i], at);
        if (footing.ceiling - footing.floor >= body_height(stage->world, &body) &&
            (!found || footing.floor <= reach)) {
            body.z = footing.floor;
            found = true;
        }
    }
    return body;
}
