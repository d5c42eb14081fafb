#include "dedale/level/level.h"

#include "dedale/base/memory.h"
#include "dedale/level/looks.h"
#include "dedale/level/pins.h"
#include "dedale/level/things.h"

#include <string.h>

enum { CHUNK_IDS = 256 };

/* What is left of the walls whose ids share a quotient by CHUNK_IDS. Levels share chunks. */
struct WallChunk {
    gatomicrefcount owners;
    int count;
    Box bounds; /* holds them all, perhaps loosely */
    Wall walls[CHUNK_IDS];
};

typedef struct {
    WallChunk *chunk;
    int first_index;
} Shelf;

static Shelf *shelf_at(const Level *level, guint place)
{
    return &g_array_index(level->shelves, Shelf, place);
}

static void clear_shelf(void *data)
{
    Shelf *shelf = data;
    if (g_atomic_ref_count_dec(&shelf->chunk->owners))
        g_free(shelf->chunk);
}

static void clear_remark(void *data)
{
    g_free(((Remark *)data)->text);
}

static void clear_fault(void *data)
{
    g_free(((Fault *)data)->text);
}

Level *level_new(void)
{
    Level *level = g_atomic_rc_box_new0(Level);
    level->next_id = 1;
    level->pins = g_array_new(FALSE, FALSE, sizeof(Pin));
    level->remarks = g_array_new(FALSE, FALSE, sizeof(Remark));
    level->shelves = g_array_new(FALSE, FALSE, sizeof(Shelf));
    g_array_set_clear_func(level->remarks, clear_remark);
    g_array_set_clear_func(level->shelves, clear_shelf);
    level->faults = g_array_new(FALSE, FALSE, sizeof(Fault));
    g_array_set_clear_func(level->faults, clear_fault);
    level->things = g_array_new(FALSE, FALSE, sizeof(Thing));
    level->stops = g_array_new(FALSE, FALSE, sizeof(Point));
    looks_begin(level);
    relief_begin(level);
    return level;
}

Level *level_copy(const Level *level)
{
    Level *copy = g_atomic_rc_box_new(Level);
    *copy = *level;
    copy->remarks = g_array_ref(level->remarks);
    copy->faults = g_array_ref(level->faults);
    copy->owned = 0;
    copy->details = g_array_ref(level->details);
    copy->regions = g_array_ref(level->regions);
    copy->pins = g_array_ref(level->pins);
    copy->assets = g_ptr_array_ref(level->assets);
    copy->things = g_array_ref(level->things);
    copy->stops = g_array_ref(level->stops);
    copy->shelves = g_array_copy(level->shelves);
    g_array_set_clear_func(copy->shelves, clear_shelf);
    for (guint i = 0; i < copy->shelves->len; i++)
        g_atomic_ref_count_inc(&shelf_at(copy, i)->chunk->owners);
    return copy;
}

bool level_own(Level *level, GArray **array, unsigned which)
{
    if (level->owned & which)
        return false;
    g_autoptr(GArray) shared = *array;
    *array = g_array_sized_new(FALSE, FALSE, g_array_get_element_size(shared), shared->len);
    g_array_append_vals(*array, shared->data, shared->len);
    level->owned |= which;
    return true;
}

Level *level_ref(const Level *level)
{
    return g_atomic_rc_box_acquire((Level *)level);
}

static void clear_level(void *data)
{
    Level *level = data;
    g_array_unref(level->remarks);
    g_array_unref(level->faults);
    g_array_unref(level->details);
    g_array_unref(level->regions);
    g_array_unref(level->pins);
    g_ptr_array_unref(level->assets);
    g_array_unref(level->things);
    g_array_unref(level->stops);
    g_array_unref(level->shelves);
}

void level_unref(Level *level)
{
    g_atomic_rc_box_release_full(level, clear_level);
}

static WallChunk *chunk_new(void)
{
    WallChunk *chunk = g_new(WallChunk, 1);
    g_atomic_ref_count_init(&chunk->owners);
    chunk->count = 0;
    chunk->bounds = box_empty();
    return chunk;
}

static void chunk_put(WallChunk *chunk, int place, Wall wall)
{
    chunk->walls[place] = wall;
    chunk->bounds = box_union(chunk->bounds, segment_box(&wall.segment));
}

/* The chunk for `id`, copied first if another level shares it. */
static WallChunk *own_chunk(Level *level, WallId id)
{
    Shelf *shelf = shelf_at(level, (guint)id / CHUNK_IDS);
    if (!g_atomic_ref_count_compare(&shelf->chunk->owners, 1)) {
        WallChunk *copy = chunk_new();
        for (; copy->count < shelf->chunk->count; copy->count++)
            chunk_put(copy, copy->count, shelf->chunk->walls[copy->count]);
        clear_shelf(shelf);
        shelf->chunk = copy;
    }
    return shelf->chunk;
}

