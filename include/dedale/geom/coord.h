/* Exact coordinates: whole millionths of a unit. */
#pragma once

#include "dedale/base/text.h"

#include <math.h>
#include <stdbool.h>

typedef int64_t Coord;

#define COORD_UNIT ((Coord)1000000)
#define COORD_LIMIT (10000000 * COORD_UNIT) /* of a wall's ends, either side of zero */

typedef enum {
    COORD_EXACT,
    COORD_ROUNDED, /* it had more than six decimals */
    COORD_TOO_LARGE,
    COORD_NOT_A_NUMBER,
} CoordReading;

/* Reads all of `text` as a decimal number: `-1.5`, `1,5`, `.5`, `15e-1`. */
CoordReading coord_parse(const char *text, size_t length, Coord *value);

static inline ShortText coord_text(Coord value)
{
    return text_fixed(value, 6);
}

static inline double coord_to_units(Coord value)
{
    return (double)value / COORD_UNIT;
}

static inline Coord coord_from_units(double units)
{
    return llround(units * COORD_UNIT);
}
