/* A move puts another line at the top of a subtree and mends what is below. Moves that gain nothing
 * are kept too, if they lose nothing, so that the tree drifts out of dead ends. */
#include "search.h"

#include "mend.h"

enum {
    /* Larger regions keep the line that they have, and their parts are searched on any thread. */
    LARGEST_REGION = 16000,
    MOST_LINES_TRIED = 1000,
    /* For each unit of effort; the search of a region stops at whichever comes first. */
    SWEEPS = 64,
    WORK_PER_PIECE = 12000,
    WORK_PER_REGION = 20000000,
};

/* Moves are cheaper in small regions, and seldom pay where the line cuts nothing. */
#define SIZE_FOR_ONE_MOVE 1000.0
#define ODDS_WITHOUT_CUTS 0.02

typedef struct {
    Crew *crew;
    Mender mender;
    GArray *tasks;
    int64_t most_work;
} Search;

static bool may_go_on(const Search *search)
{
    return search->mender.work < search->most_work && !crew_must_stop(search->crew);
}

/* The best of some lines at random, other than the one in use: now of a few, now of many. */
static bool pick_line(Mender *mender, const Pile *pile, const Draft *old, Choice *best)
{
    double share = random_between(&mender->random, 0, 1);
    int tries = 1 + (int)(MIN(pile->count, MOST_LINES_TRIED) * share * share);
    float best_score = INFINITY;
    for (int i = 0; i < tries; i++) {
        int slot = pile_find(pile, random_below(&mender->random, pile->count));
        int most_cuts = (int)MIN(old->splits, heuristic_ratio_most_cuts(best_score, pile->count));
        Choice choice = divider_try(&mender->divider, pile, slot, most_cuts);
        if (choice.tally.cut > most_cuts || tally_is_rim(choice.tally) ||
            heuristic_ratio(choice.tally) >= best_score ||
            draft_find(old, choice.splitter.exact.wall))
            continue;
        *best = choice;
        best_score = heuristic_ratio(choice.tally);
    }
    return isfinite(best_score);
}

static void try_moves(Search *search, Task task)
{
    Mender *mender = &search->mender;
    double odds = sqrt(SIZE_FOR_ONE_MOVE / task.region.pile->count) *
                  ((*task.place)->cuts > 0 ? 1 : ODDS_WITHOUT_CUTS);
    int moves = (int)(odds + random_between(&mender->random, 0, 1));
    for (Choice choice; moves > 0 && (*task.place)->splits > 0 && may_go_on(search); moves--) {
        if (pick_line(mender, task.region.pile, *task.place, &choice))
            *task.place = mender_mend(mender, task.region.pile, &choice, *task.place);
    }
}

/* A subtree with no split cannot be bettered. */
static void push(GArray *tasks, Pile *pile, Draft **place)
{
    if (pile && (*place)->splits > 0)
        g_array_append_vals(tasks, &(Task){{.pile = pile}, place, NULL}, 1);
    else
        g_free(pile);
}

/* Goes on to the two sides of the line that the task's subtree has. */
static void descend(Divider *divider, GArray *tasks, Task task)
{
    Draft *node = *task.place;
    Pile *pile = task.region.pile;
    Choice choice = {.splitter = piece_of_stretch(*draft_find(node, node->line))};
    choice.tally = divider_tally(divider, pile, &choice.splitter, G_MAXINT);
    Division division = divider_divide(divider, pile, &choice);
    push(tasks, division.front, &node->front);
    push(tasks, division.back, &node->back);
}

static void sweep(Search *search, const Pile *pile, Draft **root)
{
    for (push(search->tasks, pile_copy(pile), root); search->tasks->len > 0;) {
        Task task = g_array_index(search->tasks, Task, --search->tasks->len);
        if (may_go_on(search)) {
            if (!(*task.place)->pinned)
                try_moves(search, task);
            descend(&search->mender.divider, search->tasks, task);
        } else {
            g_free(task.region.pile);
        }
    }
}

static void search_region(void *shared_task, int worker, void *data)
{
    Crew *crew = data;
    g_autofree Task *task = shared_task;
    g_autofree Pile *pile = task->region.pile;
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    int effort = crew_must_stop(crew) ? 0 : crew->options.effort, reported = 0;
    Search search = {crew, mender_new(crew->walls, crew->wall_count, task->region.random), tasks,
                     ((int64_t)WORK_PER_PIECE * pile->count + WORK_PER_REGION) * effort};
    Draft *tree = mender_keep(&search.mender, *task->place);
    for (int sweeps = 1; sweeps <= SWEEPS * effort && may_go_on(&search); sweeps++) {
        sweep(&search, pile, &tree);
        tree = mender_keep(&search.mender, tree);
        double share = MAX((double)sweeps / (SWEEPS * effort),
                           (double)search.mender.work / (double)search.most_work);
        int done = (int)(MIN(share, 1) * pile->count);
        crew_report(crew, done - reported);
        reported = done;
    }
    if (tree->splits < (*task->place)->splits)
        *task->place = draft_copy(tree, &crew->dividers[worker].arena);
    mender_clear(&search.mender);
}

void search_tree(Crew *crew, Draft **root)
{
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    Workers *workers = workers_new(crew->threads, search_region, crew);
    Random random = {crew->options.seed};
    int64_t pieces = 0;
    for (push(tasks, crew_pile(crew), root); tasks->len > 0;) {
        Task task = g_array_index(tasks, Task, --tasks->len);
        if (task.region.pile->count > LARGEST_REGION && !crew_must_stop(crew)) {
            descend(&crew->dividers[0], tasks, task);
            continue;
        }
        task.region.random.state = random_next(&random);
        pieces += task.region.pile->count;
        workers_add(workers, g_memdup2(&task, sizeof task));
    }
    crew_begin_stage(crew, pieces, 1);
    workers_finish(workers);
    draft_add_up(*root);
}
