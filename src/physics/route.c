/* A walk is costly to try, so each is offered untried, and tried only if its turn comes and its
 * landmark has not been reached by then. A landmark is reached once on each storey. */
#include "dedale/physics/route.h"

#include "dedale/base/heap.h"

enum { GOAL = -1, RIDE = -2, STOREYS = 4096, LOOKED_AHEAD = 32 };

/* Of a cell with very many portals, only the likeliest are offered; the rest lie beyond those. */
enum { MOST_OFFERS = 96, LOOKS_PER_WALK = 32 };

/* In heights of a wall. */
#define TOUCH 0.45
#define TOUCH_HEIGHT 0.7
#define COST_OF_A_JUMP 2.0
#define COST_OF_A_RIDE 3.0

struct Search {
    const Atlas *atlas;
    Seeker seeker;
    bool has_goal;
    Waypoint goal;
    double *progress;
    Stage stage;
    GArray *places;      /* of Reached */
    GArray *numbers;     /* a cell's landmarks */
    GHashTable *reached; /* of landmarks with their storeys */
    GHashTable *failed;  /* of walks, by their landmarks and places */
    Heap offers;         /* of a place and a landmark */
    Landmark latest;     /* that of the last place, whose offers are not yet made */
    bool has_begun;
    int effort, most_effort;
    const Progress *watcher;
    Heap portals; /* on their way to being offered */
};

static const Reached *place_at(const Search *search, int index)
{
    return &g_array_index(search->places, Reached, index);
}

static void open_doors(Search *search)
{
    for (int i = 0; i < (int)search->atlas->world->movers->len; i++) {
        const Mover *mover = world_mover(search->atlas->world, i);
        search->progress[i] = mover->kind == MOVES_DOOR &&
                              (search->seeker.keys | 1U) >> mover->key & 1 &&
                              !(mover->is_secret && search->seeker.is_robot);
    }
}

/* A lift comes to whoever waits for it. */
static void call_lifts(Search *search, double z)
{
    for (guint i = 0; !search->seeker.is_robot && i < search->atlas->lifts->len; i++) {
        int index = g_array_index(search->atlas->lifts, int, i);
        const Mover *lift = world_mover(search->atlas->world, index);
        search->progress[index] = fabs(z - lift->z - lift->travel) < fabs(z - lift->z);
    }
}

Search *search_new(const Atlas *atlas, Seeker seeker, Body from, const Waypoint *goal)
{
    Search *search = g_new(Search, 1);
    double *progress = g_new(double, atlas->world->movers->len);
    int cell = atlas_cell_at(atlas, from.at);
    *search = (Search){.atlas = atlas,
                       .seeker = seeker,
                       .has_goal = goal != NULL,
                       .goal = goal ? *goal : (Waypoint){.z = NAN},
                       .progress = progress,
                       .stage = {atlas->world, progress, 0},
                       .places = g_array_new(FALSE, FALSE, sizeof(Reached)),
                       .numbers = g_array_new(FALSE, FALSE, sizeof(int)),
                       .reached = g_hash_table_new(NULL, NULL),
                       .failed = g_hash_table_new(NULL, NULL),
                       .offers = heap_new(),
                       .portals = heap_new(),
                       .most_effort = G_MAXINT,
                       .latest = {from.at, {cell, cell}, BSP_NONE}};
    open_doors(search);
    call_lifts(search, from.z);
    Waypoint first = {from.at, body_footing(&search->stage, &from).floor, false};
    g_array_append_vals(search->places, &(Reached){first, 0, BSP_NONE, BSP_NONE, false, GOAL}, 1);
    return search;
}

void search_free(Search *search)
{
    g_free(search->progress);
    g_array_unref(search->places);
    g_array_unref(search->numbers);
    g_hash_table_unref(search->reached);
    g_hash_table_unref(search->failed);
    heap_clear(&search->offers);
    heap_clear(&search->portals);
    g_free(search);
}

static void *key_of(const Search *search, int landmark, double z)
{
    int64_t storey = llround(z / (BODY_STEP * search->atlas->world->scale.height));
    return (void *)(intptr_t)((int64_t)landmark * STOREYS + (storey & (STOREYS - 1)));
}

static HeapItem offer_of(const Search *search, int from, int landmark, Vec at)
{
    const Reached *place = place_at(search, from);
    double rank = place->distance + vec_distance(place->point.at, at) +
                  (search->has_goal ? vec_distance(at, search->goal.at) : 0);
    return (HeapItem){rank, from, landmark};
}

