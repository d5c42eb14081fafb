/* The cards that a game shows when it is not running, and between the rounds of a match. */
#include "game_parts.h"

#include "dedale/base/words.h"
#include "dedale/game/cast.h"
#include "dedale/game/course.h"

#define LINE 29.0

typedef struct {
    const Screen *screen;
    Vec at; /* the middle of the next line */
} Card;

static Card card_begin(const Screen *screen, const char *title, Rgb colour, int lines)
{
    pen_colour(screen->cr, SCREEN_SLATE, 0.74);
    cairo_paint(screen->cr);
    Card card = {screen, {screen->size.x / 2, (screen->size.y - lines * LINE) / 2 - 30}};
    screen_text(screen, title, card.at, 0, 44, colour);
    card.at.y += 60;
    return card;
}

static void card_say(Card *card, const char *text, Rgb colour)
{
    screen_text(card->screen, text, card->at, 0, 19, colour);
    card->at.y += LINE;
}

static void card_pair(Card *card, const char *left, const char *right, Rgb colour)
{
    screen_text(card->screen, left, (Vec){card->at.x - 12, card->at.y}, -1, 17, colour);
    screen_text(card->screen, right, (Vec){card->at.x + 12, card->at.y}, 1, 17, SCREEN_INK);
    card->at.y += LINE - 3;
}

static void list_controls(Card *card)
{
    bool has_robots = card->screen->state->robot_count > 0,
         has_rivals = card->screen->play->client != NULL;
    const struct {
        const char *keys, *use;
        bool is_of_use;
    } controls[] = {{_("W A S D, arrows"), _("walk; Shift runs"), true},
                    {_("Mouse"), _("look around"), true},
                    {_("Click, Enter"), _("zap"), has_robots || has_rivals},
                    {_("Right click, X"), _("push a secret wall"), true},
                    {_("Space, C"), _("jump, crouch"), true},
                    {"M", has_robots ? _("the map, and the robots’ minds") : _("the map"), true},
                    {"G", has_rivals ? _("show the way") : _("show the way; again, walk it"), true},
                    {"P, F11", _("pause, full screen"), true}};
    card->at.y += LINE / 2;
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (controls[i].is_of_use)
            card_pair(card, controls[i].keys, controls[i].use, SCREEN_GOLD);
    }
    card->at.y += LINE / 2;
}

static void offer_again(Card *card, const char *enter)
{
    card_say(card, enter, SCREEN_FAINT);
    if (course_is_scattered(card->screen->play->venue.level, RULES_HUNT))
        card_say(card, _("N: scatter the treasures anew"), SCREEN_FAINT);
}

static bool has_exit(const GameState *state)
{
    return level_count_things(state->atlas->world->level, THING_EXIT) > 0;
}

static void draw_ready(const Screen *screen)
{
    const Play *play = screen->play;
    g_autofree char *title = g_strndup(play->venue.name, strcspn(play->venue.name, "."));
    Card card = card_begin(screen, title, SCREEN_INK, 13);
    const char *aim = has_exit(screen->state) ? _("Find every treasure, then the exit.")
                                              : _("Find every treasure.");
    g_autofree char *aims =
        g_strjoin(" ", screen->state->treasures > 0 ? aim : _("Look around at your leisure."),
                  screen->state->robot_count > 0 ? _("Keep clear of the robots.") : NULL, NULL);
    card_say(&card, aims, SCREEN_INK);
    list_controls(&card);
    g_autofree char *best =
        g_strdup_printf(_("Best time: %s"), screen_time(play->records.ticks[0], true).text);
    if (play->records.count > 0)
        card_say(&card, best, SCREEN_GOLD);
    offer_again(&card, _("Click or Enter: start · Esc: back to the editor"));
}

static void draw_paused(const Screen *screen)
{
    const Play *play = screen->play;
    Card card =
        card_begin(screen, play->client ? _("The game goes on") : _("Paused"), SCREEN_INK, 11);
    if (play->invitation)
        card_say(&card, play->invitation, SCREEN_INK);
    list_controls(&card);
    if (!play->client)
        card_say(&card, _("N: start again"), SCREEN_FAINT);
    card_say(&card,
             play->invitation ? _("Click or Enter: go on · Esc: end the game for everyone")
                              : _("Click or Enter: go on · Esc: back to the editor"),
             SCREEN_FAINT);
}

