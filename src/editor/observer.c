#include "dedale/editor/observer.h"

/* After a longer stall the lost time is dropped, and not made up in one lurch. */
#define LONGEST_CATCH_UP 0.5

void observer_place(Observer *observer, const World *world, Pose pose, double z)
{
    Walker old = *observer_walker(observer), walker = old;
    walker.body.at = pose.at;
    walker.heading = pose.heading;
    game_clear(&observer->state);
    pilot_clear(&observer->pilot);
    observer->state = game_stroll(world, (Walker){.body = {.at = pose.at, .z = z}});
    Stage stage = machinery_stage(&observer->state.machinery, world, 0);
    if (!old.flying) {
        walker = walker_standing(&stage, pose, z);
        walker_tilt(&walker, old.pitch);
    }
    *observer_walker(observer) = observer->before = walker;
}

int observer_ticks_due(double *lag, double seconds)
{
    *lag += CLAMP(seconds, 0, LONGEST_CATCH_UP) * GAME_TICKS_PER_SECOND;
    int ticks = (int)*lag;
    *lag -= ticks;
    return ticks;
}

int observer_advance(Observer *observer, const World *world, GameCommand command, double seconds)
{
    int ticks = observer_ticks_due(&observer->lag, seconds);
    if (command_moves(command))
        pilot_clear(&observer->pilot);
    for (int i = 0; i < ticks; i++) {
        observer->before = *observer_walker(observer);
        GameCommand given = observer->pilot.route
                                ? pilot_command(&observer->pilot, &observer->before, world)
                                : command;
        game_tick(&observer->state, world, &given);
    }
    return ticks;
}

Pose observer_pose(const Observer *observer)
{
    Walker now = walker_between(&observer->before, observer_walker(observer), observer->lag);
    return walker_pose(&now);
}

Camera observer_camera(const Observer *observer, const World *world, int width, int height)
{
    Walker now = walker_between(&observer->before, observer_walker(observer), observer->lag);
    return (Camera){walker_pose(&now),
                    walker_eye(&now, world),
                    CAMERA_DEFAULT_FOV,
                    width,
                    height,
                    now.pitch,
                    false};
}

bool observer_is_still(const Observer *observer)
{
    const Walker *from = &observer->before, *to = observer_walker(observer);
    return vec_distance(from->body.at, to->body.at) == 0 && from->heading == to->heading &&
           from->body.z == to->body.z && from->body.stoop == to->body.stoop &&
           from->pitch == to->pitch && to->sink == 0 && !to->body.airborne &&
           !observer->state.machinery.is_busy && !observer->pilot.route;
}
