#include "dedale/physics/atlas.h"

/* A portal has its middle and, if it is wide, a point near each end: where short routes bend.
 * Two more are beside it. */
enum { ON_A_PORTAL = 3, OF_A_PORTAL = 5 };

/* In radii of a body. */
#define INSET 1.6
#define WIDE_PORTAL 8.0

/* In heights of a wall: enough to walk round the outside. */
#define MARGIN 2.0

static void add_landmark(Atlas *atlas, Vec at, int thing)
{
    int cell = atlas_cell_at(atlas, at);
    g_array_append_vals(atlas->own, &(Landmark){at, {cell, cell}, thing}, 1);
}

static int compare_cells(const void *one, const void *other)
{
    return ((const Landmark *)one)->cells[0] - ((const Landmark *)other)->cells[0];
}

void atlas_mark_things(Atlas *atlas)
{
    const World *world = atlas->world;
    g_array_set_size(atlas->own, 0);
    for (int i = 0; i < level_thing_count(world->level); i++) {
        if (thing_is_sought(level_thing(world->level, i)))
            add_landmark(atlas, world_figure(world, i)->at, i);
    }

    for (guint i = 0; i < atlas->lifts->len; i++)
        add_landmark(atlas,
                     box_centre(world_mover(world, g_array_index(atlas->lifts, int, i))->box),
                     BSP_NONE);
    g_array_sort(atlas->own, compare_cells);
}

Atlas *atlas_new(const World *world, const Progress *progress, GError **error)
{
    BspPortals *portals = bsp_portals_new(world->tree, world->segments,
                                          MARGIN * world->scale.height, progress, error);
    if (!portals)
        return NULL;
    Atlas *atlas = g_new(Atlas, 1);
    *atlas = (Atlas){world_ref(world), portals, g_array_new(FALSE, FALSE, sizeof(Landmark)),
                     g_array_new(FALSE, FALSE, sizeof(int))};
    for (int i = 0; i < (int)world->movers->len; i++) {
        if (world_mover(world, i)->kind == MOVES_LIFT)
            g_array_append_val(atlas->lifts, i);
    }
    atlas_mark_things(atlas);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    if (!atlas)
        return;
    world_unref(atlas->world);
    bsp_portals_free(atlas->portals);
    g_array_unref(atlas->own);
    g_array_unref(atlas->lifts);
    g_free(atlas);
}

/* Whether a floor on either side is near the top of the walls, as a bridge's may be. */
static bool may_pass_over(const World *world, const BspPortal *portal)
{
    double floor = -INFINITY, top = -INFINITY;
    for (int i = 0; world->cell_stacks && i < 2; i++) {
        const Space *space = world_top_space(world, world->cell_stacks[portal->cells[i]]);
        floor = MAX(floor, world_flat(world, space->floor.flat)->high);
        top = MAX(top, world_flat(world, space->ceiling.flat)->high);
    }
    return floor + world_eye_height(world) > top;
}

/* Whether a body might pass at some height, or when a door opens. */
static bool atlas_is_open(const Atlas *atlas, const BspPortal *portal)
{
    const World *world = atlas->world;
    for (int i = 0; world->cell_stacks && i < 2; i++) {
        if (world->cell_stacks[portal->cells[i]] == STACK_VOID)
            return false;
    }
    for (int i = 0; i < portal->cover_count; i++) {
        const Wall *wall = world_wall(world, bsp_portal_cover(atlas->portals, portal, i));
        const WallDetail *detail = wall ? wall_detail(world->level, wall) : NULL;
        if (detail && detail->kind == WALL_SOLID && !detail->bottom.said && !detail->top.said)
            return may_pass_over(world, portal);
    }
    return true;
}

