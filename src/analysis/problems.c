#include "finders.h"

#include "dedale/level/reshape.h"

/* Of the body's radius: a gap that is wider than this could be meant. */
#define WIDEST_GAP 0.25

static void find_start_in_wall(const Level *level, double radius, GArray *problems)
{
    Vec start = point_to_vec(level->start);
    Problem problem = {.kind = PROBLEM_START_IN_WALL, .at = level->start, .repairable = true};
    /* A start that was saved while leaning on a wall is rounded, and is no slip. */
    double nearest = radius * 0.9;
    for (WallCursor at = level_walls_near(level, box_around(start, radius));
         wall_cursor_next(&at);) {
        double distance = vec_distance(segment_nearest(&at.wall->segment, start), start);
        if (distance < nearest) {
            nearest = distance;
            problem.wall = at.wall->id;
        }
    }
    if (problem.wall)
        g_array_append_val(problems, problem);
}

static int compare_problems(const void *one, const void *other)
{
    const Problem *a = one, *b = other;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->wall - b->wall;
}

GArray *problems_find(const Level *level, LevelScale scale, Progress *progress)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(Problem));
    if (level->has_start)
        find_start_in_wall(level, scale.radius, problems);
    find_overlaps(level, problems);
    if (!progress_is_cancelled(progress))
        find_gaps(level, WIDEST_GAP * scale.radius, problems, progress);
    g_array_sort(problems, compare_problems);
    return problems;
}

char *problem_describe(const Problem *problem, const Level *level)
{
    int wall = level_index_of(level, problem->wall) + 1,
        other = level_index_of(level, problem->other) + 1;
    switch (problem->kind) {
    case PROBLEM_START_IN_WALL:
        return g_strdup_printf("the start is inside wall %d", wall);
    case PROBLEM_GAP:
        return g_strdup_printf("wall %d just misses wall %d", wall, other);
    case PROBLEM_OVERLAP:
        return g_strdup_printf("wall %d overlaps wall %d", wall, other);
    default:
        return g_strdup_printf("wall %d duplicates wall %d", wall, other);
    }
}

static bool is_still_gap(const Level *level, const Problem *problem)
{
    const Wall *host = level_find(level, problem->other);
    return host && (segment_ends_at(&host->segment, problem->to) ||
                    reshape_passes_through(&host->segment, problem->to));
}

static void repair(Level *level, const Problem *problem, GArray *removed)
{
    Wall wall = *level_find(level, problem->wall);
    if (!segment_ends_at(&wall.segment, problem->at) ||
        (problem->kind == PROBLEM_GAP && !is_still_gap(level, problem)))
        return;
    *segment_end_at(&wall.segment, problem->at) = problem->to;
    if (point_equal(wall.segment.a, wall.segment.b))
        g_array_append_val(removed, wall.id);
    else
        level_set_wall(level, wall);
    if (problem->kind == PROBLEM_GAP)
        reshape_weld_wall(level, problem->other, problem->to);
}

static int compare_ids(const void *one, const void *other)
{
    return *(const WallId *)one - *(const WallId *)other;
}

/* Overlaps go first: closing a gap moves a wall off its line, and then it would cover nothing. */
void problems_repair(Level *level, const Problem *problems, int count)
{
    for (int gaps = 0; gaps <= 1; gaps++) {
        g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(WallId));
        for (const Problem *problem = problems; problem < problems + count; problem++) {
            if (problem->repairable && problem->kind != PROBLEM_START_IN_WALL &&
                (problem->kind == PROBLEM_GAP) == gaps && level_find(level, problem->wall))
                repair(level, problem, removed);
        }
        g_array_sort(removed, compare_ids);
        level_remove_walls(level, (const void *)removed->data, (int)removed->len);
    }
}
