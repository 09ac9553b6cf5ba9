/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-columns.h"

#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-markup.h"

#include <string.h>

/* What the first filled cells of a column are like. */
typedef struct
{
  RecreRole role;
  guint n_cells;
  guint n_distinct;
  guint n_words;
  guint n_in_column; /* filled cells, whether sampled or not */
  gboolean has_words;
  gboolean is_sparse;
  gboolean tells_word; /* or says nothing of its meaning */
} Profile;

static guint
count_bare_words (const char *cell)
{
  g_autofree char *word = recre_markup_take_word (cell, NULL);

  return recre_cue_count_words (word);
}

static Profile
survey (const RecreSheet *sheet, guint place, RecreColumn *column)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Profile profile = { .role = recre_cue_get_role (sheet->names[place]) };
  guint n_with_words = 0;

  *column = (RecreColumn){ .name = sheet->names[place] };
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const RecreRow *row = recre_sheet_get_row (sheet, i);
      const char *cell = recre_sheet_get_cell (sheet, row, place);

      if (*cell == '\0' || row->reason != RECRE_SKIP_NONE
          || ++profile.n_in_column > RECRE_SHEET_N_SAMPLED_ROWS)
        continue;
      if (profile.n_cells < RECRE_COLUMN_N_SAMPLES)
        column->samples[profile.n_cells] = cell;
      profile.n_cells++;
      profile.n_distinct += g_hash_table_add (seen, (gpointer) cell);
      profile.n_words += count_bare_words (cell);
      n_with_words += recre_cue_has_words (cell);
    }

  profile.is_sparse = 2 * profile.n_in_column < sheet->rows->len;
  profile.has_words = column->has_words = 2 * n_with_words >= profile.n_cells;
  return profile;
}

static double
get_mean_words (const Profile *profile)
{
  return (double) profile->n_words / profile->n_cells;
}

/* Such as a theme or a level. */
static gboolean
is_category (const Profile *profile)
{
  return profile->role == RECRE_ROLE_OTHER
         || (profile->n_cells > 2 && 2 * profile->n_distinct <= profile->n_cells);
}

static int
rate_as_word (const Profile *profile, guint n_fullest)
{
  if (profile->role == RECRE_ROLE_WORD)
    return 6;
  if (!profile->has_words)
    return 0;
  if (profile->role == RECRE_ROLE_CLUE || is_category (profile)
      || 2 * profile->n_in_column < n_fullest)
    return 1;
  if (profile->role == RECRE_ROLE_MAYBE_WORD)
    return 5;
  return profile->role == RECRE_ROLE_MAYBE_CLUE ? 2 : 3;
}

/* Of two columns that rate the same the first wins, unless it is sentences and the other words. */
static int
guess_word (const Profile *profiles, guint count)
{
  guint n_fullest = 0;
  guint best = 0;

  for (guint i = 0; i < count; i++)
    n_fullest = MAX (n_fullest, profiles[i].n_in_column);

  for (guint i = 1; i < count; i++)
    {
      int lead = rate_as_word (&profiles[i], n_fullest) - rate_as_word (&profiles[best], n_fullest);
      double best_words = get_mean_words (&profiles[best]);

      if (lead > 0
          || (lead == 0 && best_words >= 3 && best_words >= 2 * get_mean_words (&profiles[i])))
        best = i;
    }
  return (int) best;
}

/* Whether a column holds the words again, their forms, their grammar or sentences with them. A
 * translation may well be the same word now and then, and a definition hardly ever has it. */
