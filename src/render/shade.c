#include "shade.h"

static const struct {
    double nearness, haze;
} KNOTS[SHADE_KNOTS] = {{0, 0.8}, {0.05, 0.6}, {0.15, 0.42}, {0.35, 0.25}, {0.8, 0.09}, {1.8, 0}};

static const Rgb HAZE = {0.80, 0.87, 0.95};
static const Rgb HORIZON = {0.92, 0.95, 0.98}, ZENITH = {0.56, 0.75, 0.95};
static const Rgb FLOOR = {0.11, 0.12, 0.15}, FAR_FLOOR = {0.47, 0.51, 0.58};
static const Rgb SHADOW = {0.02, 0.03, 0.09};

/* Along no axis or diagonal, so that the usual wall directions all get different shades. */
static const Vec LIGHT = {-0.45, -0.893};

double shade_knot(int index)
{
    return KNOTS[index].nearness;
}

static double haze_at(double nearness)
{
    for (int i = 1; i < SHADE_KNOTS; i++) {
        if (nearness < KNOTS[i].nearness) {
            double share =
                (nearness - KNOTS[i - 1].nearness) / (KNOTS[i].nearness - KNOTS[i - 1].nearness);
            return KNOTS[i - 1].haze + (KNOTS[i].haze - KNOTS[i - 1].haze) * share;
        }
    }
    return 0;
}

/* By the angle and not its cosine, which would barely change across the lit faces. */
static double turned_away(Vec normal)
{
    return acos(CLAMP(vec_dot(normal, LIGHT), -1, 1)) / G_PI;
}

double shade_brightness(Vec normal)
{
    return MIN(1.06 - 0.48 * turned_away(normal), 1);
}

Rgb shade_lit(Rgb colour, Vec normal)
{
    return rgb_mix(colour, SHADOW, 0.62 * turned_away(normal));
}

Rgb shade_hazed(Rgb colour, double nearness)
{
    return rgb_mix(colour, HAZE, haze_at(nearness));
}

static Rgb said_or(Colour colour, Rgb otherwise)
{
    return colour != COLOUR_UNSAID ? colour_to_rgb(colour) : otherwise;
}

Rgb shade_sky(const Look looks[LOOK_COUNT], double elevation)
{
    Colour zenith = looks[LOOK_SKY].colour;
    return rgb_mix(said_or(looks[LOOK_HORIZON].colour, said_or(zenith, HORIZON)),
                   said_or(zenith, ZENITH), elevation / (elevation + 0.35));
}

Rgb shade_storey(Colour colour, double share)
{
    return rgb_mix(said_or(colour, rgb_mix(FLOOR, FAR_FLOOR, 0.4)), HAZE,
                   (colour != COLOUR_UNSAID ? 0.25 : 0.8) * share);
}

Rgb shade_flat(Colour colour, double nearness)
{
    return rgb_mix(said_or(colour, FLOOR), FAR_FLOOR, haze_at(nearness));
}
