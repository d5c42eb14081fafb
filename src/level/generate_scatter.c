/* Walls thrown down at random in a square, none crossing another. */
#include "generators.h"

/* No wall is longer than a tile is wide, so only those from the nine tiles around it can cross it.
 */
#define TILE 4.0
#define SHORTEST 1.0

typedef struct {
    int tiles;    /* along each side */
    int *newest;  /* for each tile, the number of the last wall whose middle is in it, or 0 */
    int *earlier; /* for each wall's number, the one before it in its tile */
    Segment *walls;
} Field;

static bool meets(const Segment *one, const Segment *other)
{
    return segment_side(one, other->a) * segment_side(one, other->b) <= 0 &&
           segment_side(other, one->a) * segment_side(other, one->b) <= 0;
}

static bool is_free(const Field *field, int column, int row, const Segment *wall)
{
    for (int y = MAX(row - 1, 0); y <= MIN(row + 1, field->tiles - 1); y++) {
        for (int x = MAX(column - 1, 0); x <= MIN(column + 1, field->tiles - 1); x++) {
            for (int number = field->newest[y * field->tiles + x]; number > 0;
                 number = field->earlier[number]) {
                if (meets(wall, &field->walls[number]))
                    return false;
            }
        }
    }
    return true;
}

/* To thousandths, which keeps files short. */
static Point round_point(Vec at)
{
    return point_from_vec((Vec){round(at.x * 1000) / 1000, round(at.y * 1000) / 1000});
}

void generate_scatter(Level *level, GenerateOptions options, Random *random)
{
    double side = 2.5 * sqrt(options.walls);
    int tiles = (int)(side / TILE) + 1;
    g_autofree int *newest = g_new0(int, (guint)(tiles * tiles));
    g_autofree int *earlier = g_new0(int, (guint)options.walls + 1);
    g_autofree Segment *walls = g_new0(Segment, (guint)options.walls + 1);
    const Field field = {tiles, newest, earlier, walls};
    while (level->wall_count < options.walls) {
        Vec middle = {.x = random_between(random, 0, side)};
        middle.y = random_between(random, 0, side);
        Vec half = vec_from_heading(random_between(random, 0, 360));
        half = vec_scale(half, random_between(random, SHORTEST, TILE - 0.01) / 2);
        Segment wall = {round_point(vec_sub(middle, half)), round_point(vec_add(middle, half))};
        int column = (int)(middle.x / TILE), row = (int)(middle.y / TILE);
        if (!is_free(&field, column, row, &wall))
            continue;
        int number = level_add_wall(level, wall, COLOUR_UNSAID);
        walls[number] = wall;
        earlier[number] = newest[row * tiles + column];
        newest[row * tiles + column] = number;
    }
    level->height = coord_from_units(1.5);
}
