/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-kernel.h"

/* Every 64-bit processor has vectors of this width: SSE2, NEON. */
#define VECTOR_SIZE 16
#define VECTOR_TARGET
#include "games/motus/solver/recre-motus-kernel-template.h"

static gboolean
is_always_supported (void)
{
  return TRUE;
}

const RecreMotusKernel recre_motus_kernel_portable = { "portable", is_always_supported, mark,
                                                       split };

const RecreMotusKernel *const recre_motus_kernels[] = {
#ifdef __x86_64__
  &recre_motus_kernel_avx2,
#endif
  &recre_motus_kernel_portable,
  NULL,
};

const RecreMotusKernel *
recre_motus_kernel_get_default (void)
{
  const char *wanted = g_getenv ("RECRE_KERNEL");
  const RecreMotusKernel *chosen = NULL;

  for (const RecreMotusKernel *const *kernel = recre_motus_kernels; *kernel != NULL; kernel++)
    if ((*kernel)->is_supported () && (chosen == NULL || g_strcmp0 (wanted, (*kernel)->name) == 0))
      chosen = *kernel;
  return chosen;
}