static gboolean
tells_word (const RecreSheet *sheet, guint place, guint word_place)
{
  guint n_cells = 0;
  guint n_forms = 0;
  guint n_sentences = 0;
  guint n_marks = 0;

  for (guint i = 0; i < sheet->rows->len && n_cells < RECRE_SHEET_N_SAMPLED_ROWS; i++)
    {
      const RecreRow *row = recre_sheet_get_row (sheet, i);
      const char *cell = recre_sheet_get_cell (sheet, row, place);

      if (row->reason != RECRE_SKIP_NONE || *cell == '\0')
        continue;

      g_autofree char *word =
          recre_markup_take_word (recre_sheet_get_cell (sheet, row, word_place), NULL);
      gboolean gives_away = recre_cue_gives_away (cell, word);

      n_cells++;
      n_forms += gives_away;
      n_sentences += gives_away && recre_cue_count_words (cell) > recre_cue_count_words (word) + 1;
      n_marks += recre_cue_is_grammar (cell) && !recre_cue_is_grammar (word);
    }
  return 2 * n_forms > n_cells || (n_sentences > 1 && 3 * n_sentences >= n_cells)
         || (n_marks == n_cells && !sheet->is_vocabulary);
}

static int
rate_as_clue (const Profile *profile, guint n_columns, gboolean is_comment)
{
  if (profile->role == RECRE_ROLE_CLUE)
    return 4;
  if (profile->tells_word)
    return 0;

  /* Comments are the clues of a vocabulary file, unless they are rare remarks. */
  if (is_comment && !profile->is_sparse)
    return 4;
  if (!profile->has_words || profile->role == RECRE_ROLE_OTHER
      || (profile->is_sparse && n_columns > 2))
    return 0;
  if (is_category (profile) || profile->is_sparse)
    return 1;
  return profile->role == RECRE_ROLE_MAYBE_CLUE ? 3 : 2;
}

static int
guess_clue (const RecreColumns *self, const RecreSheet *sheet, Profile *profiles)
{
  int best = RECRE_COLUMN_NONE;
  int best_rating = 0;

  for (int i = 0; i < (int) self->count; i++)
    {
      if (i == self->guess.word || i == self->group)
        continue;
      profiles[i].tells_word =
          recre_cue_heads_forms (self->columns[i].name)
          || tells_word (sheet, self->places[i], self->places[self->guess.word]);

      int rating =
          rate_as_clue (&profiles[i], self->count, sheet->is_vocabulary && self->places[i] == 1);

      if (rating > best_rating
          || (rating > 0 && rating == best_rating
              && get_mean_words (&profiles[i]) > 2 * get_mean_words (&profiles[best])
              && !tells_word (sheet, self->places[i], self->places[best])))
        {
          best = i;
          best_rating = rating;
        }
    }
  return best;
}

/* A column that repeats the week, the theme or the class of each word, or gives it once. */
static int
guess_group (const RecreColumns *self, const Profile *profiles)
{
  for (int i = 0; i < (int) self->count; i++)
    if (i != self->guess.word && profiles[i].role != RECRE_ROLE_CLUE
        && (profiles[i].n_distinct < profiles[i].n_cells || profiles[i].is_sparse)
        && (recre_cue_heads_groups (self->columns[i].name)
            || recre_cue_names_group (self->columns[i].samples[0])))
      return i;
  return RECRE_COLUMN_NONE;
}

static guint
find_width (const RecreSheet *sheet)
{
  guint width = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    width = MAX (width, recre_sheet_get_row (sheet, i)->n_cells);
  return MIN (width, RECRE_SHEET_MAX_COLUMNS);
}

void
recre_columns_init (RecreColumns *self, const RecreSheet *sheet)
{
  Profile profiles[RECRE_SHEET_MAX_COLUMNS] = { 0 };
  guint width = find_width (sheet);

  self->count = 0;
  self->group = RECRE_COLUMN_NONE;
  for (guint place = 0; place < width; place++)
    {
      profiles[self->count] = survey (sheet, place, &self->columns[self->count]);
      self->places[self->count] = place;
      self->count += profiles[self->count].n_cells > 0;
    }

  if (sheet->is_run_on || sheet->has_group_header)
    self->guess = (RecreColumnChoice){ RECRE_COLUMN_EVERY, RECRE_COLUMN_NONE };
  else
    {
      /* A vocabulary file starts with the language to learn, whatever its name and its length. */
      self->guess.word = sheet->is_vocabulary ? 0 : guess_word (profiles, self->count);
      self->group = guess_group (self, profiles);
      self->guess.clue = guess_clue (self, sheet, profiles);
    }
}
