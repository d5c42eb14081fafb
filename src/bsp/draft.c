#include "draft.h"

Draft *draft_new(Arena *arena, const Segment *line, const Stretch *stretches, int count)
{
    Draft *node = arena_allocate(arena, sizeof(Draft) + sizeof(Stretch) * (size_t)count);
    *node = (Draft){.line = line, .count = count};
    for (int i = 0; i < count; i++)
        node->stretches[i] = stretches[i];
    return node;
}

GPtrArray *draft_list(Draft *top)
{
    GPtrArray *nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, top);
    for (guint i = 0; i < nodes->len; i++) {
        const Draft *node = nodes->pdata[i];
        if (node->front)
            g_ptr_array_add(nodes, node->front);
        if (node->back)
            g_ptr_array_add(nodes, node->back);
    }
    return nodes;
}

/* The copy's children are still the original's. */
static Draft *copy_node(const Draft *node, Arena *arena, GPtrArray *unfinished)
{
    if (!node)
        return NULL;
    Draft *copy = draft_new(arena, node->line, node->stretches, node->count);
    *copy = *node;
    g_ptr_array_add(unfinished, copy);
    return copy;
}

Draft *draft_copy(const Draft *top, Arena *arena)
{
    g_autoptr(GPtrArray) unfinished = g_ptr_array_new();
    Draft *copy = copy_node(top, arena, unfinished);
    while (unfinished->len > 0) {
        Draft *node = unfinished->pdata[--unfinished->len];
        node->front = copy_node(node->front, arena, unfinished);
        node->back = copy_node(node->back, arena, unfinished);
    }
    return copy;
}

void draft_add_children(Draft *node)
{
    node->splits = node->cuts + (node->front ? node->front->splits : 0) +
                   (node->back ? node->back->splits : 0);
}

void draft_add_up(Draft *top)
{
    g_autoptr(GPtrArray) nodes = draft_list(top);
    for (guint i = nodes->len; i-- > 0;)
        draft_add_children(nodes->pdata[i]);
}

const Stretch *draft_find(const Draft *node, const Segment *wall)
{
    for (int i = 0; i < node->count; i++) {
        if (node->stretches[i].wall == wall)
            return &node->stretches[i];
    }
    return NULL;
}
