#include "dedale/game/game.h"

#include "dedale/physics/body.h"

#define DEGREES_PER_SECOND 120.0
#define RUNNING_PACE 2.2
#define RUNNING_TURN 1.5

void game_tick(GameState *state, const World *world, GameCommand command)
{
    Pose *player = &state->player;
    double steering = command.steer * DEGREES_PER_SECOND * (command.run ? RUNNING_TURN : 1);
    player->heading =
        heading_wrap(player->heading + command.turn + steering / GAME_TICKS_PER_SECOND);

    Vec ahead = vec_from_heading(player->heading);
    Vec wish = vec_step(vec_scale(ahead, command.forward), vec_left(ahead), command.left);
    double speed = world->scale.speed * (command.run ? RUNNING_PACE : 1);
    double stride = speed / GAME_TICKS_PER_SECOND / MAX(vec_length(wish), 1);
    player->at = body_slide(world, player->at, vec_scale(wish, stride));
    state->tick++;
}
