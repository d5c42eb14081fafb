/* What lies over the view while a game runs: the zapper, the counters, news and names. */
#include "game_parts.h"

#include "dedale/base/words.h"
#include "dedale/game/cast.h"
#include "dedale/physics/ray.h"
#include "marks.h"

enum { BEAM_TICKS = 7, FLASH_TICKS = 30, MOST_LISTED = 8 };

static void draw_zapper(const Screen *screen)
{
    cairo_t *cr = screen->cr;
    double heat = (double)screen->self->reload / GAME_RELOAD;
    Vec aim = vec_scale(screen->size, 0.5),
        muzzle = {aim.x + 110 + 10 * heat, screen->size.y - 128 + 20 * heat};
    Vec grip = {muzzle.x + 84, muzzle.y + 170};
    const Rgb spark = {0.45, 0.9, 1};
    for (int layer = 0; layer < 2 && screen->self->reload > GAME_RELOAD - BEAM_TICKS; layer++) {
        Random random = {(uint64_t)screen->self->reload};
        cairo_move_to(cr, muzzle.x, muzzle.y);
        for (int i = 7; i >= 0; i--)
            cairo_line_to(cr, vec_mix(aim, muzzle, i / 8.0).x + i * random_between(&random, -4, 4),
                          vec_mix(aim, muzzle, i / 8.0).y);
        pen_stroke(cr, layer ? SCREEN_INK : spark, layer ? 1 : 0.55, layer ? 2.5 : 10);
    }
    static const struct {
        double from, to, width;
        Colour colour;
    } parts[] = {{0, 1, 20, 0x505864},    {0.2, 0.2, 46, 0xee8a30}, {0.33, 0.33, 58, 0xc86c1c},
                 {0.56, 1, 84, 0x9aa2ac}, {0.52, 1, 62, 0xe6e8e4},  {0.55, 1, 16, 0x2c9ca8}};
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        pen_line(cr, vec_mix(muzzle, grip, parts[i].from), vec_mix(muzzle, grip, parts[i].to));
        pen_stroke(cr, colour_to_rgb(parts[i].colour), 1, parts[i].width);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    pen_circle(cr, muzzle, 13);
    pen_fill(cr, rgb_mix(spark, SCREEN_SLATE, 0.7 * heat), 1);
    pen_circle(cr, aim, 5);
    pen_stroke(cr, SCREEN_INK, 0.8, 1.5);
}

static void draw_heart(cairo_t *cr, Vec at, bool is_full)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, at.x - 5, at.y - 3, 6, 0.75 * G_PI, 1.8 * G_PI);
    cairo_arc(cr, at.x + 5, at.y - 3, 6, 1.2 * G_PI, 0.25 * G_PI);
    cairo_line_to(cr, at.x, at.y + 10);
    pen_fill(cr, is_full ? (Rgb){1, 0.3, 0.35} : SCREEN_FAINT, is_full ? 1 : 0.3);
}

static void draw_counters(const Screen *screen)
{
    cairo_t *cr = screen->cr;
    const GameState *state = screen->state;
    bool is_match = state->rules == RULES_MATCH;
    pen_pill(cr, (Vec){is_match ? 176 : 221, 38}, is_match ? 160 : 205, 22);
    pen_fill(cr, SCREEN_SLATE, 0.62);
    mark_draw(cr, &(Thing){.kind = THING_TREASURE}, (Vec){44, 38}, 11);
    g_autofree char *found =
        g_strdup_printf("%d / %d", state->treasures - state->treasures_left, state->treasures);
    screen_text(screen, found, (Vec){62, 38}, 1, 20, SCREEN_INK);
    screen_text(screen, text_fixed(screen->self->score, 0).text, (Vec){220, 38}, -1, 20,
                SCREEN_GOLD);
    screen_text(screen,
                screen_time(is_match ? MAX(GAME_ROUND - state->clock, 0)
                                     : campaign_ticks(&screen->play->campaign),
                            false)
                    .text,
                (Vec){254, 38}, 1, 20, SCREEN_INK);
    for (int i = 0; !is_match && i < GAME_LIVES; i++)
        draw_heart(cr, (Vec){342 + 27 * i, 38}, i < screen->self->lives);
    int held = 0;
    for (KeyColour key = KEY_RED; key < KEY_COLOURS; key++) {
        if (screen->self->keys >> key & 1)
            mark_draw(cr, &(Thing){.kind = THING_KEY, .key = key},
                      (Vec){(is_match ? 366 : 456) + 40.0 * held++, 38}, 15);
    }
}

