#include "game_parts.h"

#include "dedale/base/words.h"

#define USUAL_HEIGHT 720.0
#define NARROWEST 900.0

ShortText screen_time(int64_t ticks, bool tenths)
{
    ShortText time;
    int seconds = (int)(ticks / GAME_TICKS_PER_SECOND);
    g_snprintf(time.text, sizeof time.text, "%d:%02d.%d", seconds / 60, seconds % 60,
               (int)(ticks % GAME_TICKS_PER_SECOND * 10 / GAME_TICKS_PER_SECOND));
    if (!tenths)
        *strchr(time.text, '.') = '\0';
    return time;
}

void screen_text(const Screen *screen, const char *text, Vec at, int side, double size, Rgb colour)
{
    g_autoptr(PangoLayout) type = pen_type_new(screen->cr, size, size >= 20);
    at.x += side * pen_type_set(type, text).x / 2;
    pen_type_show(screen->cr, type, at, colour);
}

int screen_rank(const GameState *state, int ranks[GAME_MOST_PLAYERS])
{
    int count = 0;
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        if (!state->players[i].is_present)
            continue;
        int place = count++;
        for (; place > 0 && state->players[ranks[place - 1]].score < state->players[i].score;
             place--)
            ranks[place] = ranks[place - 1];
        ranks[place] = i;
    }
    return count;
}

void game_draw(cairo_t *cr, Play *play, Camera camera, ViewMode mode, Team *team)
{
    const GameState *state = play_state(play);
    g_autoptr(Sight) sight = state ? play_look(play, camera, mode) : NULL;
    if (sight) {
        view_draw(cr, sight->stage.world, sight, mode, (Finish){.isa = isa_choose(), .team = team});
    } else {
        pen_colour(cr, SCREEN_SLATE, 1);
        cairo_paint(cr);
    }
    double unit = MIN(camera.height / USUAL_HEIGHT, camera.width / NARROWEST);
    Screen screen = {cr,    play,
                     state, state ? &state->players[play_self(play)] : NULL,
                     sight, {camera.width / unit, camera.height / unit}};
    cairo_save(cr);
    cairo_scale(cr, unit, unit);
    if (sight && play->phase == PLAY_RUNNING && state->outcome == OUTCOME_NONE) {
        screen_draw_display(&screen);
        screen_draw_chart(&screen);
    }
    screen_draw_card(&screen);
    cairo_restore(cr);
}

char *game_describe(const Play *play)
{
    const GameState *state = play_state(play);
    if (play->phase == PLAY_FAILED || play->phase == PLAY_LOADING)
        return g_strdup(play->failure ? play->failure : _("Getting ready…"));
    const Player *self = &state->players[play_self(play)];
    const char *const phases[] = {[PLAY_READY] = _("Ready"),
                                  [PLAY_RUNNING] = _("Playing"),
                                  [PLAY_PAUSED] = play->client ? _("Playing") : _("Paused"),
                                  [PLAY_OVER] =
                                      state->outcome == OUTCOME_WON ? _("Won") : _("Lost")};
    GString *text = g_string_new(phases[play->phase]);
    g_string_append_printf(text, _(" · score %d · treasures left: %d"), self->score,
                           state->treasures_left);
    if (play->client)
        g_string_append_printf(text, _(" · players: %d"),
                               screen_rank(state, (int[GAME_MOST_PLAYERS]){0}));
    if (play->invitation)
        g_string_append_printf(text, " · %s", play->invitation);
    return g_string_free(text, FALSE);
}
