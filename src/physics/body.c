#include "dedale/physics/body.h"

#include "dedale/bsp/walk.h"

enum { MOST_CONTACTS = 8, MOST_STEPS = 256, NUDGE_DIRECTIONS = 16, MOST_NUDGES = 48 };

/* A body stops this share of its radius short of a wall, so that rounding leaves it clear. */
#define SKIN 1e-4
#define THINNEST 0x1p-12

typedef struct {
    Vec point;       /* on a wall */
    double distance; /* to it; or the reach of the search, if there is no wall in that */
} Nearest;

typedef struct {
    const World *world;
    Vec at;
    Nearest nearest;
} Search;

static bool within_reach(const BspNode *top, void *data)
{
    const Search *search = data;
    return box_overlaps(top->bounds, box_around(search->at, search->nearest.distance));
}

static bool try_node(const BspNode *node, G_GNUC_UNUSED Side eye_side, void *data)
{
    Search *search = data;
    Vec along = segment_vector(&node->line);
    double area = vec_cross(along, vec_sub(search->at, point_to_vec(node->line.a)));
    if (fabs(area) > search->nearest.distance * vec_length(along))
        return true;
    const BspFragment *fragment = &search->world->tree->fragments[node->first_fragment];
    for (int i = 0; i < node->fragment_count; i++, fragment++) {
        Vec point = vec_nearest_between(search->at, fragment->from, fragment->to);
        double distance = vec_distance(point, search->at);
        if (distance < search->nearest.distance)
            search->nearest = (Nearest){point, distance};
    }
    return true;
}

static Nearest find_nearest(const World *world, Vec at, double reach)
{
    Search search = {world, at, {at, reach}};
    bsp_tree_walk(world->tree, point_from_vec(at), BSP_NEAR_TO_FAR,
                  (BspVisitor){within_reach, try_node, &search});
    return search.nearest;
}

static double clearance(const World *world, Vec at)
{
    return find_nearest(world, at, world->scale.radius).distance;
}

bool body_is_clear(const World *world, Vec at)
{
    return clearance(world, at) >= world->scale.radius;
}

/* The body's centre must stay on the side of `point` that `normal` points to. */
typedef struct {
    Vec point, normal;
} Contact;

/* The place nearest to `goal` that is on the last contact's line and that the others allow. */
static Vec settle(const Contact *contacts, int count, Vec goal)
{
    Contact last = contacts[count - 1];
    Vec along = vec_left(last.normal);
    double offset = vec_dot(vec_sub(goal, last.point), along);
    for (int i = 0; i < count - 1; i++) {
        double gain = vec_dot(along, contacts[i].normal);
        double lack = vec_dot(vec_sub(contacts[i].point, last.point), contacts[i].normal);
        if (gain != 0 && offset * gain < lack)
            offset = lack / gain;
    }
    return vec_step(last.point, along, offset);
}

/* `wish` is at most half the radius, so neither it nor the result can be across a wall. Only walls
 * that the body would really touch are made contacts, the deepest first: so the end of the next
 * wall in a straight row never is one, and cannot snag. */
static Vec take_step(const World *world, Vec from, Vec wish, double radius)
{
    Contact contacts[MOST_CONTACTS];
    Vec goal = vec_add(from, wish), to = goal;
    for (int count = 1; count <= MOST_CONTACTS && vec_distance(from, to) < radius * 0.75; count++) {
        Nearest nearest = find_nearest(world, to, radius);
        if (nearest.distance >= radius)
            return vec_dot(vec_sub(to, from), wish) > 0 ? to : from;
        Vec normal = vec_unit(vec_sub(to, nearest.point));
        contacts[count - 1] =
            (Contact){vec_step(nearest.point, normal, radius * (1 + SKIN)), normal};
        to = settle(contacts, count, goal);
    }
    return from;
}

Vec body_slide(const World *world, Vec from, Vec wish)
{
    double room = clearance(world, from), radius = world->scale.radius;
    while (radius > room && radius > world->scale.radius * THINNEST)
        radius /= 2;
    double needed = ceil(vec_length(wish) / (radius / 2));
    if (radius > room || needed == 0)
        return from;
    Vec step = vec_scale(wish, 1 / needed);
    for (int i = 0; i < MIN(needed, MOST_STEPS); i++)
        from = take_step(world, from, step, radius);
    return from;
}

Vec body_nudge_clear(const World *world, Vec at)
{
    double room = clearance(world, at);
    for (int nudges = 0; nudges < MOST_NUDGES && room < world->scale.radius; nudges++) {
        /* A stride shorter than the room crosses nothing. On a wall, either side will do. */
        double stride = MAX(room / 2, world->scale.radius * THINNEST);
        Vec from = at;
        for (int i = 0; i < NUDGE_DIRECTIONS; i++) {
            Vec to = vec_step(from, vec_from_heading(360.0 * i / NUDGE_DIRECTIONS), stride);
            double room_there = find_nearest(world, to, 2 * world->scale.radius).distance;
            if (room_there > room * (1 + SKIN)) {
                at = to;
                room = room_there;
            }
        }
        if (vec_distance(at, from) == 0)
            break;
    }
    return at;
}
