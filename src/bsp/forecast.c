#include "forecast.h"

#include "dedale/base/numbers.h"
#include "dedale/base/random.h"

enum { FIRST_SAMPLES = 32, SAMPLES = 128, FIRST_LOOK = 4096 };

/* Where two walls cross, one of them must be cut: half a split for each. Crossings at one point
 * count once, and walls that lie on top of each other share theirs. */
static double splits_due_to(const Segment *wall, const Segment *walls, int count, int stride)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(double));
    int on_its_line = 0;
    for (int i = 0; i < count; i += stride) {
        on_its_line +=
            segment_side(wall, walls[i].a) == SIDE_ON && segment_side(wall, walls[i].b) == SIDE_ON;
        if (segment_crosses(wall, &walls[i])) {
            double place = segment_crossing_share(wall, &walls[i]);
            g_array_append_val(places, place);
        }
    }
    if (places->len == 0)
        return 0;
    double *sorted = &g_array_index(places, double, 0);
    numbers_sort(sorted, (int)places->len);
    int distinct = 1;
    for (guint i = 1; i < places->len; i++)
        distinct += sorted[i] - sorted[i - 1] > 1e-12;
    return (double)distinct * stride / 2 / MAX(on_its_line, 1);
}

/* The top quarter of the sample counts for no more than the rest, as it may be a few giant walls.
 */
static double estimate(const Segment *walls, int count, int samples, int stride)
{
    Random random = {(uint64_t)samples};
    double splits[SAMPLES], sum = 0;
    for (int i = 0; i < samples; i++)
        splits[i] = splits_due_to(&walls[random_below(&random, count)], walls, count, stride);
    double ceiling = numbers_quantile(splits, samples, 0.75);
    for (int i = 0; i < samples; i++)
        sum += MIN(splits[i], ceiling);
    return sum / samples * count;
}

double forecast_splits(const Segment *walls, int count, double limit)
{
    if ((double)count * count / 2 < limit)
        return 0;
    /* Nearly every level is cleared by a look at a few of its walls. */
    int stride = MAX(count / FIRST_LOOK, (int)(limit / count / 16)) | 1;
    return estimate(walls, count, FIRST_SAMPLES, stride) < limit / 2
               ? 0
               : estimate(walls, count, SAMPLES, 1) / 1.2;
}
