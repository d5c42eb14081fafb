/* The lines of a .maze file that place things. */
#include "maze.h"

#include "dedale/base/words.h"

static const char *const HABITS[] = {"wander", "patrol", "hunt", NULL};

void maze_thing_properties(Thing *thing, Property *out)
{
    const Property own[THING_KINDS] = {
        [THING_KEY] = {"colour", PROPERTY_CHOICE, &thing->key, .choices = MAZE_KEY_COLOURS},
        [THING_EXIT] = {"to", PROPERTY_TEXT, .value = &thing->text},
        [THING_ROBOT] = {"does", PROPERTY_CHOICE, &thing->habit, .choices = HABITS},
        [THING_PICTURE] = {"caption", PROPERTY_TEXT, .value = &thing->text},
    };
    const Property properties[] = {{"texture", PROPERTY_IMAGE, .value = &thing->image},
                                   {"heading", PROPERTY_NUMBER, .value = &thing->heading},
                                   {"height", PROPERTY_SIZE, .value = &thing->height},
                                   {"lift", PROPERTY_NUMBER, .value = &thing->lift},
                                   own[thing->kind],
                                   {0}};
    memcpy(out, properties, sizeof properties);
}

/* A robot's place may be followed by the other stops of its round. */
static bool read_place(Reader *reader, Span text, Thing *thing)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(Coord));
    Span after_two = text;
    span_take_word(&after_two);
    span_take_word(&after_two);
    if (thing->kind != THING_ROBOT || after_two.length == 0) {
        Coord at[2] = {0};
        bool read = reader_numbers(reader, text, 2, "x y", at);
        thing->at = (Point){at[0], at[1]};
        return read;
    }
    if (!maze_take_numbers(reader, &text, N_("the x and y of each stop"), numbers))
        return false;
    if (numbers->len % 2 != 0 || numbers->len < 2 || text.length > 0 ||
        numbers->len > 2 * THING_MOST_STOPS)
        return reader_fail(reader, text.text, "expected the x and y of up to %d stops",
                           THING_MOST_STOPS);
    const Point *stops = (const void *)numbers->data;
    thing->at = stops[0];
    level_set_stops(reader->level, thing, stops + 1, (int)numbers->len / 2 - 1);
    return true;
}

bool maze_read_thing(Reader *reader, ThingKind kind, Span rest)
{
    Thing thing = {.kind = kind};
    Span properties = properties_split(&rest);
    Property known[MAZE_MOST_PROPERTIES];
    maze_thing_properties(&thing, known);
    if (!read_place(reader, rest, &thing) || !properties_read(reader, properties, known))
        return false;
    if (kind == THING_EXIT && thing.text && !thing_may_lead_to(thing.text))
        return reader_fail(reader, properties.text,
                           "an exit leads to a level in the same folder: give its name alone");
    thing.key = kind == THING_KEY ? MAX(thing.key, KEY_RED) : KEY_NONE;
    thing.habit = thing.stop_count > 0 && thing.habit == HABIT_WANDER ? HABIT_PATROL : thing.habit;
    reader_anchor_remarks(reader, ANCHOR_THINGS + reader->level->last_thing_id + 1);
    return reader_thing(reader, thing);
}
