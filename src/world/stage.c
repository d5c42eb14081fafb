#include "dedale/world/stage.h"

#include "dedale/base/random.h"

#define PULSES_PER_SECOND 0.6
#define FLICKERS_PER_SECOND 10

double stage_brightness(const Stage *stage, Light light)
{
    if (light.glow == GLOW_PULSE)
        return light.level * (0.75 + 0.25 * cos(2 * G_PI * PULSES_PER_SECOND * stage->seconds));
    Random random = {(uint64_t)(stage->seconds * FLICKERS_PER_SECOND)};
    return light.level * (light.glow == GLOW_FLICKER && random_below(&random, 4) == 0 ? 0.6 : 1);
}

const Space *stage_space_at(const Stage *stage, int stack, Vec at, double z)
{
    int count;
    const Space *spaces = world_spaces(stage->world, stack, &count);
    while (count > 1 && plane_at(stage_plane(stage, spaces[count - 1].floor.flat), at) > z)
        count--;
    return &spaces[count - 1];
}

/* From the lower floor to the higher ceiling of its two sides. */
static Face extent_of(const World *world, const Border *border)
{
    Face extent = {.bottom = INFINITY, .top = -INFINITY};
    for (int i = 0; i < 2; i++) {
        int count, stack = border->stacks[border->stacks[i] == STACK_VOID ? !i : i];
        const Space *spaces = world_spaces(world, stack, &count);
        extent.bottom = MIN(extent.bottom, world_flat(world, spaces->floor.flat)->low);
        extent.top = MAX(extent.top, world_flat(world, spaces[count - 1].ceiling.flat)->high);
    }
    return extent;
}

static double sinking_of(const Stage *stage, const Border *border, const WallDetail *detail)
{
    const World *world = stage->world;
    if (!wall_detail_opens(detail) || !stage->progress)
        return 0;
    return stage
        ->progress[world_mover_of_wall(world, world->tree->fragments[border->fragment].segment)];
}

/* Leaves in `anchor` how far a door has sunk. */
static Face extent_of_wall(const Stage *stage, const Border *border, const WallDetail *detail)
{
    Face face = extent_of(stage->world, border);
    face.bottom = maybe_or(detail->bottom, face.bottom);
    face.top =
        detail->kind == WALL_TRIM ? face.bottom : MAX(maybe_or(detail->top, face.top), face.bottom);
    face.anchor.y = (face.bottom - face.top) * sinking_of(stage, border, detail);
    face.top += face.anchor.y;
    return face;
}

Face stage_wall_extent(const Stage *stage, const Border *border)
{
    const World *world = stage->world;
    return extent_of_wall(stage, border,
                          wall_detail(world->level, world_wall(world, border->fragment)));
}

/* A border, as it is seen. */
typedef struct {
    const Stage *stage;
    const Wall *wall; /* or NULL */
    const WallDetail *detail;
    bool is_back; /* of the wall */
    Tier *tiers;
    int count;
} Facade;

/* A step wears what its wall says of it; or else what its region says; or else what its wall wears.
 */
static Face dress(const Facade *facade, Face face, WallPart part, Look sides)
{
    const World *world = facade->stage->world;
    const SideDetail *detail = &facade->detail->sides[facade->is_back];
    const Wall *wall = facade->wall;
    Look look = {wall ? wall->colour : COLOUR_UNSAID,
                 part == PART_LOWER ? detail->lower : detail->upper};
    if (part == PART_BODY || look.image == ASSET_NONE)
        look.image = wall ? (facade->is_back ? wall->back : wall->front) : ASSET_NONE;
    bool has_own =
        part != PART_BODY && (part == PART_LOWER ? detail->lower : detail->upper) != ASSET_NONE;
    look = look_is_said(sides) && !has_own ? sides : look;
    face.material = world_material(world->level, LOOK_WALLS, look);
    face.material.colour = wall_colour(
        world->level, &(Wall){.colour = look.colour, .detail = wall ? wall->detail : 0});
    face.anchor.x = coord_to_units(detail->shift);
    face.anchor.y += world->scale.height + coord_to_units(detail->lifts[part]);
    return face;
}

static void add_tier(Facade *facade, TierKind kind, Plane bottom, const Space *beyond)
{
    Tier *tier = &facade->tiers[facade->count++];
    tier->kind = kind;
    tier->bottom = bottom;
    tier->beyond = beyond;
}

static Plane level_at(double z)
{
    return (Plane){.z = z};
}

/* A locked door that says nothing else wears its lock, in its middle. */
static void show_lock(const Facade *facade, Face *face)
{
    const World *world = facade->stage->world;
    const Wall *wall = facade->wall;
    if (!wall || facade->detail->key == KEY_NONE ||
        (facade->is_back ? wall->back : wall->front) != ASSET_NONE)
        return;
    Vec right = vec_scale(vec_unit(segment_vector(&wall->segment)), facade->is_back ? 1 : -1);
    face->material.asset =
        level_asset(world->level, (AssetId)(ASSET_LOCKS + facade->detail->key - KEY_RED));
    face->anchor.x = vec_dot(segment_middle(&wall->segment), right) - world->scale.height / 2;
}

