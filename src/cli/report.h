/* A result made of named values, printed for people or as one JSON object. */
#pragma once

#include "command.h"

typedef struct {
    GString *out;
    bool json;
} Report;

/* As JSON if the call has --json. */
Report report_begin(const Call *call);

/* `value` is a number, true, false or null: the same for people as in JSON. */
void report_value(Report *report, const char *name, const char *value);
void report_integer(Report *report, const char *name, int64_t value);
void report_string(Report *report, const char *name, const char *text);
void report_strings(Report *report, const char *name, const GPtrArray *texts);
void report_numbers(Report *report, const char *name, const double *values, int count);

/* Prints it and frees it. */
bool report_end(Report *report, GError **error);
