#include "mapping.h"

/* A floor's rows are further apart than its pixels are. Counting all of that would blur it. */
#define DEPTHWISE 0.7

/* What a plain colour reads its texels from. */
static const uint32_t NO_TEXELS[TEXTURE_MARGIN];

/* From a place in whole textures to one in a mipmap's texels. The tiny shift keeps rounding from
 * wrapping an edge round to the other. */
static uint32_t fixed(double textures, int texels)
{
    return (uint32_t)(int64_t)((CLAMP(textures, -1e9, 1e9) + 1e-7) * texels * KERNEL_ONE);
}

/* In a mipmap of one texel it does not matter that a step is cut short. */
static uint32_t fixed_step(double textures, int texels)
{
    return (uint32_t)(int32_t)(CLAMP(textures * texels, -1, 1) * KERNEL_ONE);
}

/* `place` is that of the pixel at `first`. */
static void set_track(Track *track, int i, int texels, double place, double step, int first)
{
    track->step[i] = fixed_step(step, texels);
    track->origin[i] = fixed(place, texels) - track->step[i] * (uint32_t)first;
    track->wrap[i] = (uint32_t)texels - 1;
}

/* Where one column of pixels is in a texture, and how fast it moves, all in whole textures. */
typedef struct {
    double u, u_step; /* to the next column */
    double v, v_step; /* `v` is at `row` */
    int row;
} Run;

static void set_column(Upright *upright, int i, const Texture *texture, Run run)
{
    const Mipmap *full = &texture->mipmaps[0][0];
    int across = MIN(texture_level_for(run.u_step * full->width), texture->smallest);
    int down = MIN(texture_level_for(run.v_step * full->height), texture->smallest);
    int level = MAX(down, across - (TEXTURE_SLANTS - 1));
    const Mipmap *mipmap = &texture->mipmaps[level][MAX(across - level, 0)];
    uint32_t x = fixed(run.u, mipmap->width) / KERNEL_ONE & (uint32_t)(mipmap->width - 1);
    upright->start[i] = (uint32_t)mipmap->start + x * (uint32_t)mipmap_stride(mipmap);
    set_track(&upright->v, i, mipmap->height, run.v, run.v_step, run.row);
}

void mapping_upright(const Scene *scene, const Sheet *sheet, const Trapezoid *line,
                     const Paint *paint, Upright *upright)
{
    Vec anchor = line->face.anchor;
    const Camera *camera = &scene->sight->camera;
    *upright = (Upright){.texels = paint->texture ? paint->texture->texels : NO_TEXELS};
    /* How far a column's ray goes along the line, for each unit of depth, is linear in x. */
    Vec along = vec_scale(vec_left(line->normal), 1 / paint->size.x);
    double gain = vec_dot(scene->right, along) / scene->focal_length;
    double at_zero = vec_dot(scene->ahead, along) - gain * camera->width / 2;
    double eye_u = vec_dot(camera->pose.at, along) - anchor.x / paint->size.x;
    double eye_v = (anchor.y - camera->z) / paint->size.y;
    double spread = fabs(gain * line->at_zero - at_zero * line->slope);
    double fall = 1 / scene->focal_length / paint->size.y;

    float depths[TILE] = {0};
    for (int i = 0; i < TILE; i++) {
        int top = sheet->spans.top[i];
        if (top >= sheet->spans.bottom[i])
            continue;
        double x = sheet->strip * STRIP + i + 0.5, depth = 1 / trapezoid_nearness(line, x);
        depths[i] = (float)depth;
        if (paint->texture)
            set_column(upright, i, paint->texture,
                       (Run){eye_u + (at_zero + gain * x) * depth, spread * depth * depth,
                             eye_v + (top + 0.5 - scene->horizon) * fall * depth, fall * depth,
                             top});
    }
    paint_light(paint, depths, &upright->lighting);
}

Spans mapping_panorama(const Scene *scene, Sheet *sky, Upright *upright)
{
    const Camera *camera = &scene->sight->camera;
    Paint paint = paint_panorama(scene);
    *upright = (Upright){.texels = paint.texture->texels};
    Edge top, horizon;
    for (int i = 0; i < TILE; i++) {
        double aside = (sky->strip * STRIP + i + 0.5 - camera->width / 2.0) / scene->focal_length;
        double reach = sqrt(1 + aside * aside), rows = scene->focal_length * reach;
        double turn = atan(aside) - camera->pose.heading * G_PI / 180;
        top.row[i] = (int16_t)CLAMP(scene->horizon - rows + 0.5, 0, camera->height);
        horizon.row[i] = (int16_t)CLAMP(scene->horizon, 0, camera->height);
        set_column(upright, i, paint.texture,
                   (Run){turn / paint.size.x, 1 / rows / reach / paint.size.x,
                         1 + (top.row[i] + 0.5 - scene->horizon) / rows, 1 / rows, top.row[i]});
    }
    paint_light(&paint, (float[TILE]){0}, &upright->lighting);
    Spans covered = spans_above(spans_below(sky->spans, top), horizon);
    /* The gradient need not go under it, where it fills the top or all of a span. */
    for (int i = 0; i < TILE; i++) {
        if (sky->spans.top[i] >= top.row[i])
            sky->spans.top[i] = MAX(sky->spans.top[i], horizon.row[i]);
        else if (sky->spans.bottom[i] <= horizon.row[i])
            sky->spans.bottom[i] = MIN(sky->spans.bottom[i], top.row[i]);
    }
    return covered;
}