static void list_portals(const Atlas *atlas, int cell, GArray *numbers)
{
    const BspPortals *portals = atlas->portals;
    for (int i = portals->cell_start[cell]; i < portals->cell_start[cell + 1]; i++) {
        const BspPortal *portal = bsp_portal(portals, portals->by_cell[i]);
        if (!atlas_is_open(atlas, portal))
            continue;
        bool is_wide =
            vec_distance(portal->from, portal->to) > WIDE_PORTAL * atlas->world->scale.radius;
        int first = (int)atlas->own->len + OF_A_PORTAL * portals->by_cell[i];
        g_array_append_vals(numbers, (int[]){first, first + 1, first + 2},
                            is_wide ? ON_A_PORTAL : 1);
    }
}

void atlas_list_cell(const Atlas *atlas, int cell, GArray *numbers)
{
    const Landmark *own = (const void *)atlas->own->data;
    int first = 0;
    for (int end = (int)atlas->own->len; first < end;) {
        int middle = (first + end) / 2;
        if (own[middle].cells[0] < cell)
            first = middle + 1;
        else
            end = middle;
    }
    for (int i = first; i < (int)atlas->own->len && own[i].cells[0] == cell; i++)
        g_array_append_val(numbers, i);
    if (cell >= 0)
        list_portals(atlas, cell, numbers);
}

static int first_corner(const Atlas *atlas)
{
    return (int)(atlas->own->len + OF_A_PORTAL * atlas->portals->portals->len);
}

void atlas_list_corners(const Atlas *atlas, Vec at, GArray *numbers)
{
    const World *world = atlas->world;
    int count;
    const Obstacle *near = world_obstacles_near(world, at, 2 * world->scale.radius, &count);
    for (int i = 0; i < count; i++) {
        int first = first_corner(atlas) +
                    4 * (int)(&near[i] - &g_array_index(world->obstacles, Obstacle, 0));
        if (vec_distance(near[i].at, at) < near[i].radius + 2 * world->scale.radius)
            g_array_append_vals(numbers, (int[]){first, first + 1, first + 2, first + 3}, 4);
    }
}

static Landmark corner_landmark(const Atlas *atlas, int corner)
{
    const Obstacle *obstacle = &g_array_index(atlas->world->obstacles, Obstacle, corner / 4);
    double reach = G_SQRT2 * (obstacle->radius + 1.1 * atlas->world->scale.radius);
    Vec at = vec_step(obstacle->at, vec_from_heading(45 + 90 * (corner % 4)), reach);
    int cell = atlas_cell_at(atlas, at);
    return (Landmark){at, {cell, cell}, BSP_NONE};
}

bool atlas_find_asides(const Atlas *atlas, int number, int asides[2])
{
    int which = (number - (int)atlas->own->len) % OF_A_PORTAL;
    asides[0] = number - which + ON_A_PORTAL;
    asides[1] = asides[0] + 1;
    return number >= (int)atlas->own->len && number < first_corner(atlas) && which < ON_A_PORTAL;
}

Landmark atlas_landmark(const Atlas *atlas, int number)
{
    if (number < (int)atlas->own->len)
        return g_array_index(atlas->own, Landmark, number);
    if (number >= first_corner(atlas))
        return corner_landmark(atlas, number - first_corner(atlas));
    number -= (int)atlas->own->len;
    const BspPortal *portal = bsp_portal(atlas->portals, number / OF_A_PORTAL);
    Vec inset =
        vec_scale(vec_unit(vec_sub(portal->to, portal->from)), INSET * atlas->world->scale.radius);
    Vec middle = vec_mix(portal->from, portal->to, 0.5);
    const Vec places[OF_A_PORTAL] = {middle, vec_add(portal->from, inset),
                                     vec_sub(portal->to, inset), vec_add(middle, vec_left(inset)),
                                     vec_sub(middle, vec_left(inset))};
    int which = number % OF_A_PORTAL;
    return (Landmark){
        places[which],
        {portal->cells[which == ON_A_PORTAL + 1], portal->cells[which != ON_A_PORTAL]},
        BSP_NONE};
}
