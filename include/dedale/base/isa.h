/* Which vector instructions to use. */
#pragma once

typedef enum { ISA_BASELINE, ISA_AVX2, ISA_AVX512 } Isa;

/* The widest set that the processor has and that the DEDALE_ISA variable allows. */
Isa isa_choose(void);
