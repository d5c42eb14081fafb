/* Numbers and texts as bytes. Each function both writes and reads, so that a message is described
 * once. A value that is out of its range, or past the end, is read as its lowest and fails the
 * wire. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    GByteArray *out; /* NULL when reading */
    const guint8 *in;
    size_t left;
    bool failed;
} Wire;

/* Reading points `*bytes` into the input; NULL if there are not so many. */
void wire_bytes(Wire *wire, const guint8 **bytes, size_t size);

/* In as few bytes as the range needs. What is written is first brought into it. */
void wire_int(Wire *wire, int *value, int low, int high);
void wire_bool(Wire *wire, bool *value);

/* Exactly; or as a float, by its distance from `origin`. */
void wire_double(Wire *wire, double *value, double most);
void wire_near(Wire *wire, double *value, double origin, double most);

/* Into `size` bytes with its NUL, which are at most 256. */
void wire_text(Wire *wire, char *text, int size);
