/* Rooms of many sizes, joined by corridors so that each can be reached. */
#include "generators.h"

/* Each room has a square plot to itself. Corridors run along the plots' middle lines. */
enum { PLOT = 16, CORRIDOR_HALF_WIDTH = 1, WALLS_PER_ROOM = 8 };

typedef struct {
    Vec centre;
    int reach[4]; /* from the centre: east, north, west, south */
    bool door[4];
} Room;

static const Vec OUTWARD[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* The point of a room's side that is `offset` to the left of the middle line. */
static Vec on_side(const Room *room, int side, double offset)
{
    return vec_step(vec_step(room->centre, OUTWARD[side], room->reach[side]),
                    vec_left(OUTWARD[side]), offset);
}

static void add_room(Level *level, const Room *room)
{
    for (int side = 0; side < 4; side++) {
        Vec from = on_side(room, side, -room->reach[(side + 3) % 4]);
        if (room->door[side]) {
            generate_wall(level, from, on_side(room, side, -CORRIDOR_HALF_WIDTH));
            from = on_side(room, side, CORRIDOR_HALF_WIDTH);
        }
        generate_wall(level, from, on_side(room, side, room->reach[(side + 1) % 4]));
    }
}

static void add_corridor(Level *level, Room *from, Room *to)
{
    int side = from->centre.y == to->centre.y ? 0 : 1;
    from->door[side] = to->door[side + 2] = true;
    for (int hand = -1; hand <= 1; hand += 2)
        generate_wall(level, on_side(from, side, hand * CORRIDOR_HALF_WIDTH),
                      on_side(to, side + 2, -hand * CORRIDOR_HALF_WIDTH));
}

/* A room has four walls, and each corridor, one fewer than the rooms, adds four more. */
void generate_rooms(Level *level, GenerateOptions options, Random *random)
{
    int count = MAX((options.walls + 4) / WALLS_PER_ROOM, 1), columns = (int)ceil(sqrt(count));
    g_autofree Room *rooms = g_new0(Room, (guint)count);
    g_autoptr(GArray) partitions = g_array_new(FALSE, FALSE, sizeof(Partition));
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        rooms[i].centre = (Vec){i % columns * PLOT, row * PLOT};
        for (int side = 0; side < 4; side++)
            rooms[i].reach[side] = 2 + random_below(random, PLOT / 2 - 2);
        if (i % columns > 0)
            g_array_append_vals(partitions, &(Partition){{i - 1, i}, false}, 1);
        if (row > 0)
            g_array_append_vals(partitions, &(Partition){{i - columns, i}, false}, 1);
    }
    carve_maze(partitions, count, 0, random);
    for (guint i = 0; i < partitions->len; i++) {
        Partition partition = g_array_index(partitions, Partition, i);
        if (partition.open)
            add_corridor(level, &rooms[partition.cells[0]], &rooms[partition.cells[1]]);
    }
    for (int i = 0; i < count; i++)
        add_room(level, &rooms[i]);
    generate_start(level, (Vec){-1, -1}, 45, 3);
}
