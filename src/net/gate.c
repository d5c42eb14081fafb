#include "gate.h"

#include "dedale/net/server.h"

#include <sys/random.h>

enum {
    FIRST_WAIT = G_USEC_PER_SEC / 2,
    MOST_DOUBLINGS = 4,
    FORGOTTEN_AFTER = 600 * G_USEC_PER_SEC
};

Verdict gate_try(Gate *gate, guint32 address, const char *code, gint64 now)
{
    __typeof__(gate->queues[0]) *queue = &gate->queues[(address * 0x9e3779b1U >> 24) % GATE_QUEUES];
    if (now < queue->next_try)
        return VERDICT_WAIT;
    if (g_ascii_strcasecmp(code, gate->code) == 0)
        return VERDICT_RIGHT;
    queue->wrong = now - queue->next_try > FORGOTTEN_AFTER ? 0 : queue->wrong;
    queue->next_try = now + ((gint64)FIRST_WAIT << queue->wrong);
    queue->wrong = MIN(queue->wrong + 1, MOST_DOUBLINGS);
    return VERDICT_WRONG;
}

/* Syllables, which can be said across a room. */
ShortText server_make_code(void)
{
    static const char consonants[] = "bdfghjklmnprstvz", vowels[] = "aeiu";
    guint8 chance[6];
    if (getentropy(chance, sizeof chance) != 0)
        g_error("the system gives no random numbers");
    ShortText code = {""};
    for (size_t i = 0; i < sizeof chance; i++)
        g_strlcat(code.text,
                  (char[]){consonants[chance[i] % 16], vowels[chance[i] / 16 % 4],
                           i == 2 ? '-' : '\0', '\0'},
                  sizeof code.text);
    return code;
}