static const char *news_text(const Screen *screen)
{
    static const char *const keys[] = {"", N_("You have the red key"), N_("You have the blue key"),
                                       N_("You have the yellow key")};
    static const char *const locks[] = {"", N_("This door needs the red key"),
                                        N_("This door needs the blue key"),
                                        N_("This door needs the yellow key")};
    const Player *self = screen->self;
    bool is_match = screen->state->rules == RULES_MATCH;
    const char *const texts[NEWS_KINDS] = {
        [NEWS_LAST_TREASURE] =
            is_match ? NULL : N_("That was the last treasure: now find the exit"),
        [NEWS_KEY] = keys[self->news_key],
        [NEWS_LOCKED] = locks[self->news_key],
        [NEWS_EXIT_SHUT] = N_("The exit opens when every treasure is found"),
        [NEWS_CAUGHT] = N_("Caught by a robot!"),
        [NEWS_ZAPPED] = N_("Zapped!")};
    if (self->news_time > 0 && texts[self->news] && texts[self->news][0])
        return _(texts[self->news]);
    return screen->play->guide == GUIDE_SHOWS && !screen->play->bot.pilot.route
               ? _("No way is known from here")
               : NULL;
}

static void draw_news(const Screen *screen)
{
    static const Wash flashes[NEWS_KINDS] = {[NEWS_TREASURE] = {{1, 0.85, 0.3}, 0.22},
                                             [NEWS_LAST_TREASURE] = {{0.4, 1, 0.6}, 0.3},
                                             [NEWS_CAUGHT] = {{0.9, 0.1, 0.1}, 0.7},
                                             [NEWS_ZAPPED] = {{0.3, 0.6, 1}, 0.7}};
    Wash flash = flashes[screen->self->news];
    double fresh = (double)(screen->self->news_time - GAME_NEWS_TIME + FLASH_TICKS) / FLASH_TICKS;
    pen_colour(screen->cr, flash.colour, flash.share * fresh);
    if (fresh > 0 && flash.share > 0)
        cairo_paint(screen->cr);
    g_autoptr(PangoLayout) type = pen_type_new(screen->cr, 20, true);
    if (news_text(screen))
        pen_badge(screen->cr, type, news_text(screen), (Vec){screen->size.x / 2, 250}, SCREEN_SLATE,
                  0.7);
}

static void draw_name_over(const Screen *screen, PangoLayout *type, int index)
{
    const Camera *camera = &screen->sight->camera;
    const Stage *stage = &screen->sight->stage;
    const Body *body = &screen->state->players[index].walker.body;
    Vec to = vec_sub(body->at, camera->pose.at), ahead = vec_from_heading(camera->pose.heading);
    double depth = vec_dot(to, ahead), top = body->z + body_height(stage->world, body),
           scale = camera_focal_length(camera) / depth;
    if (depth < stage->world->scale.radius ||
        !ray_is_clear(stage, camera->pose.at, camera->z, body->at, (body->z + top) / 2))
        return;
    Vec at = vec_scale((Vec){camera->width / 2.0 + vec_cross(to, ahead) * scale,
                             camera_horizon(camera) - (top - camera->z) * scale},
                       screen->size.x / camera->width);
    if (box_contains((Box){{0, 0}, screen->size}, at))
        pen_badge(screen->cr, type, screen->play->client->names[index].text, (Vec){at.x, at.y - 8},
                  colour_to_rgb(cast_player_colour(index)), 0.9);
}

static void draw_rivals(const Screen *screen)
{
    int ranks[GAME_MOST_PLAYERS], count = screen_rank(screen->state, ranks);
    g_autoptr(PangoLayout) type = pen_type_new(screen->cr, 14, true);
    for (int i = 0, row = 0; i < count; i++) {
        int index = ranks[i];
        g_autofree char *line = g_strdup_printf("%d  %s", screen->state->players[index].score,
                                                screen->play->client->names[index].text);
        if (i < MOST_LISTED || index == play_self(screen->play))
            pen_badge(screen->cr, type, line,
                      (Vec){24 + pen_type_set(type, line).x / 2, 84 + 25 * row++},
                      colour_to_rgb(cast_player_colour(index)), 0.85);
        if (index != play_self(screen->play))
            draw_name_over(screen, type, index);
    }
    if (screen->play->invitation && count == 1)
        pen_badge(screen->cr, type, screen->play->invitation, (Vec){screen->size.x / 2, 90},
                  SCREEN_SLATE, 0.7);
}

void screen_draw_display(const Screen *screen)
{
    const GameState *state = screen->state;
    if (screen->play->client)
        draw_rivals(screen);
    if (state->robot_count > 0 || screen->play->client)
        draw_zapper(screen);
    if (state->treasures > 0 || state->robot_count > 0)
        draw_counters(screen);
    draw_news(screen);
    pen_caption(screen->cr, sight_caption(screen->sight), screen->size, 20);
}
