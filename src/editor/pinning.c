/* Walls by their labels: finding one, and pinning one as a node's splitter. */
#include "dedale/editor/editor.h"

#include "dedale/base/words.h"
#include "dedale/level/pins.h"

static bool read_label(const Editor *editor, const char *label, Spot *spot, GError **error)
{
    const Level *level = editor->world->level;
    char *letters;
    guint64 number = g_ascii_strtoull(label, &letters, 10);
    if (level != editor_level(editor))
        return error_set(error, DEDALE_ERROR_INPUT, "The tree is not ready yet.");
    if (number < 1 || number > (guint64)level->wall_count || strlen(letters) > 4 ||
        letters[strspn(letters, "abcdefghijklmnopqrstuvwxyz")])
        return error_set(error, DEDALE_ERROR_INPUT,
                         "There is no wall “%s”: they are numbered from 1 to %d.", label,
                         level->wall_count);
    *spot = (Spot){level_wall(level, (int)number - 1)->id, 0};
    for (; *letters; letters++)
        spot->part = spot->part * 26 + *letters - 'a' + 1;
    int parts;
    bsp_tree_fragments_of(editor->world->tree, (int)number - 1, &parts);
    if (spot->part > (parts > 1 ? parts : 0))
        return error_set(error, DEDALE_ERROR_INPUT, "This tree has no fragment %s.", label);
    spot->part = MAX(spot->part - 1, 0);
    return true;
}

/* The edges of regions are numbered after the walls. */
static bool find_edge(Editor *editor, const char *label, GError **error)
{
    const BspTree *tree = editor->world->tree;
    guint64 number = g_ascii_strtoull(label + 1, NULL, 10);
    int count = 0;
    const int *parts =
        number > (guint64)editor->world->level->wall_count && number <= (guint64)tree->segment_count
            ? bsp_tree_fragments_of(tree, (int)number - 1, &count)
            : NULL;
    for (int i = 0; i < count; i++) {
        const BspFragment *fragment = &tree->fragments[parts[i]];
        if (g_str_has_prefix(bsp_fragment_label(fragment).text, label)) {
            lesson_inspect(editor, fragment->node);
            editor_show(editor, box_between(fragment->from, fragment->to));
            return true;
        }
    }
    return error_set(error, DEDALE_ERROR_INPUT, "This tree has no fragment %s.", label);
}

bool lesson_find(Editor *editor, const char *label, GError **error)
{
    if (label[0] == 'e')
        return find_edge(editor, label, error);
    Spot spot = {0};
    if (!read_label(editor, label, &spot, error))
        return false;
    int index = spot_fragment(editor->world, spot);
    const BspFragment *fragment = &editor->world->tree->fragments[index];
    if (editor->lesson.kind == LESSON_BUILD)
        lesson_inspect(editor, fragment->node);
    editor_select(editor, spot_of_fragment(editor->world, index), false);
    editor_show(editor, box_between(fragment->from, fragment->to));
    return true;
}

/* The wall's fragment in a node's region, or BSP_NONE. */
static int part_under(const World *world, WallId wall, int node)
{
    int count;
    const int *parts =
        bsp_tree_fragments_of(world->tree, level_index_of(world->level, wall), &count);
    for (int i = 0; i < count; i++) {
        if (bsp_tree_is_under(world->tree, world->tree->fragments[parts[i]].node, node))
            return parts[i];
    }
    return BSP_NONE;
}

/* From a side of a wall to that side of the node that it lies on, or the other way. */
static Side convert_side(const Wall *wall, const BspNode *node, Side side)
{
    return segment_agrees(&wall->segment, &node->line) ? side : side_opposite(side);
}

/* Fills all of the path but its last step. */
static bool trace_path(const World *world, int target, PinStep *path, GError **error)
{
    const BspTree *tree = world->tree;
    for (int node = 0; node != target; path++) {
        const BspNode *above = &tree->nodes[node];
        if (bsp_node_is_invented(above) || above->splitter >= world->level->wall_count)
            return error_set(error, DEDALE_ERROR_INPUT,
                             "A node under a line that is no wall’s cannot be pinned.");
        const Wall *wall = level_wall(world->level, above->splitter);
        Side side = above->front != BSP_NONE && bsp_tree_is_under(tree, target, above->front)
                        ? SIDE_FRONT
                        : SIDE_BACK;
        *path = (PinStep){wall->id, convert_side(wall, above, side)};
        node = bsp_node_child(above, side);
    }
    return true;
}

bool lesson_pin(Editor *editor, const char *label, GError **error)
{
    gesture_cancel(editor);
    const World *world = editor->world;
    int node = lesson_inspected_node(editor);
    Spot spot = {0};
    if (node == BSP_NONE || world->level != editor_level(editor))
        return error_set(error, DEDALE_ERROR_INPUT, "Select a node of a finished tree first.");
    if (label && label[0] == 'e')
        return error_set(error, DEDALE_ERROR_INPUT, "Only a wall can be pinned, and not an edge.");
    if (label && !read_label(editor, label, &spot, error))
        return false;
    if (label && part_under(world, spot.wall, node) == BSP_NONE)
        return error_set(error, DEDALE_ERROR_INPUT,
                         "Wall %s is not in this node’s region: pin it higher up.", label);
    int depth = world->tree->nodes[node].depth;
    g_autofree PinStep *path = g_new0(PinStep, (guint)depth);
    if (!trace_path(world, node, path, error))
        return false;
    path[depth - 1].wall = spot.wall;
    Level *level = level_copy(world->level);
    pins_set(level, path, depth);
    g_clear_pointer(&editor->way_to_inspect, g_array_unref);
    editor->way_to_inspect =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PinStep)), path, (guint)depth - 1);
    editor_commit(editor, level, label ? N_("Pin") : N_("Unpin"));
    return true;
}

void lesson_return_to_pin(Editor *editor)
{
    g_autoptr(GArray) way = g_steal_pointer(&editor->way_to_inspect);
    const World *world = editor->world;
    int node = way && world->tree->node_count > 0 ? 0 : BSP_NONE;
    for (guint i = 0; node != BSP_NONE && i < way->len; i++) {
        PinStep step = g_array_index(way, PinStep, i);
        const Wall *wall = level_find(world->level, step.wall);
        const BspNode *above = &world->tree->nodes[node];
        node = wall ? bsp_node_child(above, convert_side(wall, above, step.side)) : BSP_NONE;
    }
    if (node != BSP_NONE)
        lesson_inspect(editor, node);
}

void lesson_unpin_all(Editor *editor)
{
    gesture_cancel(editor);
    Level *level = level_copy(editor_level(editor));
    pins_clear(level);
    editor_commit(editor, level, N_("Unpin All"));
}
