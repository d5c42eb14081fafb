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
                           (Property[]){{"texture", PROPERTY_IMAGE, .value = &look->image},
                                        {"colour", PROPERTY_COLOUR, .value = &look->colour},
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
    return read_look(reader, rest, LOOK_SKY,
                     (Property){"horizon", PROPERTY_COLOUR, .value = horizon});
}

bool maze_read_fog(Reader *reader, Span rest)
{
    Level *level = reader->level;
    return check_first(reader, level->fog_distance > 0 || look_is_said(level->looks[LOOK_FOG])) &&
           properties_read(
               reader, rest,
               (Property[]){{"colour", PROPERTY_COLOUR, .value = &level->looks[LOOK_FOG].colour},
                            {"distance", PROPERTY_SIZE, .value = &level->fog_distance},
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
    Property known[] = {{"width", PROPERTY_SIZE, .value = &shape->width},
                        {"height", PROPERTY_SIZE, .value = &shape->height},
                        {"rate", PROPERTY_SIZE, .value = &shape->rate},
                        {"frames", PROPERTY_COUNT, &shape->frames, IMAGE_MOST_FRAMES, NULL},
                        {"views", PROPERTY_COUNT, &shape->views, IMAGE_MOST_VIEWS, NULL},
                        {0}};
    if (asset->built_in)
        known[3].key = NULL; /* it is cut already */
    return properties_read(reader, rest, known);
}
