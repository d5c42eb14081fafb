#include "dedale/level/pins.h"

/* Copies of a level share their pins until one changes them. */
static GArray *own_pins(Level *level)
{
    GArray *shared = level->pins;
    level->pins = g_array_copy(shared);
    g_array_unref(shared);
    return level->pins;
}

void pins_set(Level *level, const PinStep *path, int length)
{
    GArray *pins = own_pins(level);
    for (int step = 0, parent = PIN_NONE; step < length; step++) {
        int root = pins->len > 0 ? 0 : PIN_NONE, *link = &root;
        if (parent != PIN_NONE) {
            Pin *above = &g_array_index(pins, Pin, parent);
            link = path[step - 1].side == SIDE_FRONT ? &above->front : &above->back;
        }
        if (*link != PIN_NONE && pins_at(level, *link)->wall == path[step].wall) {
            parent = *link;
            continue;
        }
        if (step == 0)
            g_array_set_size(pins, 0);
        parent = *link = path[step].wall ? (int)pins->len : PIN_NONE;
        if (path[step].wall)
            g_array_append_vals(pins, &(Pin){path[step].wall, PIN_NONE, PIN_NONE}, 1);
    }
}

void pins_clear(Level *level)
{
    pins_set(level, &(PinStep){0}, 1);
}

void pins_change_walls(Level *level, bool (*change)(WallId *wall, const void *data),
                       const void *data)
{
    own_pins(level);
    for (guint i = 0; i < level->pins->len; i++) {
        Pin *pin = &g_array_index(level->pins, Pin, i);
        if (change(&pin->wall, data))
            *pin = (Pin){pin->wall, pin->back, pin->front};
    }
}

typedef struct {
    int pin, depth;
    Side side; /* of its parent */
} Branch;

static bool push(GArray *branches, const Level *level, Branch branch)
{
    bool alive = branch.pin != PIN_NONE && level_find(level, pins_at(level, branch.pin)->wall);
    if (alive)
        g_array_append_val(branches, branch);
    return alive;
}

void pins_for_each_path(const Level *level,
                        void (*visit)(const PinStep *path, int length, void *data), void *data)
{
    g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(Branch));
    g_autofree PinStep *path = g_new(PinStep, level->pins->len + 1);
    push(branches, level, (Branch){level->pins->len > 0 ? 0 : PIN_NONE, 0, SIDE_ON});
    while (branches->len > 0) {
        Branch branch = g_array_index(branches, Branch, --branches->len);
        const Pin *pin = pins_at(level, branch.pin);
        if (branch.depth > 0)
            path[branch.depth - 1].side = branch.side;
        path[branch.depth] = (PinStep){pin->wall, SIDE_ON};
        bool back = push(branches, level, (Branch){pin->back, branch.depth + 1, SIDE_BACK});
        bool front = push(branches, level, (Branch){pin->front, branch.depth + 1, SIDE_FRONT});
        if (!front && !back)
            visit(path, branch.depth + 1, data);
    }
}
