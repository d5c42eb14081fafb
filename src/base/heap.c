#include "dedale/base/heap.h"

Heap heap_new(void)
{
    return (Heap){g_array_new(FALSE, FALSE, sizeof(HeapItem))};
}

void heap_clear(Heap *heap)
{
    g_clear_pointer(&heap->items, g_array_unref);
}

void heap_push(Heap *heap, HeapItem item)
{
    HeapItem *items = (void *)g_array_append_val(heap->items, item)->data;
    guint place = heap->items->len - 1;
    for (; place > 0 && items[(place - 1) / 2].rank > item.rank; place = (place - 1) / 2)
        items[place] = items[(place - 1) / 2];
    items[place] = item;
}

bool heap_pop(Heap *heap, HeapItem *item)
{
    if (heap->items->len == 0)
        return false;
    HeapItem *items = (void *)heap->items->data;
    guint count = --heap->items->len, place = 0;
    *item = items[0];
    for (guint child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && items[child + 1].rank < items[child].rank;
        if (items[child].rank >= items[count].rank)
            break;
        items[place] = items[child];
    }
    items[place] = items[count];
    return true;
}
