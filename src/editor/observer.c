#include "dedale/editor/observer.h"

/* After a longer stall the lost time is dropped, and not made up in one lurch. */
#define LONGEST_CATCH_UP 0.5

void observer_place(Observer *observer, Pose pose)
{
    observer->state.player = observer->before = pose;
}

void observer_turn(Observer *observer, double degrees)
{
    observer->before.heading = heading_wrap(observer->before.heading + degrees);
    observer->state.player.heading = heading_wrap(observer->state.player.heading + degrees);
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
    Pose from = observer->before, to = observer->state.player;
    double turn = remainder(to.heading - from.heading, 360);
    return (Pose){vec_mix(from.at, to.at, observer->lag),
                  heading_wrap(from.heading + turn * observer->lag)};
}

bool observer_is_still(const Observer *observer)
{
    Pose from = observer->before, to = observer->state.player;
    return vec_distance(from.at, to.at) == 0 && from.heading == to.heading;
}
