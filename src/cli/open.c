#include "open.h"

#include "meter.h"

#include <stdio.h>

enum { MOST_THREADS = 256, LONGEST_SIDE = 16384 };

void print_notes(const GPtrArray *notes)
{
    for (guint i = 0; i < notes->len; i++)
        fprintf(stderr, "%s\n", (const char *)g_ptr_array_index(notes, i));
}

static bool check_format(const Call *call, GError **error)
{
    const char *name = call_text(call, "format");
    g_autoptr(GString) names = g_string_new("one of");
    for (int i = 0; name && formats_name(i); i++) {
        if (g_str_equal(name, formats_name(i)))
            return true;
        g_string_append_printf(names, "%s %s", i > 0 ? "," : "", formats_name(i));
    }
    return !name || call_refuse(call, "format", names->str, error);
}

Reading *open_quietly(const Call *call, GError **error)
{
    ReadOptions options = {.format = call_text(call, "format"),
                           .columns = call_text(call, "columns"),
                           .map = call_text(call, "map"),
                           .iwad = call_text(call, "iwad")};
    return check_format(call, error) ? formats_read(call->operands[0], options, NULL, error) : NULL;
}

Reading *open_level(const Call *call, GError **error)
{
    Reading *reading = open_quietly(call, error);
    if (reading)
        print_notes(reading->notes);
    return reading;
}

static bool read_heuristic(const Call *call, BspHeuristic *heuristic, GError **error)
{
    const char *name = call_text(call, "heuristic");
    if (!name || bsp_heuristic_find(name, heuristic))
        return true;
    g_autoptr(GString) names = g_string_new("one of");
    for (BspHeuristic each = 0; each < BSP_HEURISTIC_COUNT; each++)
        g_string_append_printf(names, "%s %s", each > 0 ? "," : "", bsp_heuristic_name(each));
    return call_refuse(call, "heuristic", names->str, error);
}

static bool read_build_options(const Call *call, BspOptions *options, GError **error)
{
    *options = bsp_options_default();
    int64_t seed = (int64_t)options->seed, threads = options->threads, effort = options->effort;
    bool valid = read_heuristic(call, &options->heuristic, error) &&
                 call_integer(call, "seed", 0, G_MAXINT64, &seed, error) &&
                 call_integer(call, "threads", 1, MOST_THREADS, &threads, error) &&
                 call_integer(call, "effort", 1, BSP_MOST_EFFORT, &effort, error);
    options->effort = (int)effort;
    options->seed = (uint64_t)seed;
    options->threads = (int)threads;
    return valid;
}

World *open_world(const Call *call, GError **error)
{
    BspOptions options;
    if (!read_build_options(call, &options, error))
        return NULL;
    g_autoptr(Reading) reading = open_level(call, error);
    if (!reading)
        return NULL;
    Meter meter;
    meter_start(&meter);
    options.progress = &meter.progress;
    World *world = world_compile(reading->level, level_scale(reading->level), options, error);
    meter_stop(&meter);
    if (!world)
        g_prefix_error(error, "%s: ", call->operands[0]);
    return world;
}

static bool parse_size(const char *text, Camera *camera)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 3);
    gint64 width, height;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(sides[0], 10, 1, LONGEST_SIDE, &width, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, 1, LONGEST_SIDE, &height, NULL))
        return false;
    camera->width = (int)width;
    camera->height = (int)height;
    return true;
}

bool open_camera(const Call *call, Camera *camera, ViewMode *mode, GError **error)
{
    *mode = VIEW_PAINTER;
    *camera = (Camera){.fov = CAMERA_DEFAULT_FOV, .width = 1280, .height = 720};
    const char *size = call_text(call, "size"), *name = call_text(call, "mode");
    if (size && !parse_size(size, camera))
        return call_refuse(call, "size", "WIDTHxHEIGHT, each from 1 to 16,384", error);
    if (name && !view_mode_find(name, mode))
        return call_refuse(call, "mode", "painter, textured or raycast", error);
    return call_number(call, "fov", 1, 179, &camera->fov, error);
}
