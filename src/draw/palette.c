#include "dedale/draw/palette.h"

#define LEAST_CONTRAST 0.27

Palette palette_new(bool dark)
{
    /* Front and back differ in lightness as well as in hue. */
    return (Palette){
        .dark = dark,
        .paper = colour_to_rgb(dark ? 0x1d2026 : 0xfcfcfa),
        .ink = colour_to_rgb(dark ? 0xe6e9ef : 0x23272f),
        .faint_ink = colour_to_rgb(dark ? 0x9aa3b2 : 0x66707f),
        .grid = colour_to_rgb(dark ? 0x272b33 : 0xeeefee),
        .axis = colour_to_rgb(dark ? 0x363c47 : 0xdadde0),
        .observer = colour_to_rgb(dark ? 0xffb02e : 0xf29400),
        .observer_edge = colour_to_rgb(0x331f05),
        .selection = colour_to_rgb(dark ? 0xff5fa8 : 0xe0247f),
        .front = colour_to_rgb(dark ? 0x3fd0b0 : 0x12a584),
        .back = colour_to_rgb(dark ? 0x9a82f0 : 0x6a48c8),
    };
}

Rgb palette_wall(const Palette *palette, Colour colour)
{
    Rgb rgb = colour_to_rgb(colour);
    double lack = LEAST_CONTRAST - fabs(rgb_brightness(rgb) - rgb_brightness(palette->paper));
    return lack > 0 ? rgb_mix(rgb, palette->ink, 1.4 * lack) : rgb;
}

Rgb palette_emphasise(const Palette *palette, Rgb colour, Emphasis emphasis)
{
    if (emphasis == EMPHASIS_NONE)
        return colour;
    return emphasis > EMPHASIS_SELECTED ? palette->selection
                                        : rgb_mix(palette->selection, (Rgb){1, 1, 1}, 0.35);
}
