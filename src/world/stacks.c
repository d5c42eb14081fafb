#include "stacks.h"

#include "dedale/base/words.h"

/* Of a slab that does not say, as a share of the walls' height. */
#define SLAB_THICKNESS 0.1

struct Stacker {
    World *world;
    GPtrArray *sets;    /* for each stack, a GBytes of its regions' indices, rising */
    GHashTable *stacks; /* by those, plus 1 */
    GHashTable *flats;  /* by their contents, plus 1 */
    int *region_movers;
};

/* A space while its flats can still change. */
typedef struct {
    Flat flats[2]; /* the floor, and the ceiling */
    Bound bounds[2];
} Draft;

enum { FLOOR, CEILING };

static int intern_flat(Stacker *stacker, const Flat *flat)
{
    const double key[] = {flat->plane.z,
                          flat->plane.slope.x,
                          flat->plane.slope.y,
                          flat->low,
                          flat->high,
                          flat->mover,
                          (double)(uintptr_t)flat->material.asset,
                          flat->material.colour,
                          flat->light.level,
                          flat->light.glow,
                          flat->is_sky};
    g_autoptr(GBytes) bytes = g_bytes_new(key, sizeof key);
    int found = GPOINTER_TO_INT(g_hash_table_lookup(stacker->flats, bytes));
    if (found > 0)
        return found - 1;
    World *world = stacker->world;
    g_array_append_vals(world->flats, flat, 1);
    g_hash_table_insert(stacker->flats, g_bytes_ref(bytes), GUINT_TO_POINTER(world->flats->len));
    return (int)world->flats->len - 1;
}

static int add_stack(Stacker *stacker, Draft *drafts, int count, GBytes *set)
{
    World *world = stacker->world;
    g_array_append_vals(world->stacks, &(Stack){(int)world->spaces->len, count}, 1);
    for (Draft *draft = drafts; draft < drafts + count; draft++) {
        for (int end = FLOOR; end <= CEILING; end++)
            draft->bounds[end].flat = intern_flat(stacker, &draft->flats[end]);
        g_array_append_vals(
            world->spaces,
            &(Space){draft->bounds[FLOOR], draft->bounds[CEILING], draft == drafts + count - 1}, 1);
    }
    g_ptr_array_add(stacker->sets, g_bytes_ref(set));
    return (int)world->stacks->len - 1;
}

static Flat level_flat(double z, Material material, bool is_sky)
{
    return (Flat){{.z = z}, z, z, BSP_NONE, material, {1, GLOW_STEADY}, is_sky};
}

static Draft plain_draft(const World *world)
{
    const Level *level = world->level;
    return (Draft){{level_flat(0, world_material(level, LOOK_FLOOR, (Look){0}), false),
                    level_flat(world->scale.height, world_material(level, LOOK_CEILING, (Look){0}),
                               !look_is_said(level->looks[LOOK_CEILING]))},
                   {{.region = BSP_NONE}, {.region = BSP_NONE}}};
}

/* It is at `z` at the region's one end, and rises to the other. */
static void set_heights(Flat *flat, const Region *region, double z, Coord rise)
{
    Vec way = vec_from_heading(coord_to_units(region->towards));
    double first = INFINITY, last = -INFINITY, amount = coord_to_units(rise);
    for (guint i = 0; rise != 0 && i < region->edges->len; i++) {
        first = MIN(first, vec_dot(point_to_vec(region_edge(region, i)->a), way));
        last = MAX(last, vec_dot(point_to_vec(region_edge(region, i)->a), way));
    }
    double gain = last > first ? amount / (last - first) : 0;
    flat->plane = gain != 0 ? (Plane){z - gain * first, vec_scale(way, gain)} : (Plane){.z = z};
    flat->low = z + MIN(amount, 0);
    flat->high = z + MAX(amount, 0);
    flat->mover = BSP_NONE;
}

static void set_mover(Stacker *stacker, Draft *draft, int index)
{
    const Region *region = level_region(stacker->world->level, index);
    GArray *movers = stacker->world->movers;
    bool is_door = region->moves == MOVES_DOOR;
    Flat *flat = &draft->flats[is_door ? CEILING : FLOOR];
    if (stacker->region_movers[index] == 0) {
        double gap = MAX(flat->high - draft->flats[FLOOR].low, 0);
        double travel =
            maybe_or((Maybe){region->travel != 0, region->travel}, stacker->world->scale.height);
        Mover mover = {region->moves,      region_bounds(region),  draft->flats[FLOOR].low,
                       is_door ? -gap : 0, is_door ? gap : travel, .wall = BSP_NONE};
        stacker->region_movers[index] = (int)g_array_append_val(movers, mover)->len;
    }
    flat->mover = stacker->region_movers[index] - 1;
    const Mover *mover = world_mover(stacker->world, flat->mover);
    flat->low += MIN(mover->rest, mover->rest + mover->travel);
    flat->high += MAX(mover->rest, mover->rest + mover->travel);
}

