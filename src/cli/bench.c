#include "open.h"
#include "report.h"

#include "dedale/analysis/timing.h"
#include "dedale/base/file.h"
#include "dedale/formats/row.h"

enum { FRAMES_OF_A_TURN = 180 };

static bool read_poses(const char *path, Camera camera, GArray *cameras, GError **error)
{
    g_autoptr(GString) text = file_read(path, error);
    Lines lines;
    if (!text || !lines_open(&lines, path, (Span){text->str, text->len}, error))
        return false;
    while (lines_next_content(&lines)) {
        Row row;
        double values[4];
        row_split(&row, lines.content, 4);
        for (int i = 0; i < 4; i++) {
            if (!row_check_number(&row, i, &lines, "x y z heading", error))
                return false;
            values[i] = coord_to_units(row.fields[i].value);
        }
        if (row.count > 4)
            return lines_fail(&lines, row.fields[4].text.text, error,
                              "expected only x y z heading");
        camera.pose = (Pose){{values[0], values[1]}, values[3]};
        camera.z = values[2];
        g_array_append_val(cameras, camera);
    }
    return cameras->len > 0 ||
           error_set(error, DEDALE_ERROR_INPUT, "%s:1:1: there is no pose", path);
}

static bool run(const Call *call, GError **error)
{
    Camera camera;
    ViewMode mode;
    if (!open_camera(call, &camera, &mode, error))
        return false;
    g_autoptr(World) world = open_world(call, error);
    g_autoptr(GArray) cameras = g_array_new(FALSE, FALSE, sizeof(Camera));
    const char *poses = call_text(call, "poses");
    if (!world || (poses && !read_poses(poses, camera, cameras, error)))
        return false;
    g_autoptr(GArray) turn = poses ? NULL : timing_turn(world, camera, FRAMES_OF_A_TURN);
    FrameTimes times = timing_frames(world, poses ? cameras : turn,
                                     (FrameMethod){mode, world->options.threads, false});

    Report report = report_begin(call);
    report_integer(&report, "frames", poses ? cameras->len : turn->len);
    report_value(&report, "mean_ms", text_number(times.mean_ms, 3).text);
    report_value(&report, "p99_ms", text_number(times.p99_ms, 3).text);
    return report_end(&report, error);
}

const Command command_bench = {
    .name = "bench",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Time the 3D view, drawing each frame afresh.",
    .example = "dedale-cli bench levels/assignment.maze --size 1920x1080",
    .options = {{"poses", 0, "FILE", "Lines of x y z heading (default: a full turn at the start)"},
                OPTION_SIZE,
                OPTION_FOV,
                OPTION_MODE,
                OPTION_HEURISTIC,
                OPTION_THREADS,
                OPTION_JSON},
    .run = run,
};
