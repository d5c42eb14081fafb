/* Post-and-rail mazes. Lines are traced from character to character, and then scaled so that the
 * posts are a unit apart. */
#include "ascii.h"

#include "dedale/base/numbers.h"

typedef struct {
    const Cells *cells;
    int left, pitch_x, pitch_y; /* the first posts' column, and how far apart posts are */
} Rails;

static int arms_of(guint8 character)
{
    if (character == '-' || character == '=')
        return ARM_EAST | ARM_WEST;
    if (character == '|')
        return ARM_NORTH | ARM_SOUTH;
    return character & RAIL && character != CELL_VOID ? character & ~RAIL : 0;
}

static bool is_joint(guint8 character)
{
    return arms_of(character) || (character && strchr("+o*.:", character));
}

/* Whether a line goes from a character to the next one that way. */
static bool is_linked(const Cells *cells, int x, int y, Bearing way)
{
    guint8 here = cells_at(cells, x, y);
    guint8 next = cells_at(cells, x + bearing_dx(way), y + bearing_dy(way));
    return (arms_of(here) & 1 << way && is_joint(next)) ||
           (arms_of(next) & 1 << (way + 2) % BEARINGS && is_joint(here));
}

static Rails measure(const Cells *cells)
{
    Rails rails = {cells, -1, 0, 0};
    for (int y = 0; y < cells_height(cells); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            guint8 character = cells_at(cells, x, y);
            bool across = is_linked(cells, x, y, EAST) || is_linked(cells, x, y, WEST);
            bool down = is_linked(cells, x, y, SOUTH) || is_linked(cells, x, y, NORTH);
            if (!down && !(across && !arms_of(character)) && character != '+')
                continue;
            rails.left = rails.left < 0 ? x : rails.left;
            rails.pitch_x = (int)numbers_common_divisor(rails.pitch_x, x - rails.left);
            bool is_end = arms_of(character) == ARM_NORTH || arms_of(character) == ARM_SOUTH;
            rails.pitch_y = across || is_end || !arms_of(character)
                                ? (int)numbers_common_divisor(rails.pitch_y, y)
                                : rails.pitch_y;
        }
    }
    /* Freehand: a character is about half as wide as it is tall. */
    if (rails.pitch_x <= 1 || rails.pitch_y <= 1)
        return (Rails){cells, MAX(rails.left, 0), 4, 2};
    rails.left %= rails.pitch_x;
    return rails;
}

static Vec place_of(const Rails *rails, int x, int y)
{
    return (Vec){(double)(x - rails->left) / rails->pitch_x,
                 (double)(cells_height(rails->cells) - 1 - y) / rails->pitch_y};
}

static Point middle_of_cell(const Rails *rails, int x, int y)
{
    Vec place = place_of(rails, x, y), size = place_of(rails, rails->cells->width - 1, 0);
    return point_from_vec((Vec){MAX(MIN(floor(place.x), size.x - 1), 0) + 0.5,
                                MAX(MIN(floor(place.y), size.y - 1), 0) + 0.5});
}

static bool trace_from(Reader *reader, const Rails *rails, int x, int y, Bearing way)
{
    const Cells *cells = rails->cells;
    if (is_linked(cells, x, y, (way + 2) % BEARINGS) || !is_linked(cells, x, y, way))
        return true;
    Mark end = {x, y};
    while (is_linked(cells, end.x, end.y, way))
        end = (Mark){end.x + bearing_dx(way), end.y + bearing_dy(way)};
    return reader_add_wall(reader,
                           (Segment){point_from_vec(place_of(rails, x, y)),
                                     point_from_vec(place_of(rails, end.x, end.y))},
                           (Wall){0}, cells_row(cells, y).line);
}

static void start_at(Level *level, const Rails *rails, Mark mark)
{
    level->has_start = true;
    level->start = middle_of_cell(rails, mark.x, mark.y);
    Vec at = point_to_vec(level->start);
    double furthest = 0;
    for (int heading = 0; heading < 360; heading += 90) {
        Vec way = {round(vec_from_heading(heading).x), round(vec_from_heading(heading).y)};
        double room = INFINITY;
        for (WallCursor each = level_walls(level); wall_cursor_next(&each);) {
            double distance = vec_ray_meets(at, way, point_to_vec(each.wall->segment.a),
                                            point_to_vec(each.wall->segment.b));
            room = distance > 0 ? MIN(room, distance) : room;
        }
        /* A way that meets no wall leads out of the maze. */
        if (room > furthest && !isinf(room)) {
            furthest = room;
            level->heading = heading * COORD_UNIT;
        }
    }
}

/* The number of characters to a cell, and where the first bar is. */
static int pitch_of_bars(const Cells *cells, int *left)
{
    int pitch = 0;
    *left = -1;
    for (int y = 0; y < cells_height(cells); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            *left = *left < 0 && cells_at(cells, x, y) == '|' ? x : *left;
            pitch = cells_at(cells, x, y) == '|' ? (int)numbers_common_divisor(pitch, x - *left)
                                                 : pitch;
        }
    }
    return pitch == 3 || pitch == 4 ? pitch : 2;
}

void ascii_underscores_to_rails(Cells *cells)
{
    g_auto(Cells) old = *cells;
    int left, pitch = pitch_of_bars(&old, &left);
    *cells = cells_new();
    for (int half = 1; half < 2 * cells_height(&old); half++) {
        cells_begin_row(cells, cells_row(&old, half / 2).line);
        for (int x = 0; x < cells_row(&old, half / 2).length + half % 2; x++) {
            guint8 character = cells_at(&old, x, half / 2), rail = character == '_' ? '-' : ' ';
            if (half % 2 == 0)
                cells_append(cells, character == '_' ? ' ' : character);
            else
                cells_append(cells, (x - left) % pitch == 0 ? '+' : rail);
        }
    }
}

bool ascii_read_rails(Reader *reader, const Cells *cells)
{
    Rails rails = measure(cells);
    Mark start = {-1, -1};
    for (int y = 0; y < cells_height(cells) && !progress_is_cancelled(reader->progress); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            guint8 character = cells_at(cells, x, y);
            if (ascii_is_start(character) && start.x < 0)
                start = (Mark){x, y};
            if (ascii_is_goal(character) && !ascii_add_goal(reader, middle_of_cell(&rails, x, y)))
                return false;
            if (!trace_from(reader, &rails, x, y, EAST) || !trace_from(reader, &rails, x, y, SOUTH))
                return false;
        }
    }
    if (start.x >= 0)
        start_at(reader->level, &rails, start);
    reader->level->height = COORD_UNIT;
    return true;
}
