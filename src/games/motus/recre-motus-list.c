/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-list.h"

#include "session/recre-lists.h"
#include "store/recre-store-draw.h"
#include "store/recre-store-sets.h"

#include <glib/gi18n.h>

RecreLanguage
recre_motus_get_list_language (RecreContext *context, const char *uuid)
{
  g_autoptr (RecreDocument) list =
      recre_lists_load_document (recre_context_get_store (context), uuid);

  return list != NULL && recre_language_serves (list->language, RECRE_LANGUAGE_FOR_WORDS)
             ? list->language
             : recre_context_get_word_language (context);
}

RecreMotusList *
recre_motus_list_load (RecreContext *context, const char *uuid)
{
  g_autoptr (RecreWordList) list =
      recre_lists_load (recre_context_get_store (context), uuid, NULL, NULL);

  if (list == NULL)
    return NULL;

  RecreMotusList *self = g_new0 (RecreMotusList, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  self->uuid = g_strdup (uuid);
  self->language = recre_motus_get_list_language (context, uuid);
  self->nouns = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  const RecreConventions *conventions = recre_conventions_get (self->language);

  for (guint i = 0; i < recre_word_list_get_length (list); i++)
    {
      const char *word = recre_word_list_get (list, i)->word;
      const char *noun = recre_noun_find (conventions, word);
      RecreNounFit fit = recre_noun_fit (conventions, word);

      self->counts[fit]++;
      if (fit == RECRE_NOUN_FITS && g_hash_table_add (seen, (gpointer) noun))
        g_ptr_array_add (self->nouns, g_strdup (noun));
    }
  return self;
}

void
recre_motus_list_free (RecreMotusList *self)
{
  g_free (self->uuid);
  g_ptr_array_unref (self->nouns);
  g_free (self);
}

static char *
name_drawn (const char *uuid)
{
  return g_strconcat ("drawn/motus/", uuid, NULL);
}

void
recre_motus_list_forget_drawn (RecreContext *context, const char *uuid)
{
  g_autofree char *set = name_drawn (uuid);

  recre_store_clear_set (recre_context_get_store (context), set);
}

const char *
recre_motus_list_draw (const RecreMotusList *self, RecreContext *context, guint *rank)
{
  RecreStore *store = recre_context_get_store (context);
  g_autofree char *set = name_drawn (self->uuid);
  const char *noun = recre_store_draw (store, set, (const char *const *) self->nouns->pdata,
                                       recre_context_get_random (context));
  g_auto (GStrv) members = recre_store_list_members (store, set);
  g_autoptr (GHashTable) drawn = g_hash_table_new (g_str_hash, g_str_equal);

  /* The set may hold words that have since left the list. */
  for (GStrv member = members; *member != NULL; member++)
    g_hash_table_add (drawn, *member);
  *rank = 0;
  for (guint i = 0; i < self->nouns->len; i++)
    *rank += g_hash_table_contains (drawn, self->nouns->pdata[i]);
  return noun;
}

gboolean
recre_motus_list_contains (const RecreMotusList *self, const char *folded)
{
  const RecreAlphabet *alphabet = recre_conventions_get_alphabet (self->language);

  for (guint i = 0; i < self->nouns->len; i++)
    {
      g_autofree char *noun = recre_alphabet_fold_word (alphabet, self->nouns->pdata[i]);

      if (g_strcmp0 (noun, folded) == 0)
        return TRUE;
    }
  return FALSE;
}

static char *
give_reason (RecreNounFit fit, guint count)
{
  if (fit == RECRE_NOUN_TOO_SHORT)
    return g_strdup_printf (
        ngettext ("%u has fewer than %d letters", "%u have fewer than %d letters", count), count,
        RECRE_WORD_MIN_LENGTH);
  if (fit == RECRE_NOUN_TOO_LONG)
    return g_strdup_printf (
        ngettext ("%u has more than %d letters", "%u have more than %d letters", count), count,
        RECRE_WORD_MAX_LENGTH);
  return g_strdup_printf (ngettext ("%u is not a single word", "%u are not single words", count),
                          count);
}

char *
recre_motus_list_explain (const RecreMotusList *self)
{
  guint n_fit = self->counts[RECRE_NOUN_FITS], total = n_fit;
  g_autoptr (GString) reasons = g_string_new (NULL);

  for (RecreNounFit fit = RECRE_NOUN_TOO_SHORT; fit < RECRE_N_NOUN_FITS; fit++)
    if (self->counts[fit] > 0)
      {
        g_autofree char *reason = give_reason (fit, self->counts[fit]);

        g_string_append_printf (reasons, "%s%s", reasons->len > 0 ? ", " : "", reason);
        total += self->counts[fit];
      }

  if (total == n_fit)
    return NULL;
  if (n_fit == 0)
    return g_strdup_printf (_ ("No word of this list fits Motus: %s."), reasons->str);
  return g_strdup_printf (
      ngettext ("%u word out of %u fits Motus: %s.", "%u words out of %u fit Motus: %s.", n_fit),
      n_fit, total, reasons->str);
}
