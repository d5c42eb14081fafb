#include "open.h"

#include "dedale/base/file.h"
#include "dedale/physics/start.h"
#include "dedale/render/painter.h"

/* Returns how many of x, y and z the text gives, or 0 if it is not two or three numbers. */
static int parse_place(const char *text, double place[3])
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 4);
    int count = (int)g_strv_length(parts);
    if (count != 2 && count != 3)
        return 0;
    for (int i = 0; i < count; i++) {
        Coord value;
        g_strstrip(parts[i]);
        if (coord_parse(parts[i], strlen(parts[i]), &value) > COORD_ROUNDED)
            return 0;
        place[i] = coord_to_units(value);
    }
    return count;
}

static bool place_camera(const Call *call, const World *world, Camera *camera, GError **error)
{
    const char *at = call_text(call, "at");
    double place[3] = {0, 0, world_eye_height(world)};
    if (at && parse_place(at, place) == 0)
        return call_refuse(call, "at", "X,Y or X,Y,Z", error);
    if (!at || !call_text(call, "heading"))
        camera->pose = start_pose(world);
    if (at)
        camera->pose.at = (Vec){place[0], place[1]};
    camera->z = place[2];
    return call_number(call, "heading", -1e7, 1e7, &camera->pose.heading, error);
}

static cairo_status_t append_bytes(void *out, const unsigned char *bytes, unsigned length)
{
    g_string_append_len(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool save_png(const char *path, cairo_surface_t *surface, GError **error)
{
    g_autoptr(GString) png = g_string_new(NULL);
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_bytes, png);
    if (status != CAIRO_STATUS_SUCCESS)
        return error_set(error, DEDALE_ERROR_IO, "%s: %s", path, cairo_status_to_string(status));
    return file_save(path, png, error);
}

static bool run(const Call *call, GError **error)
{
    const char *path = call_text(call, "output");
    if (!path || !(file_has_extension(path, ".png") || g_str_equal(path, "-")))
        return error_set(error, DEDALE_ERROR_USAGE, "expected -o OUT.png");
    Camera camera;
    if (!open_camera(call, &camera, error))
        return false;
    g_autoptr(World) world = open_world(call, error);
    if (!world || !place_camera(call, world, &camera, error))
        return false;

    g_autoptr(Sight) sight = sight_new(world, camera);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, camera.width, camera.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    if (call_text(call, "wall-ids"))
        painter_paint_numbers(cr, world, sight);
    else
        painter_paint(cr, world, sight, (Tint){0});
    return save_png(path, surface, error);
}

const Command command_render = {
    .name = "render",
    .operands = "FILE",
    .operand_count = 1,
    .summary = "Draw one frame of the 3D view.",
    .example = "dedale-cli render levels/assignment.maze --at 0,-6 --heading 82 -o view.png",
    .options = {{"output", 'o', "OUT.png", "Where to write the picture"},
                {"at", 0, "X,Y[,Z]", "Where the eye is (default: the start, at half height)"},
                {"heading", 0, "D", "Degrees counter-clockwise from +x (default: the start's)"},
                OPTION_FOV,
                OPTION_SIZE,
                OPTION_MODE,
                OPTION_HEURISTIC,
                {"wall-ids", 0, NULL, "Make each pixel its wall's number as 0xRRGGBB, 0 for none"}},
    .run = run,
};
