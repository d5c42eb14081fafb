#include "reference.h"

#include "dedale/world/stage.h"

enum { MOST_HITS = 256 };

typedef struct {
    const World *world;
    const Camera *camera;
    double seconds, pixel; /* the size of one at a depth of one */
    Vec way, next_way;     /* of this column, and of one a hair to the right */
    double climb;
} Ray;

typedef struct {
    double depth, alpha, brightness;
    Rgb colour; /* premultiplied */
} Hit;

#define HAIR 1e-5

static int level_for(double texels, const Texture *texture)
{
    return CLAMP((int)ceil(log2(MAX(texels, 1))), 0, texture->smallest);
}

static Hit sample(const Texture *texture, int level, int slant, Vec place, double depth)
{
    const Mipmap *mipmap = &texture->mipmaps[level][slant];
    uint32_t texel =
        texture_texel(texture, mipmap, (int)((place.x - floor(place.x)) * mipmap->width),
                      (int)((place.y - floor(place.y)) * mipmap->height));
    return (Hit){depth, (texel >> 24) / 255.0, 1, colour_to_rgb(texel)};
}

/* `step` is how far `place` moves from one pixel to the next, each way. */
static Hit sample_upright(const Texture *texture, Vec place, Vec step, double depth)
{
    int across = level_for(step.x * texture->mipmaps[0][0].width, texture);
    int level = MAX(level_for(step.y * texture->mipmaps[0][0].height, texture), across - 3);
    return sample(texture, level, MAX(across - level, 0), place, depth);
}

static Hit hit_wall(const Ray *ray, const Wall *wall)
{
    Vec eye = ray->camera->pose.at, a = point_to_vec(wall->segment.a),
        b = point_to_vec(wall->segment.b);
    Side side = segment_side(&wall->segment, point_from_vec(eye));
    Look own = {wall->colour, side == SIDE_FRONT ? wall->front : wall->back};
    Face face = {
        0, ray->world->scale.height, world_material(ray->world->level, LOOK_WALLS, own), {0, 0}};
    double depth = vec_ray_meets(eye, ray->way, a, b), z = ray->camera->z + depth * ray->climb;
    if (depth <= 0 || isinf(depth) || z < face.bottom || z > face.top)
        return (Hit){.depth = INFINITY};
    Vec right = vec_scale(vec_unit(vec_sub(a, b)), side), normal = vec_scale(vec_left(right), -1);
    Hit hit = {depth, 1, 1, colour_to_rgb(face.material.colour)};
    if (face.material.asset) {
        Vec size = asset_size(face.material.asset, ray->world->scale.height);
        Vec at = vec_step(eye, ray->way, depth);
        Vec next = vec_step(eye, ray->next_way,
                            vec_dot(vec_sub(a, eye), normal) / vec_dot(ray->next_way, normal));
        hit = sample_upright(
            asset_cell(face.material.asset, ray->seconds, 0),
            (Vec){vec_dot(at, right) / size.x, (face.top - z) / size.y},
            (Vec){vec_distance(at, next) / HAIR / size.x, depth * ray->pixel / size.y}, depth);
    }
    hit.brightness =
        MIN(1.06 - 0.48 * acos(CLAMP(vec_dot(normal, (Vec){-0.45, -0.893}), -1, 1)) / G_PI, 1);
    return hit;
}

/* It must have a height of its own. */
static Hit hit_thing(const Ray *ray, const Thing *thing)
{
    const Asset *asset = level_asset(ray->world->level, thing->image);
    Vec ahead = vec_from_heading(ray->camera->pose.heading);
    Vec to = vec_sub(point_to_vec(thing->at), ray->camera->pose.at);
    Vec size = asset_size(asset, coord_to_units(thing->height));
    double depth = vec_dot(to, ahead), z = ray->camera->z + depth * ray->climb;
    Vec place = {0.5 + vec_cross(vec_sub(vec_scale(ray->way, depth), to), ahead) / size.x,
                 1 - (z - coord_to_units(thing->lift)) / size.y};
    if (depth <= 0 || !box_contains((Box){{0, 0}, {1, 1}}, place))
        return (Hit){.depth = INFINITY};
    double seen_from = heading_wrap(vec_heading(to) + 180 - coord_to_units(thing->heading));
    int view = (int)round(seen_from / 360 * asset_image(asset)->views);
    return sample_upright(asset_cell(asset, ray->seconds, view), place,
                          (Vec){depth * ray->pixel / size.x, depth * ray->pixel / size.y}, depth);
}

static Hit hit_flat(const Ray *ray, const Flat *flat)
{
    double rise = flat->plane.z - ray->camera->z, depth = rise / ray->climb;
    const Asset *asset = flat->material.asset;
    if (flat->is_sky || depth <= 0)
        return (Hit){.depth = INFINITY};
    if (!asset)
        return (Hit){depth, 1, 1, colour_to_rgb(flat->material.colour)};
    const Texture *texture = asset_cell(asset, ray->seconds, 0);
    Vec size = asset_size(asset, ray->world->scale.height),
        at = vec_step(ray->camera->pose.at, ray->way, depth);
    double step = depth * ray->pixel * MAX(0.7 / fabs(ray->climb), 1);
    double density =
        MAX(texture->mipmaps[0][0].width / size.x, texture->mipmaps[0][0].height / size.y);
    return sample(texture, level_for(step * density, texture), 0,
                  (Vec){at.x / size.x, -at.y / size.y}, depth);
}

static int farthest_first(const void *one, const void *other)
{
    double a = ((const Hit *)one)->depth, b = ((const Hit *)other)->depth;
    return (a < b) - (a > b);
}

static int find_hits(const Ray *ray, Hit *hits)
{
    const World *world = ray->world;
    int count = 0;
    for (WallCursor at = level_walls(world->level); wall_cursor_next(&at);)
        hits[count++] = hit_wall(ray, at.wall);
    for (int i = 0; i < (int)world->level->things->len; i++)
        hits[count++] = hit_thing(ray, level_thing(world->level, i));
    bool up = ray->climb > 0;
    const Space *space = world_top_space(world, STACK_PLAIN);
    hits[count++] = hit_flat(ray, world_flat(world, up ? space->ceiling.flat : space->floor.flat));
    return count;
}

Rgb reference_pixel(const World *world, const Camera *camera, double seconds, int x, int y)
{
    double pixel = 2 * tan(camera->fov * G_PI / 360) / camera->width;
    Ray ray = {world,
               camera,
               seconds,
               pixel,
               camera_ray(camera, x + 0.5),
               camera_ray(camera, x + 0.5 + HAIR),
               (camera_horizon(camera) - y - 0.5) * pixel};
    Hit hits[MOST_HITS];
    int count = find_hits(&ray, hits);
    qsort(hits, (size_t)count, sizeof(Hit), farthest_first);

    Air air = world_air(world);
    double up = pow(MAX(ray.climb, 0), 2);
    Rgb colour = rgb_mix(air.horizon, air.zenith, up / (up + 0.27 * 0.27));
    for (const Hit *hit = hits; hit < hits + count; hit++) {
        if (isinf(hit->depth))
            continue;
        double clear = 1 / (1 + pow(hit->depth / air.fog_distance, 2));
        double lit = hit->brightness * clear, foggy = hit->alpha * (1 - clear),
               under = 1 - hit->alpha;
        colour = (Rgb){hit->colour.red * lit + air.fog.red * foggy + colour.red * under,
                       hit->colour.green * lit + air.fog.green * foggy + colour.green * under,
                       hit->colour.blue * lit + air.fog.blue * foggy + colour.blue * under};
    }
    return colour;
}