static void add_wall(Facade *facade, const Border *border)
{
    Face face = extent_of_wall(facade->stage, border, facade->detail);
    if (face.top <= face.bottom)
        return;
    face = dress(facade, face, PART_BODY, (Look){0});
    show_lock(facade, &face);
    bool see_through = face.material.asset && asset_is_see_through(face.material.asset);
    add_tier(facade, TIER_AIR, level_at(face.top), NULL);
    facade->tiers[facade->count].face = face;
    add_tier(facade, see_through ? TIER_VEIL : TIER_FACE, level_at(face.bottom), NULL);
    add_tier(facade, TIER_AIR, level_at(0), NULL);
}

/* The side of the solid that is behind a floor or a ceiling, with which its texture moves. */
static void add_solid(Facade *facade, Face extent, Plane bottom, const Bound *bound, WallPart part)
{
    extent.anchor.y =
        stage_offset(facade->stage, world_flat(facade->stage->world, bound->flat)->mover);
    facade->tiers[facade->count].face = dress(facade, extent, part, bound->sides);
    add_tier(facade, TIER_FACE, bottom, NULL);
}

/* What is over a roof reaches up for ever, but from under the open sky only as much of it shows as
 * the walls there are high. */
static void add_roof(Facade *facade, const Space *near, const Space *far, bool is_void)
{
    const World *world = facade->stage->world;
    const Flat *eaves = world_flat(world, near->ceiling.flat),
               *roof = world_flat(world, far->ceiling.flat);
    if (roof->is_sky && !is_void)
        return;
    Plane ceiling =
        is_void ? level_at(world->lowest) : stage_plane(facade->stage, far->ceiling.flat);
    if (eaves->is_sky)
        add_tier(facade, TIER_SKY,
                 is_void || eaves->high >= roof->high ? level_at(eaves->high) : ceiling, NULL);
    add_solid(facade, (Face){.bottom = is_void ? world->lowest : roof->low, .top = eaves->high},
              ceiling, &far->ceiling, PART_UPPER);
}

/* With the ceilings off, a step between two of them still stands, as a lintel. */
static void add_lintel(Facade *facade, const Space *near, const Space *far, Vec middle)
{
    const Stage *stage = facade->stage;
    double near_z = plane_at(stage_plane(stage, near->ceiling.flat), middle);
    double far_z = plane_at(stage_plane(stage, far->ceiling.flat), middle);
    const Space *lower = near_z < far_z ? near : far;
    Face extent = {.bottom =
                       MAX(MIN(near_z, far_z), world_flat(stage->world, far->floor.flat)->high),
                   .top = MAX(near_z, far_z)};
    if (world_flat(stage->world, lower->ceiling.flat)->is_sky || extent.top <= extent.bottom)
        return;
    add_tier(facade, TIER_AIR, level_at(extent.top), far);
    add_solid(facade, extent, level_at(extent.bottom), &lower->ceiling, PART_UPPER);
}

static void add_step(Facade *facade, const Border *border, int near_stack, int far_stack,
                     bool cutaway)
{
    const World *world = facade->stage->world;
    int count, near_count;
    const Space *spaces = world_spaces(world, far_stack, &count);
    const Space *near = world_spaces(world, near_stack, &near_count);
    if (!cutaway)
        add_roof(facade, &near[near_count - 1], &spaces[count - 1], far_stack == STACK_VOID);
    else if (near_stack != STACK_VOID && far_stack != STACK_VOID)
        add_lintel(facade, &near[near_count - 1], &spaces[count - 1],
                   vec_mix(border->from, border->to, 0.5));
    if (far_stack == STACK_VOID && cutaway)
        add_tier(facade, TIER_AIR, level_at(0), spaces);
    for (int i = count - 1; i >= 0 && far_stack != STACK_VOID; i--) {
        int under = i > 0 ? spaces[i - 1].ceiling.flat : near->floor.flat;
        Face extent = {.bottom = world_flat(world, under)->low,
                       .top = world_flat(world, spaces[i].floor.flat)->high};
        add_tier(facade, TIER_AIR, stage_plane(facade->stage, spaces[i].floor.flat), &spaces[i]);
        add_solid(facade, extent, stage_plane(facade->stage, under), &spaces[i].floor, PART_LOWER);
    }
}

int stage_tiers(const Stage *stage, const Border *border, Side side, bool cutaway,
                Tier tiers[STAGE_MOST_TIERS])
{
    const World *world = stage->world;
    const Wall *wall = world_wall(world, border->fragment);
    const Segment *line = &world->tree->nodes[world->tree->fragments[border->fragment].node].line;
    Facade facade = {stage,
                     wall,
                     wall_detail(world->level, wall ? wall : &(Wall){.detail = 0}),
                     wall && segment_agrees(&wall->segment, line) != (side == SIDE_FRONT),
                     tiers,
                     0};
    if (border->is_step)
        add_step(&facade, border, border->stacks[side == SIDE_BACK],
                 border->stacks[side != SIDE_BACK], cutaway);
    else
        add_wall(&facade, border);
    return facade.count;
}
