/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-kernel.h"

#ifdef __x86_64__

#define VECTOR_SIZE 32
#define VECTOR_TARGET __attribute__ ((target ("avx2")))
#include "games/motus/solver/recre-motus-kernel-template.h"

static gboolean
has_avx2 (void)
{
  return __builtin_cpu_supports ("avx2") != 0;
}

const RecreMotusKernel recre_motus_kernel_avx2 = { "avx2", has_avx2, mark, split };

#endif
