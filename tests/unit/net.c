#include "support.h"

#include "../../src/net/gate.h"
#include "dedale/game/course.h"
#include "dedale/net/mirror.h"
#include "dedale/net/parcel.h"
#include "dedale/net/seat.h"
#include "dedale/render/textured.h"

static Message through_the_wire(Message message)
{
    g_autoptr(GByteArray) bytes = message_encode(&message);
    Message read;
    g_assert_cmpuint(bytes->len, <, 1200);
    g_assert_false(message_decode(&read, bytes->data, bytes->len - 1));
    g_assert_true(message_decode(&read, bytes->data, bytes->len));
    return read;
}

static void test_names_stay_plain_text(void)
{
    const gunichar right_to_left = 0x202e;
    g_autoptr(GString) name =
        g_string_append_unichar(g_string_new(" <b>Zoé</b>\n\x1b"), right_to_left);
    g_assert_cmpstr(player_name_from(name->str).text, ==, "<b>Zoé</b>");
    g_assert_cmpstr(player_name_from("\t").text, ==, "Player");
    Message hello =
        through_the_wire((Message){MESSAGE_HELLO, .hello = {"code", {"a\nb c d e f g h i j k l"}}});
    g_assert_cmpstr(hello.hello.name.text, ==, "ab c d e f g h i");
}

static void test_guesses_are_slowed(void)
{
    Gate gate = {"word", {{0}}};
    int guesses = 0;
    for (gint64 now = 0; now < (gint64)60 * G_USEC_PER_SEC; now += 1000)
        guesses += gate_try(&gate, 1, "guess", now) != VERDICT_WAIT;
    g_assert_cmpint(guesses, ==, 11);
    g_assert_cmpint(gate_try(&gate, 1, "word", (gint64)60 * G_USEC_PER_SEC), ==, VERDICT_WAIT);
    g_assert_cmpint(gate_try(&gate, 2, "word", (gint64)60 * G_USEC_PER_SEC), ==, VERDICT_RIGHT);
}

static uint32_t *picture_of(const Level *level)
{
    g_autoptr(World) world = world_from_level(level, BSP_SMALL);
    g_autoptr(Sight) sight = sight_new(world, camera_standing(world, (Pose){{0, -2}, 90}, 64, 64));
    uint32_t *pixels = g_new(uint32_t, 64 * 64);
    textured_draw((Frame){pixels, 64}, world, sight, (Finish){0});
    return pixels;
}

static void test_a_parcel_has_pixels_and_no_names(void)
{
    const char *path = scratch_path("private.png"), *unused = scratch_path("unused.png");
    g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 48, 20);
    Random random = {1};
    for (int i = 0; i < 3 * 48 * 20; i++)
        gdk_pixbuf_get_pixels(noise)[i] = (guint8)random_next(&random);
    g_assert_true(gdk_pixbuf_save(noise, path, "png", NULL, NULL) &&
                  gdk_pixbuf_save(noise, unused, "png", NULL, NULL));
    g_autofree char *text = g_strdup_printf(
        "# private\nheight 2\nimage %s width=2\nexit 0 -9 to=private.maze\n-9 0 9 0 texture=%s\n",
        unused, path);
    g_autoptr(Level) level = level_from_text(text);
    g_autoptr(GBytes) parcel = parcel_pack(level), squeezed = parcel_squeeze(parcel, NULL),
                      swollen = parcel_swell(squeezed, NULL);
    g_autoptr(Level) received = parcel_unpack(swollen, NULL, NULL);
    g_assert_null(strstr((const char *)g_bytes_get_data(parcel, NULL) + 4, "private"));
    g_assert_cmpuint(received->assets->len, ==, level->assets->len - 1);
    g_autofree uint32_t *here = picture_of(level), *there = picture_of(received);
    g_assert_true(memcmp(here, there, sizeof *here * 64 * 64) == 0);

    g_autoptr(GString) nosy = g_string_new(NULL);
    g_string_printf(nosy, "....-9 0 9 0 texture=%s", path);
    memcpy(nosy->str, (char[]){(char)(nosy->len - 4), 0, 0, 0}, 4);
    g_autoptr(GBytes) asking = g_bytes_new(nosy->str, nosy->len);
    g_autoptr(Level) sealed = parcel_unpack(asking, NULL, NULL);
    g_assert_cmpint(asset_image(level_asset(sealed, level_wall(sealed, 0)->front))->width, !=, 48);
}

