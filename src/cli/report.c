#include "report.h"

#include "dedale/base/file.h"

Report report_begin(const Call *call)
{
    return (Report){g_string_new(NULL), call_text(call, "json") != NULL};
}

void report_value(Report *report, const char *name, const char *value)
{
    if (report->json)
        g_string_append_printf(report->out, "%s\"%s\": %s", report->out->len > 0 ? ", " : "{", name,
                               value);
    else
        g_string_append_printf(report->out, "%-10s %s\n", name, value);
}

void report_integer(Report *report, const char *name, int64_t value)
{
    report_value(report, name, text_fixed(value, 0).text);
}

void report_string(Report *report, const char *name, const char *text)
{
    g_autoptr(GString) quoted = g_string_new(NULL);
    text_append_json(quoted, text);
    report_value(report, name, report->json ? quoted->str : text);
}

void report_strings(Report *report, const char *name, const GPtrArray *texts)
{
    g_autoptr(GString) list = g_string_new("[");
    for (guint i = 0; i < texts->len; i++) {
        g_string_append(list, i > 0 ? ", " : "");
        text_append_json(list, g_ptr_array_index(texts, i));
        if (!report->json)
            report_value(report, name, g_ptr_array_index(texts, i));
    }
    if (report->json)
        report_value(report, name, g_string_append_c(list, ']')->str);
}

void report_numbers(Report *report, const char *name, const double *values, int count)
{
    const char *separator = report->json ? ", " : " ";
    g_autoptr(GString) list = g_string_new(report->json ? "[" : "");
    for (int i = 0; i < count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? separator : "",
                               text_number(values[i], 6).text);
    report_value(report, name, g_string_append(list, report->json ? "]" : "")->str);
}

bool report_end(Report *report, GError **error)
{
    g_autoptr(GString) out = g_steal_pointer(&report->out);
    return file_save("-", g_string_append(out, report->json ? "}\n" : ""), error);
}
