#include "memo.h"

#include "dedale/base/random.h"

enum { FIRST_CAPACITY = 256 };

static uint64_t stir(uint64_t bits, const void *pointer)
{
    return random_next(&(Random){bits + (uintptr_t)pointer});
}

/* Sums, so that the order of the pieces does not matter. It is never zero, which marks a free
 * entry. */
Fingerprint fingerprint_of(const Pile *pile)
{
    Fingerprint sum = {0, 0};
    for (int group = 0; group * GROUP_SIZE < pile->slots; group++) {
        FOR_EACH_BIT(lane, pile->tiers[0][group].live) {
            Stretch stretch = pile->pieces[group * GROUP_SIZE + (int)lane].exact;
            uint64_t bits = stir(0, stretch.wall);
            if (stretch.from_cut || stretch.to_cut)
                bits = stir(stir(bits, stretch.from_cut), stretch.to_cut);
            sum.high += bits;
            sum.low += stir(bits, NULL);
        }
    }
    sum.low |= 1;
    return sum;
}

/* Open addressing: a GHashTable would allocate each of a million keys on its own. */
static MemoEntry *place_for(const Memo *memo, Fingerprint key)
{
    for (size_t i = key.high;; i++) {
        MemoEntry *entry = &memo->entries[i & (memo->capacity - 1)];
        if (entry->key.low == 0 || (entry->key.low == key.low && entry->key.high == key.high))
            return entry;
    }
}

static void enlarge(Memo *memo)
{
    Memo old = *memo;
    memo->capacity = MAX(2 * old.capacity, FIRST_CAPACITY);
    memo->entries = g_new0(MemoEntry, memo->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].key.low != 0)
            *place_for(memo, old.entries[i].key) = old.entries[i];
    }
    g_free(old.entries);
}

MemoEntry *memo_find(Memo *memo, Fingerprint key)
{
    if (2 * memo->count >= memo->capacity)
        enlarge(memo);
    MemoEntry *entry = place_for(memo, key);
    memo->count += entry->key.low == 0;
    entry->key = key;
    return entry;
}

void memo_clear(Memo *memo)
{
    g_free(memo->entries);
    *memo = (Memo){0};
}
