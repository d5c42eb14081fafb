#include "dedale/net/wire.h"

#include <math.h>

void wire_bytes(Wire *wire, const guint8 **bytes, size_t size)
{
    if (wire->out) {
        g_byte_array_append(wire->out, *bytes, (guint)size);
        return;
    }
    wire->failed |= size > wire->left;
    *bytes = wire->failed ? NULL : wire->in;
    if (wire->failed || size == 0)
        return;
    wire->in += size;
    wire->left -= size;
}

static uint64_t wire_bits(Wire *wire, uint64_t bits, size_t size)
{
    uint64_t little = GUINT64_TO_LE(bits), read = 0;
    const guint8 *bytes = (const guint8 *)&little;
    wire_bytes(wire, &bytes, size);
    if (bytes)
        memcpy(&read, bytes, size);
    return GUINT64_FROM_LE(read);
}

void wire_int(Wire *wire, int *value, int low, int high)
{
    uint64_t range = (uint64_t)((int64_t)high - low);
    uint64_t above = wire_bits(wire, (uint64_t)((int64_t)CLAMP(*value, low, high) - low),
                               (g_bit_storage(range) + 7) / 8);
    wire->failed |= above > range;
    *value = wire->failed ? low : (int)(low + (int64_t)above);
}

void wire_bool(Wire *wire, bool *value)
{
    int number = *value;
    wire_int(wire, &number, 0, 1);
    *value = number;
}

static double checked(Wire *wire, double value, double most)
{
    wire->failed |= isnan(value) || fabs(value) > most;
    return wire->failed ? 0 : value;
}

void wire_double(Wire *wire, double *value, double most)
{
    union {
        double number;
        uint64_t bits;
    } both = {CLAMP(*value, -most, most)};
    both.bits = wire_bits(wire, both.bits, sizeof both);
    *value = checked(wire, both.number, most);
}

void wire_near(Wire *wire, double *value, double origin, double most)
{
    union {
        float number;
        uint32_t bits;
    } both = {(float)CLAMP(*value - origin, -most, most)};
    both.bits = (uint32_t)wire_bits(wire, both.bits, sizeof both);
    *value = origin + checked(wire, both.number, most);
}

void wire_text(Wire *wire, char *text, int size)
{
    int length = (int)strlen(text);
    const guint8 *bytes = (const guint8 *)text;
    wire_int(wire, &length, 0, size - 1);
    wire_bytes(wire, &bytes, (size_t)length);
    memmove(text, bytes ? bytes : (const guint8 *)"", bytes ? (size_t)length : 0);
    text[bytes ? length : 0] = '\0';
}
