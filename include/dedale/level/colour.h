/* Colours of walls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 0xAARRGGBB, or COLOUR_UNSAID where the default applies. */
typedef uint32_t Colour;

#define COLOUR_UNSAID 0U
#define COLOUR(rgb) (0xff000000U | (rgb))
#define COLOUR_GREY COLOUR(0x8e949eU)
#define COLOUR_DEFAULT_WALL COLOUR(0x3d74dbU)

/* Channels from 0 to 1, for mixing and drawing. */
typedef struct {
    double red, green, blue;
} Rgb;

/* A colour that is laid over another. */
typedef struct {
    Rgb colour;
    double share; /* of it that is mixed in, before shading */
} Wash;

/* Reads `#rrggbb`, `#rgb`, or a name in English or French, in any case. */
bool colour_parse(const char *text, size_t length, Colour *colour);

static inline Rgb colour_to_rgb(Colour colour)
{
    return (Rgb){(colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0};
}

static inline Colour colour_from_rgb(Rgb rgb)
{
    return COLOUR((Colour)(rgb.red * 255.99) << 16 | (Colour)(rgb.green * 255.99) << 8 |
                  (Colour)(rgb.blue * 255.99));
}

static inline bool rgb_equal(Rgb a, Rgb b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static inline Rgb rgb_mix(Rgb a, Rgb b, double share_of_b)
{
    return (Rgb){a.red + (b.red - a.red) * share_of_b, a.green + (b.green - a.green) * share_of_b,
                 a.blue + (b.blue - a.blue) * share_of_b};
}

/* How bright it looks, from 0 to 1. */
static inline double rgb_brightness(Rgb rgb)
{
    return 0.3 * rgb.red + 0.59 * rgb.green + 0.11 * rgb.blue;
}