/* A texture lies with its top to the north. */
static Vec in_textures(const Paint *paint, Vec place)
{
    return (Vec){place.x / paint->size.x, -place.y / paint->size.y};
}

static Vec swapped(Vec v)
{
    return (Vec){v.y, v.x};
}

/* A plane, as the rows of a tile cross it. Places and ways are in whole textures. */
typedef struct {
    Vec eye, first, step; /* the way of the first column's ray, and how that changes to the next */
    double rise;          /* of the plane above the eye */
    double tilt;          /* how much faster it climbs under each column than under the last */
    double density;       /* texels to a pixel at a depth of one */
    int x;
    bool transposed;
} Sweep;

/* `closing` is how fast the row's first ray nears the plane. On a slope the depth changes along a
 * row, and the tile is taken as straight between its two ends. Returns the depth. */
static double set_row(Lying *lying, int i, const Texture *texture, const Sweep *sweep,
                      double closing)
{
    double last_closing = closing - sweep->tilt * (TILE - 1);
    if (closing * sweep->rise <= 0 || last_closing * sweep->rise <= 0)
        return 1e9;
    double depth = sweep->rise / closing,
           last = sweep->tilt != 0 ? sweep->rise / last_closing : depth;
    if (!texture)
        return depth;
    Vec step = vec_step(vec_scale(sweep->step, last), sweep->first, (last - depth) / (TILE - 1));
    Vec start = vec_step(sweep->eye, sweep->first, depth);
    double stretch = DEPTHWISE / fabs(closing);
    double texels = MAX(depth, last) * sweep->density * MAX(stretch, 1);
    const Mipmap *full = sweep->transposed ? &texture->transposed[0] : &texture->mipmaps[0][0];
    texels = MAX(texels, MAX(fabs(step.x) * full->width, fabs(step.y) * full->height));
    int level = MIN(texture_level_for(texels), texture->smallest);
    const Mipmap *mipmap =
        sweep->transposed ? &texture->transposed[level] : &texture->mipmaps[level][0];
    lying->start[i] = (uint32_t)mipmap->start;
    lying->stride[i] = (uint32_t)mipmap_stride(mipmap);
    set_track(&lying->u, i, mipmap->width, start.x, step.x, sweep->x);
    set_track(&lying->v, i, mipmap->height, start.y, step.y, sweep->x);
    lying->widest_step = MAX(lying->widest_step, (uint32_t)abs((int32_t)lying->u.step[i]));
    return depth;
}

void mapping_lying(const Scene *scene, const Paint *paint, Plane plane, int x, int y, Lying *lying)
{
    const Camera *camera = &scene->sight->camera;
    const Texture *texture = paint->texture;
    *lying = (Lying){.texels = texture ? texture->texels : NO_TEXELS};
    double pixel = 1 / scene->focal_length;
    Vec way = vec_step(scene->ahead, scene->right, (x + 0.5 - camera->width / 2.0) * pixel);
    Sweep sweep = {.eye = in_textures(paint, camera->pose.at),
                   .first = in_textures(paint, way),
                   .step = in_textures(paint, vec_scale(scene->right, pixel)),
                   .rise = plane_at(plane, camera->pose.at) - camera->z,
                   .tilt = vec_dot(plane.slope, scene->right) * pixel,
                   .x = x};
    if (texture)
        sweep.density = pixel * MAX(texture->mipmaps[0][0].width / paint->size.x,
                                    texture->mipmaps[0][0].height / paint->size.y);
    /* The kernel pays for each column of texels that it crosses, and nothing to run along one. */
    sweep.transposed = fabs(sweep.step.x) > fabs(sweep.step.y);
    if (sweep.transposed) {
        sweep.eye = swapped(sweep.eye);
        sweep.first = swapped(sweep.first);
        sweep.step = swapped(sweep.step);
    }
    float depths[TILE];
    for (int i = 0; i < TILE; i++)
        depths[i] =
            (float)set_row(lying, i, texture, &sweep,
                           (scene->horizon - y - i - 0.5) * pixel - vec_dot(plane.slope, way));
    paint_light(paint, depths, &lying->lighting);
}
