/* Writing our own format, with each comment back on its line. */
#include "maze.h"

#include "dedale/level/pins.h"
#include "properties.h"

typedef struct {
    GString *out;
    const GArray *remarks;
    const Level *level;
    guint written;    /* how many of the remarks */
    GPtrArray *names; /* of the level's images, by id */
} Writer;

static const Remark *next_remark(const Writer *writer)
{
    return writer->written < writer->remarks->len
               ? &g_array_index(writer->remarks, Remark, writer->written)
               : NULL;
}

/* Writes what goes above a line, with the remarks of any deleted lines before it. */
static void begin_line(Writer *writer, int anchor)
{
    for (const Remark *remark; (remark = next_remark(writer)) && remark->anchor <= anchor;
         writer->written++) {
        if (remark->anchor == anchor && remark->beside)
            break;
        g_string_append_printf(writer->out, "%s\n", remark->text);
    }
}

static void end_line(Writer *writer, int anchor)
{
    const Remark *remark = next_remark(writer);
    if (remark && remark->anchor == anchor && remark->beside) {
        g_string_append_printf(writer->out, "  %s", remark->text);
        writer->written++;
    }
    g_string_append_c(writer->out, '\n');
}

static void write_pin(const PinStep *path, int length, void *data)
{
    Writer *writer = data;
    begin_line(writer, ANCHOR_PINS);
    g_string_append(writer->out, "pin");
    for (int i = 0; i < length; i++) {
        g_string_append_printf(writer->out, " %d", level_index_of(writer->level, path[i].wall) + 1);
        if (i < length - 1)
            g_string_append(writer->out, path[i].side == SIDE_FRONT ? " front" : " back");
    }
    end_line(writer, ANCHOR_PINS);
}

static void write_settings(Writer *writer, const Level *level)
{
    begin_line(writer, ANCHOR_VERSION);
    g_string_append_printf(writer->out, "maze %d", MAZE_VERSION);
    end_line(writer, ANCHOR_VERSION);
    if (level->has_start) {
        begin_line(writer, ANCHOR_START);
        g_string_append_printf(writer->out, "start %s %s %s", coord_text(level->start.x).text,
                               coord_text(level->start.y).text, coord_text(level->heading).text);
        if (level->start_lift != 0)
            g_string_append_printf(writer->out, " lift=%s", coord_text(level->start_lift).text);
        end_line(writer, ANCHOR_START);
    }
    if (level->height > 0) {
        begin_line(writer, ANCHOR_HEIGHT);
        g_string_append_printf(writer->out, "height %s", coord_text(level->height).text);
        end_line(writer, ANCHOR_HEIGHT);
    }
    if (level->is_solid_outside) {
        begin_line(writer, ANCHOR_OUTSIDE);
        g_string_append(writer->out, "outside solid");
        end_line(writer, ANCHOR_OUTSIDE);
    }
    if (level->iwad) {
        begin_line(writer, ANCHOR_IWAD);
        properties_write_name(g_string_append(writer->out, "iwad "), level->iwad);
        end_line(writer, ANCHOR_IWAD);
    }
}

static void write_colour(Writer *writer, const char *key, Colour colour)
{
    if (colour != COLOUR_UNSAID)
        g_string_append_printf(writer->out, " %s=#%06x", key, colour & 0xffffff);
}

static void write_number(Writer *writer, const char *key, Coord value)
{
    if (value != 0)
        g_string_append_printf(writer->out, " %s=%s", key, coord_text(value).text);
}

/* `lead` goes before its name. */
static void write_image(Writer *writer, const char *lead, AssetId image)
{
    if (image != ASSET_NONE)
        properties_write_name(g_string_append(writer->out, lead), writer->names->pdata[image - 1]);
}

static void write_shapes(Writer *writer)
{
    for (AssetId id = 1; id <= (AssetId)writer->level->assets->len; id++) {
        AssetShape shape = level_asset(writer->level, id)->shape;
        if (!asset_is_shaped(level_asset(writer->level, id)))
            continue;
        begin_line(writer, ANCHOR_IMAGES + id);
        write_image(writer, "image ", id);
        write_number(writer, "width", shape.width);
        write_number(writer, "height", shape.height);
        write_number(writer, "frames", shape.frames * COORD_UNIT);
        write_number(writer, "views", shape.views * COORD_UNIT);
        write_number(writer, "rate", shape.rate);
        end_line(writer, ANCHOR_IMAGES + id);
    }
}

