#include "dedale/level/corners.h"
#include "dedale/level/pins.h"
#include "dedale/level/reshape.h"

typedef enum { NOT_CHOSEN, WAITING, KEPT, ABSORBED } Fate;

/* A corner that a join has straightened away. */
typedef struct {
    Point at;
    bool shared; /* a third wall ends there, and would be left with a crack if the run bent */
} Joint;

typedef struct {
    const Level *level;
    GArray *ends;
    guint8 *fates;  /* by id */
    WallId *heirs;  /* by id: what an absorbed wall is now part of */
    GArray *joints; /* of the run being joined */
    /* The slopes, against `base`, that the run may take from its first end and still hold them. */
    Segment base;
    double least_slope, most_slope;
    bool rigid; /* a joint is shared, so only the present line will do */
} Joiner;

/* `distance` is along the base, in millionths. */
static double slope_to(const Joiner *joiner, Point at, double *distance)
{
    Vec along = segment_vector(&joiner->base);
    double length = vec_length(along);
    *distance = vec_dot(along, point_to_vec(point_sub(at, joiner->base.a))) / length * COORD_UNIT;
    return (double)segment_area(&joiner->base, at) / (length * COORD_UNIT) / *distance;
}

static void hold_joint(Joiner *joiner, Joint joint)
{
    double distance, slope = slope_to(joiner, joint.at, &distance);
    joiner->least_slope = MAX(joiner->least_slope, slope - RESHAPE_ROUNDING / distance);
    joiner->most_slope = MIN(joiner->most_slope, slope + RESHAPE_ROUNDING / distance);
    joiner->rigid |= joint.shared;
}

static void begin_run(Joiner *joiner, Segment run)
{
    joiner->base = run;
    joiner->least_slope = -INFINITY;
    joiner->most_slope = INFINITY;
    for (guint i = 0; i < joiner->joints->len; i++)
        hold_joint(joiner, g_array_index(joiner->joints, Joint, i));
}

/* All the joints must hold, and not the last alone, or a gentle curve would become a chord. */
static bool may_extend(const Joiner *joiner, const Segment *run, Joint joint, Point far)
{
    if (!reshape_passes_through(&(Segment){run->a, far}, joint.at))
        return false;
    if (segment_side(run, far) == SIDE_ON)
        return true;
    double distance, slope = slope_to(joiner, far, &distance);
    return !joint.shared && !joiner->rigid && slope >= joiner->least_slope &&
           slope <= joiner->most_slope;
}

/* Absorbs one wall that goes on from the run's second end, if there is one. */
static bool extend(Joiner *joiner, Wall *wall)
{
    Segment *run = &wall->segment;
    int count;
    const WallEnd *ends = corners_find(joiner->ends, run->b, &count);
    Joint joint = {run->b, count > 2};
    for (int i = 0; i < count; i++) {
        const Wall *next = level_find(joiner->level, ends[i].wall);
        Point far = point_equal(next->segment.a, run->b) ? next->segment.b : next->segment.a;
        if (joiner->fates[next->id] == WAITING && wall_looks_like(next, wall) &&
            may_extend(joiner, run, joint, far)) {
            joiner->fates[next->id] = ABSORBED;
            joiner->heirs[next->id] = wall->id;
            g_array_append_val(joiner->joints, joint);
            hold_joint(joiner, joint);
            run->b = far;
            return true;
        }
    }
    return false;
}

static Wall join_run(Joiner *joiner, Wall wall)
{
    g_array_set_size(joiner->joints, 0);
    joiner->fates[wall.id] = KEPT;
    for (int end = 0; end < 2; end++) {
        begin_run(joiner, wall.segment);
        while (extend(joiner, &wall))
            continue;
        wall = wall_reversed(wall);
    }
    return wall;
}

static bool inherit_pin(WallId *wall, const void *data)
{
    const Joiner *joiner = data;
    WallId old = *wall;
    if (!joiner->heirs[old])
        return false;
    *wall = joiner->heirs[old];
    return !segment_agrees(&level_find(joiner->level, old)->segment,
                           &level_find(joiner->level, *wall)->segment);
}

int reshape_join(Level *level, const WallId *ids, int count)
{
    g_autoptr(Level) before = level_copy(level);
    g_autofree guint8 *fates = g_new0(guint8, (guint)level->next_id);
    g_autofree WallId *heirs = g_new0(WallId, (guint)level->next_id);
    Box bounds = box_empty();
    for (int i = 0; i < count; i++) {
        fates[ids[i]] = WAITING;
        bounds = box_union(bounds, segment_box(&level_find(level, ids[i])->segment));
    }
    g_autoptr(GArray) ends = corners_list(level, bounds);
    g_autoptr(GArray) joints = g_array_new(FALSE, FALSE, sizeof(Joint));
    g_autoptr(GArray) absorbed = g_array_new(FALSE, FALSE, sizeof(WallId));
    for (int i = 0; i < count; i++) {
        if (fates[ids[i]] == ABSORBED)
            g_array_append_val(absorbed, ids[i]);
        else
            level_set_wall(level, join_run(&(Joiner){.level = before,
                                                     .ends = ends,
                                                     .fates = fates,
                                                     .heirs = heirs,
                                                     .joints = joints},
                                           *level_find(before, ids[i])));
    }
    pins_change_walls(level, inherit_pin, &(Joiner){.level = before, .heirs = heirs});
    level_remove_walls(level, (const void *)absorbed->data, (int)absorbed->len);
    return (int)absorbed->len;
}
