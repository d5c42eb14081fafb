#include "dedale/editor/observer.h"

/* After a longer stall the lost time is dropped, and not made up in one lurch. */
#define LONGEST_CATCH_UP 0.5

void observer_place(Observer *observer, const World *world, Pose pose, double z)
{
    Walker old = observer->state.player, walker = old;
    walker.body.at = pose.at;
    walker.heading = pose.heading;
    game_clear(&observer->state);
    observer->state = game_begin(world, (Walker){.body = {.at = pose.at, .z = z}});
    Stage stage = machinery_stage(&observer->state.machinery, world, 0);
    if (!old.flying) {
        walker = walker_standing(&stage, pose, z);
        walker_tilt(&walker, old.pitch);
    }
    observer->state.player = observer->before = walker;
}

void observer_turn(Observer *observer, Vec degrees)
{
    Walker *const both[] = {&observer->before, &observer->state.player};
    for (int i = 0; i < 2; i++) {
        both[i]->heading = heading_wrap(both[i]->heading + degrees.x);
        walker_tilt(both[i], degrees.y);
    }
}

int observer_advance(Observer *observer, const World *world, GameCommand command, double seconds)
{
    observer->lag += CLAMP(seconds, 0, LONGEST_CATCH_UP) * GAME_TICKS_PER_SECOND;
    int ticks = (int)observer->lag;
    observer->lag -= ticks;
    for (int i = 0; i < ticks; i++) {
        observer->before = observer->state.player;
        game_tick(&observer->state, world, command);
    }
    return ticks;
}

Pose observer_pose(const Observer *observer)
{
    Pose from = walker_pose(&observer->before), to = walker_pose(&observer->state.player);
    double turn = remainder(to.heading - from.heading, 360);
    return (Pose){vec_mix(from.at, to.at, observer->lag),
                  heading_wrap(from.heading + turn * observer->lag)};
}

Camera observer_camera(const Observer *observer, const World *world, int width, int height)
{
    const Walker *from = &observer->before, *to = &observer->state.player;
    Vec between = vec_mix((Vec){walker_eye(from, world), from->pitch},
                          (Vec){walker_eye(to, world), to->pitch}, observer->lag);
    return (Camera){
        observer_pose(observer), between.x, CAMERA_DEFAULT_FOV, width, height, between.y, false};
}

bool observer_is_still(const Observer *observer)
{
    const Walker *from = &observer->before, *to = &observer->state.player;
    return vec_distance(from->body.at, to->body.at) == 0 && from->heading == to->heading &&
           from->body.z == to->body.z && from->body.stoop == to->body.stoop &&
           from->pitch == to->pitch && to->sink == 0 && !to->body.airborne &&
           !observer->state.machinery.is_busy;
}
