/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-results.h"

#include "session/recre-lists.h"
#include "words/lists/recre-list-csv.h"

#include <glib/gi18n.h>

static void
free_word (gpointer data)
{
  RecreWordResult *word = data;

  g_free (word->word);
  g_free (word);
}

static void
free_pupil (gpointer data)
{
  RecrePupilResult *pupil = data;

  g_free (pupil->name);
  g_free (pupil->player);
  g_free (pupil->verdicts);
  g_free (pupil->to_revise);
  g_free (pupil);
}

static gboolean
has_word (gconstpointer standings, gconstpointer word)
{
  return g_hash_table_contains ((GHashTable *) standings, word);
}

static void
add_words (RecreResults *self, const RecreWordList *list, GPtrArray *all_standings)
{
  guint length = recre_word_list_get_length (list);

  for (guint i = 0; i < length; i++)
    {
      const char *text = recre_word_list_get (list, i)->word;

      if (length <= RECRE_RESULTS_SHORT_LIST
          || g_ptr_array_find_with_equal_func (all_standings, text, has_word, NULL))
        {
          RecreWordResult *word = g_new0 (RecreWordResult, 1);

          word->word = g_strdup (text);
          g_ptr_array_add (self->words, word);
        }
    }
}

static RecreVerdict
judge (const RecreStanding *standing)
{
  if (!standing->is_found)
    return RECRE_VERDICT_MISSED;
  return standing->was_missed ? RECRE_VERDICT_FOUND_SINCE : RECRE_VERDICT_FOUND;
}

static void
add_pupil (RecreResults *self, const RecreProfile *profile, GHashTable *standings)
{
  RecrePupilResult *pupil = g_new (RecrePupilResult, 1);
  GString *to_revise = g_string_new (NULL);

  *pupil = (RecrePupilResult){ g_strdup (recre_profile_get_label (profile)), g_strdup (profile->id),
                               g_new0 (RecreVerdict, self->words->len) };
  for (guint i = 0; i < self->words->len; i++)
    {
      RecreWordResult *word = self->words->pdata[i];
      const RecreStanding *standing = g_hash_table_lookup (standings, word->word);

      if (standing == NULL)
        continue;

      pupil->verdicts[i] = judge (standing);
      pupil->n_played++;
      pupil->n_found += !standing->was_missed;
      word->n_played++;
      word->n_missed += standing->was_missed;
      if (standing->box == 1)
        g_string_append_printf (to_revise, "%s%s", to_revise->len > 0 ? ", " : "", word->word);
    }
  pupil->to_revise = g_string_free (to_revise, FALSE);

  if (pupil->n_played > 0)
    {
      g_ptr_array_add (self->pupils, pupil);
      return;
    }

  /* The player who has no name is the teacher, for whom nobody waits. */
  if (*profile->name != '\0')
    g_ptr_array_add (self->absent, g_strdup (profile->name));
  free_pupil (pupil);
}

static int
compare_misses (gconstpointer a, gconstpointer b)
{
  return (int) (*(RecreWordResult *const *) b)->n_missed
         - (int) (*(RecreWordResult *const *) a)->n_missed;
}

static void
rank_words (RecreResults *self)
{
  for (guint i = 0; i < self->words->len; i++)
    if (((const RecreWordResult *) self->words->pdata[i])->n_missed > 0)
      g_ptr_array_add (self->most_missed, self->words->pdata[i]);
  g_ptr_array_sort (self->most_missed, compare_misses);
}

RecreResults *
recre_results_load (RecreContext *context, const char *list)
{
  RecreStore *store = recre_context_get_store (context);
  RecreRoster *roster = recre_context_get_roster (context);
  const GPtrArray *profiles = recre_roster_list (roster);
  char *name = NULL;
  g_autoptr (RecreWordList) words = recre_lists_load (store, list, &name, NULL);

  if (words == NULL)
    return NULL;

  RecreResults *self = g_rc_box_new (RecreResults);
  g_autoptr (GPtrArray) standings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  *self = (RecreResults){
    .list_name = name,
    .words = g_ptr_array_new_with_free_func (free_word),
    .most_missed = g_ptr_array_new (),
    .pupils = g_ptr_array_new_with_free_func (free_pupil),
    .absent = g_ptr_array_new_with_free_func (g_free),
  };
  for (guint i = 0; i < profiles->len; i++)
    {
      const RecreProfile *profile = profiles->pdata[i];

      g_ptr_array_add (standings,
                       recre_marks_load (recre_roster_get_store (roster, profile->id), list));
    }
  add_words (self, words, standings);
  for (guint i = 0; i < profiles->len; i++)
    add_pupil (self, profiles->pdata[i], standings->pdata[i]);
  rank_words (self);
  return self;
}