static void offer_listed(Search *search, int from)
{
    double z = place_at(search, from)->point.z;
    search->effort += (int)search->numbers->len / LOOKS_PER_WALK;
    for (guint i = 0; i < search->numbers->len; i++) {
        int number = g_array_index(search->numbers, int, i);
        if (g_hash_table_contains(search->reached, key_of(search, number, z)))
            continue;
        Landmark landmark = atlas_landmark(search->atlas, number);
        if (landmark.thing == BSP_NONE || !search->has_goal)
            heap_push(landmark.cells[0] != landmark.cells[1] ? &search->portals : &search->offers,
                      offer_of(search, from, number, landmark.at));
    }
    HeapItem item;
    for (int i = 0; i < MOST_OFFERS && heap_pop(&search->portals, &item); i++)
        heap_push(&search->offers, item);
    search->portals.items->len = search->numbers->len = 0;
}

/* A thing is only an end. The goal is tried straight away, since it is often in plain sight. */
static void make_offers(Search *search)
{
    const int *cells = search->latest.cells;
    int from = (int)search->places->len - 1;
    const Reached *place = place_at(search, from);
    if (search->latest.thing != BSP_NONE)
        return;
    for (int i = 0; i < 1 + (cells[0] != cells[1]); i++) {
        atlas_list_cell(search->atlas, cells[i], search->numbers);
        offer_listed(search, from);
    }
    int last = search->has_goal ? atlas_cell_at(search->atlas, search->goal.at) : 0;
    if (search->has_goal && (place->from == BSP_NONE || last == cells[0] || last == cells[1]))
        heap_push(&search->offers, offer_of(search, from, GOAL, search->goal.at));
    if (cells[0] == cells[1] && search->atlas->lifts->len > 0 && !search->seeker.is_robot)
        heap_push(&search->offers, offer_of(search, from, RIDE, place->point.at));
}

static Stride try_walk(Search *search, Waypoint from, Waypoint *to)
{
    Body body = {.at = from.at, .z = from.z};
    call_lifts(search, from.z);
    Stride stride = stride_to(&search->stage, &body, to->at, search->seeker.gait);
    *to = (Waypoint){body.at, body.z, stride.jumped};
    search->effort++;
    return stride;
}

/* Returns the lift that takes someone from there to its other end, or BSP_NONE. */
static int try_ride(Search *search, Waypoint *point)
{
    Body body = {.at = point->at, .z = point->z};
    call_lifts(search, body.z);
    int lift = body_footing(&search->stage, &body).mover;
    if (lift == BSP_NONE)
        return BSP_NONE;
    search->progress[lift] = 1 - search->progress[lift];
    Footing footing = body_footing(&search->stage, &body);
    *point = (Waypoint){body.at, footing.floor, false};
    return footing.mover == lift && body_fits(search->atlas->world, &body, footing) ? lift
                                                                                    : BSP_NONE;
}

double route_touch_distance(const LevelScale *scale)
{
    return MAX(TOUCH * scale->height, 2 * scale->radius);
}

bool route_touches(const Stage *stage, Vec at, double z, int thing)
{
    const LevelScale *scale = &stage->world->scale;
    const Figure *figure = world_figure(stage->world, thing);
    return vec_distance(at, figure->at) < route_touch_distance(scale) &&
           fabs(stage_foot(stage, figure) - z) < TOUCH_HEIGHT * scale->height;
}

/* From a doorway, the way to another in the same wall is barred by that wall's end. So once a walk
 * from a portal has failed, a step aside is offered; and so are the ways round what stopped it. */
static void offer_ways_round(Search *search, int from, Vec stop)
{
    Reached *place = &g_array_index(search->places, Reached, from);
    int asides[2];
    if (atlas_find_asides(search->atlas, place->landmark, asides))
        g_array_append_vals(search->numbers, asides, 2);
    place->landmark = GOAL;
    atlas_list_corners(search->atlas, stop, search->numbers);
    offer_listed(search, from);
}

/* Returns whether the landmark is reached for the first time on that storey. */
static bool go_to(Search *search, int from, int number, Waypoint *point)
{
    Waypoint start = place_at(search, from)->point;
    if (number == RIDE) {
        int lift = try_ride(search, point);
        return lift != BSP_NONE &&
               g_hash_table_add(search->reached, key_of(search, RIDE - lift, point->z));
    }
    if (g_hash_table_contains(search->reached, key_of(search, number, start.z)))
        return false;
    if (try_walk(search, start, point).arrived)
        return g_hash_table_add(search->reached, key_of(search, number, point->z));
    /* Or two obstacles could send it back and forth for ever. */
    if (g_hash_table_add(search->failed, (void *)(intptr_t)((int64_t)number * G_MAXINT + from)))
        offer_ways_round(search, from, point->at);
    return false;
}