static void test_more_orders_are_no_faster(void)
{
    g_autoptr(World) world = world_from_text("height 2\nstart 0 0 0\n", BSP_SMALL);
    g_auto(GameState) state = game_stroll(world, walker_at_start(world));
    Message orders = {MESSAGE_ORDERS, .orders = {1, NET_MOST_ORDERS, {{0}}}};
    for (int i = 0; i < NET_MOST_ORDERS; i++)
        orders.orders.each[i] = order_from_command((GameCommand){.forward = 9, .left = 9}, 0);
    Seat seat = {0};
    for (int tick = 0; tick < GAME_TICKS_PER_SECOND;
         tick++, orders.orders.first += NET_MOST_ORDERS) {
        seat_hear(&seat, &orders);
        game_tick(&state, world, (GameCommand[]){seat_next_command(&seat, &state.players->walker)});
    }
    g_assert_cmpfloat_with_epsilon(vec_length(state.players->walker.body.at), world->scale.speed,
                                   1e-9);
}

enum { DELAY = 9, TICKS = 1200 };

/* 150 ms each way, and one packet in twenty lost. What the client shows must never leap. */
static void test_prediction_is_smooth_and_converges(void)
{
    g_autoptr(Level) level = level_from_text(
        "height 2\nstart 1 1 0\n0 0 12 0\n12 0 12 5\n12 5 0 5\n0 5 0 0\n4 0 4 5 kind=door\nregion "
        "8 0 12 0 12 5 8 5 moves=lift travel=1\ntreasure 20 20\nplayer 2 3");
    g_autoptr(Atlas) atlas = course_new(level, level_scale(level), RULES_MATCH, 0, NULL, NULL);
    g_auto(GameState) state = game_begin(atlas, RULES_MATCH, 0);
    g_autoptr(Mirror) mirror = mirror_new(atlas, 0);
    g_autofree Message *up = g_new0(Message, TICKS + DELAY), *down = g_new0(Message, TICKS + DELAY);
    Random random = {1};
    Seat seat = {0};
    Vec last[2] = {{0, 0}};
    game_join(&state, 0);
    game_join(&state, 1);
    for (int tick = 0; tick < TICKS; tick++) {
        if (up[tick].kind == MESSAGE_ORDERS && random_below(&random, 20) > 0)
            seat_hear(&seat, &up[tick]);
        game_tick(&state, atlas->world,
                  (GameCommand[]){seat_next_command(&seat, &state.players->walker),
                                  {.forward = 1, .steer = 1}});
        if (tick % NET_TICKS_PER_SNAPSHOT == 0)
            down[tick + DELAY] = through_the_wire(
                (Message){MESSAGE_SNAPSHOT, .snapshot = seat_snapshot(&seat, &state, 0)});
        if (down[tick].kind == MESSAGE_SNAPSHOT && random_below(&random, 20) > 0)
            mirror_hear(mirror, &down[tick].snapshot);
        if (mirror->snapshot_count == 0)
            continue;
        mirror_tick(mirror, (GameCommand){.forward = tick<TICKS - 120, .steer = tick % 300> 200,
                                          .jump = tick % 100 == 0});
        if (tick % 2 == 0 && mirror_orders(mirror, &up[tick + DELAY]))
            up[tick + DELAY] = through_the_wire(up[tick + DELAY]);
        Vec self = mirror_show(mirror, 1).body.at,
            now[] = {self, mirror->state.players[1].walker.body.at};
        for (int i = 0; i < 2; last[i] = now[i], i++)
            g_assert_true(tick < 30 ||
                          vec_distance(now[i], last[i]) <
                              (i ? 2.5 : 1.5) * atlas->world->scale.speed / GAME_TICKS_PER_SECOND);
    }
    g_assert_cmpfloat(vec_distance(last[0], state.players->walker.body.at), <, 1e-6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/names-stay-plain-text", test_names_stay_plain_text);
    g_test_add_func("/net/a-parcel-has-pixels-and-no-names", test_a_parcel_has_pixels_and_no_names);
    g_test_add_func("/net/more-orders-are-no-faster", test_more_orders_are_no_faster);
    g_test_add_func("/net/prediction-is-smooth-and-converges",
                    test_prediction_is_smooth_and_converges);
    g_test_add_func("/net/guesses-are-slowed", test_guesses_are_slowed);
    return g_test_run();
}
