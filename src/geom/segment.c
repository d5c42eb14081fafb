#include "dedale/geom/segment.h"

#include <gmp.h>

G_STATIC_ASSERT(GMP_NUMB_BITS == 64);

ShortText point_text(Point p)
{
    ShortText text;
    g_snprintf(text.text, sizeof text.text, "(%s, %s)", coord_text(p.x).text, coord_text(p.y).text);
    return text;
}

static int sign(Wide value)
{
    return (value > 0) - (value < 0);
}

static void multiply_magnitudes(mp_limb_t product[4], Wide a, Wide b)
{
    a = ABS(a);
    b = ABS(b);
    mp_limb_t limbs_a[] = {(mp_limb_t)a, (mp_limb_t)(a >> 64)};
    mp_limb_t limbs_b[] = {(mp_limb_t)b, (mp_limb_t)(b >> 64)};
    mpn_mul_n(product, limbs_a, limbs_b, 2);
}

int wide_determinant_sign(Wide a, Wide b, Wide c, Wide d)
{
    int left = sign(a) * sign(b), right = sign(c) * sign(d);
    if (left != right || left == 0)
        return sign(left - right);
    mp_limb_t left_size[4], right_size[4];
    multiply_magnitudes(left_size, a, b);
    multiply_magnitudes(right_size, c, d);
    return left * sign(mpn_cmp(left_size, right_size, 4));
}

/* An area varies linearly along the wall. That of `cut` vanishes at t = ca / (ca - cb), where that
 * of `line` is la + t (lb - la) = (ca lb - la cb) / (ca - cb). */
Side segment_side_of_crossing(const Segment *line, const Segment *wall, const Segment *cut)
{
    Wide ca = segment_area(cut, wall->a), cb = segment_area(cut, wall->b);
    Wide la = segment_area(line, wall->a), lb = segment_area(line, wall->b);
    return (Side)(wide_determinant_sign(ca, lb, la, cb) * sign(ca - cb));
}

double segment_crossing_share(const Segment *wall, const Segment *cut)
{
    Wide ca = segment_area(cut, wall->a), cb = segment_area(cut, wall->b);
    return (double)ca / (double)(ca - cb);
}

Vec segment_crossing(const Segment *wall, const Segment *cut)
{
    return vec_step(point_to_vec(wall->a), segment_vector(wall), segment_crossing_share(wall, cut));
}
