/* The project's one error domain. Messages are written for users and shown as they are. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define DEDALE_ERROR g_quark_from_static_string("dedale-error")

typedef enum {
    DEDALE_ERROR_INPUT, /* the file or the request is wrong */
    DEDALE_ERROR_DOUBT, /* the file could be read in more than one way */
    DEDALE_ERROR_LIMIT, /* the input is past a stated limit */
    DEDALE_ERROR_USAGE, /* a command was called in the wrong way */
    DEDALE_ERROR_IO,
    DEDALE_ERROR_CANCELLED,
} DedaleError;

/* `format` is translated. */
void error_put(GError **error, DedaleError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same, and it returns false, so that a failure is one statement. */
#define error_set(...) (error_put(__VA_ARGS__), false)
