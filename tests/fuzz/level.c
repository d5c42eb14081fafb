/* Reads a level in the format TARGET, or in "any". It must be refused with a message, or else come
 * back the same when it is saved and read again. */
#include "target.h"

#include "dedale/formats/formats.h"

static void check_saving(const Level *level)
{
    g_autoptr(GString) saved = formats_maze_text(level, "/a.maze");
    g_autoptr(GError) error = NULL;
    g_autoptr(Reading) again = formats_parse_as("/a.maze", (Span){saved->str, saved->len},
                                                (ReadOptions){.sealed = true}, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(again->level->wall_count, ==, level->wall_count);
    g_assert_cmpuint(again->level->things->len, ==, level->things->len);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        const Wall *other = level_wall(again->level, at.index);
        g_assert_true(segment_equal(&at.wall->segment, &other->segment));
        g_assert_cmphex(at.wall->colour, ==, other->colour);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    g_autofree char *exact =
        g_memdup2(text->str, text->len + 1); /* so that reading past it shows */
    ReadOptions options = {.format = g_str_equal(TARGET, "any") ? NULL : TARGET, .sealed = true};
    if (g_str_equal(TARGET, "segments") && size % 4 == 0)
        options.columns = "id,x1,y1,x2,y2,colour";
    g_autoptr(GError) error = NULL;
    g_autoptr(Reading) reading = formats_parse_as("/a", (Span){exact, size}, options, NULL, &error);
    if (reading)
        check_saving(reading->level);
    else
        g_assert_true(g_str_has_prefix(error->message, "/a:") &&
                      g_utf8_validate(error->message, -1, NULL));
    return 0;
}
