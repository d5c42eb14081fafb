/* A level's things, as they stand in its world. */
#include "dedale/world/stage.h"

/* As shares of the walls' height: what a picture that says nothing of its size has, and how far one
 * hangs off its wall. */
#define SPRITE_HEIGHT 0.6
#define PICTURE_HEIGHT 0.42
#define PICTURE_OFFSET 0.004

/* Of an obstacle's picture, whose corners are empty. */
#define RADIUS_PER_WIDTH 0.38

static Vec size_of(const World *world, const Thing *thing, const Asset *asset)
{
    double share = asset->built_in ? asset->built_in->height : SPRITE_HEIGHT;
    Vec size = asset_size(asset, (thing->kind == THING_PICTURE ? PICTURE_HEIGHT : share) *
                                     world->scale.height);
    return thing->height > 0 ? vec_scale(size, coord_to_units(thing->height) / size.y) : size;
}

Figure world_figure_of(const World *world, const Thing *thing)
{
    const Asset *asset = level_asset(world->level, thing_image(thing));
    Figure figure = {.thing = BSP_NONE,
                     .asset = asset,
                     .at = point_to_vec(thing->at),
                     .size = size_of(world, thing, asset),
                     .heading = coord_to_units(thing->heading),
                     .lift = coord_to_units(thing->lift),
                     .is_hung = thing->kind == THING_PICTURE,
                     .is_still = thing->kind == THING_ROBOT};
    if (figure.is_hung) {
        figure.at = vec_step(figure.at, vec_from_heading(figure.heading),
                             PICTURE_OFFSET * world->scale.height);
        figure.lift += MAX(1.08 * world_eye_height(world) - figure.size.y / 2, 0.1 * figure.size.y);
        figure.caption = thing->text;
    }
    int count;
    const Space *lowest =
        world_spaces(world, world_stack_at(world, point_from_vec(figure.at)), &count);
    const Flat *floor = world_flat(world, lowest->floor.flat);
    figure.floor = plane_at(floor->plane, figure.at);
    figure.mover = floor->mover;
    return figure;
}

static int compare_obstacles(const void *one, const void *other)
{
    double a = ((const Obstacle *)one)->at.x, b = ((const Obstacle *)other)->at.x;
    return (a > b) - (a < b);
}

void world_place_things(World *world, const Level *level)
{
    Level *old = world->level;
    world->level = level_ref(level);
    level_unref(old);
    g_array_set_size(world->figures, 0);
    g_array_set_size(world->obstacles, 0);
    for (int i = 0; i < level_thing_count(level); i++) {
        Figure figure = world_figure_of(world, level_thing(level, i));
        figure.thing = i;
        g_array_append_val(world->figures, figure);
        if (level_thing(level, i)->kind != THING_OBSTACLE)
            continue;
        double foot = figure.floor + figure.lift;
        Obstacle obstacle = {figure.at, RADIUS_PER_WIDTH * figure.size.x, foot,
                             foot + MAX(figure.size.y, SPRITE_HEIGHT * world->scale.height)};
        g_array_append_val(world->obstacles, obstacle);
        world->widest_obstacle = MAX(world->widest_obstacle, obstacle.radius);
    }
    g_array_sort(world->obstacles, compare_obstacles);
}

const Obstacle *world_obstacles_near(const World *world, Vec at, double reach, int *count)
{
    const Obstacle *all = (const void *)world->obstacles->data;
    int first = 0, end = (int)world->obstacles->len;
    reach += world->widest_obstacle;
    while (first < end) {
        int middle = (first + end) / 2;
        if (all[middle].at.x < at.x - reach)
            first = middle + 1;
        else
            end = middle;
    }
    while (end < (int)world->obstacles->len && all[end].at.x <= at.x + reach)
        end++;
    *count = end - first;
    return *count > 0 ? &all[first] : NULL;
}