static void write_look(Writer *writer, const char *keyword, LookPlace place)
{
    const Level *level = writer->level;
    Colour horizon = place == LOOK_SKY ? level->looks[LOOK_HORIZON].colour : COLOUR_UNSAID;
    Coord distance = place == LOOK_FOG ? level->fog_distance : 0;
    if (!look_is_said(level->looks[place]) && horizon == COLOUR_UNSAID && distance == 0)
        return;
    begin_line(writer, ANCHOR_LOOKS + (int)place);
    g_string_append(writer->out, keyword);
    write_image(writer, " texture=", level->looks[place].image);
    write_colour(writer, "colour", level->looks[place].colour);
    write_colour(writer, "horizon", horizon);
    write_number(writer, "distance", distance);
    end_line(writer, ANCHOR_LOOKS + (int)place);
}

static void write_thing(Writer *writer, Thing thing)
{
    begin_line(writer, ANCHOR_THINGS + thing.id);
    g_string_append(writer->out, thing_kind_name(thing.kind));
    for (int i = 0; i <= thing.stop_count; i++) {
        Point stop = level_stop(writer->level, &thing, i);
        g_string_append_printf(writer->out, "%s %s %s", i > 0 ? " " : "", coord_text(stop.x).text,
                               coord_text(stop.y).text);
    }
    Property properties[MAZE_MOST_PROPERTIES];
    maze_thing_properties(&thing, properties);
    properties_write(writer->out, properties, writer->names);
    end_line(writer, ANCHOR_THINGS + thing.id);
}

static void write_wall(Writer *writer, const Wall *wall)
{
    begin_line(writer, wall->id);
    segments_write_ends(wall, ' ', writer->out);
    if (wall->colour != COLOUR_UNSAID || wall->front != ASSET_NONE || wall->back != ASSET_NONE ||
        wall->detail != 0) {
        Wall copy = *wall;
        WallDetail detail = *wall_detail(writer->level, wall);
        Property properties[MAZE_MOST_PROPERTIES];
        maze_wall_properties(&copy, &detail, properties);
        if (wall->front == wall->back) {
            properties[1].key = "texture";
            copy.back = ASSET_NONE;
        }
        properties_write(writer->out, properties, writer->names);
    }
    end_line(writer, wall->id);
}

static void write_region(Writer *writer, Region region)
{
    static const char *const keywords[] = {"region", "slab", "hole"};
    begin_line(writer, ANCHOR_REGIONS + region.id);
    g_string_append(writer->out, keywords[region.kind]);
    for (guint i = 0, ring = 0; i < region.edges->len; i++) {
        const Segment *edge = region_edge(&region, i);
        g_string_append_printf(writer->out, "%s %s %s", i == ring ? (i > 0 ? " /" : "") : " ",
                               coord_text(edge->a.x).text, coord_text(edge->a.y).text);
        if (point_equal(edge->b, region_edge(&region, ring)->a))
            ring = i + 1;
    }
    Property properties[MAZE_MOST_PROPERTIES];
    maze_region_properties(&region, properties);
    properties_write(writer->out, properties, writer->names);
    end_line(writer, ANCHOR_REGIONS + region.id);
}

void maze_write(const Level *level, const char *path, GString *out)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (AssetId id = 1; id <= (AssetId)level->assets->len; id++)
        g_ptr_array_add(names, asset_name_from(level_asset(level, id), folder));
    Writer writer = {out, level->remarks, level, 0, names};
    write_settings(&writer, level);
    write_shapes(&writer);
    write_look(&writer, "walls", LOOK_WALLS);
    write_look(&writer, "floor", LOOK_FLOOR);
    write_look(&writer, "ceiling", LOOK_CEILING);
    write_look(&writer, "sky", LOOK_SKY);
    write_look(&writer, "fog", LOOK_FOG);
    for (int i = 0; i < (int)level->things->len; i++)
        write_thing(&writer, *level_thing(level, i));
    for (int i = 0; i < level_region_count(level); i++)
        write_region(&writer, *level_region(level, i));
    pins_for_each_path(level, write_pin, &writer);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
        write_wall(&writer, at.wall);
    begin_line(&writer, G_MAXINT);
}
