#include "dedale/level/things.h"

#include "dedale/level/looks.h"

static const struct {
    const char *name;
    AssetId image;
} KINDS[THING_KINDS] = {
    {"sprite", ASSET_PLANT}, {"treasure", ASSET_GEM}, {"obstacle", ASSET_BARREL},
    {"key", ASSET_KEYS},     {"exit", ASSET_GATE},    {"robot", ASSET_ROBOT},
    {"player", ASSET_EYE},   {"picture", ASSET_DUSK},
};

const char *thing_kind_name(ThingKind kind)
{
    return KINDS[kind].name;
}

AssetId thing_image(const Thing *thing)
{
    if (thing->image != ASSET_NONE)
        return thing->image;
    return (AssetId)(KINDS[thing->kind].image +
                     (thing->kind == THING_KEY ? thing->key - KEY_RED : 0));
}

bool thing_may_lead_to(const char *name)
{
    return name[0] != '\0' && name[0] != '.' && !strchr(name, '/');
}

int level_count_things(const Level *level, ThingKind kind)
{
    int count = 0;
    for (int i = 0; i < level_thing_count(level); i++)
        count += level_thing(level, i)->kind == kind;
    return count;
}

static int compare_with_id(const void *id, const void *thing)
{
    return *(const int *)id - ((const Thing *)thing)->id;
}

const Thing *level_find_thing(const Level *level, int id)
{
    return level->things->len > 0 ? bsearch(&id, level->things->data, level->things->len,
                                            sizeof(Thing), compare_with_id)
                                  : NULL;
}

int level_add_thing(Level *level, Thing thing)
{
    level_own(level, &level->things, OWNS_THINGS);
    thing.id = ++level->last_thing_id;
    g_array_append_val(level->things, thing);
    return thing.id;
}

void level_set_thing(Level *level, Thing thing)
{
    level_own(level, &level->things, OWNS_THINGS);
    *(Thing *)level_find_thing(level, thing.id) = thing;
}

void level_remove_thing(Level *level, int id)
{
    level_own(level, &level->things, OWNS_THINGS);
    g_array_remove_index(level->things,
                         (guint)(level_find_thing(level, id) - level_thing(level, 0)));
}

Point level_stop(const Level *level, const Thing *robot, int stop)
{
    stop %= robot->stop_count + 1;
    return stop == 0 ? robot->at : g_array_index(level->stops, Point, robot->first_stop + stop - 1);
}

void level_set_stops(Level *level, Thing *robot, const Point *stops, int count)
{
    robot->first_stop = (int)level->stops->len;
    robot->stop_count = count;
    if (count == 0)
        return;
    level_own(level, &level->stops, OWNS_STOPS);
    g_array_append_vals(level->stops, stops, (guint)count);
}

GArray *level_copy_stops(const Level *level, const Thing *robot)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int i = 0; i < robot->stop_count; i++)
        g_array_append_vals(stops, &g_array_index(level->stops, Point, robot->first_stop + i), 1);
    return stops;
}
