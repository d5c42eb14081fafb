/* The lines of a .maze file that say how the level looks. */
#include "maze.h"
#include "properties.h"

static bool check_first(Reader *reader, bool given)
{
    Span line = reader->lines.content, keyword = span_take_word(&line);
    return !given ||
           reader_fail(reader, keyword.text, "“%s” is given twice", span_excerpt(keyword).text);
}

/* `more` is a property besides the texture and the colour, or a zeroed one. */
static bool read_look(Reader *reader, Span rest, LookPlace place, Property more)
{
    Look *look = &reader->level->looks[place];
    if (rest.length == 0)
        return reader_fail(reader, rest.text, "expected texture=NAME or colour=#rrggbb");
    return check_first(reader, look_is_said(*look)) &&
           properties_read(reader, rest,
                           (Property[]){{"texture", PROPERTY_IMAGE, &look->image, 0},
                                        {"colour", PROPERTY_COLOUR, &look->colour, 0},
                                        more,
                                        {0}});
}

bool maze_read_walls_look(Reader *reader, Span rest)
{
    return read_look(reader, rest, LOOK_WALLS, (Property){0});
}

bool maze_read_floor(Reader *reader, Span rest)
{
    return read_look(reader, rest, LOOK_FLOOR, (Property){0});
}

bool maze_read_ceiling(Reader *reader, Span rest)
{
    return read_look(reader, rest, LOOK_CEILING, (Property){0});
}

bool maze_read_sky(Reader *reader, Span rest)
{
    Colour *horizon = &reader->level->looks[LOOK_HORIZON].colour;
    return read_look(reader, rest, LOOK_SKY, (Property){"horizon", PROPERTY_COLOUR, horizon, 0});
}

bool maze_read_fog(Reader *reader, Span rest)
{
    Level *level = reader->level;
    return check_first(reader, level->fog_distance > 0 || look_is_said(level->looks[LOOK_FOG])) &&
           properties_read(
               reader, rest,
               (Property[]){{"colour", PROPERTY_COLOUR, &level->looks[LOOK_FOG].colour, 0},
                            {"distance", PROPERTY_SIZE, &level->fog_distance, 0},
                            {0}});
}

bool maze_read_image(Reader *reader, Span rest)
{
    AssetId id;
    if (!properties_take_image(reader, &rest, &id))
        return false;
    reader_anchor_remarks(reader, ANCHOR_IMAGES + id);
    Asset *asset = reader_asset(reader, id);
    AssetShape *shape = &asset->shape;
    Property known[] = {{"width", PROPERTY_SIZE, &shape->width, 0},
                        {"height", PROPERTY_SIZE, &shape->height, 0},
                        {"rate", PROPERTY_SIZE, &shape->rate, 0},
                        {"frames", PROPERTY_COUNT, &shape->frames, IMAGE_MOST_FRAMES},
                        {"views", PROPERTY_COUNT, &shape->views, IMAGE_MOST_VIEWS},
                        {0}};
    if (asset->built_in)
        known[3].key = NULL; /* it is cut already */
    return properties_read(reader, rest, known);
}

bool maze_read_sprite(Reader *reader, Span rest)
{
    static const char shape[] = "sprite x y texture=NAME";
    Thing thing = {.id = (int)reader->level->things->len};
    Span properties = properties_split(&rest);
    Coord at[2];
    if (!reader_numbers(reader, rest, 2, shape, at) ||
        !properties_read(reader, properties,
                         (Property[]){{"texture", PROPERTY_IMAGE, &thing.image, 0},
                                      {"heading", PROPERTY_NUMBER, &thing.heading, 0},
                                      {"height", PROPERTY_SIZE, &thing.height, 0},
                                      {"lift", PROPERTY_NUMBER, &thing.lift, 0},
                                      {0}}))
        return false;
    if (thing.image == ASSET_NONE)
        return reader_fail(reader, rest.text + rest.length, "expected %s", shape);
    thing.at = (Point){at[0], at[1]};
    reader_anchor_remarks(reader, ANCHOR_THINGS + thing.id);
    return reader_thing(reader, thing);
}