/* Returns whether it makes a new place. */
static bool take_offer(Search *search, int from, int number)
{
    double height = search->atlas->world->scale.height;
    Reached old = *place_at(search, from),
            place = {old.point, old.distance, BSP_NONE, from, false, number};
    Landmark landmark = {number == GOAL ? search->goal.at : old.point.at, .thing = BSP_NONE};
    if (number >= 0)
        landmark = atlas_landmark(search->atlas, number);
    else
        landmark.cells[0] = landmark.cells[1] = atlas_cell_at(search->atlas, landmark.at);
    place.point.at = landmark.at;
    if (!go_to(search, from, number, &place.point))
        return false;
    place.distance +=
        vec_distance(old.point.at, place.point.at) +
        height * (COST_OF_A_JUMP * place.point.jumps + COST_OF_A_RIDE * (number == RIDE));
    place.is_goal =
        number == GOAL && !(fabs(place.point.z - search->goal.z) >= TOUCH_HEIGHT * height);
    if (landmark.thing != BSP_NONE &&
        route_touches(&search->stage, place.point.at, place.point.z, landmark.thing))
        place.thing = landmark.thing;
    g_array_append_val(search->places, place);
    search->latest = landmark;
    return true;
}

const Reached *search_next(Search *search)
{
    if (!search->has_begun) {
        search->has_begun = true;
        return place_at(search, 0);
    }
    make_offers(search);
    for (HeapItem item; search->effort < search->most_effort &&
                        !progress_is_cancelled(search->watcher) &&
                        heap_pop(&search->offers, &item);) {
        if (take_offer(search, item.first, item.second))
            return place_at(search, (int)search->places->len - 1);
    }
    return NULL;
}

void search_set_limit(Search *search, int most_effort, const Progress *progress)
{
    search->most_effort = most_effort;
    search->watcher = progress;
}

int search_effort(const Search *search)
{
    return search->effort;
}

GArray *search_route(const Search *search, const Reached *to)
{
    guint count = 1;
    for (const Reached *place = to; place->from != BSP_NONE; place = place_at(search, place->from))
        count++;
    GArray *route = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Waypoint)), count);
    for (const Reached *place = to; count > 0; place = place_at(search, MAX(place->from, 0)))
        g_array_index(route, Waypoint, --count) = place->point;
    return route;
}

/* Whether one simply walks there, and touches nothing. Sets the height at which one does. */
static bool is_plain(Search *search, Waypoint from, Waypoint *to)
{
    Stride stride = try_walk(search, from, to);
    return stride.arrived && !stride.slid && !stride.jumped && !stride.dropped;
}

static bool leads_to(Search *search, Waypoint from, Waypoint to)
{
    Waypoint end = to;
    return !to.jumps && is_plain(search, from, &end) &&
           fabs(end.z - to.z) < search->atlas->world->scale.height / 100;
}

static void leave_out_needless(Search *search, GArray *route)
{
    Waypoint *points = (void *)route->data;
    guint kept = 1;
    for (guint i = 1, left_out = 0; i < route->len; i++) {
        bool needless = i + 1 < route->len && left_out < LOOKED_AHEAD &&
                        leads_to(search, points[kept - 1], points[i + 1]);
        left_out = needless ? left_out + 1 : 0;
        if (!needless)
            points[kept++] = points[i];
    }
    g_array_set_size(route, kept);
}

/* Moves each bend towards the line between its neighbours, if there is room. */
static void cut_corners(Search *search, GArray *route, double share)
{
    Waypoint *points = (void *)route->data;
    for (guint i = 1; i + 1 < route->len; i++) {
        Vec between = vec_nearest_between(points[i].at, points[i - 1].at, points[i + 1].at);
        Waypoint moved = {.at = vec_mix(points[i].at, between, share)};
        if (is_plain(search, points[i - 1], &moved) && leads_to(search, moved, points[i + 1]))
            points[i] = moved;
    }
}

/* Pulls such a route taut. */
static void search_tighten(Search *search, GArray *route)
{
    for (int pass = 1; pass <= 3; pass++) {
        leave_out_needless(search, route);
        cut_corners(search, route, ldexp(1, -pass));
    }
}

double route_length(const GArray *route)
{
    double length = 0;
    for (guint i = 1; i < route->len; i++)
        length += vec_distance(g_array_index(route, Waypoint, i - 1).at,
                               g_array_index(route, Waypoint, i).at);
    return length;
}

GArray *route_find(const Atlas *atlas, Seeker seeker, Body from, Quest quest,
                   const Progress *progress)
{
    g_autoptr(Search) search = search_new(atlas, seeker, from, quest.goal);
    search_set_limit(search, quest.most_effort, progress);
    for (const Reached *place; (place = search_next(search));) {
        if (quest.goal ? place->is_goal
                       : place->thing != BSP_NONE && quest.wanted(place->thing, quest.data)) {
            GArray *route = search_route(search, place);
            search_tighten(search, route);
            return route;
        }
    }
    return NULL;
}
