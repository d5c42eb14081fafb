/* A maze on a square grid, of walls one unit long. */
#include "generators.h"

static void add_border(Level *level, int columns, int rows)
{
    for (int x = 0; x < columns; x++) {
        generate_wall(level, (Vec){x, 0}, (Vec){x + 1, 0});
        generate_wall(level, (Vec){x + 1, rows}, (Vec){x, rows});
    }
    for (int y = 0; y < rows; y++) {
        generate_wall(level, (Vec){0, y + 1}, (Vec){0, y});
        generate_wall(level, (Vec){columns, y}, (Vec){columns, y + 1});
    }
}

/* A perfect maze has as many walls as its grid has corners. */
void generate_maze(Level *level, GenerateOptions options, Random *random)
{
    int rows = MAX((int)sqrt(options.walls) - 1, 1),
        columns = MAX(options.walls / (rows + 1) - 1, 1);
    g_autoptr(GArray) partitions = g_array_new(FALSE, FALSE, sizeof(Partition));
    for (int cell = 0; cell < rows * columns; cell++) {
        if (cell % columns > 0)
            g_array_append_vals(partitions, &(Partition){{cell, cell - 1}, false}, 1);
        if (cell >= columns)
            g_array_append_vals(partitions, &(Partition){{cell, cell - columns}, false}, 1);
    }
    carve_maze(partitions, rows * columns, options.braid, random);

    add_border(level, columns, rows);
    bool open_to_east = false;
    for (guint i = 0; i < partitions->len; i++) {
        Partition partition = g_array_index(partitions, Partition, i);
        int row = partition.cells[0] / columns;
        Vec corner = {partition.cells[0] % columns, row};
        bool upright = partition.cells[1] / columns == row;
        open_to_east |= partition.open && upright && partition.cells[1] == 0;
        if (!partition.open)
            generate_wall(level, corner, vec_add(corner, upright ? (Vec){0, 1} : (Vec){1, 0}));
    }
    generate_start(level, (Vec){0.5, 0.5}, open_to_east ? 0 : 90, 1);
}
