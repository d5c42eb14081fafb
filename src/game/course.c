#include "dedale/game/course.h"

/* However large the level, a game keeps to so many places round the start. */
enum { MOST_PLACES = 220, CANDIDATES = 12, RIVAL_STARTS = 7 };

/* In heights of a wall. */
#define LONGEST_STRAY 5.0

typedef struct {
    Stage stage;
    Level *level;
    Random random;
    GArray *places; /* of Waypoint, nearest first */
    GArray *taken;  /* of Vec; the first is the start */
} Scatter;

/* Part of the way to where a walk from one of the places ends, which keeps it off the walls. */
static Body stray(Scatter *scatter, double least_share, double part)
{
    double share = random_between(&scatter->random, least_share, 1);
    Waypoint from = g_array_index(scatter->places, Waypoint, (guint)(share * scatter->places->len));
    Body far = {.at = from.at, .z = from.z}, body = far;
    double reach =
        random_between(&scatter->random, 0, 2 * LONGEST_STRAY) * scatter->stage.world->scale.height;
    Vec way = vec_from_heading(45.0 * random_below(&scatter->random, 8));
    stride_to(&scatter->stage, &far,
              vec_step(from.at, way, scatter->places->len > 50 ? reach / 8 : reach), GAIT_CAREFUL);
    stride_to(&scatter->stage, &body, vec_mix(from.at, far.at, part), GAIT_CAREFUL);
    return body;
}

/* How far it is from all else; less if it is by a wall, and 0 if a player would start on it. */
static double room_at(const Scatter *scatter, Body body)
{
    const LevelScale *scale = &scatter->stage.world->scale;
    const Vec *taken = (const void *)scatter->taken->data;
    if (vec_distance(body.at, taken[0]) < 1.5 * route_touch_distance(scale))
        return 0;
    double room = INFINITY;
    for (guint i = 0; i < scatter->taken->len; i++)
        room = MIN(room, vec_distance(body.at, taken[i]));
    for (int i = 0; i < 4; i++) {
        Body beside = {.at = vec_step(body.at, vec_from_heading(90.0 * i), scale->radius),
                       .z = body.z};
        room /= body_is_clear(&scatter->stage, beside) ? 1 : 4;
    }
    return room;
}

/* The roomiest of a few tries; in a cramped level, of more that go nearer the walls. */
static void place(Scatter *scatter, Thing thing, double least_share)
{
    double best = -1;
    for (int tries = 0; tries < (best > 0 ? CANDIDATES : 8 * CANDIDATES); tries++) {
        Body body = stray(scatter, least_share, tries < CANDIDATES ? 0.5 : 0.9);
        double room = room_at(scatter, body);
        if (room <= best)
            continue;
        best = room;
        thing.at = point_clamp(point_from_vec(body.at));
        thing.lift = stage_lift_to(&scatter->stage, thing.at, body.z);
    }
    thing.heading = 90 * COORD_UNIT * random_below(&scatter->random, 4);
    level_add_thing(scatter->level, thing);
    g_array_append_vals(scatter->taken, (Vec[]){point_to_vec(thing.at)}, 1);
}

bool course_is_scattered(const Level *level, Rules rules)
{
    bool is_visited = false;
    for (int i = 0; i < level_thing_count(level); i++)
        is_visited |= level_thing(level, i)->kind == THING_PICTURE ||
                      (level_thing(level, i)->kind == THING_EXIT && level_thing(level, i)->text);
    return level_count_things(level, THING_TREASURE) == 0 && (!is_visited || rules == RULES_MATCH);
}

static void scatter_things(Scatter *scatter, Rules rules)
{
    const Level *level = scatter->stage.world->level;
    int treasures = MIN(5 + (int)scatter->places->len / 40, 10);
    if (rules == RULES_HUNT && level_count_things(level, THING_EXIT) == 0)
        place(scatter, (Thing){.kind = THING_EXIT}, 0.8);
    for (int i = 0; level_count_things(level, THING_ROBOT) == 0 && i < treasures / 2; i++)
        place(scatter, (Thing){.kind = THING_ROBOT, .habit = (Habit)(i % 3)}, 0.3);
    for (int i = 0; i < treasures * (rules == RULES_MATCH ? 2 : 1); i++)
        place(scatter, (Thing){.kind = THING_TREASURE}, 0);
    for (int i = 0;
         rules == RULES_MATCH && level_count_things(level, THING_PLAYER) == 0 && i < RIVAL_STARTS;
         i++)
        place(scatter, (Thing){.kind = THING_PLAYER}, 0);
}

static void furnish(Atlas *atlas, Rules rules, uint64_t seed)
{
    g_autoptr(Level) level = level_copy(atlas->world->level);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Waypoint));
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Vec));
    Body start = walker_at_start(atlas->world).body;
    g_autoptr(Search) search = search_new(atlas, (Seeker){.gait = GAIT_CAREFUL}, start, NULL);
    Stage stage = stage_at_rest(atlas->world);
    for (const Reached *each; places->len < MOST_PLACES && (each = search_next(search));) {
        Body body = {.at = each->point.at, .z = each->point.z};
        if (places->len == 0 ||
            (body_is_clear(&stage, body) && body_footing(&stage, &body).floor == body.z))
            g_array_append_val(places, each->point);
    }
    g_array_append_val(taken, start.at);
    scatter_things(&(Scatter){stage, level, {seed}, places, taken}, rules);
    world_place_things(atlas->world, level);
    atlas_mark_things(atlas);
}

Atlas *course_new(const Level *level, LevelScale scale, Rules rules, uint64_t seed,
                  Progress *progress, GError **error)
{
    BspOptions options = bsp_options_default();
    options.progress = progress;
    g_autoptr(World) world = world_compile(level, scale, options, error);
    Atlas *atlas = world ? atlas_new(world, progress, error) : NULL;
    if (atlas && course_is_scattered(level, rules))
        furnish(atlas, rules, seed);
    return atlas;
}

/* Returns the keys that it has by the end, or by the first that it finds. */
static unsigned explore(const Atlas *atlas, Body start, unsigned keys, bool *missing, int *count,
                        const Progress *progress)
{
    g_autoptr(Search) search = search_new(atlas, (Seeker){GAIT_BOLD, keys, false}, start, NULL);
    search_set_limit(search, G_MAXINT, progress);
    for (const Reached *each; *count > 0 && (each = search_next(search));) {
        if (each->thing == BSP_NONE || !missing[each->thing])
            continue;
        missing[each->thing] = false;
        --*count;
        const Thing *thing = level_thing(atlas->world->level, each->thing);
        if (thing->kind == THING_KEY && !(keys >> thing->key & 1))
            return keys | 1U << thing->key;
    }
    return keys;
}

bool *course_find_unreachable(const Atlas *atlas, const Progress *progress)
{
    const Level *level = atlas->world->level;
    bool *missing = g_new0(bool, level->things->len);
    int count = 0;
    for (int i = 0; i < level_thing_count(level); i++)
        count += missing[i] = thing_is_sought(level_thing(level, i));
    Body start = walker_at_start(atlas->world).body;
    for (unsigned keys = 0, before = 1; keys != before;) {
        before = keys;
        keys = explore(atlas, start, keys, missing, &count, progress);
    }
    return missing;
}