static void draw_over(const Screen *screen)
{
    const Play *play = screen->play;
    bool has_won = screen->state->outcome == OUTCOME_WON;
    const char *praise =
        has_exit(screen->state) ? _("You found the way out!") : _("You found them all!");
    Card card =
        card_begin(screen, has_won ? praise : _("The robots got you"),
                   has_won ? SCREEN_GOLD : (Rgb){1, 0.4, 0.35}, 5 + has_won * play->records.count);
    g_autofree char *result =
        g_strdup_printf(_("%d points in %s"), screen->self->score,
                        screen_time(campaign_ticks(&play->campaign), true).text);
    card_say(&card, result, SCREEN_INK);
    if (has_won && play->was_walked)
        card_say(&card, _("The guide walked some of it, so the time does not count."),
                 SCREEN_FAINT);
    card.at.y += LINE / 2;
    for (int i = 0; has_won && i < play->records.count; i++) {
        const char *label = i == 0 ? _("Best times") : "";
        card_pair(&card, i == play->records.newest ? _("This time") : label,
                  screen_time(play->records.ticks[i], true).text,
                  i == play->records.newest ? SCREEN_GOLD : SCREEN_FAINT);
    }
    card.at.y += LINE / 2;
    offer_again(&card, _("Enter: play again · Esc: back to the editor"));
}

static void draw_scoreboard(const Screen *screen)
{
    int ranks[GAME_MOST_PLAYERS], count = screen_rank(screen->state, ranks);
    g_autofree char *title = g_strdup_printf(_("End of round %d"), screen->state->round);
    Card card = card_begin(screen, title, SCREEN_GOLD, count + 2);
    for (int i = 0; i < count; i++) {
        const Player *player = &screen->state->players[ranks[i]];
        g_autofree char *result =
            g_strdup_printf(_("%d points · rounds won: %d"), player->score, player->wins);
        card_pair(&card, screen->play->client->names[ranks[i]].text, result,
                  colour_to_rgb(cast_player_colour(ranks[i])));
    }
    card.at.y += LINE / 2;
    card_say(&card, _("The next begins in a few seconds."), SCREEN_FAINT);
}

static void draw_loading(const Screen *screen)
{
    static const char *const doings[] = {N_("Calling the host…"), N_("Receiving the level…"),
                                         N_("Building the tree…")};
    const Client *client = screen->play->client;
    Card card = card_begin(
        screen, client ? _(doings[MIN(client->phase, CLIENT_BUILDING)]) : _("Getting ready…"),
        SCREEN_INK, 2);
    cairo_rectangle(screen->cr, card.at.x - 200, card.at.y, 400, 6);
    pen_fill(screen->cr, SCREEN_FAINT, 0.3);
    cairo_rectangle(screen->cr, card.at.x - 200, card.at.y, 400 * play_fraction(screen->play), 6);
    pen_fill(screen->cr, SCREEN_GOLD, 1);
    card.at.y += 1.5 * LINE;
    card_say(&card, _("Esc: back to the editor"), SCREEN_FAINT);
}

static void draw_failed(const Screen *screen)
{
    const Play *play = screen->play;
    Card card =
        card_begin(screen, screen->state ? _("The game cannot go on") : _("The game cannot begin"),
                   (Rgb){1, 0.4, 0.35}, 2);
    card_say(&card, play->failure, SCREEN_INK);
    card_say(&card,
             play->is_guest ? _("Enter: join again · Esc: back to the editor")
                            : _("Esc: back to the editor"),
             SCREEN_FAINT);
}

void screen_draw_card(const Screen *screen)
{
    static void (*const cards[])(const Screen *) = {[PLAY_LOADING] = draw_loading,
                                                    [PLAY_READY] = draw_ready,
                                                    [PLAY_PAUSED] = draw_paused,
                                                    [PLAY_OVER] = draw_over,
                                                    [PLAY_FAILED] = draw_failed};
    if (screen->play->phase != PLAY_RUNNING)
        cards[screen->play->phase](screen);
    else if (screen->play->client && screen->state->outcome != OUTCOME_NONE)
        draw_scoreboard(screen);
}
