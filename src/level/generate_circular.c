/* A maze of rings, each one unit wide, round an open centre. */
#include "generators.h"

typedef struct {
    int rings;
    int first_cells; /* in the innermost ring */
    int walls;
} Shape;

/* A ring has as many cells as the one inside it, or twice as many once they have grown wide. */
static int cells_in_ring(Shape shape, int ring)
{
    int cells = shape.first_cells;
    while (2 * G_PI * ring / cells > 1.7)
        cells *= 2;
    return cells;
}

static Vec corner_at(int radius, int step, int steps)
{
    return vec_scale(vec_from_heading(360.0 * (step % steps) / steps), radius);
}

/* A perfect maze has one wall for each cell of its rings, besides the outer wall. */
static Shape shape_for(int walls)
{
    Shape best = {1, 4, 8};
    for (int first_cells = 4; first_cells <= 9; first_cells++) {
        Shape shape = {1, first_cells, 0};
        for (int cells = 0; shape.walls <= walls; shape.rings++) {
            cells += cells_in_ring(shape, shape.rings);
            shape.walls = cells + cells_in_ring(shape, shape.rings);
            if (shape.walls <= walls && shape.walls > best.walls)
                best = shape;
        }
    }
    return best;
}

/* Two for each cell: its inner wall, then its clockwise one. Cell 0 is the centre. */
static int list_partitions(GArray *partitions, Shape shape)
{
    int first = 1;
    for (int ring = 1, first_inside = 0, inside = 1; ring <= shape.rings; ring++) {
        int cells = cells_in_ring(shape, ring);
        for (int i = 0; i < cells; i++) {
            const Partition two[] = {{{first + i, first_inside + i * inside / cells}, false},
                                     {{first + i, first + (i + cells - 1) % cells}, false}};
            g_array_append_vals(partitions, two, 2);
        }
        first_inside = first;
        inside = cells;
        first += cells;
    }
    return first;
}

void generate_circular(Level *level, GenerateOptions options, Random *random)
{
    Shape shape = shape_for(options.walls);
    int rings = shape.rings, outer = cells_in_ring(shape, rings);
    double way_out = 0;
    g_autoptr(GArray) partitions = g_array_new(FALSE, FALSE, sizeof(Partition));
    carve_maze(partitions, list_partitions(partitions, shape), options.braid, random);

    const Partition *partition = &g_array_index(partitions, Partition, 0);
    for (int ring = 1; ring <= rings; ring++) {
        int cells = cells_in_ring(shape, ring);
        for (int i = 0; i < cells; i++, partition += 2) {
            if (ring == 1 && partition[0].open)
                way_out = 360 * (i + 0.5) / cells;
            if (!partition[0].open)
                generate_wall(level, corner_at(ring, i, cells), corner_at(ring, i + 1, cells));
            if (!partition[1].open)
                generate_wall(level, corner_at(ring, i, cells), corner_at(ring + 1, i, cells));
        }
    }
    for (int i = 0; i < outer; i++)
        generate_wall(level, corner_at(rings + 1, i, outer), corner_at(rings + 1, i + 1, outer));
    generate_start(level, (Vec){0, 0}, way_out, 1);
}