static void set_light(Draft *draft, const Region *region)
{
    for (int end = FLOOR; end <= CEILING; end++) {
        Light *light = &draft->flats[end].light;
        if (region->light.said || region->glow != GLOW_STEADY)
            *light = (Light){maybe_or(region->light, light->level), region->glow};
    }
}

static void set_end(const World *world, Draft *draft, int end, int index)
{
    const Region *region = level_region(world->level, index);
    const RegionFlat *said = end == FLOOR ? &region->floor : &region->ceiling;
    Flat *flat = &draft->flats[end];
    if (said->z.said || said->rise != 0)
        set_heights(flat, region, maybe_or(said->z, flat->low), said->rise);
    if (look_is_said(said->look))
        flat->material = world_material(world->level, LOOK_FLOOR, said->look);
    if (look_is_said(region->sides))
        draft->bounds[end].sides = region->sides;
    if (said->z.said || said->rise != 0 || draft->bounds[end].region == BSP_NONE || end == FLOOR)
        draft->bounds[end].region = index;
}

/* A ceiling that nobody has dressed wears what the floor does. */
static void close_roof(Draft *draft)
{
    Flat *ceiling = &draft->flats[CEILING];
    ceiling->is_sky = false;
    if (!ceiling->material.asset && ceiling->material.colour == COLOUR_UNSAID)
        ceiling->material = draft->flats[FLOOR].material;
}

static void apply_room(Stacker *stacker, Draft *draft, int index)
{
    const Region *region = level_region(stacker->world->level, index);
    set_end(stacker->world, draft, FLOOR, index);
    set_end(stacker->world, draft, CEILING, index);
    set_light(draft, region);
    if (region->roof == ROOF_OPEN && region->moves != MOVES_DOOR)
        draft->flats[CEILING].is_sky = true;
    else if (region->roof == ROOF_CLOSED || region->moves == MOVES_DOOR ||
             look_is_said(region->ceiling.look))
        close_roof(draft);
    if (region->moves != MOVES_NOT)
        set_mover(stacker, draft, index);
}

/* Its top as a floor, and its underside as a ceiling. */
static Draft slab_draft(const World *world, int index)
{
    const Region *region = level_region(world->level, index);
    Draft slab = plain_draft(world);
    set_end(world, &slab, FLOOR, index);
    set_end(world, &slab, CEILING, index);
    double top = maybe_or(region->floor.z, world->scale.height);
    set_heights(&slab.flats[FLOOR], region, top, region->floor.rise);
    set_heights(&slab.flats[CEILING], region,
                MIN(maybe_or(region->ceiling.z, top - SLAB_THICKNESS * world->scale.height), top),
                region->ceiling.z.said ? region->ceiling.rise : region->floor.rise);
    close_roof(&slab);
    return slab;
}

/* With one end from a slab, if that is further in. */
static Draft narrowed(Draft draft, const Draft *slab, int end)
{
    const Flat *own = &draft.flats[end], *other = &slab->flats[end];
    /* A lift is under every slab that it could rise to. */
    bool is_lift = end == FLOOR && own->mover != BSP_NONE;
    bool higher = other->low + other->high >= own->low + (is_lift ? own->low : own->high);
    if (own->is_sky || higher == (end == FLOOR)) {
        Light light = own->light;
        draft.flats[end] = *other;
        draft.flats[end].light = light;
        draft.bounds[end] = slab->bounds[end];
    }
    return draft;
}

static bool has_room(const Draft *draft)
{
    return draft->flats[CEILING].is_sky || draft->flats[CEILING].high > draft->flats[FLOOR].low;
}

/* Returns how many spaces there now are. `drafts` has room for twice as many as there were. */
static int insert_slab(const World *world, Draft *drafts, int count, int index)
{
    Draft slab = slab_draft(world, index), old[WORLD_MOST_SPACES];
    memcpy(old, drafts, sizeof(Draft) * (size_t)count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Draft below = narrowed(old[i], &slab, CEILING), above = narrowed(old[i], &slab, FLOOR);
        if (below.bounds[CEILING].region == index)
            set_light(&below, level_region(world->level, index));
        if (has_room(&below))
            drafts[kept++] = below;
        if (has_room(&above) || (kept == 0 && i == count - 1))
            drafts[kept++] = above;
    }
    return kept;
}

