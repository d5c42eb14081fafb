/* A .cub file's map: its rules, and what stands in its cells. */
#include "cub.h"

#include "dedale/base/words.h"

static const char PLAYERS[] = "ENWS";
static const char *const SIDES[BEARINGS] = {N_("east"), N_("north"), N_("west"), N_("south")};

static bool is_floor(guint8 character)
{
    return character != '1' && character != ' ' && character != CELL_VOID;
}

/* From its right end to its left, as seen from the cell. */
static Segment side_of(const Cells *cells, int x, int y, Bearing side, double reach)
{
    double dx = bearing_dx(side), dy = bearing_dy(side);
    double middle_x = x + 0.5 + reach * dx, middle_y = y + 0.5 + reach * dy;
    return (Segment){cells_point(cells, middle_x - dy / 2, middle_y + dx / 2),
                     cells_point(cells, middle_x + dy / 2, middle_y - dx / 2)};
}

static void check_closed(Cub *cub, int x, int y)
{
    for (Bearing side = 0; side < BEARINGS; side++) {
        guint8 next = cells_at(&cub->cells, x + bearing_dx(side), y + bearing_dy(side));
        if (next != ' ' && next != CELL_VOID)
            continue;
        Segment leak = side_of(&cub->cells, x, y, side, 0.5);
        reader_fault(cub->reader, cells_place(&cub->cells, x, y), &leak,
                     "the map is not closed: there is no wall to the %s of this cell",
                     _(SIDES[side]));
    }
}

static void fault_in_cell(Cub *cub, int x, int y, const char *text)
{
    Point middle = cells_point(&cub->cells, x + 0.5, y + 0.5);
    reader_fault(cub->reader, cells_place(&cub->cells, x, y), &(Segment){middle, middle}, "%s",
                 text);
}

static void read_player(Cub *cub, int x, int y, Bearing facing)
{
    Level *level = cub->reader->level;
    if (level->has_start) {
        fault_in_cell(cub, x, y, _("a second player; there must be only one"));
        return;
    }
    level->has_start = true;
    level->start = cells_point(&cub->cells, x + 0.5, y + 0.5);
    level->heading = 90 * COORD_UNIT * facing;
}

static bool image_or(Cub *cub, CubKey key, const char *built_in, AssetId *image)
{
    *image = cub->images[key];
    return *image != ASSET_NONE ||
           reader_image(cub->reader, built_in, cub->reader->lines.start, image);
}

static bool is_between_walls(const Cells *cells, int x, int y, Bearing way)
{
    return cells_at(cells, x + bearing_dx(way), y + bearing_dy(way)) == '1' &&
           cells_at(cells, x - bearing_dx(way), y - bearing_dy(way)) == '1';
}

/* Across the middle of its cell, from wall to wall. */
static bool add_door(Cub *cub, int x, int y)
{
    Wall door = {.detail = level_add_detail(cub->reader->level, &(WallDetail){.kind = WALL_DOOR})};
    if (!image_or(cub, CUB_DO, "door", &door.front))
        return false;
    door.back = door.front;
    Bearing facing = is_between_walls(&cub->cells, x, y, EAST) ? NORTH : EAST;
    return reader_add_wall(cub->reader, side_of(&cub->cells, x, y, facing, 0), door,
                           cells_row(&cub->cells, y).line);
}

static bool add_sprite(Cub *cub, int x, int y)
{
    Thing sprite = {.at = cells_point(&cub->cells, x + 0.5, y + 0.5)};
    return image_or(cub, CUB_S, "barrel", &sprite.image) && reader_thing(cub->reader, sprite);
}

static bool read_floor_cell(Cub *cub, int x, int y)
{
    const Cells *cells = &cub->cells;
    char character = (char)cells_at(cells, x, y);
    const char *player = strchr(PLAYERS, character);
    check_closed(cub, x, y);
    if (player)
        read_player(cub, x, y, (Bearing)(player - PLAYERS));
    if (player || character == '0')
        return true;
    if (character == 'D')
        return add_door(cub, x, y);
    if (character == '2' && cub_is_of_2020(cub))
        return add_sprite(cub, x, y);

    g_autofree char *text =
        g_strdup_printf(_("“%s” is not a cell of the map: 0, 1, N, S, E, W, or D for a door"),
                        span_excerpt((Span){&character, 1}).text);
    fault_in_cell(cub, x, y, text);
    if (character != '2')
        return true;
    bool in_doorway = is_between_walls(cells, x, y, EAST) || is_between_walls(cells, x, y, NORTH);
    return in_doorway ? add_door(cub, x, y) : add_sprite(cub, x, y);
}

/* Someone who looks north sees the north texture. */
static Wall dress(G_GNUC_UNUSED guint8 value, Bearing looking, const void *data)
{
    AssetId image = ((const Cub *)data)->images[looking];
    return (Wall){.front = image, .back = image};
}

static void simplify(Cells *cells)
{
    for (guint i = 0; i < cells->values->len; i++) {
        guint8 *value = &cells->values->data[i];
        *value = is_floor(*value) ? CELL_OPEN : (*value == '1' ? 1 : CELL_VOID);
    }
}

bool cub_read_map(Cub *cub)
{
    Reader *reader = cub->reader;
    Cells *cells = &cub->cells;
    if (cells_height(cells) == 0) {
        reader_fault(reader, (Place){MAX(reader->lines.number, 1), 1}, NULL, "there is no map");
        return true;
    }
    cells_close_up(cells);
    if (cells->pitch > 1 && cells->width > 1 && !cub_is_of_2020(cub))
        reader_fault(reader, cells_place(cells, 0, 0), NULL,
                     "the cells have spaces between them, which only the 2020 form allows");
    for (int y = 0; y < cells_height(cells) && !progress_is_cancelled(reader->progress); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            if (is_floor(cells_at(cells, x, y)) && !read_floor_cell(cub, x, y))
                return false;
        }
    }
    simplify(cells);
    if (!reader->level->has_start) {
        reader_fault(reader, (Place){cells_row(cells, 0).line, 1}, NULL,
                     "the map has no player: N, S, E or W");
        cells_start_anywhere(cells, reader->level);
    }
    return cells_build(cells, reader, (Masonry){dress, cub, cells_leak(cells)});
}
