#include "controls.h"

/* Past the keyboard's. */
enum { BUTTON_CODES = 1000 };

/* By position and not by letter, so that WASD is ZQSD on a French keyboard, and so that a key
 * pressed as w and released as W is one key. These are the codes of X11 and Wayland alike. */
static const struct {
    guint code;
    ControlsPlace least;
    GameCommand command;
} KEYS[] = {
    {25, CONTROLS_ANYWHERE, {.forward = 1}},
    {39, CONTROLS_ANYWHERE, {.forward = -1}},
    {38, CONTROLS_ANYWHERE, {.left = 1}},
    {40, CONTROLS_ANYWHERE, {.left = -1}},
    {24, CONTROLS_ANYWHERE, {.steer = 1}},
    {26, CONTROLS_ANYWHERE, {.steer = -1}},
    {111, CONTROLS_IN_SCENE, {.forward = 1}},
    {116, CONTROLS_IN_SCENE, {.forward = -1}},
    {113, CONTROLS_IN_SCENE, {.steer = 1}},
    {114, CONTROLS_IN_SCENE, {.steer = -1}},
    {65, CONTROLS_IN_SCENE, {.jump = true}},
    {54, CONTROLS_ANYWHERE, {.crouch = true}},
    {27, CONTROLS_ANYWHERE, {.tilt = 1}},
    {41, CONTROLS_ANYWHERE, {.tilt = -1}},
    {53, CONTROLS_ANYWHERE, {.use = true}},
    {36, CONTROLS_IN_GAME, {.fire = true}},
    {BUTTON_CODES + GDK_BUTTON_PRIMARY, CONTROLS_IN_GAME, {.fire = true}},
    {BUTTON_CODES + GDK_BUTTON_SECONDARY, CONTROLS_IN_GAME, {.use = true}},
};

static bool take(Controls *controls, guint code, bool is_press, ControlsPlace place)
{
    size_t key = 0;
    while (key < G_N_ELEMENTS(KEYS) && KEYS[key].code != code)
        key++;
    if (!is_press)
        controls->held &= ~(1U << key);
    if (!is_press || key == G_N_ELEMENTS(KEYS) || place < KEYS[key].least ||
        place == CONTROLS_NOWHERE)
        return false;
    controls->tapped |= ~controls->held & 1U << key;
    controls->held |= 1U << key;
    return true;
}

/* An event's modifiers are those from before it. */
bool controls_take_key(Controls *controls, const GdkEventKey *event, ControlsPlace place)
{
    bool is_shift = event->keyval == GDK_KEY_Shift_L || event->keyval == GDK_KEY_Shift_R;
    controls->run = is_shift ? event->type == GDK_KEY_PRESS : (event->state & GDK_SHIFT_MASK) != 0;
    return take(controls, event->hardware_keycode, event->type == GDK_KEY_PRESS, place);
}

void controls_take_button(Controls *controls, const GdkEventButton *event)
{
    take(controls, BUTTON_CODES + event->button, event->type != GDK_BUTTON_RELEASE,
         CONTROLS_IN_GAME);
}

GameCommand controls_command(const Controls *controls)
{
    GameCommand sum = {.run = controls->run};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        GameCommand one =
            (controls->held | controls->tapped) >> i & 1 ? KEYS[i].command : (GameCommand){0};
        sum.forward = CLAMP(sum.forward + one.forward, -1, 1);
        sum.steer = CLAMP(sum.steer + one.steer, -1, 1);
        sum.left += one.left;
        sum.tilt += one.tilt;
        sum.jump |= one.jump;
        sum.crouch |= one.crouch;
        sum.use |= one.use;
        sum.fire |= one.fire;
    }
    return sum;
}
