#include "generators.h"

/* For each cell, the partitions that border it. */
typedef struct {
    Partition *partitions;
    int *first; /* where each cell's begin in `borders`, and where the last cell's end */
    int *borders;
    guint8 *exits; /* how many of each cell's are open */
} Cells;

static void list_borders(Cells *cells, int cell_count, int partition_count)
{
    for (int i = 0; i < 2 * partition_count; i++)
        cells->first[cells->partitions[i / 2].cells[i % 2]]++;
    for (int cell = 1; cell <= cell_count; cell++)
        cells->first[cell] += cells->first[cell - 1];
    for (int i = 0; i < 2 * partition_count; i++)
        cells->borders[--cells->first[cells->partitions[i / 2].cells[i % 2]]] = i / 2;
}

/* Opens one of a cell's closed partitions at random, and returns the cell beyond; or -1. */
static int open_one(Cells *cells, int cell, bool only_to_new, Random *random)
{
    Partition *chosen = NULL;
    for (int i = cells->first[cell], choices = 0; i < cells->first[cell + 1]; i++) {
        Partition *partition = &cells->partitions[cells->borders[i]];
        int beyond = partition->cells[partition->cells[0] == cell];
        if (!partition->open && !(only_to_new && cells->exits[beyond] > 0) &&
            random_below(random, ++choices) == 0)
            chosen = partition;
    }
    if (!chosen)
        return -1;
    chosen->open = true;
    cells->exits[chosen->cells[0]]++;
    cells->exits[chosen->cells[1]]++;
    return chosen->cells[chosen->cells[0] == cell];
}

/* Mostly on from the newest cell, for long passages, and sometimes from an older, for branches. */
static void grow_passages(Cells *cells, int cell_count, Random *random)
{
    g_autofree int *active = g_new0(int, (guint)cell_count);
    for (int count = 1; count > 0;) {
        int place = random_below(random, 10) == 0 ? random_below(random, count) : count - 1;
        int beyond = open_one(cells, active[place], true, random);
        if (beyond >= 0)
            active[count++] = beyond;
        else
            active[place] = active[--count];
    }
}

void carve_maze(GArray *partitions, int cell_count, double braid, Random *random)
{
    g_autofree int *first = g_new0(int, (guint)cell_count + 1);
    g_autofree int *borders = g_new0(int, 2 * partitions->len + 1);
    g_autofree guint8 *exits = g_new0(guint8, (guint)cell_count);
    Cells cells = {(void *)partitions->data, first, borders, exits};
    list_borders(&cells, cell_count, (int)partitions->len);
    grow_passages(&cells, cell_count, random);
    for (int cell = 0; cell < cell_count; cell++) {
        if (exits[cell] == 1 && random_between(random, 0, 1) < braid)
            open_one(&cells, cell, false, random);
    }
}
