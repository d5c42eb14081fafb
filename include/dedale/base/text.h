/* Writing numbers and strings in the same way under every locale. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Small enough to return by value: `printf("%s", text_number(x, 2).text)`. */
typedef struct {
    char text[48];
} ShortText;

/* `units` / 10^`decimals`, exactly, without trailing zeros. */
ShortText text_fixed(int64_t units, int decimals);

/* Rounded to at most `decimals` places, without trailing zeros. */
ShortText text_number(double value, int decimals);

/* With thousands set apart, for people to read: 47,017. */
ShortText text_count(int64_t count);

/* The same in every language, for files. */
ShortText text_count_plainly(int64_t count);

/* "1 wall", "47,017 walls". */
ShortText text_plural(int64_t count, const char *one, const char *many);

/* Appends `text` as a quoted JSON string. Bytes that are not UTF-8 are replaced. */
void text_append_json(GString *out, const char *text);
