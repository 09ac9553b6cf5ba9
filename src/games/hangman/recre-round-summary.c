/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-round-summary.h"

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-revision.h"
#include "session/recre-lists.h"

#include <glib/gi18n.h>

static RecreRoundSummary *
new_summary (const char *list, const char *title)
{
  RecreRoundSummary *self = g_new (RecreRoundSummary, 1);

  *self = (RecreRoundSummary){ g_strdup (list), g_strdup (title),
                               g_ptr_array_new_with_free_func (g_free),
                               g_ptr_array_new_with_free_func (g_free) };
  return self;
}

static RecreRoundSummary *
sum_up_revision (RecreContext *context)
{
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  g_autoptr (RecreRevision) revision = recre_revision_load (recre_context_get_store (context), now);

  if (revision->due->len > 0 || revision->revised->len == 0)
    return NULL;

  RecreRoundSummary *self = new_summary (NULL, _ ("Revision"));

  for (guint i = 0; i < revision->revised->len; i++)
    {
      const RecreRevisedWord *word = revision->revised->pdata[i];

      g_ptr_array_add (word->standing.box == 1 ? self->missed : self->found, g_strdup (word->word));
    }
  return self;
}

static void
add_entries (GPtrArray *words, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (words, g_strdup (((const RecreEntry *) entries->pdata[i])->word));
}

static RecreRoundSummary *
sum_up_list (RecreStore *store, const char *uuid)
{
  g_autofree char *name = NULL;
  g_autoptr (RecreWordList) list = recre_lists_load (store, uuid, &name, NULL);
  g_autoptr (RecreListRound) round =
      list != NULL ? recre_list_round_load (store, uuid, list) : NULL;

  if (round == NULL || round->length == 0 || round->left->len > 0)
    return NULL;

  RecreRoundSummary *self = new_summary (uuid, name);

  add_entries (self->found, round->found);
  add_entries (self->missed, round->missed);
  return self;
}

/* A list, which may be long, is read only after the word that was dealt as its last. */
RecreRoundSummary *
recre_round_summary_load (RecreContext *context, RecreGame *game)
{
  const RecreRecord *record = recre_game_get_record (game);
  const char *list = recre_record_get_option (record, RECRE_OPTION_LIST);

  if (!recre_game_is_over (game))
    return NULL;
  if (recre_hangman_dealer_is_revision (record))
    return sum_up_revision (context);
  if (list == NULL
      || recre_record_get_number (record, RECRE_OPTION_POSITION, 0)
             != recre_record_get_number (record, RECRE_OPTION_ROUND_LENGTH, 0))
    return NULL;
  return sum_up_list (recre_context_get_store (context), list);
}

void
recre_round_summary_free (RecreRoundSummary *self)
{
  g_free (self->list);
  g_free (self->title);
  g_ptr_array_unref (self->found);
  g_ptr_array_unref (self->missed);
  g_free (self);
}

guint
recre_round_summary_count_stars (const RecreRoundSummary *self)
{
  return 1 + (self->found->len >= self->missed->len) + (self->missed->len == 0);
}

char *
recre_round_summary_dup_score (const RecreRoundSummary *self)
{
  guint n_found = self->found->len;

  return g_strdup_printf (ngettext ("%u word out of %u", "%u words out of %u", n_found), n_found,
                          n_found + self->missed->len);
}