RecreResults *
recre_results_ref (RecreResults *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_results (gpointer data)
{
  RecreResults *self = data;

  g_free (self->list_name);
  g_ptr_array_unref (self->most_missed);
  g_ptr_array_unref (self->words);
  g_ptr_array_unref (self->pupils);
  g_ptr_array_unref (self->absent);
}

void
recre_results_unref (RecreResults *self)
{
  g_rc_box_release_full (self, clear_results);
}

typedef struct
{
  GString *text;
  char separator;
} Csv;

static void
begin_row (const Csv *csv, const char *name)
{
  recre_csv_append_cell (csv->text, name);
}

static void
add_text (const Csv *csv, const char *text)
{
  g_string_append_c (csv->text, csv->separator);
  recre_csv_append_cell (csv->text, text);
}

static void
add_number (const Csv *csv, guint number)
{
  g_string_append_printf (csv->text, "%c%u", csv->separator, number);
}

static void
end_row (const Csv *csv)
{
  g_string_append (csv->text, "\r\n");
}

static void
write_pupil (const Csv *csv, const RecrePupilResult *pupil, guint n_words)
{
  begin_row (csv, pupil->name);
  for (guint i = 0; i < n_words; i++)
    add_text (csv, pupil->n_played > 0 && pupil->verdicts[i] != RECRE_VERDICT_NOT_PLAYED
                       ? recre_verdict_get_name (pupil->verdicts[i])
                       : "");
  add_number (csv, pupil->n_found);
  add_number (csv, pupil->n_played);
  add_text (csv, pupil->n_played > 0 ? pupil->to_revise : "");
  end_row (csv);
}

char *
recre_results_to_csv (const RecreResults *self, RecreLanguage language)
{
  /* Without a byte order mark, Excel reads the file as Windows-1252. */
  const Csv csv = { g_string_new ("\xef\xbb\xbf"),
                    recre_conventions_get (language)->csv_separator };

  begin_row (&csv, _ ("Pupil"));
  for (guint i = 0; i < self->words->len; i++)
    add_text (&csv, ((const RecreWordResult *) self->words->pdata[i])->word);
  add_text (&csv, _ ("Found with no miss"));
  add_text (&csv, _ ("Words played"));
  add_text (&csv, _ ("To revise"));
  end_row (&csv);

  for (guint i = 0; i < self->pupils->len; i++)
    write_pupil (&csv, self->pupils->pdata[i], self->words->len);
  for (guint i = 0; i < self->absent->len; i++)
    write_pupil (&csv, &(RecrePupilResult){ self->absent->pdata[i] }, self->words->len);

  begin_row (&csv, _ ("Pupils who missed it"));
  for (guint i = 0; i < self->words->len; i++)
    add_number (&csv, ((const RecreWordResult *) self->words->pdata[i])->n_missed);
  g_string_append_printf (csv.text, "%c%c%c", csv.separator, csv.separator, csv.separator);
  end_row (&csv);
  return g_string_free (csv.text, FALSE);
}

const char *
recre_verdict_get_name (RecreVerdict verdict)
{
  const char *const names[] = {
    [RECRE_VERDICT_NOT_PLAYED] = C_ ("word", "not played"),
    [RECRE_VERDICT_FOUND] = C_ ("word", "found"),
    [RECRE_VERDICT_FOUND_SINCE] = C_ ("word", "missed, then found"),
    [RECRE_VERDICT_MISSED] = C_ ("word", "missed"),
  };

  return names[verdict];
}

char *
recre_word_result_describe (const RecreWordResult *self)
{
  return g_strdup_printf (ngettext ("%u pupil out of %u", "%u pupils out of %u", self->n_missed),
                          self->n_missed, self->n_played);
}

char *
recre_results_describe_absent (const RecreResults *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < self->absent->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", (char *) self->absent->pdata[i]);
  return names->len > 0 ? g_strdup_printf (_ ("Still to play: %s"), names->str) : NULL;
}
