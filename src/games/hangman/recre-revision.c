/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-revision.h"

#include "core/recre-date.h"
#include "session/recre-lists.h"
#include "words/recre-theme.h"

#include <string.h>

static void
free_word (gpointer data)
{
  RecreRevisedWord *word = data;

  g_free (word->source);
  g_free (word->word);
  g_free (word);
}

static gboolean
is_settled (gpointer word, gpointer data, gpointer revision)
{
  const RecreStanding *standing = data;

  return standing->box == 0 && standing->revised != ((const RecreRevision *) revision)->today;
}

static void
add_word (RecreRevision *self, GHashTable *standings, const char *source, const char *text)
{
  const RecreStanding *standing = g_hash_table_lookup (standings, text);

  if (standing == NULL)
    return;

  RecreRevisedWord *word = g_new (RecreRevisedWord, 1);

  *word = (RecreRevisedWord){ g_strdup (source), g_strdup (text), *standing };
  g_ptr_array_add (self->words, word);
}

static void
add_source (RecreRevision *self, RecreStore *store, const char *source)
{
  g_autoptr (GHashTable) standings = recre_marks_load (store, source);

  g_hash_table_foreach_remove (standings, is_settled, self);
  if (g_hash_table_size (standings) == 0)
    return;

  RecreLanguage language = RECRE_LANGUAGE_NONE;
  const RecreTheme *theme = recre_theme_find (recre_marks_find_theme (source, &language));
  g_autoptr (GArray) rated = theme != NULL ? recre_theme_load (theme, language, NULL) : NULL;
  g_autoptr (RecreWordList) list = recre_lists_load (store, source, NULL, NULL);

  for (guint i = 0; rated != NULL && i < rated->len; i++)
    add_word (self, standings, source, g_array_index (rated, RecreRatedWord, i).word);
  for (guint i = 0; list != NULL && i < recre_word_list_get_length (list); i++)
    add_word (self, standings, source, recre_word_list_get (list, i)->word);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  const RecreStanding *first = &(*(RecreRevisedWord *const *) a)->standing;
  const RecreStanding *second = &(*(RecreRevisedWord *const *) b)->standing;

  return first->box != second->box ? (int) first->box - (int) second->box
                                   : (int) first->due - (int) second->due;
}

RecreRevision *
recre_revision_load (RecreStore *store, GDateTime *now)
{
  g_auto (GStrv) sources = recre_marks_list_sources (store);
  GDate today = recre_date_of_time (now);
  RecreRevision *self = g_new (RecreRevision, 1);

  *self = (RecreRevision){ g_date_get_julian (&today), g_ptr_array_new_with_free_func (free_word),
                           g_ptr_array_new (), g_ptr_array_new () };
  for (GStrv source = sources; *source != NULL; source++)
    add_source (self, store, *source);
  g_ptr_array_sort (self->words, compare_words);

  for (guint i = 0; i < self->words->len; i++)
    {
      RecreRevisedWord *word = self->words->pdata[i];

      if (word->standing.revised == self->today)
        g_ptr_array_add (self->revised, word);
      else if (word->standing.due <= self->today)
        g_ptr_array_add (self->due, word);
    }
  return self;
}

void
recre_revision_free (RecreRevision *self)
{
  g_ptr_array_unref (self->due);
  g_ptr_array_unref (self->revised);
  g_ptr_array_unref (self->words);
  g_free (self);
}

guint
recre_revision_count_days_left (const RecreRevision *self)
{
  guint first = G_MAXUINT;

  for (guint i = 0; i < self->words->len; i++)
    {
      const RecreRevisedWord *word = self->words->pdata[i];

      if (word->standing.box > 0)
        first = MIN (first, word->standing.due);
    }
  return first != G_MAXUINT && first > self->today ? first - self->today : 0;
}
