#include "grow.h"

/* A smaller region is finished by the thread that made it, with no locking. */
enum { FEWEST_TO_SHARE = 500, REPORTS = 200 };

typedef struct {
    Crew *crew;
    BspHeuristic heuristic;
    Workers *workers;
} Growth;

/* One thread's work on one shared task. */
typedef struct {
    const Growth *growth;
    Divider *divider;
    GArray *tasks;
    int unreported;
} Grower;

static void add_task(Grower *grower, Task task, bool may_share)
{
    if (!task.region.pile)
        return;
    if (may_share && grower->growth->crew->threads > 1 &&
        task.region.pile->count >= FEWEST_TO_SHARE)
        workers_add(grower->growth->workers, g_memdup2(&task, sizeof task));
    else
        g_array_append_val(grower->tasks, task);
}

/* Progress is counted in walls' first ends, of which there is a known number. */
static void count_node(Grower *grower, const Draft *node)
{
    Crew *crew = grower->growth->crew;
    if (node->cuts > 0)
        atomic_fetch_add_explicit(&crew->fragments, node->cuts, memory_order_relaxed);
    for (int i = 0; i < node->count; i++)
        grower->unreported += node->stretches[i].from_cut == NULL;
    if (grower->unreported > crew->wall_count / REPORTS) {
        crew_report(crew, grower->unreported);
        grower->unreported = 0;
    }
}

/* The slot of the wall that is pinned in a task's region, or -1. */
static int find_pinned(const Crew *crew, Task task)
{
    const Pile *pile = task.region.pile;
    for (int slot = 0; task.pin && task.pin->segment != BSP_NONE && slot < pile->slots; slot++) {
        if (pile_holds(pile, slot) &&
            pile->pieces[slot].exact.wall == &crew->walls[task.pin->segment])
            return slot;
    }
    return -1;
}

static const BspPin *pin_at(const Crew *crew, int index)
{
    return index == BSP_NONE ? NULL : &crew->options.pins[index];
}

static void grow_node(Grower *grower, Task task)
{
    const Crew *crew = grower->growth->crew;
    int pinned = find_pinned(crew, task);
    /* Even where it is overruled, so that pinning a node leaves the random numbers as they were. */
    Choice choice = heuristic_choose(grower->growth->heuristic, &task.region, grower->divider);
    if (pinned >= 0)
        choice = divider_try(grower->divider, task.region.pile, pinned, G_MAXINT);
    Division division = divider_divide(grower->divider, task.region.pile, &choice);
    *task.place = division.node;
    count_node(grower, division.node);

    Task front = {
        {division.front, {random_next(&task.region.random)}}, &division.node->front, NULL};
    Task back = {{division.back, {random_next(&task.region.random)}}, &division.node->back, NULL};
    if (pinned >= 0) {
        division.node->pinned = true;
        front.pin = pin_at(crew, task.pin->front);
        back.pin = pin_at(crew, task.pin->back);
    }
    /* The smaller side goes first, while it is in the cache; that also keeps few piles alive. */
    bool front_larger = choice.tally.front >= choice.tally.back;
    add_task(grower, front_larger ? front : back, division.front && division.back);
    add_task(grower, front_larger ? back : front, false);
}

static void grow_region(void *shared_task, int worker, void *data)
{
    const Growth *growth = data;
    g_autoptr(GArray) tasks =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Task)), shared_task, 1);
    g_free(shared_task);
    Grower grower = {growth, &growth->crew->dividers[worker], tasks, 0};
    while (tasks->len > 0) {
        Task task = g_array_index(tasks, Task, --tasks->len);
        if (crew_must_stop(growth->crew))
            g_free(task.region.pile);
        else
            grow_node(&grower, task);
    }
    crew_report(growth->crew, grower.unreported);
}

Draft *grow_tree(Crew *crew, BspHeuristic heuristic)
{
    Draft *root = NULL;
    Growth growth = {crew, heuristic, NULL};
    Task task = {{crew_pile(crew), {crew->options.seed}}, &root, crew->options.pins};
    crew_begin_stage(crew, crew->wall_count, heuristic == crew->options.heuristic ? 1 : 0.02);
    growth.workers = workers_new(crew->threads, grow_region, &growth);
    workers_add(growth.workers, g_memdup2(&task, sizeof task));
    workers_finish(growth.workers);
    return root;
}
