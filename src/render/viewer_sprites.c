/* Sprites: each shows over the sheets that are farther than it is. */
#include "viewer.h"

/* A column shows only the nearest, or a crowd would take time and memory without bound. */
enum { MOST_IN_COLUMN = 48 };

typedef struct {
    uint8_t counts[STRIP];
    uint16_t full;
} Crowd;

/* The indices of some sheets, by strip. */
typedef struct {
    int *starts, *sheets;
} Shelves;

/* View 0 is from the front, and the rest go round counter-clockwise. */
static int view_of(const Viewer *viewer, const Thing *thing, int views)
{
    Vec to_eye = vec_sub(viewer->eye, point_to_vec(thing->at));
    double round_from_front = heading_wrap(vec_heading(to_eye) - coord_to_units(thing->heading));
    return (int)lround(round_from_front / 360 * views) % views;
}

static bool is_hidden(const Viewer *viewer, const Trapezoid *shape)
{
    for (int strip = shape->left / STRIP; strip * STRIP < shape->right; strip++) {
        if (!stencil_hides(viewer->stencil, strip, shape->at_zero))
            return false;
    }
    return true;
}

static void project(const Viewer *viewer, const Thing *thing)
{
    Vec at = point_to_vec(thing->at);
    double depth = viewer_depth(viewer, at);
    if (depth <= 0)
        return;
    const Asset *asset = level_asset(viewer->world->level, thing->image);
    Vec size = world_thing_size(viewer->world, thing);
    double half = size.x / 2 * viewer->focal_length / depth;
    Trapezoid shape = {.fragment = BSP_NONE,
                       .border = BSP_NONE,
                       .left = viewer_column(viewer, at, depth, -half),
                       .right = viewer_column(viewer, at, depth, half),
                       .at_zero = 1 / depth,
                       .nearest = INFINITY,
                       .normal = vec_scale(viewer->ahead, -1)};

    if (shape.left >= shape.right || (viewer->world->borders && is_hidden(viewer, &shape)))
        return;
    const Stage *stage = &viewer->sight->stage;
    int stack = viewer->options.grid ? STACK_PLAIN : world_stack_at(viewer->world, thing->at);
    double foot = stage_lowest_floor(stage, stack, at) + coord_to_units(thing->lift);
    shape.face = (Face){foot,
                        foot + size.y,
                        {asset, COLOUR_UNSAID},
                        {vec_dot(at, viewer->right) - size.x / 2, foot + size.y}};
    int lit_as = stage_space_at(stage, stack, at, foot + size.y / 2)->floor.flat;
    int views = asset_image(asset)->views;
    g_array_append_vals(
        viewer->sight->sprites,
        &(Sprite){shape, at, size, views > 1 ? view_of(viewer, thing, views) : 0, lit_as}, 1);
}

static int compare_nearness(const void *one, const void *other)
{
    double a = ((const Sprite *)one)->shape.at_zero, b = ((const Sprite *)other)->shape.at_zero;
    return (a > b) - (a < b);
}

/* They keep their order. */
static Shelves shelve(const GArray *sheets, int strips)
{
    Shelves shelves = {g_new0(int, (guint)strips + 1), g_new(int, sheets->len)};
    for (guint i = 0; i < sheets->len; i++)
        shelves.starts[sheet_at(sheets, i)->strip]++;
    for (int strip = 1; strip <= strips; strip++)
        shelves.starts[strip] += shelves.starts[strip - 1];
    for (guint i = sheets->len; i-- > 0;)
        shelves.sheets[--shelves.starts[sheet_at(sheets, i)->strip]] = (int)i;
    return shelves;
}

