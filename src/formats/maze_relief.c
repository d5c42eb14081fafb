/* The parts of a .maze file that give it heights: regions, and the details of walls. */
#include "maze.h"

#include "dedale/base/words.h"

static const char *const WALL_KINDS[] = {"solid", "door", "curtain", "trim", "secret", NULL};
const char *const MAZE_KEY_COLOURS[] = {"none", "red", "blue", "yellow", NULL};
static const char *const ROOFS[] = {"unsaid", "open", "closed", NULL};
static const char *const GLOWS[] = {"steady", "pulse", "flicker", NULL};
static const char *const MOVES[] = {"not", "door", "lift", NULL};

void maze_wall_properties(Wall *wall, WallDetail *detail, Property *out)
{
    SideDetail *front = &detail->sides[0], *back = &detail->sides[1];
    const Property properties[MAZE_MOST_PROPERTIES - 1] = {
        {"colour", PROPERTY_COLOUR, .value = &wall->colour},
        {"front", PROPERTY_IMAGE, .value = &wall->front},
        {"back", PROPERTY_IMAGE, .value = &wall->back},
        {"bottom", PROPERTY_MAYBE, .value = &detail->bottom},
        {"top", PROPERTY_MAYBE, .value = &detail->top},
        {"kind", PROPERTY_CHOICE, &detail->kind, .choices = WALL_KINDS},
        {"key", PROPERTY_CHOICE, &detail->key, .choices = MAZE_KEY_COLOURS},
        {"front-lower", PROPERTY_IMAGE, .value = &front->lower},
        {"front-upper", PROPERTY_IMAGE, .value = &front->upper},
        {"front-shift", PROPERTY_NUMBER, .value = &front->shift},
        {"front-lift", PROPERTY_NUMBER, .value = &front->lifts[PART_BODY]},
        {"front-lower-lift", PROPERTY_NUMBER, .value = &front->lifts[PART_LOWER]},
        {"front-upper-lift", PROPERTY_NUMBER, .value = &front->lifts[PART_UPPER]},
        {"back-lower", PROPERTY_IMAGE, .value = &back->lower},
        {"back-upper", PROPERTY_IMAGE, .value = &back->upper},
        {"back-shift", PROPERTY_NUMBER, .value = &back->shift},
        {"back-lift", PROPERTY_NUMBER, .value = &back->lifts[PART_BODY]},
        {"back-lower-lift", PROPERTY_NUMBER, .value = &back->lifts[PART_LOWER]},
        {"back-upper-lift", PROPERTY_NUMBER, .value = &back->lifts[PART_UPPER]},
    };
    memcpy(out, properties, sizeof properties);
}

void maze_region_properties(Region *region, Property *out)
{
    const Property properties[MAZE_MOST_PROPERTIES] = {
        {"floor", PROPERTY_MAYBE, .value = &region->floor.z},
        {"ceiling", PROPERTY_MAYBE, .value = &region->ceiling.z},
        {"rise", PROPERTY_NUMBER, .value = &region->floor.rise},
        {"ceiling-rise", PROPERTY_NUMBER, .value = &region->ceiling.rise},
        {"towards", PROPERTY_NUMBER, .value = &region->towards},
        {"floor-texture", PROPERTY_IMAGE, .value = &region->floor.look.image},
        {"floor-colour", PROPERTY_COLOUR, .value = &region->floor.look.colour},
        {"ceiling-texture", PROPERTY_IMAGE, .value = &region->ceiling.look.image},
        {"ceiling-colour", PROPERTY_COLOUR, .value = &region->ceiling.look.colour},
        {"texture", PROPERTY_IMAGE, .value = &region->sides.image},
        {"colour", PROPERTY_COLOUR, .value = &region->sides.colour},
        {"roof", PROPERTY_CHOICE, &region->roof, .choices = ROOFS},
        {"light", PROPERTY_MAYBE, .value = &region->light},
        {"glow", PROPERTY_CHOICE, &region->glow, .choices = GLOWS},
        {"moves", PROPERTY_CHOICE, &region->moves, .choices = MOVES},
        {"travel", PROPERTY_NUMBER, .value = &region->travel},
    };
    memcpy(out, properties, sizeof properties);
}

static Span take_number(Span *rest)
{
    size_t start = 0, end;
    while (start < rest->length && strchr("(), \t", rest->text[start]))
        start++;
    for (end = start; end < rest->length && !strchr("(), \t", rest->text[end]);)
        end++;
    Span word = {rest->text + start, end - start};
    *rest = (Span){rest->text + end, rest->length - end};
    return word;
}

bool maze_take_numbers(Reader *reader, Span *rest, const char *shape, GArray *numbers)
{
    Span word;
    while ((word = take_number(rest)).length > 0 && !span_is(word, "/")) {
        Coord value;
        if (!reader_numbers(reader, word, 1, shape, &value))
            return false;
        g_array_append_val(numbers, value);
    }
    *rest = (Span){word.text, word.length + rest->length};
    return true;
}

static bool read_rings(Reader *reader, Span text, GArray *edges)
{
    const char *shape = N_("the x and y of three corners or more");
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(Coord));
    for (;; text = (Span){text.text + 1, text.length - 1}) {
        guint before = edges->len;
        if (!maze_take_numbers(reader, &text, shape, g_array_set_size(ring, 0)))
            return false;
        edges_add_ring(edges, (const void *)ring->data, (int)ring->len / 2);
        if (ring->len % 2 != 0 || edges->len < before + 2 || (text.length == 0 && edges->len < 3))
            return reader_fail(reader, text.text, "expected %s", _(shape));
        if (text.length == 0)
            return true;
    }
}

static bool read_region(Reader *reader, Span rest, RegionKind kind)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Segment));
    Region region = {.kind = kind, .edges = edges};
    Property known[MAZE_MOST_PROPERTIES];
    maze_region_properties(&region, known);
    Span properties = properties_split(&rest);
    if (!read_rings(reader, rest, edges) || !properties_read(reader, properties, known))
        return false;
    if (!region_light_is_valid(region.light))
        return reader_fail(reader, properties.text, "the light must be from 0 to 1");
    if (kind != REGION_ROOM && region.moves != MOVES_NOT)
        return reader_fail(reader, properties.text,
                           "only a region can move, and not a slab or a hole");
    if (level_region_count(reader->level) == LEVEL_REGION_LIMIT)
        return reader_fail(reader, reader->lines.start, "past the limit of %s regions",
                           text_count(LEVEL_REGION_LIMIT).text);
    reader_anchor_remarks(reader, ANCHOR_REGIONS + level_add_region(reader->level, region));
    return true;
}

bool maze_read_region(Reader *reader, Span rest)
{
    return read_region(reader, rest, REGION_ROOM);
}

bool maze_read_slab(Reader *reader, Span rest)
{
    return read_region(reader, rest, REGION_SLAB);
}

bool maze_read_hole(Reader *reader, Span rest)
{
    return read_region(reader, rest, REGION_HOLE);
}

bool maze_read_outside(Reader *reader, Span rest)
{
    reader->level->is_solid_outside = true;
    return span_is(rest, "solid") || reader_fail(reader, rest.text, "expected: outside solid");
}

bool maze_read_iwad(Reader *reader, Span rest)
{
    g_autofree char *name = properties_take_name(reader, &rest);
    if (name)
        reader->level->iwad = g_intern_string(name);
    return name != NULL;
}
