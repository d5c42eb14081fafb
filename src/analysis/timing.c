#include "dedale/analysis/timing.h"

#include "dedale/base/numbers.h"
#include "dedale/game/machinery.h"
#include "dedale/level/generate.h"
#include "dedale/level/pins.h"

enum { FRAMES_MEASURED = 12 };

GArray *timing_turn(const World *world, Camera camera, int frames)
{
    GArray *cameras = g_array_new(FALSE, FALSE, sizeof(Camera));
    Walker start = walker_at_start(world);
    camera.pose = walker_pose(&start);
    camera.z = walker_eye(&start, world);
    for (int frame = 0; frame < frames; frame++) {
        g_array_append_val(cameras, camera);
        camera.pose.heading += 360.0 / frames;
    }
    return cameras;
}

FrameTimes timing_frames(const World *world, const GArray *cameras, FrameMethod method)
{
    const Camera *camera = &g_array_index(cameras, Camera, 0);
    g_autoptr(cairo_surface_t) surface = view_surface_new(camera->width, camera->height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(Team) team = team_new(method.threads);
    g_autoptr(Grid) grid = method.mode == VIEW_RAYCAST ? grid_new(world) : NULL;
    g_auto(Machinery) machinery = machinery_new(world);
    SightOptions options = {
        .progress = machinery.progress, .grid = grid, .keep_hidden = method.unculled};
    Finish finish = {.isa = isa_choose(), .team = team};
    /* So that the first frame does not pay for the memory and the images. */
    g_autoptr(Sight) first = sight_new(world, camera[0]);
    view_draw(cr, world, first, method.mode, finish);
    g_autofree double *times = g_new(double, cameras->len);
    double total = 0;
    for (guint i = 0; i < cameras->len; i++) {
        gint64 began = g_get_monotonic_time();
        machinery_settle(&machinery, world, camera[i].pose.at,
                         camera[i].z - world_eye_height(world));
        g_autoptr(Sight) sight = sight_new_with(world, camera[i], options);
        view_draw(cr, world, sight, method.mode, finish);
        total += times[i] = (double)(g_get_monotonic_time() - began) / 1000;
    }
    return (FrameTimes){total / cameras->len, numbers_quantile(times, (int)cameras->len, 0.99)};
}

static double mean_ms(const World *world, const GArray *cameras, ViewMode mode, bool unculled)
{
    return timing_frames(world, cameras, (FrameMethod){mode, 1, unculled}).mean_ms;
}

bool timing_measure(const Level *level, BspOptions options, bool unculled_too, Measurement *out,
                    GError **error)
{
    g_autoptr(Level) unpinned = level_copy(level);
    pins_clear(unpinned);
    g_autoptr(World) world = world_compile(unpinned, level_scale(level), options, error);
    if (!world)
        return false;
    const BspTree *tree = world->tree;
    g_autoptr(GArray) cameras = timing_turn(
        world, (Camera){.fov = CAMERA_DEFAULT_FOV, .width = 1280, .height = 720}, FRAMES_MEASURED);
    *out = (Measurement){level->wall_count,
                         tree->fragment_count,
                         bsp_tree_splits(tree),
                         tree->node_count,
                         tree->depth,
                         world->build_ms,
                         mean_ms(world, cameras, VIEW_PAINTER, false),
                         unculled_too ? mean_ms(world, cameras, VIEW_PAINTER, true) : 0,
                         mean_ms(world, cameras, VIEW_TEXTURED, false),
                         mean_ms(world, cameras, VIEW_RAYCAST, false)};
    return true;
}

int timing_scaling_walls(int step)
{
    return (int)lround(pow(10, 2 + step / 2.0));
}

bool timing_scaling_step(int step, Progress *progress, Measurement *out, GError **error)
{
    g_autoptr(Level) level =
        generate_level((GenerateOptions){GENERATE_MAZE, timing_scaling_walls(step), 1, 0});
    /* From the middle, so that there is maze in every direction. */
    Vec middle = box_centre(level_bounds(level));
    level->start = point_from_vec((Vec){floor(middle.x) + 0.5, floor(middle.y) + 0.5});
    BspOptions options = bsp_options_default();
    options.threads = 1;
    options.progress = progress;
    return timing_measure(level, options, true, out, error);
}
