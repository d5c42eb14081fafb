/* The frame is swept in bands of TILE rows, so that it is written in the order in which it lies in
 * memory, and so that threads can take a band each. */
#include "dedale/render/textured.h"

#include "mapping.h"

/* How many flats a band keeps the rows of. */
enum { KEPT_FLATS = 16, WORD_BITS = 64 };

/* A sheet that is ready to be drawn. */
typedef struct {
    Spans spans;
    int x;
    int whole_from, whole_to; /* the rows in which no column is missing */
    bool is_veil;
    const Upright *upright; /* or else... */
    int flat;               /* ...the world's, or -1 for the sky */
} Stroke;

typedef struct {
    Scene scene;
    Frame frame;
    const Kernel *kernel;
    Stroke *strokes;
    Upright *uprights;
    int stroke_count, upright_count;
    uint64_t *in_band; /* for each band, a bit for each stroke that reaches it */
    int words_a_band;
} Work;

static const Kernel *kernel_for(G_GNUC_UNUSED Isa isa)
{
#ifdef __x86_64__
    if (isa != ISA_BASELINE)
        return isa == ISA_AVX512 ? &kernel_avx512 : &kernel_avx2;
#endif
    return &kernel_baseline;
}

static void add_stroke(Work *work, Stroke stroke)
{
    int16_t first = INT16_MAX, end = 0, whole_from = 0, whole_to = INT16_MAX;
    for (int i = 0; i < STRIP; i++) {
        int16_t top = stroke.spans.top[i], bottom = stroke.spans.bottom[i];
        int16_t counts = (int16_t) - (top < bottom);
        first = MIN(first, (int16_t)(top | (~counts & INT16_MAX)));
        end = MAX(end, (int16_t)(bottom & counts));
        whole_from = MAX(whole_from, top);
        whole_to = MIN(whole_to, bottom);
    }
    stroke.whole_from = whole_from;
    stroke.whole_to = stroke.is_veil ? 0 : whole_to;
    uint64_t *words = &work->in_band[work->stroke_count / WORD_BITS];
    uint64_t bit = (uint64_t)1 << work->stroke_count % WORD_BITS;
    for (int band = first / TILE; band * TILE < end; band++)
        words[band * work->words_a_band] |= bit;
    work->strokes[work->stroke_count++] = stroke;
}

static void add_flat(Work *work, Sheet sheet)
{
    int x = sheet.strip * STRIP;
    Upright *upright = &work->uprights[work->upright_count];
    bool has_panorama = sheet.kind == SHEET_SKY && work->scene.air.panorama;
    Spans covered = has_panorama ? mapping_panorama(&work->scene, &sheet, upright) : sheet.spans;
    add_stroke(work, (Stroke){sheet.spans, x, .flat = sheet.kind == SHEET_SKY ? -1 : sheet.index});
    if (has_panorama) {
        add_stroke(work, (Stroke){covered, x, .upright = upright});
        work->upright_count++;
    }
}

/* A wall or a sprite, which the sheets that follow are mostly of too. */
typedef struct {
    const Trapezoid *line;
    int lit_as;
    Paint paint;
} Standing;

static void find_standing(const Scene *scene, const Sheet *sheet, Standing *last)
{
    const Sprite *sprite =
        sheet->kind == SHEET_SPRITE ? sight_sprite(scene->sight, sheet->index) : NULL;
    const Trapezoid *line = sprite ? &sprite->shape : sight_trapezoid(scene->sight, sheet->index);
    if (line != last->line || sheet->lit_as != last->lit_as)
        *last = (Standing){line, sheet->lit_as,
                           sprite ? paint_sprite(scene, sprite)
                                  : paint_wall(scene, line, sheet->lit_as)};
}

