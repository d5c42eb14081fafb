#include "dedale/base/text.h"

#include "dedale/base/words.h"

#include <math.h>
#include <string.h>

/* Writes the digits backwards from `end`, and returns where they begin. */
static char *write_digits(char *end, uint64_t value, int at_least)
{
    for (int written = 0; value > 0 || written < at_least; written++, value /= 10)
        *--end = (char)('0' + value % 10);
    return end;
}

ShortText text_fixed(int64_t units, int decimals)
{
    uint64_t magnitude = units < 0 ? -(uint64_t)units : (uint64_t)units;
    for (; decimals > 0 && magnitude % 10 == 0; decimals--)
        magnitude /= 10;

    char buffer[sizeof(ShortText)];
    char *end = buffer + sizeof buffer;
    ShortText result;
    char *out = result.text;
    if (units < 0)
        *out++ = '-';
    for (const char *digit = write_digits(end, magnitude, decimals + 1); digit < end; digit++) {
        if (end - digit == decimals)
            *out++ = '.';
        *out++ = *digit;
    }
    *out = '\0';
    return result;
}

ShortText text_number(double value, int decimals)
{
    return text_fixed(llround(value * pow(10, decimals)), decimals);
}

static ShortText grouped(int64_t count, const char *separator)
{
    ShortText digits = text_fixed(count, 0), result = {""};
    size_t length = strlen(digits.text);
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0 && digits.text[i - 1] != '-')
            g_strlcat(result.text, separator, sizeof result.text);
        g_strlcat(result.text, (char[]){digits.text[i], '\0'}, sizeof result.text);
    }
    return result;
}

ShortText text_count(int64_t count)
{
    return grouped(count, C_("between thousands", ","));
}

ShortText text_count_plainly(int64_t count)
{
    return grouped(count, ",");
}

ShortText text_plural(int64_t count, const char *one, const char *many)
{
    ShortText result;
    g_snprintf(result.text, sizeof result.text, "%s %s", text_count(count).text,
               g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)count));
    return result;
}

void text_append_json(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(out, '"');
    for (const char *c = valid; *c; c++) {
        if (*c == '"' || *c == '\\' || g_ascii_iscntrl(*c))
            g_string_append_printf(out, "\\u%04x", (unsigned)*c);
        else
            g_string_append_c(out, *c);
    }
    g_string_append_c(out, '"');
}