static void shelves_clear(Shelves *shelves)
{
    g_free(shelves->starts);
    g_free(shelves->sheets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shelves, shelves_clear)

static uint16_t columns_farther(const Sight *sight, const Sheet *wall, double nearness)
{
    const Trapezoid *trapezoid = sight_trapezoid(sight, wall->index);
    uint16_t columns = 0;
    for (int i = 0; i < STRIP; i++) {
        if (trapezoid->at_zero + trapezoid->slope * (wall->strip * STRIP + i + 0.5) < nearness)
            columns |= strip_bit(i);
    }
    return columns;
}

static Spans part_behind(const Viewer *viewer, const Sheet *solid, const Trapezoid *sprite)
{
    if (solid->kind == SHEET_WALL)
        return spans_in(solid->spans, columns_farther(viewer->sight, solid, sprite->at_zero));
    if (solid->kind == SHEET_SKY)
        return spans_in(solid->spans, solid->nearness < sprite->at_zero ? UINT16_MAX : 0);
    const Camera *camera = &viewer->sight->camera;
    Plane plane = stage_plane(&viewer->sight->stage, solid->index);
    Edge level = stencil_edge(viewer->stencil, sprite, solid->strip, plane);
    return plane_at(plane, camera->pose.at) < camera->z ? spans_above(solid->spans, level)
                                                        : spans_below(solid->spans, level);
}

static void add_sprite(const Viewer *viewer, int index, int strip, const Shelves *solids,
                       Crowd *crowd, GArray *out)
{
    const Trapezoid *shape = &sight_sprite(viewer->sight, index)->shape;
    Edge top = stencil_edge(viewer->stencil, shape, strip, (Plane){.z = shape->face.top});
    Edge bottom = stencil_edge(viewer->stencil, shape, strip, (Plane){.z = shape->face.bottom});
    uint16_t columns = columns_in_strip((Columns){shape->left, shape->right}, strip) & ~crowd->full,
             shown = 0;
    guint first = out->len;
    for (int i = solids->starts[strip]; i < solids->starts[strip + 1]; i++) {
        Spans part =
            part_behind(viewer, sheet_at(viewer->sight->solids, (guint)solids->sheets[i]), shape);
        part = spans_in(spans_above(spans_below(part, top), bottom), columns);
        bool placed = !spans_any(&part);
        shown |= spans_columns(&part);
        for (guint k = first; !placed && k < out->len; k++)
            placed = spans_join(&g_array_index(out, Sheet, k).spans, &part);
        if (!placed)
            g_array_append_vals(out,
                                &(Sheet){part, SHEET_SPRITE, index, strip,
                                         sight_sprite(viewer->sight, index)->lit_as, 0},
                                1);
    }
    for (; shown; shown &= shown - 1) {
        if (++crowd->counts[__builtin_ctz(shown)] == MOST_IN_COLUMN)
            crowd->full |= strip_bit(__builtin_ctz(shown));
    }
}

/* Moves to the veils what is behind a see-through wall, of the sprites in its strip. */
static void put_behind(Sight *sight, const Sheet *wall, GArray *sprites, const Shelves *shelves)
{
    for (int i = shelves->starts[wall->strip + 1] - 1; i >= shelves->starts[wall->strip]; i--) {
        Sheet *sprite = &g_array_index(sprites, Sheet, shelves->sheets[i]), behind = *sprite;
        double nearness = sight_sprite(sight, sprite->index)->shape.at_zero;
        uint16_t columns = spans_columns(&wall->spans) & ~columns_farther(sight, wall, nearness);
        behind.spans = spans_in(sprite->spans, columns);
        sprite->spans = spans_in(sprite->spans, (uint16_t)~columns);
        if (spans_any(&behind.spans))
            g_array_append_val(sight->veils, behind);
    }
}

/* Both the see-through walls and the sprites were found from near to far. */
static void order_veils(Sight *sight, GArray *sprites, int strips)
{
    g_autoptr(GArray) walls = sight->veils;
    g_auto(Shelves) shelves = shelve(sprites, strips);
    sight->veils = g_array_sized_new(FALSE, FALSE, sizeof(Sheet), walls->len + sprites->len);
    for (guint i = walls->len; i-- > 0;) {
        put_behind(sight, sheet_at(walls, i), sprites, &shelves);
        g_array_append_vals(sight->veils, sheet_at(walls, i), 1);
    }
    for (guint i = sprites->len; i-- > 0;) {
        if (spans_any(&sheet_at(sprites, i)->spans))
            g_array_append_vals(sight->veils, sheet_at(sprites, i), 1);
    }
}

void viewer_place_sprites(Viewer *viewer)
{
    Sight *sight = viewer->sight;
    const Level *level = viewer->world->level;
    for (int i = 0; i < (int)level->things->len; i++)
        project(viewer, level_thing(level, i));
    if (sight->sprites->len + sight->veils->len == 0)
        return;
    g_array_sort(sight->sprites, compare_nearness);
    int strips = (sight->camera.width + STRIP - 1) / STRIP;
    g_auto(Shelves) solids = shelve(sight->solids, strips);
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_autofree Crowd *crowds = g_new0(Crowd, (guint)strips);
    for (int i = (int)sight->sprites->len - 1; i >= 0; i--) {
        const Trapezoid *shape = &sight_sprite(sight, i)->shape;
        for (int strip = shape->left / STRIP; strip * STRIP < shape->right; strip++) {
            if (columns_in_strip((Columns){shape->left, shape->right}, strip) & ~crowds[strip].full)
                add_sprite(viewer, i, strip, &solids, &crowds[strip], sheets);
        }
    }
    order_veils(sight, sheets, strips);
}