static void add_sheets(Work *work, const GArray *sheets, bool are_veils)
{
    Standing standing = {0};
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheet_at(sheets, i);
        if (sheet->kind == SHEET_FLAT || sheet->kind == SHEET_SKY) {
            add_flat(work, *sheet);
            continue;
        }
        Upright *upright = &work->uprights[work->upright_count++];
        find_standing(&work->scene, sheet, &standing);
        mapping_upright(&work->scene, sheet, standing.line, &standing.paint, upright);
        add_stroke(work, (Stroke){sheet->spans, sheet->strip * STRIP, .is_veil = are_veils,
                                  .upright = upright});
    }
}

typedef struct {
    int y;
    int flats[KEPT_FLATS];
    Lying lyings[KEPT_FLATS];
} Band;

static const Lying *lying_of(const Scene *scene, Band *band, int flat, int x)
{
    int slot = (flat + 1) % KEPT_FLATS;
    if (band->flats[slot] != flat) {
        Paint paint =
            flat >= 0 ? paint_flat(scene, world_flat(scene->world, flat)) : paint_sky(scene);
        Plane plane = flat >= 0 ? stage_plane(&scene->sight->stage, flat)
                                : (Plane){.z = scene->sight->camera.z + 1};
        mapping_lying(scene, &paint, plane, plane_is_level(plane) ? 0 : x, band->y,
                      &band->lyings[slot]);
        band->flats[slot] = plane_is_level(plane) ? flat : G_MININT;
    }
    return &band->lyings[slot];
}

static void draw_stroke(const Work *work, Band *band, const Stroke *stroke)
{
    bool whole = band->y >= stroke->whole_from && band->y + TILE <= stroke->whole_to;
    Tile tile = {work->frame.pixels + (ptrdiff_t)band->y * work->frame.stride + stroke->x,
                 work->frame.stride, stroke->x, band->y, whole ? NULL : &stroke->spans};
    if (!stroke->upright)
        work->kernel->lying(&tile, lying_of(&work->scene, band, stroke->flat, stroke->x));
    else if (stroke->is_veil)
        work->kernel->veil(&tile, stroke->upright);
    else
        work->kernel->upright(&tile, stroke->upright);
}

static void draw_band(int index, void *data)
{
    const Work *work = data;
    Band band;
    band.y = index * TILE;
    for (int i = 0; i < KEPT_FLATS; i++)
        band.flats[i] = G_MININT;
    const uint64_t *words = &work->in_band[index * work->words_a_band];
    for (int word = 0; word < work->words_a_band; word++) {
        for (uint64_t bits = words[word]; bits; bits &= bits - 1)
            draw_stroke(work, &band, &work->strokes[word * WORD_BITS + __builtin_ctzll(bits)]);
    }
}

void textured_draw(Frame frame, const World *world, const Sight *sight, Finish finish)
{
    team_rouse(finish.team);
    const Camera *camera = &sight->camera;
    Vec ahead = vec_from_heading(camera->pose.heading);
    guint sheets = sight->solids->len + sight->veils->len;
    int bands = (camera->height + TILE - 1) / TILE, words = (int)(2 * sheets) / WORD_BITS + 1;
    g_autofree Stroke *strokes = g_new(Stroke, 2 * sheets);
    Upright *uprights = g_aligned_alloc(sheets, sizeof(Upright), _Alignof(Upright));
    g_autofree uint64_t *in_band = g_new0(uint64_t, (guint)(bands * words));
    Work work = {.scene = {world, sight, finish, world_air(world), camera_focal_length(camera),
                           camera_horizon(camera), ahead, vec_scale(vec_left(ahead), -1)},
                 .frame = frame,
                 .kernel = kernel_for(finish.isa),
                 .strokes = strokes,
                 .uprights = uprights,
                 .in_band = in_band,
                 .words_a_band = words};
    /* The fog lies on the level, and does not thicken for an eye that flies high above it. */
    work.scene.air.fog_distance +=
        world->borders && sight->is_cutaway ? 4 * fabs(camera->z - world->lowest) : 0;
    add_sheets(&work, sight->solids, false);
    add_sheets(&work, sight->veils, true);
    team_run(finish.team, bands, draw_band, &work);
    g_aligned_free(uprights);
}
