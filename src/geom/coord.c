#include "dedale/geom/coord.h"

#include <string.h>

enum { DECIMALS = 6, MOST_EXPONENT = 100000 };

/* The number `digits` * 10^`exponent`, and a little more if `inexact`. */
typedef struct {
    uint64_t digits;
    long exponent;
    bool inexact;
} Decimal;

typedef struct {
    const char *at, *end;
} Cursor;

static bool accept(Cursor *cursor, char one, char other)
{
    bool found = cursor->at < cursor->end && (*cursor->at == one || *cursor->at == other);
    cursor->at += found;
    return found;
}

static bool at_digit(const Cursor *cursor)
{
    return cursor->at < cursor->end && (unsigned)(*cursor->at - '0') <= 9;
}

static bool read_minus(Cursor *cursor)
{
    static const char typeset_minus[] = "\u2212";
    if (cursor->end - cursor->at > 3 && memcmp(cursor->at, typeset_minus, 3) == 0) {
        cursor->at += 3;
        return true;
    }
    return accept(cursor, '+', '-') && cursor->at[-1] == '-';
}

static bool read_digits(Cursor *cursor, Decimal *decimal, bool after_mark)
{
    bool any = at_digit(cursor);
    for (; at_digit(cursor); cursor->at++) {
        if (decimal->digits < 100000000000000000U) {
            decimal->digits = decimal->digits * 10 + (uint64_t)(*cursor->at - '0');
            decimal->exponent -= after_mark;
        } else {
            decimal->inexact |= *cursor->at != '0';
            decimal->exponent += !after_mark;
        }
    }
    return any;
}

static bool read_exponent(Cursor *cursor, Decimal *decimal)
{
    bool negative = read_minus(cursor);
    bool any = at_digit(cursor);
    long exponent = 0;
    for (; at_digit(cursor); cursor->at++)
        exponent = MIN(exponent * 10 + (*cursor->at - '0'), MOST_EXPONENT);
    decimal->exponent += negative ? -exponent : exponent;
    return any;
}

/* Rounds halves away from zero. */
static CoordReading round_to_whole(Decimal decimal, Coord *value)
{
    uint64_t dropped = 0;
    for (; decimal.exponent > 0 && decimal.digits > 0 && decimal.digits <= COORD_LIMIT;
         decimal.exponent--)
        decimal.digits *= 10;
    for (; decimal.exponent < 0 && decimal.digits + dropped > 0; decimal.exponent++) {
        dropped = decimal.digits % 10;
        decimal.inexact |= dropped != 0;
        decimal.digits /= 10;
    }
    decimal.digits += dropped >= 5;
    if (decimal.digits > COORD_LIMIT)
        return COORD_TOO_LARGE;
    *value = (Coord)decimal.digits;
    return decimal.inexact ? COORD_ROUNDED : COORD_EXACT;
}

CoordReading coord_parse(const char *text, size_t length, Coord *value)
{
    Cursor cursor = {text, text + length};
    Decimal decimal = {.exponent = DECIMALS};
    *value = 0;
    bool negative = read_minus(&cursor);
    bool valid = read_digits(&cursor, &decimal, false);
    if (accept(&cursor, '.', ','))
        valid = read_digits(&cursor, &decimal, true) || (valid && cursor.at[-1] == '.');
    if (valid && accept(&cursor, 'e', 'E'))
        valid = read_exponent(&cursor, &decimal);
    if (!valid || cursor.at != cursor.end)
        return COORD_NOT_A_NUMBER;

    CoordReading reading = round_to_whole(decimal, value);
    *value = negative ? -*value : *value;
    return reading;
}