static int make_stack(Stacker *stacker, GBytes *set, GError **error)
{
    const Level *level = stacker->world->level;
    const int *regions = g_bytes_get_data(set, NULL);
    int total = (int)(g_bytes_get_size(set) / sizeof(int)), first_slab = 0, count = 1;
    Draft drafts[2 * WORLD_MOST_SPACES];
    drafts[0] = plain_draft(stacker->world);
    for (int i = 0; i < total; i++) {
        RegionKind kind = level_region(level, regions[i])->kind;
        first_slab = kind == REGION_HOLE ? i : first_slab;
        if (kind == REGION_ROOM)
            apply_room(stacker, &drafts[0], regions[i]);
    }
    for (int i = first_slab; i < total && count <= WORLD_MOST_SPACES; i++) {
        if (level_region(level, regions[i])->kind == REGION_SLAB)
            count = insert_slab(stacker->world, drafts, count, regions[i]);
    }
    if (count > WORLD_MOST_SPACES || total > WORLD_MOST_OVERLAPS) {
        bool is_tall = count > WORLD_MOST_SPACES;
        error_put(error, DEDALE_ERROR_LIMIT, "region %d is past the limit of %d %s in one place",
                  regions[is_tall ? total - 1 : WORLD_MOST_OVERLAPS] + 1,
                  is_tall ? WORLD_MOST_SPACES : WORLD_MOST_OVERLAPS,
                  is_tall ? _("storeys") : _("regions"));
        return BSP_NONE;
    }
    int stack = add_stack(stacker, drafts, count, set);
    g_hash_table_insert(stacker->stacks, set, GINT_TO_POINTER(stack + 1));
    return stack;
}

static void toggle(GArray *set, int region)
{
    guint place = 0;
    while (place < set->len && g_array_index(set, int, place) < region)
        place++;
    if (place < set->len && g_array_index(set, int, place) == region)
        g_array_remove_index(set, place);
    else
        g_array_insert_val(set, place, region);
}

int stacker_cross(Stacker *stacker, int stack, const GArray *regions, GError **error)
{
    GBytes *old = stacker->sets->pdata[stack];
    g_autoptr(GArray) set = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(set, g_bytes_get_data(old, NULL),
                        (guint)(g_bytes_get_size(old) / sizeof(int)));
    for (guint i = 0; i < regions->len; i++)
        toggle(set, g_array_index(regions, int, i));
    if (set->len == 0)
        return stacker->world->level->is_solid_outside ? STACK_VOID : STACK_PLAIN;
    g_autoptr(GBytes) key = g_bytes_new(set->data, sizeof(int) * set->len);
    int found = GPOINTER_TO_INT(g_hash_table_lookup(stacker->stacks, key));
    return found > 0 ? found - 1 : make_stack(stacker, key, error);
}

static void add_wall_doors(World *world)
{
    const Level *level = world->level;
    for (WallCursor at = level_walls(level); level->details->len > 1 && wall_cursor_next(&at);) {
        const WallDetail *detail = wall_detail(level, at.wall);
        if (wall_detail_opens(detail))
            g_array_append_vals(world->movers,
                                &(Mover){MOVES_DOOR, segment_box(&at.wall->segment),
                                         .wall = at.index, .key = detail->key,
                                         .is_secret = detail->kind == WALL_SECRET},
                                1);
    }
}

Stacker *stacker_new(World *world)
{
    Stacker *stacker = g_new(Stacker, 1);
    *stacker = (Stacker){
        world, g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
        g_hash_table_new(g_bytes_hash, g_bytes_equal),
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        g_new0(int, (guint)level_region_count(world->level))};
    g_autoptr(GBytes) none = g_bytes_new(NULL, 0);
    Draft draft = plain_draft(world);
    add_stack(stacker, &draft, 1, none);
    draft.flats[FLOOR].is_sky = draft.flats[CEILING].is_sky = true;
    add_stack(stacker, &draft, 1, none);
    add_wall_doors(world);
    return stacker;
}

void stacker_free(Stacker *stacker)
{
    g_hash_table_unref(stacker->stacks);
    g_hash_table_unref(stacker->flats);
    g_ptr_array_unref(stacker->sets);
    g_free(stacker->region_movers);
    g_free(stacker);
}
