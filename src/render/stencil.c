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
    float farthest; /* the least nearness at which it has met anything */
} Strip;

struct Stencil {
    const World *world;
    Sight *sight;
    double focal_length, horizon;
    Vec ahead, right;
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

Stencil *stencil_new(Sight *sight, const Space *around_eye)
{
    const Camera *camera = &sight->camera;
    int count = (camera->width + STRIP - 1) / STRIP;
    Stencil *stencil = g_new(Stencil, 1);
    Vec ahead = vec_from_heading(camera->pose.heading);
    *stencil = (Stencil){.world = sight->stage.world,
                         .horizon = camera_horizon(camera),
                         .ahead = ahead,
                         .right = vec_scale(vec_left(ahead), -1),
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
        stencil->strips[strip].farthest = INFINITY;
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

bool stencil_hides(const Stencil *stencil, int strip, double nearness)
{
    return stencil->open[strip] == 0 && nearness < stencil->strips[strip].farthest;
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

static double rise_of(const Stencil *stencil, Plane plane)
{
    const Camera *camera = &stencil->sight->camera;
    return plane_at(plane, camera->pose.at) - camera->z;
}

/* A plane that slopes has a horizon of its own, which slopes too. */
static Edge edge_at(const Stencil *stencil, const Nearness *nearness, int strip, Plane plane)
{
    const Camera *camera = &stencil->sight->camera;
    double tilt = vec_dot(plane.slope, stencil->right);
    float rise = (float)(rise_of(stencil, plane) * stencil->focal_length),
          height = (float)camera->height;
    float horizon = (float)(stencil->horizon + 0.5 -
                            stencil->focal_length * vec_dot(plane.slope, stencil->ahead) -
                            tilt * (strip * STRIP + 0.5 - camera->width / 2.0));
    Edge edge;
    for (int i = 0; i < STRIP; i++) {
        float row = horizon - (float)tilt * (float)i - rise * nearness->at[i];
        row = MAX(row, 0);
        edge.row[i] = (int16_t)(int)MIN(row, height);
    }
    return edge;
}

Edge stencil_edge(const Stencil *stencil, const Trapezoid *line, int strip, Plane plane)
{
    Nearness nearness = nearness_of(line, strip);
    return edge_at(stencil, &nearness, strip, plane);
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
            earlier->nearness == sheet.nearness && spans_join(&earlier->spans, &sheet.spans))
            return;
    }
    strip->flats[strip->flat_count++ % REMEMBERED] = (int)solids->len;
    g_array_append_val(solids, sheet);
}

/* Takes off the rays that end on a floor or a ceiling before they come so far. One that faces away
 * from the eye stops none. Where there is none, the sky takes those that have left all behind. */
static Spans pass_flat(Stencil *stencil, Spans spans, const Space *space, bool is_ceiling,
                       int strip, const Nearness *nearness)
{
    const Sight *sight = stencil->sight;
    const World *world = stencil->world;
    int index = is_ceiling ? space->ceiling.flat : space->floor.flat;
    bool is_open =
        world_flat(world, index)->is_sky || (is_ceiling && space->is_top && sight->is_cutaway);
    Plane plane = stage_plane(&sight->stage, index);
    if (is_open)
        plane = (Plane){.z = is_ceiling ? MAX(world->highest, sight->camera.z)
                                        : MIN(world->lowest, sight->camera.z)};
    else if (rise_of(stencil, plane) * (is_ceiling ? 1 : -1) <= 0)
        return spans;
    Edge edge = edge_at(stencil, nearness, strip, plane);
    Spans above = spans_above(spans, edge), below = spans_below(spans, edge);
    add_flat(stencil, (Sheet){is_ceiling ? above : below, is_open ? SHEET_SKY : SHEET_FLAT,
                              is_open ? 0 : index, strip, 0, 0});
    return is_ceiling ? below : above;
}

static Spans pass_flats(Stencil *stencil, Spans spans, const Space *space, int strip,
                        const Nearness *nearness)
{
    return pass_flat(stencil, pass_flat(stencil, spans, space, false, strip, nearness), space, true,
                     strip, nearness);
}

/* A line and its tiers, in one strip. */
typedef struct {
    const Trapezoid *line;
    const Tier *tiers;
    int count;
    int indices[STAGE_MOST_TIERS]; /* of the tiers' trapezoids, once they have any */
    int strip;
    Nearness nearness;
    const Space *space; /* of the rays in hand */
    Opening *passed;
} Meeting;

static void add_wall(Stencil *stencil, Meeting *meeting, int tier, Spans spans, bool opaque)
{
    Sight *sight = stencil->sight;
    if (!spans_any(&spans))
        return;
    if (meeting->indices[tier] < 0) {
        meeting->indices[tier] = (int)sight->trapezoids->len;
        Trapezoid trapezoid = *meeting->line;
        trapezoid.face = meeting->tiers[tier].face;
        g_array_append_val(sight->trapezoids, trapezoid);
    }
    g_array_append_vals(opaque ? sight->solids : sight->veils,
                        &(Sheet){spans, SHEET_WALL, meeting->indices[tier], meeting->strip,
                                 meeting->space->floor.flat, 0},
                        1);
    int *columns = &sight->columns[meeting->strip * STRIP], index = meeting->indices[tier];
    for (int i = 0; opaque && i < STRIP; i++)
        columns[i] = spans.top[i] < spans.bottom[i] ? index : columns[i];
}

/* Returns the rays that go on through it. */
static Spans add_veil(Stencil *stencil, Meeting *meeting, int tier, Spans spans)
{
    uint8_t *veils = stencil->strips[meeting->strip].veils;
    uint16_t full = 0;
    for (int i = 0; i < STRIP; i++) {
        full |= veils[i] == MOST_VEILS ? strip_bit(i) : 0;
        if (veils[i] < MOST_VEILS && spans.top[i] < spans.bottom[i])
            veils[i]++;
    }
    add_wall(stencil, meeting, tier, spans_in(spans, full), true);
    spans = spans_in(spans, (uint16_t)~full);
    add_wall(stencil, meeting, tier, spans, false);
    return spans;
}

static void meet_tiers(Stencil *stencil, Meeting *meeting, Spans rest)
{
    for (int i = 0; i < meeting->count && spans_any(&rest); i++) {
        const Tier *tier = &meeting->tiers[i];
        Spans part = rest;
        if (i < meeting->count - 1) {
            Edge edge = edge_at(stencil, &meeting->nearness, meeting->strip, tier->bottom);
            part = spans_above(rest, edge);
            rest = spans_below(rest, edge);
        }
        if (tier->kind == TIER_FACE)
            add_wall(stencil, meeting, i, part, true);
        else if (tier->kind == TIER_SKY)
            add_flat(stencil, (Sheet){part, SHEET_SKY, 0, meeting->strip, 0,
                                      meeting->nearness.at[STRIP / 2]});
        else if (tier->kind == TIER_VEIL)
            part = add_veil(stencil, meeting, i, part);
        if ((tier->kind == TIER_AIR || tier->kind == TIER_VEIL) && spans_any(&part))
            add_opening(stencil, &meeting->passed, &part,
                        tier->beyond ? tier->beyond : meeting->space);
    }
}

static void meet_in_strip(Stencil *stencil, Meeting *meeting, uint16_t columns)
{
    Strip *strip = &stencil->strips[meeting->strip];
    for (Opening *opening = strip->openings, *next; opening; opening = next) {
        Spans met = spans_in(opening->spans, columns);
        Spans missed = spans_in(opening->spans, (uint16_t)~columns);
        const Space *space = meeting->space = opening->space;
        next = opening->next;
        opening->next = stencil->spare;
        stencil->spare = opening;
        if (spans_any(&missed))
            add_opening(stencil, &meeting->passed, &missed, space);
        if (spans_any(&met))
            meet_tiers(stencil, meeting,
                       pass_flats(stencil, met, space, meeting->strip, &meeting->nearness));
    }
    strip->openings = g_steal_pointer(&meeting->passed);
    strip->farthest = MIN(strip->farthest, MIN(meeting->nearness.at[__builtin_ctz(columns)],
                                               meeting->nearness.at[31 - __builtin_clz(columns)]));
    stencil->open[meeting->strip] = 0;
    for (const Opening *opening = strip->openings; opening; opening = opening->next)
        stencil->open[meeting->strip] |= spans_columns(&opening->spans);
    stencil->open_strips -= strip->openings == NULL;
}

bool stencil_meet(Stencil *stencil, const Trapezoid *line, const Tier *tiers, int count)
{
    guint shown = stencil->sight->trapezoids->len;
    Meeting meeting;
    meeting.line = line;
    meeting.tiers = tiers;
    meeting.count = count;
    meeting.passed = NULL;
    for (int i = 0; i < count; i++)
        meeting.indices[i] = -1;
    for (int strip = line->left / STRIP; strip * STRIP < line->right; strip++) {
        uint16_t columns = columns_in_strip((Columns){line->left, line->right}, strip);
        if (!(columns & stencil->open[strip]))
            continue;
        meeting.strip = strip;
        meeting.nearness = nearness_of(line, strip);
        meet_in_strip(stencil, &meeting, columns);
    }
    return stencil->sight->trapezoids->len > shown;
}

void stencil_finish(Stencil *stencil)
{
    for (int strip = 0; strip < stencil->strip_count; strip++) {
        for (Opening *opening = stencil->strips[strip].openings; opening; opening = opening->next) {
            Spans rest = pass_flats(stencil, opening->spans, opening->space, strip, &(Nearness){0});
            add_flat(stencil, (Sheet){rest, SHEET_SKY, 0, strip, 0, 0});
        }
    }
}