/* Where `id` is in its chunk, or -1. Removals only ever move a wall towards the beginning. */
static int place_in_chunk(const WallChunk *chunk, WallId id)
{
    int place = MIN(id % CHUNK_IDS, chunk->count - 1);
    while (place >= 0 && chunk->walls[place].id > id)
        place--;
    return place >= 0 && chunk->walls[place].id == id ? place : -1;
}

WallId level_add_wall(Level *level, Segment segment, Colour colour)
{
    return level_add_wall_like(level, segment, (Wall){.colour = colour});
}

WallId level_add_wall_like(Level *level, Segment segment, Wall model)
{
    WallId id = model.id = level->next_id++;
    model.segment = segment;
    if ((guint)id / CHUNK_IDS == level->shelves->len) {
        Shelf shelf = {chunk_new(), level->wall_count};
        g_array_append_val(level->shelves, shelf);
    }
    WallChunk *chunk = own_chunk(level, id);
    chunk_put(chunk, chunk->count++, model);
    level->wall_count++;
    return id;
}

void level_set_wall(Level *level, Wall wall)
{
    WallChunk *chunk = own_chunk(level, wall.id);
    int place = place_in_chunk(chunk, wall.id);
    g_return_if_fail(place >= 0);
    chunk_put(chunk, place, wall);
}

void level_remove_walls(Level *level, const WallId *ids, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        WallChunk *chunk = own_chunk(level, ids[i]);
        int place = place_in_chunk(chunk, ids[i]);
        if (place >= 0)
            memmove(&chunk->walls[place], &chunk->walls[place + 1],
                    sizeof(Wall) * (size_t)(--chunk->count - place));
    }
    level->wall_count = 0;
    for (guint i = 0; i < level->shelves->len; i++) {
        shelf_at(level, i)->first_index = level->wall_count;
        level->wall_count += shelf_at(level, i)->chunk->count;
    }
}

const Wall *level_wall(const Level *level, int index)
{
    guint low = 0, high = level->shelves->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (shelf_at(level, middle)->first_index <= index)
            low = middle;
        else
            high = middle;
    }
    const Shelf *shelf = shelf_at(level, low);
    return &shelf->chunk->walls[index - shelf->first_index];
}

int level_index_of(const Level *level, WallId id)
{
    if (id < 1 || id >= level->next_id)
        return -1;
    const Shelf *shelf = shelf_at(level, (guint)id / CHUNK_IDS);
    int place = place_in_chunk(shelf->chunk, id);
    return place < 0 ? -1 : shelf->first_index + place;
}

const Wall *level_find(const Level *level, WallId id)
{
    int index = level_index_of(level, id);
    if (index < 0)
        return NULL;
    const Shelf *shelf = shelf_at(level, (guint)id / CHUNK_IDS);
    return &shelf->chunk->walls[index - shelf->first_index];
}

static Point corner_in_range(Vec corner)
{
    const double limit = coord_to_units(COORD_LIMIT);
    return point_from_vec((Vec){CLAMP(corner.x, -limit, limit), CLAMP(corner.y, -limit, limit)});
}

WallCursor level_walls_near(const Level *level, Box box)
{
    return (WallCursor){.level = level,
                        .box = box,
                        .low = corner_in_range(box.min),
                        .high = corner_in_range(box.max)};
}

WallCursor level_walls(const Level *level)
{
    return level_walls_near(level, box_around((Vec){0, 0}, INFINITY));
}

bool wall_cursor_next_run(WallCursor *cursor)
{
    while (cursor->next_shelf < cursor->level->shelves->len) {
        const Shelf *shelf = shelf_at(cursor->level, cursor->next_shelf++);
        if (shelf->chunk->count > 0 && box_overlaps(shelf->chunk->bounds, cursor->box)) {
            cursor->wall = shelf->chunk->walls;
            cursor->last_of_run = &shelf->chunk->walls[shelf->chunk->count - 1];
            cursor->index = shelf->first_index;
            return true;
        }
    }
    return false;
}

Box level_bounds(const Level *level)
{
    Box bounds = box_empty();
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
        bounds = box_union(bounds, segment_box(&at.wall->segment));
    for (int i = 0; i < level_region_count(level); i++)
        bounds = box_union(bounds, region_bounds(level_region(level, i)));
    return bounds;
}

bool level_shares_walls(const Level *one, const Level *other)
{
    bool same = one->shelves->len == other->shelves->len;
    for (guint i = 0; same && i < one->shelves->len; i++)
        same = shelf_at(one, i)->chunk == shelf_at(other, i)->chunk;
    return same;
}

bool level_has_colours(const Level *level)
{
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        if (at.wall->colour != COLOUR_UNSAID)
            return true;
    }
    return false;
}

Segment *level_segments(const Level *level)
{
    Segment *segments = memory_new(Segment, level->wall_count);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
        segments[at.index] = at.wall->segment;
    return segments;
}
