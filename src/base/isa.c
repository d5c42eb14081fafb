#include "dedale/base/isa.h"

#include <glib.h>

static Isa widest_supported(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw"))
        return ISA_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return ISA_AVX2;
#endif
    return ISA_BASELINE;
}

Isa isa_choose(void)
{
    const char *cap = g_getenv("DEDALE_ISA");
    Isa widest = widest_supported();
    if (g_strcmp0(cap, "baseline") == 0)
        return ISA_BASELINE;
    if (g_strcmp0(cap, "avx2") == 0)
        return MIN(widest, ISA_AVX2);
    return widest;
}
