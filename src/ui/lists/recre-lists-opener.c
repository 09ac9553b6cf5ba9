/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-lists-opener.h"

#include "ui/lists/recre-lists-transfer.h"

static void
on_dropped (gpointer self, const GValue *value)
{
  recre_lists_dialog_receive (recre_lists_opener_open (self), value);
}

void
recre_lists_opener_init (RecreListsOpener *self, GtkApplicationWindow *window,
                         RecreContext *context)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("lists", NULL);

  *self = (RecreListsOpener){ GTK_WIDGET (window), g_object_ref (context) };
  g_signal_connect_swapped (action, "activate", G_CALLBACK (recre_lists_opener_open), self);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  recre_lists_accept_drops (self->window, on_dropped, self);
}

void
recre_lists_opener_clear (RecreListsOpener *self)
{
  g_clear_weak_pointer (&self->dialog);
  g_clear_object (&self->context);
}

RecreListsDialog *
recre_lists_opener_open (RecreListsOpener *self)
{
  if (self->dialog == NULL || !recre_lists_dialog_is_open (self->dialog))
    g_set_weak_pointer (&self->dialog, recre_lists_dialog_present (self->window, self->context));
  return self->dialog;
}
