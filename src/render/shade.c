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

Rgb shade_lit(Rgb colour, Vec normal)
{
    /* By the angle and not its cosine, which would barely change across the lit faces. */
    double turned_away = acos(CLAMP(vec_dot(normal, LIGHT), -1, 1)) / G_PI;
    return rgb_mix(colour, SHADOW, 0.62 * turned_away);
}

Rgb shade_hazed(Rgb colour, double nearness)
{
    return rgb_mix(colour, HAZE, haze_at(nearness));
}

Rgb shade_sky(double elevation)
{
    return rgb_mix(HORIZON, ZENITH, elevation / (elevation + 0.35));
}

Rgb shade_floor(double nearness)
{
    return rgb_mix(FLOOR, FAR_FLOOR, haze_at(nearness));
}
