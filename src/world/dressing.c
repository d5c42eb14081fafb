/* What a world's surfaces and its air look like, by its level's looks or by default. */
#include "dedale/world/world.h"

#define ZENITH COLOUR(0x5b97e3U)
#define HORIZON COLOUR(0xdde9f5U)
#define GLOOM COLOUR(0x0c0a0dU)

/* Where the fog has half of a colour, in heights of a wall. */
#define HAZE_DISTANCE 16.0
#define GLOOM_DISTANCE 7.0

/* A colour that is said counts for more than an image that is only the default. */
Material world_material(const Level *level, LookPlace place, Look own)
{
    static const AssetId usual[LOOK_COUNT] = {
        [LOOK_WALLS] = ASSET_BRICK, [LOOK_FLOOR] = ASSET_FLAGSTONE};
    Look look = look_is_said(own) ? own : level->looks[place];
    return (Material){level_asset(level, look_is_said(look) ? look.image : usual[place]),
                      look.colour};
}

static Colour said_or(Colour colour, Colour otherwise)
{
    return colour != COLOUR_UNSAID ? colour : otherwise;
}

Air world_air(const World *world)
{
    const Level *level = world->level;
    const Look *looks = level->looks;
    const Asset *panorama = level_asset(level, looks[LOOK_SKY].image);
    Colour zenith = said_or(looks[LOOK_SKY].colour, ZENITH);
    Colour horizon = said_or(looks[LOOK_FOG].colour, said_or(looks[LOOK_SKY].colour, HORIZON));
    if (panorama) {
        const Texture *texture = image_cell(asset_image(panorama), 0, 0);
        zenith = texture_mean(texture, 0, 0);
        horizon = texture_mean(texture, 1, 1);
    }
    horizon = said_or(looks[LOOK_HORIZON].colour, horizon);
    bool indoors = look_is_said(looks[LOOK_CEILING]);
    double usual = (indoors ? GLOOM_DISTANCE : HAZE_DISTANCE) * world->scale.height;
    return (Air){panorama, colour_to_rgb(zenith), colour_to_rgb(horizon),
                 colour_to_rgb(said_or(looks[LOOK_FOG].colour, indoors ? GLOOM : horizon)),
                 level->fog_distance > 0 ? coord_to_units(level->fog_distance) : usual};
}
