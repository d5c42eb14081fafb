#include "open.h"

#include "dedale/base/file.h"
#include "dedale/draw/export.h"
#include "dedale/game/machinery.h"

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
    double place[3] = {0};
    int given = at ? parse_place(at, place) : 0;
    if (at && given == 0)
        return call_refuse(call, "at", "X,Y or X,Y,Z", error);
    if (!at || !call_text(call, "heading")) {
        Walker start = walker_at_start(world);
        camera->pose = walker_pose(&start);
        camera->z = walker_eye(&start, world);
    }
    if (at) {
        camera->pose.at = (Vec){place[0], place[1]};
        camera->z = given == 3 ? place[2] : camera_standing(world, camera->pose, 1, 1).z;
    }
    return call_number(call, "heading", -1e7, 1e7, &camera->pose.heading, error) &&
           call_number(call, "pitch", -90, 90, &camera->pitch, error);
}

typedef struct {
    const World *world;
    const Sight *sight;
    ViewMode mode;
    bool numbers;
} Shot;

static void draw_shot(cairo_t *cr, void *data)
{
    const Shot *shot = data;
    if (shot->numbers)
        view_draw_numbers(cr, shot->world, shot->sight, shot->mode);
    else
        view_draw(cr, shot->world, shot->sight, shot->mode, (Finish){.isa = isa_choose()});
}

static bool run(const Call *call, GError **error)
{
    const char *path = call_text(call, "output");
    if (!path || !(export_is_picture(path) || g_str_equal(path, "-")))
        return error_set(error, DEDALE_ERROR_USAGE, "expected -o OUT.png");
    Camera camera;
    ViewMode mode;
    if (!file_spares_level(path, call->operands[0], error) ||
        !open_camera(call, &camera, &mode, error))
        return false;
    g_autoptr(World) world = open_world(call, error);
    if (!world || !place_camera(call, world, &camera, error))
        return false;

    g_autoptr(Grid) grid = mode == VIEW_RAYCAST ? grid_new(world) : NULL;
    g_auto(Machinery) machinery = machinery_new(world);
    machinery_settle(&machinery, world, camera.pose.at, camera.z - world_eye_height(world));
    camera.tilts = mode == VIEW_PAINTER && camera.pitch != 0;
    g_autoptr(Sight) sight =
        sight_new_with(world, camera, (SightOptions){.progress = machinery.progress, .grid = grid});
    return export_picture(path, camera.width, camera.height, 1, draw_shot,
                          &(Shot){world, sight, mode, call_text(call, "wall-ids")}, error);
}

const Command command_render = {
    .name = "render",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Draw one frame of the 3D view.",
    .example = "dedale-cli render levels/assignment.maze --at 0,-6 --heading 82 -o view.png",
    .options = {{"output", 'o', "OUT.png", "Where to write the picture: .png, .svg or .pdf"},
                {"at", 0, "X,Y[,Z]", "Where the eye is (default: the start, standing)"},
                {"heading", 0, "D", "Degrees counter-clockwise from +x (default: the start's)"},
                {"pitch", 0, "D",
                 "Degrees upwards. The painter tilts; the others slide the picture, up to 75"},
                OPTION_FOV,
                OPTION_SIZE,
                OPTION_MODE,
                OPTION_HEURISTIC,
                {"wall-ids", 0, NULL, "Make each pixel its wall's number as 0xRRGGBB, 0 for none"}},
    .run = run,
};
