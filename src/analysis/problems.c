#include "finders.h"

#include "dedale/base/words.h"
#include "dedale/game/course.h"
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

bool fault_is_leaking(const Fault *fault, const Level *level)
{
    if (point_equal(fault->where.a, fault->where.b))
        return false;
    Vec middle = segment_middle(&fault->where);
    for (WallCursor at = level_walls_near(level, box_around(middle, 0)); wall_cursor_next(&at);) {
        if (segment_side(&at.wall->segment, point_from_vec(middle)) == SIDE_ON)
            return false;
    }
    return true;
}

static void find_faults(const Level *level, GArray *problems)
{
    for (int i = 0; i < (int)level->faults->len; i++) {
        const Fault *fault = &g_array_index(level->faults, Fault, i);
        if (point_equal(fault->where.a, fault->where.b) || fault_is_leaking(fault, level))
            g_array_append_vals(problems,
                                &(Problem){.kind = PROBLEM_FAULT,
                                           .other = i,
                                           .at = point_from_vec(segment_middle(&fault->where))},
                                1);
    }
}

static void find_unreachable(const Level *level, LevelScale scale, GArray *problems,
                             Progress *progress)
{
    bool has_any = false;
    for (int i = 0; i < level_thing_count(level); i++)
        has_any |= thing_is_sought(level_thing(level, i));
    BspOptions options = bsp_options_default();
    options.progress = progress;
    g_autoptr(World) world = has_any ? world_compile(level, scale, options, NULL) : NULL;
    g_autoptr(Atlas) atlas = world ? atlas_new(world, progress, NULL) : NULL;
    g_autofree bool *missing = atlas ? course_find_unreachable(atlas, progress) : NULL;
    for (int i = 0; missing && i < level_thing_count(level); i++) {
        if (missing[i])
            g_array_append_vals(
                problems,
                &(Problem){PROBLEM_UNREACHABLE, .other = i, .at = level_thing(level, i)->at}, 1);
    }
}

static void find_missing_levels(const Level *level, const char *path, GArray *problems)
{
    g_autofree char *folder = g_path_get_dirname(path);
    for (int i = 0; i < level_thing_count(level); i++) {
        const Thing *exit = level_thing(level, i);
        if (exit->kind != THING_EXIT || !exit->text)
            continue;
        g_autofree char *next = g_build_filename(folder, exit->text, NULL);
        if (!g_file_test(next, G_FILE_TEST_IS_REGULAR))
            g_array_append_vals(problems, &(Problem){PROBLEM_NO_LEVEL, .other = i, .at = exit->at},
                                1);
    }
}

static int compare_problems(const void *one, const void *other)
{
    const Problem *a = one, *b = other;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->wall - b->wall;
}

GArray *problems_find(const Level *level, LevelScale scale, const char *path, Progress *progress)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(Problem));
    if (level->has_start)
        find_start_in_wall(level, scale.radius, problems);
    find_faults(level, problems);
    find_unreachable(level, scale, problems, progress);
    if (path)
        find_missing_levels(level, path, problems);
    find_overlaps(level, problems);
    if (!progress_is_cancelled(progress))
        find_gaps(level, WIDEST_GAP * scale.radius, problems, progress);
    g_array_sort(problems, compare_problems);
    return problems;
}

char *problem_describe(const Problem *problem, const Level *level)
{
    static const char *const unreachable[THING_KINDS] = {
        [THING_TREASURE] = N_("a treasure cannot be reached"),
        [THING_KEY] = N_("a key cannot be reached"),
        [THING_EXIT] = N_("an exit cannot be reached"),
        [THING_PLAYER] = N_("a player’s start cannot be reached")};
    int wall = level_index_of(level, problem->wall) + 1,
        other = level_index_of(level, problem->other) + 1;
    switch (problem->kind) {
    case PROBLEM_START_IN_WALL:
        return g_strdup_printf(_("the start is inside wall %d"), wall);
    case PROBLEM_FAULT:
        return g_strdup(problem_fault(problem, level)->text);
    case PROBLEM_UNREACHABLE:
        return g_strdup(_(unreachable[level_thing(level, problem->other)->kind]));
    case PROBLEM_NO_LEVEL:
        return g_strdup_printf(_("there is no “%s” beside this level for the exit"),
                               level_thing(level, problem->other)->text);
    case PROBLEM_GAP:
        return g_strdup_printf(_("wall %d just misses wall %d"), wall, other);
    case PROBLEM_OVERLAP:
        return g_strdup_printf(_("wall %d overlaps wall %d"), wall, other);
    default:
        return g_strdup_printf(_("wall %d duplicates wall %d"), wall, other);
    }
}

typedef struct {
    Level *level;
    GArray *removed; /* of WallId */
    GHashTable
        *next_parts; /* for a wall that a repair has split, the id of the part that follows */
} Repairer;

static WallId next_part(const Repairer *repairer, WallId id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(repairer->next_parts, GINT_TO_POINTER(id)));
}

/* The part of what was wall `id` that now has `at` on it, or NULL. */
static const Wall *find_part(const Repairer *repairer, WallId id, Point at)
{
    for (const Wall *part; (part = level_find(repairer->level, id)); id = next_part(repairer, id)) {
        if (segment_ends_at(&part->segment, at) || reshape_passes_through(&part->segment, at))
            return part;
    }
    return NULL;
}

static void weld(Repairer *repairer, WallId host, Point at)
{
    WallId second = reshape_weld_wall(repairer->level, host, at);
    if (!second)
        return;
    g_hash_table_insert(repairer->next_parts, GINT_TO_POINTER(second),
                        GINT_TO_POINTER(next_part(repairer, host)));
    g_hash_table_insert(repairer->next_parts, GINT_TO_POINTER(host), GINT_TO_POINTER(second));
}

static void repair(Repairer *repairer, const Problem *problem)
{
    const Wall *part = find_part(repairer, problem->wall, problem->at);
    const Wall *host =
        problem->kind == PROBLEM_GAP ? find_part(repairer, problem->other, problem->to) : NULL;
    if (!part || !segment_ends_at(&part->segment, problem->at) ||
        (problem->kind == PROBLEM_GAP && !host))
        return;
    Wall wall = *part;
    if (host)
        weld(repairer, host->id, problem->to);
    *segment_end_at(&wall.segment, problem->at) = problem->to;
    if (point_equal(wall.segment.a, wall.segment.b))
        g_array_append_val(repairer->removed, wall.id);
    else
        level_set_wall(repairer->level, wall);
}

static int compare_ids(const void *one, const void *other)
{
    return *(const WallId *)one - *(const WallId *)other;
}

/* Overlaps go first: closing a gap moves a wall off its line, and then it would cover nothing. */
void problems_repair(Level *level, const Problem *problems, int count)
{
    g_autoptr(GHashTable) next_parts = g_hash_table_new(NULL, NULL);
    for (int gaps = 0; gaps <= 1; gaps++) {
        g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(WallId));
        for (const Problem *problem = problems; problem < problems + count; problem++) {
            if (problem->repairable && problem->kind != PROBLEM_START_IN_WALL &&
                (problem->kind == PROBLEM_GAP) == gaps)
                repair(&(Repairer){level, removed, next_parts}, problem);
        }
        g_array_sort(removed, compare_ids);
        level_remove_walls(level, (const void *)removed->data, (int)removed->len);
    }
}
