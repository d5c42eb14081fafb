#include "stencil.h"

#include "dedale/base/arena.h"

/* Past so many see-through walls a column takes the next as opaque, or a field of them would have
 * to be drawn whole. */
enum { MOST_VEILS = 16 };

/* How many of a strip's latest flats a new one may be joined to. */
enum { REMEMBERED = 4 };

/* Rays that are still going, all through the same space. */
typedef struct Opening {
    Spans spans;
    const Space *space;
    struct Opening *next;
} Opening;

typedef struct {
    Opening *openings;
    int flats[REMEMBERED], flat_count; /* among the solids */
    uint8_t veils[STRIP];
} Strip;

struct Stencil {
    const World *world;
    Sight *sight;
    double focal_length;
    int strip_count, open_strips;
    Strip *strips;
    uint16_t *open; /* for each strip, a bit for each column with an opening */
    Arena arena;
    Opening *spare;
};

/* A line's nearness in each column of a strip. */
typedef struct {
    float at[STRIP];
} Nearness;

static void add_opening(Stencil *stencil, Opening **list, const Spans *spans, const Space *space)
{
    for (Opening *other = *list; other; other = other->next) {
        if (other->space == space && spans_join(&other->spans, spans))
            return;
    }
    Opening *opening = stencil->spare;
    if (opening)
        stencil->spare = opening->next;
    else
        opening = arena_allocate(&stencil->arena, sizeof *opening);
    *opening = (Opening){*spans, space, *list};
    *list = opening;
}

Stencil *stencil_new(const World *world, Sight *sight, const Space *around_eye)
{
    const Camera *camera = &sight->camera;
    int count = (camera->width + STRIP - 1) / STRIP;
    Stencil *stencil = g_new(Stencil, 1);
    *stencil = (Stencil){.world = world,
                         .sight = sight,
                         .focal_length = camera_focal_length(camera),
                         .strip_count = count,
                         .open_strips = count,
                         .strips = g_new0(Strip, (guint)count),
                         .open = g_new(uint16_t, (guint)count)};
    Spans whole = {0};
    for (int i = 0; i < STRIP; i++)
        whole.bottom[i] = (int16_t)camera->height;
    for (int strip = 0; strip < count; strip++) {
        stencil->open[strip] = columns_in_strip((Columns){0, camera->width}, strip);
        Spans spans = spans_in(whole, stencil->open[strip]);
        add_opening(stencil, &stencil->strips[strip].openings, &spans, around_eye);
    }
    return stencil;
}

void stencil_free(Stencil *stencil)
{
    arena_clear(&stencil->arena);
    g_free(stencil->strips);
    g_free(stencil->open);
    g_free(stencil);
}

bool stencil_is_open(const Stencil *stencil, Columns columns)
{
    for (int strip = columns.left / STRIP; strip * STRIP < columns.right; strip++) {
        if (stencil->open[strip] && stencil->open[strip] & columns_in_strip(columns, strip))
            return true;
    }
    return false;
}

bool stencil_is_closed(const Stencil *stencil)
{
    return stencil->open_strips == 0;
}

static Nearness nearness_of(const Trapezoid *line, int strip)
{
    /* From a column of its own, since a float cannot hold what a steep line is far from there. */
    int first = MAX(line->left - strip * STRIP, 0);
    float start = (float)(line->at_zero + line->slope * (strip * STRIP + first + 0.5));
    float slope = (float)line->slope, farthest = (float)line->farthest;
    float nearest = (float)MIN(line->nearest, 1e12);
    Nearness nearness;
    for (int i = 0; i < STRIP; i++) {
        float value = MAX(start + slope * (float)(i - first), farthest);
        nearness.at[i] = MIN(value, nearest);
    }
    return nearness;
}

static Edge edge_at(const Stencil *stencil, const Nearness *nearness, double z)
{
    const Camera *camera = &stencil->sight->camera;
    float rise = (float)((z - camera->z) * stencil->focal_length);
    float horizon = (float)camera_horizon(camera) + 0.5F, height = (float)camera->height;
    Edge edge;
    for (int i = 0; i < STRIP; i++) {
        float row = horizon - rise * nearness->at[i];
        row = MAX(row, 0);
        edge.row[i] = (int16_t)(int)MIN(row, height);
    }
    return edge;
}

Edge stencil_edge(const Stencil *stencil, const Trapezoid *line, int strip, double z)
{
    Nearness nearness = nearness_of(line, strip);
    return edge_at(stencil, &nearness, z);
}

static void add_flat(Stencil *stencil, Sheet sheet)
{
    if (!spans_any(&sheet.spans))
        return;
    GArray *solids = stencil->sight->solids;
    Strip *strip = &stencil->strips[sheet.strip];
    for (int i = 0; i < MIN(strip->flat_count, REMEMBERED); i++) {
        Sheet *earlier = &g_array_index(solids, Sheet, strip->flats[i]);
        if (earlier->kind == sheet.kind && earlier->index == sheet.index &&
            spans_join(&earlier->spans, &sheet.spans))
            return;
    }
    strip->flats[strip->flat_count++ % REMEMBERED] = (int)solids->len;
    g_array_append_val(solids, sheet);
}

/* Takes off the rays that end on the floor or the ceiling before they come so far. A flat that
 * faces away from the eye is not drawn: the sky takes its place, beyond the horizon. */
