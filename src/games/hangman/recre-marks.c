/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-marks.h"

#include "core/recre-date.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "store/recre-fields.h"
#include "store/recre-store-sets.h"

#include <string.h>

#define SET_SOURCES "pendu/missed-in"
#define SET_MARKS "pendu/marks/"
#define THEME_PREFIX "theme/"
#define LAST_DAY 3652059 /* of the year 9999 */

guint
recre_box_get_interval (guint box)
{
  return 1U << (box - 1);
}

static char *
name_source (const RecreRecord *record)
{
  const char *list = recre_record_get_option (record, RECRE_OPTION_LIST);
  const char *theme = recre_record_get_option (record, RECRE_OPTION_THEME);

  if (list != NULL || theme == NULL)
    return g_strdup (list);
  return g_strconcat (THEME_PREFIX, recre_language_to_code (record->language), "/", theme, NULL);
}

const char *
recre_marks_find_theme (const char *source, RecreLanguage *language)
{
  if (!g_str_has_prefix (source, THEME_PREFIX))
    return NULL;

  const char *start = source + strlen (THEME_PREFIX);
  g_autofree char *code = g_strndup (start, strcspn (start, "/"));

  *language = recre_language_from_code (code);
  return strrchr (source, '/') + 1;
}

void
recre_marks_add (RecreStore *store, RecreHangman *game, GDateTime *now)
{
  const RecreRecord *record = recre_game_get_record (RECRE_GAME (game));
  gboolean found = recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON;
  g_autofree char *source = name_source (record);

  if (source == NULL)
    return;
  if (!found)
    recre_store_add_member (store, SET_SOURCES, source);

  /* Only revision reads the marks of a theme, and it starts from a miss. */
  if (recre_record_get_option (record, RECRE_OPTION_LIST) == NULL
      && !recre_store_has_member (store, SET_SOURCES, source))
    return;

  GDate today = recre_date_of_time (now);
  g_autofree char *set = g_strconcat (SET_MARKS, source, NULL);
  g_autoptr (GString) mark = g_string_new (NULL);

  /* Padded, so that marks sort by time. */
  g_string_printf (mark, "%07u\t%018" G_GINT64_FORMAT "\t%d\t%d", g_date_get_julian (&today),
                   MAX (g_date_time_to_unix (now), 0) * G_USEC_PER_SEC
                       + g_date_time_get_microsecond (now),
                   found, recre_hangman_get_rules (game)->exercise);
  recre_fields_append (mark, record->deal);
  recre_store_add_member (store, set, mark->str);
}

GStrv
recre_marks_list_sources (RecreStore *store)
{
  return recre_store_list_members (store, SET_SOURCES);
}

static void
advance (RecreStanding *self, guint day, gboolean found, RecreExercise exercise)
{
  gboolean was_due = self->box > 0 && self->due <= day;

  self->is_found = found;
  if (was_due)
    self->revised = day;
  if (!found)
    {
      self->was_missed = TRUE;
      self->exercise = exercise;
      self->box = 1;
    }
  else if (was_due)
    self->box = (self->box + 1) % (RECRE_N_BOXES + 1);

  if (self->box > 0 && (was_due || !found))
    self->due = day + recre_box_get_interval (self->box);
}

/* An import may have brought anything. */
static void
read_mark (GHashTable *standings, RecreFields fields)
{
  guint day = recre_fields_take_number (&fields, 1, LAST_DAY);

  recre_fields_take (&fields);

  gboolean found = recre_fields_take_number (&fields, FALSE, TRUE) != 0;
  RecreExercise exercise = recre_fields_take_number (&fields, 0, RECRE_N_EXERCISES - 1);
  const char *word = recre_fields_take (&fields);

  if (fields.bad)
    return;
  if (!g_hash_table_contains (standings, word))
    g_hash_table_insert (standings, g_strdup (word), g_new0 (RecreStanding, 1));
  advance (g_hash_table_lookup (standings, word), day, found, exercise);
}

GHashTable *
recre_marks_load (RecreStore *store, const char *source)
{
  g_autofree char *set = g_strconcat (SET_MARKS, source, NULL);
  g_auto (GStrv) marks = recre_store_list_members (store, set);
  GHashTable *standings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (GStrv mark = marks; *mark != NULL; mark++)
    read_mark (standings, (RecreFields){ .rest = *mark });
  return standings;
}
