#include "dedale/game/machinery.h"

/* In heights of a wall, and seconds. */
#define DOOR_REACH 0.7
#define LIFT_REACH 0.6
#define DOOR_SECONDS 0.4
#define LIFT_SPEED 1.2

enum { DOOR_WAIT = 45, LIFT_WAIT = 36 };

Machinery machinery_new(const World *world)
{
    guint count = world->movers->len;
    return (Machinery){(int)count, g_new0(double, count), g_new0(Drive, count), false};
}

void machinery_clear(Machinery *machinery)
{
    g_clear_pointer(&machinery->progress, g_free);
    g_clear_pointer(&machinery->drives, g_free);
}

static Box reach_of(const World *world, const Mover *mover)
{
    return box_grow(mover->box,
                    (mover->kind == MOVES_DOOR ? DOOR_REACH : LIFT_REACH) * world->scale.height);
}

/* One mover, and those who are within its reach. */
typedef struct {
    Stage stage;
    int index;
    Drive *drive;
    double *progress;
    const GPtrArray *near; /* of Visitor */
} Turn;

/* Once it is open, anyone holds it so. */
static void drive_door(const Turn *turn)
{
    const Mover *door = world_mover(turn->stage.world, turn->index);
    bool is_open = *turn->progress > 0, wanted = is_open && door->is_secret;
    for (guint i = 0; i < turn->near->len; i++) {
        Visitor *visitor = turn->near->pdata[i];
        bool has_key = (visitor->keys | 1U) >> door->key & 1,
             asks = visitor->uses || !door->is_secret;
        wanted |= is_open || (has_key && asks);
        visitor->lacks = !is_open && !has_key && asks ? door->key : visitor->lacks;
    }
    turn->drive->wait = wanted ? DOOR_WAIT : MAX(turn->drive->wait - 1, 0);
    turn->drive->is_bound_out = turn->drive->wait > 0;
}

/* It takes its rider to the other end, and comes for someone who waits there. */
static void drive_lift(const Turn *turn)
{
    const World *world = turn->stage.world;
    const Mover *lift = world_mover(world, turn->index);
    Drive *drive = turn->drive;
    double here = lift->z + drive->is_bound_out * lift->travel,
           there = lift->z + !drive->is_bound_out * lift->travel;
    bool ridden = false, wanted = false, kept = false;
    for (guint i = 0; i < turn->near->len; i++) {
        const Visitor *visitor = turn->near->pdata[i];
        const Body *body = &visitor->body;
        drive->has_served &= !visitor->uses || *turn->progress != drive->is_bound_out;
        ridden |= body_footing(&turn->stage, body).mover == turn->index;
        wanted |= !body->airborne && fabs(body->z - there) < fabs(body->z - here);
        kept |= fabs(body->z - here) <= fabs(body->z - there);
    }
    drive->has_served &= ridden;
    bool due = ridden ? !drive->has_served : wanted && !kept;
    drive->wait =
        due && *turn->progress == drive->is_bound_out ? drive->wait + (ridden ? 1 : 4) : 0;
    if (drive->wait >= LIFT_WAIT)
        *drive = (Drive){!drive->is_bound_out, ridden, 0};
}

static bool all_fit(const Turn *turn)
{
    for (guint i = 0; i < turn->near->len; i++) {
        const Body *body = &((const Visitor *)turn->near->pdata[i])->body;
        Footing footing = body_footing(&turn->stage, body);
        if (footing.mover == turn->index && !body_fits(turn->stage.world, body, footing))
            return false;
    }
    return true;
}

/* Returns whether it is still at work. */
static bool take_turn(const Turn *turn)
{
    const World *world = turn->stage.world;
    const Mover *mover = world_mover(world, turn->index);
    bool is_door = mover->kind == MOVES_DOOR;
    (is_door ? drive_door : drive_lift)(turn);
    double seconds =
        is_door ? DOOR_SECONDS : fabs(mover->travel) / world->scale.height / LIFT_SPEED;
    double before = *turn->progress, step = 1 / MAX(seconds * GAME_TICKS_PER_SECOND, 1);
    *turn->progress = CLAMP(before + (turn->drive->is_bound_out ? step : -step), 0, 1);
    if (!is_door && (*turn->progress - before) * mover->travel > 0 && !all_fit(turn)) {
        *turn->progress = before;
        *turn->drive = (Drive){.is_bound_out = !turn->drive->is_bound_out};
        return true;
    }
    return *turn->progress != before ||
           (turn->drive->wait > 0 && !(is_door && turn->drive->wait == DOOR_WAIT));
}

static int compare_visitors(const void *one, const void *other)
{
    double a = (*(Visitor *const *)one)->body.at.x, b = (*(Visitor *const *)other)->body.at.x;
    return (a > b) - (a < b);
}

/* `all` are in order of x. */
static void find_near(const GPtrArray *all, Box reach, GPtrArray *near)
{
    Visitor *const *visitors = (Visitor *const *)all->pdata;
    guint first = 0;
    for (guint end = all->len; first < end;) {
        guint middle = (first + end) / 2;
        if (visitors[middle]->body.at.x < reach.min.x)
            first = middle + 1;
        else
            end = middle;
    }
    near->len = 0;
    for (guint i = first; i < all->len && visitors[i]->body.at.x <= reach.max.x; i++) {
        if (box_contains(reach, visitors[i]->body.at))
            g_ptr_array_add(near, visitors[i]);
    }
}

void machinery_tick(Machinery *machinery, const World *world, Visitor *visitors, int count)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new(), near = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(all, &visitors[i]);
    g_ptr_array_sort(all, compare_visitors);
    machinery->is_busy = false;
    for (int i = 0; i < machinery->count; i++) {
        find_near(all, reach_of(world, world_mover(world, i)), near);
        machinery->is_busy |=
            take_turn(&(Turn){machinery_stage(machinery, world, 0), i, &machinery->drives[i],
                              &machinery->progress[i], near});
    }
}

void machinery_settle(Machinery *machinery, const World *world, Vec at, double z)
{
    for (int i = 0; i < machinery->count; i++) {
        const Mover *mover = world_mover(world, i);
        bool is_door = mover->kind == MOVES_DOOR;
        bool near =
            !mover->is_secret && box_contains(is_door ? reach_of(world, mover) : mover->box, at);
        double share =
            is_door || mover->travel == 0 ? 1 : CLAMP((z - mover->z) / mover->travel, 0, 1);
        machinery->progress[i] = near ? share : 0;
        machinery->drives[i] = (Drive){machinery->progress[i] >= 0.5, near && !is_door,
                                       near && is_door ? DOOR_WAIT : 0};
    }
}