static Spans pass_flats(Stencil *stencil, Spans spans, const Space *space, int strip,
                        const Nearness *nearness)
{
    const Flat *flats = stencil->world->flats;
    double eye = stencil->sight->camera.z;
    double top = flats[space->ceiling].z, bottom = flats[space->floor].z;
    Edge upper = edge_at(stencil, nearness, MAX(top, eye));
    Edge lower = edge_at(stencil, nearness, MIN(bottom, eye));
    bool roofed = !flats[space->ceiling].is_sky && top > eye;
    add_flat(stencil, (Sheet){spans_above(spans, upper), roofed ? SHEET_FLAT : SHEET_SKY,
                              roofed ? space->ceiling : 0, strip});
    add_flat(stencil, (Sheet){spans_below(spans, lower), bottom < eye ? SHEET_FLAT : SHEET_SKY,
                              bottom < eye ? space->floor : 0, strip});
    return spans_above(spans_below(spans, upper), lower);
}

static void add_wall(Stencil *stencil, Tier *tier, Spans spans, int strip, bool opaque)
{
    Sight *sight = stencil->sight;
    if (!spans_any(&spans))
        return;
    if (tier->index < 0) {
        tier->index = (int)sight->trapezoids->len;
        g_array_append_vals(sight->trapezoids, tier->face, 1);
    }
    g_array_append_vals(opaque ? sight->solids : sight->veils,
                        &(Sheet){spans, SHEET_WALL, tier->index, strip}, 1);
    int *nearest = &sight->columns[strip * STRIP], index = opaque ? tier->index : -1;
    for (int i = 0; i < STRIP; i++)
        nearest[i] = ((nearest[i] < 0) & (spans.top[i] < spans.bottom[i])) ? index : nearest[i];
}

/* Returns the rays that go on through it. */
static Spans add_veil(Stencil *stencil, Tier *tier, Spans spans, int strip)
{
    uint8_t *veils = stencil->strips[strip].veils;
    uint16_t full = 0;
    for (int i = 0; i < STRIP; i++) {
        full |= veils[i] == MOST_VEILS ? strip_bit(i) : 0;
        if (veils[i] < MOST_VEILS && spans.top[i] < spans.bottom[i])
            veils[i]++;
    }
    add_wall(stencil, tier, spans_in(spans, full), strip, true);
    spans = spans_in(spans, (uint16_t)~full);
    add_wall(stencil, tier, spans, strip, false);
    return spans;
}

/* A line and its tiers, in one strip. */
typedef struct {
    Tier *tiers;
    int count, strip;
    Nearness nearness;
    Opening *passed;
} Meeting;

static void meet_tiers(Stencil *stencil, Meeting *meeting, Spans rest)
{
    for (int i = 0; i < meeting->count; i++) {
        Tier *tier = &meeting->tiers[i];
        Spans part = rest;
        if (i < meeting->count - 1) {
            Edge edge = edge_at(stencil, &meeting->nearness, tier->bottom);
            part = spans_above(rest, edge);
            rest = spans_below(rest, edge);
        }
        if (!tier->beyond)
            add_wall(stencil, tier, part, meeting->strip, true);
        else if (tier->face)
            part = add_veil(stencil, tier, part, meeting->strip);
        if (tier->beyond && spans_any(&part))
            add_opening(stencil, &meeting->passed, &part, tier->beyond);
    }
}

static void meet_in_strip(Stencil *stencil, Meeting *meeting, uint16_t columns)
{
    Strip *strip = &stencil->strips[meeting->strip];
    for (Opening *opening = strip->openings, *next; opening; opening = next) {
        Spans met = spans_in(opening->spans, columns);
        Spans missed = spans_in(opening->spans, (uint16_t)~columns);
        const Space *space = opening->space;
        next = opening->next;
        opening->next = stencil->spare;
        stencil->spare = opening;
        if (spans_any(&missed))
            add_opening(stencil, &meeting->passed, &missed, space);
        if (spans_any(&met))
            meet_tiers(stencil, meeting,
                       pass_flats(stencil, met, space, meeting->strip, &meeting->nearness));
    }
    strip->openings = meeting->passed;
    stencil->open[meeting->strip] = 0;
    for (const Opening *opening = strip->openings; opening; opening = opening->next)
        stencil->open[meeting->strip] |= spans_columns(&opening->spans);
    stencil->open_strips -= strip->openings == NULL;
}

bool stencil_meet(Stencil *stencil, const Trapezoid *line, Tier *tiers, int count)
{
    guint shown = stencil->sight->trapezoids->len;
    for (int i = 0; i < count; i++)
        tiers[i].index = -1;
    for (int strip = line->left / STRIP; strip * STRIP < line->right; strip++) {
        uint16_t columns = columns_in_strip((Columns){line->left, line->right}, strip);
        if (columns & stencil->open[strip])
            meet_in_strip(stencil, &(Meeting){tiers, count, strip, nearness_of(line, strip), NULL},
                          columns);
    }
    return stencil->sight->trapezoids->len > shown;
}

void stencil_finish(Stencil *stencil)
{
    for (int strip = 0; strip < stencil->strip_count; strip++) {
        for (Opening *opening = stencil->strips[strip].openings; opening; opening = opening->next)
            pass_flats(stencil, opening->spans, opening->space, strip, &(Nearness){0});
    }
}
