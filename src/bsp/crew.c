#include "crew.h"

#include "dedale/geom/order.h"

/* With fewer walls, starting a thread takes longer than it saves. */
enum { FEWEST_FOR_THREADS = 2000 };

void crew_start(Crew *crew, const Segment *walls, int wall_count, BspOptions options)
{
    int threads = options.threads > 0 ? options.threads : (int)g_get_num_processors();
    *crew = (Crew){.options = options,
                   .walls = walls,
                   .wall_count = wall_count,
                   .threads = wall_count < FEWEST_FOR_THREADS ? 1 : threads,
                   .fragments = wall_count};
    crew->dividers = g_new(Divider, (guint)crew->threads);
    for (int i = 0; i < crew->threads; i++)
        crew->dividers[i] = divider_new();
}

void crew_clear(Crew *crew)
{
    for (int i = 0; i < crew->threads; i++)
        divider_clear(&crew->dividers[i]);
    g_free(crew->dividers);
}

Pile *crew_pile(const Crew *crew)
{
    g_autofree int *order = heuristic_keeps_order(crew->options.heuristic)
                                ? NULL
                                : order_by_place(crew->walls, crew->wall_count);
    Pile *pile = pile_new(crew->wall_count);
    for (int i = 0; i < crew->wall_count; i++) {
        Piece piece = piece_of_wall(&crew->walls[order ? order[i] : i]);
        pile_add(pile, &piece);
    }
    pile_index(pile);
    return pile;
}

void crew_begin_stage(Crew *crew, int64_t total, double to)
{
    crew->stage_from = crew->stage_to;
    crew->stage_to = to;
    crew->done = 0;
    crew->total = total;
}

void crew_report(Crew *crew, int64_t done)
{
    done += atomic_fetch_add_explicit(&crew->done, done, memory_order_relaxed);
    double share = (double)done / (double)crew->total;
    progress_report(crew->options.progress,
                    crew->stage_from + (crew->stage_to - crew->stage_from) * share);
}
