/* Sprites: each shows over the sheets that are farther than it is. */
#include "viewer.h"

/* A column shows only the nearest, or a crowd would take time and memory without bound. */
enum { MOST_IN_COLUMN = 48 };

#define FRAME_SHARE 0.055 /* of its picture's height */

typedef struct {
    uint8_t counts[STRIP];
    uint16_t full;
} Crowd;

/* The indices of some sheets, by strip. */
typedef struct {
    int *starts, *sheets;
} Shelves;

/* View 0 is from the front, and the rest go round counter-clockwise. */
static int view_of(const Viewer *viewer, const Figure *figure)
{
    int views = asset_image(figure->asset)->views;
    Vec to_eye = vec_sub(viewer->eye, figure->at);
    return views > 1
               ? (int)lround(heading_wrap(vec_heading(to_eye) - figure->heading) / 360 * views) %
                     views
               : 0;
}

static double nearness_in_strip(const Trapezoid *shape, int strip)
{
    return trapezoid_nearness(shape, CLAMP((strip + 0.5) * STRIP, shape->left, shape->right));
}

static bool is_hidden(const Viewer *viewer, const Trapezoid *shape)
{
    double nearest =
        MAX(trapezoid_nearness(shape, shape->left), trapezoid_nearness(shape, shape->right));
    for (int strip = shape->left / STRIP; strip * STRIP < shape->right; strip++) {
        if (!stencil_hides(viewer->stencil, strip, nearest))
            return false;
    }
    return true;
}

static void project(const Viewer *viewer, const Figure *figure)
{
    Vec normal = figure->is_hung ? vec_from_heading(figure->heading) : vec_scale(viewer->ahead, -1);
    Vec along = vec_left(normal), at = figure->at, size = figure->size;
    double away = vec_dot(vec_sub(viewer->eye, at), normal);
    if (away <= 0)
        return;
    Columns columns = columns_between(viewer, vec_step(at, along, -size.x / 2),
                                      vec_step(at, along, size.x / 2), 0);
    double slope = -vec_dot(viewer->right, normal) / away / viewer->focal_length;
    Trapezoid shape = {.fragment = BSP_NONE,
                       .border = BSP_NONE,
                       .left = columns.left,
                       .right = columns.right,
                       .at_zero = -vec_dot(viewer->ahead, normal) / away -
                                  slope * viewer->sight->camera.width / 2,
                       .slope = slope,
                       .farthest = 1 / (vec_distance(at, viewer->eye) + size.x),
                       .nearest = INFINITY,
                       .normal = normal};
    if (shape.left >= shape.right || is_hidden(viewer, &shape))
        return;
    const Stage *stage = &viewer->sight->stage;
    int stack =
        viewer->options.grid ? STACK_PLAIN : world_stack_at(viewer->world, point_from_vec(at));
    double foot = viewer->options.grid ? figure->lift : stage_foot(stage, figure);
    shape.face = (Face){foot,
                        foot + size.y,
                        {figure->asset, COLOUR_UNSAID},
                        {vec_dot(at, along) - size.x / 2, foot + size.y}};
    int lit_as = stage_space_at(stage, stack, at, foot + size.y / 2)->floor.flat;
    g_array_append_vals(viewer->sight->sprites,
                        &(Sprite){shape, *figure, view_of(viewer, figure), lit_as}, 1);
}

static void project_frame(const Viewer *viewer, Figure picture)
{
    picture.asset = level_asset(viewer->world->level, ASSET_FRAME);
    picture.lift -= FRAME_SHARE * picture.size.y;
    picture.size = vec_step(picture.size, (Vec){2, 2}, FRAME_SHARE * picture.size.y);
    project(viewer, &picture);
}

/* What hangs on a wall is behind whatever stands before it, and keeps its order. */
static int compare_nearness(const void *one, const void *other)
{
    const Sprite *p = one, *q = other;
    double a = p->figure.is_hung ? 0 : p->shape.at_zero,
           b = q->figure.is_hung ? 0 : q->shape.at_zero;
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

static uint16_t columns_farther(const Sight *sight, const Sheet *wall, const Trapezoid *sprite)
{
    const Trapezoid *trapezoid = sight_trapezoid(sight, wall->index);
    uint16_t columns = 0;
    for (int i = 0; i < STRIP; i++) {
        double x = wall->strip * STRIP + i + 0.5;
        if (trapezoid->at_zero + trapezoid->slope * x < sprite->at_zero + sprite->slope * x)
            columns |= strip_bit(i);
    }
    return columns;
}

static Spans part_behind(const Viewer *viewer, const Sheet *solid, const Trapezoid *sprite)
{
    if (solid->kind == SHEET_WALL)
        return spans_in(solid->spans, columns_farther(viewer->sight, solid, sprite));
    if (solid->kind == SHEET_SKY)
        return spans_in(solid->spans,
                        solid->nearness < nearness_in_strip(sprite, solid->strip) ? UINT16_MAX : 0);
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
        const Trapezoid *shape = &sight_sprite(sight, sprite->index)->shape;
        uint16_t columns = spans_columns(&wall->spans) & ~columns_farther(sight, wall, shape);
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
    for (guint i = 0; i < sight->figures->len; i++) {
        const Figure *figure = &g_array_index(sight->figures, Figure, i);
        if (figure->is_hung)
            project_frame(viewer, *figure);
        project(viewer, figure);
    }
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
