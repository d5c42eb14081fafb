#include "dedale/level/colour.h"

#include <glib.h>

/* Softer than the pure colours, so that shading shows on all of them, black included. */
static const struct {
    const char *name;
    Colour colour;
} NAMED[] = {
    {"blue", COLOUR_DEFAULT_WALL}, {"bleu", COLOUR_DEFAULT_WALL}, {"red", COLOUR(0xd9433bU)},
    {"rouge", COLOUR(0xd9433bU)},  {"green", COLOUR(0x3ba457U)},  {"vert", COLOUR(0x3ba457U)},
    {"black", COLOUR(0x30333bU)},  {"noir", COLOUR(0x30333bU)},   {"yellow", COLOUR(0xedc531U)},
    {"jaune", COLOUR(0xedc531U)},  {"brown", COLOUR(0x96613aU)},  {"marron", COLOUR(0x96613aU)},
    {"orange", COLOUR(0xf08a2bU)}, {"grey", COLOUR_GREY},         {"gray", COLOUR_GREY},
    {"gris", COLOUR_GREY},         {"pink", COLOUR(0xf2a0b9U)},   {"rose", COLOUR(0xf2a0b9U)},
    {"purple", COLOUR(0x8a56ccU)}, {"violet", COLOUR(0x8a56ccU)}, {"white", COLOUR(0xf4f4f0U)},
    {"blanc", COLOUR(0xf4f4f0U)},  {"cyan", COLOUR(0x35b8c9U)},   {"magenta", COLOUR(0xc543b8U)},
};

static bool parse_hex(const char *digits, size_t count, Colour *colour)
{
    if (count != 3 && count != 6)
        return false;
    Colour rgb = 0;
    for (size_t i = 0; i < 6; i++) {
        int digit = g_ascii_xdigit_value(digits[count == 3 ? i / 2 : i]);
        if (digit < 0)
            return false;
        rgb = rgb << 4 | (Colour)digit;
    }
    *colour = COLOUR(rgb);
    return true;
}

bool colour_parse(const char *text, size_t length, Colour *colour)
{
    if (length == 0)
        return false;
    if (text[0] == '#')
        return parse_hex(text + 1, length - 1, colour);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        const char *name = NAMED[i].name;
        if ((text[0] | ' ') == name[0] && strlen(name) == length &&
            g_ascii_strncasecmp(text, name, length) == 0) {
            *colour = NAMED[i].colour;
            return true;
        }
    }
    return false;
}
