#include "paint.h"

#include "shade.h"

/* The sky is half way from one colour to the other where it is this far up to one across. */
#define SKY_SLOPE 0.27

static Rgb rgb_scale(Rgb colour, double factor)
{
    return rgb_mix((Rgb){0, 0, 0}, colour, factor);
}

static Paint paint_material(const Scene *scene, Material material, double brightness, Wash wash)
{
    Paint paint = {.size = {1, 1}, .fog = scene->air.fog, .fog_distance = scene->air.fog_distance};
    if (material.asset) {
        paint.texture = asset_cell(material.asset, scene->sight->stage.seconds, 0);
        paint.size = asset_size(material.asset, scene->world->scale.height);
        paint.gain = (float)(brightness * (1 - wash.share));
    }
    Rgb plain = material.asset ? (Rgb){0, 0, 0} : colour_to_rgb(material.colour);
    paint.base = rgb_scale(rgb_mix(plain, wash.colour, wash.share), brightness);
    return paint;
}

static double light_of(const Scene *scene, int flat)
{
    return stage_brightness(&scene->sight->stage, world_flat(scene->world, flat)->light);
}

Paint paint_wall(const Scene *scene, const Trapezoid *wall, int lit_as)
{
    Wash wash = tint_wash(scene->finish.tint, wall->fragment);
    wash.share *= wall->face.material.asset ? 0.4 : 1; /* so that the texture can be judged */
    return paint_material(scene, wall->face.material,
                          shade_brightness(wall->normal) * light_of(scene, lit_as), wash);
}

Paint paint_sprite(const Scene *scene, const Sprite *sprite)
{
    Paint paint = paint_material(scene, sprite->shape.face.material,
                                 light_of(scene, sprite->lit_as), sprite->figure.wash);
    paint.texture = sprite_texture(scene->sight, &sprite->figure, sprite->view);
    paint.size = sprite->figure.size;
    return paint;
}

Paint paint_flat(const Scene *scene, const Flat *flat)
{
    return paint_material(scene, flat->material,
                          stage_brightness(&scene->sight->stage, flat->light), (Wash){.share = 0});
}

/* It goes from the horizon to 45° up, and round as many times as keeps it least out of shape. */
Paint paint_panorama(const Scene *scene)
{
    const Image *image = asset_image(scene->air.panorama);
    double times = MAX(round(2 * G_PI * image->height / image->width), 1);
    return (Paint){.texture = asset_cell(scene->air.panorama, scene->sight->stage.seconds, 0),
                   .size = {2 * G_PI / times, 1},
                   .gain = 1,
                   .fog_distance = INFINITY};
}

Paint paint_sky(const Scene *scene)
{
    return (Paint){.size = {1, 1},
                   .base = scene->air.zenith,
                   .fog = scene->air.horizon,
                   .fog_distance = 1 / SKY_SLOPE};
}

static uint32_t channel(double fog, double base, float clear)
{
    return (uint32_t)(int)((float)(255 * fog + 0.5) + (float)(255 * (base - fog)) * clear);
}

void paint_light(const Paint *paint, const float depths[TILE], Lighting *lighting)
{
    float thickness = (float)(1 / paint->fog_distance), gain = paint->gain * UINT16_MAX;
    Rgb fog = paint->fog, base = paint->base;
    for (int i = 0; i < TILE; i++) {
        float far = depths[i] * thickness, clear = 1 / (1 + far * far);
        uint32_t half = (uint32_t)(int)(gain * clear);
        lighting->gain[i] = half << 16 | half;
        lighting->glow[i] = channel(fog.red, base.red, clear) << 16 |
                            channel(fog.green, base.green, clear) << 8 |
                            channel(fog.blue, base.blue, clear);
    }
}
