/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-store-transfer.h"

#define MOST_SENTENCES 5

G_DEFINE_QUARK (recre - transfer - error - quark, recre_transfer_error)

RecreTransferReport *
recre_transfer_report_new (void)
{
  RecreTransferReport *self = g_new0 (RecreTransferReport, 1);

  self->left_out = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
recre_transfer_report_free (RecreTransferReport *self)
{
  g_ptr_array_unref (self->left_out);
  g_free (self->warning);
  g_free (self);
}

void
recre_transfer_report_leave_out (RecreTransferReport *self, char *sentence)
{
  if (self->n_left_out++ < MOST_SENTENCES)
    g_ptr_array_add (self->left_out, sentence);
  else
    g_free (sentence);
}
