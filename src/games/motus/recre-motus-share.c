/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-share.h"

#include "games/motus/recre-motus-dealer.h"

#include <glib/gi18n.h>

/* The tries that each word took, as in "4/6" or "3/7 X/7". */
static void
append_score (GString *text, RecreMotus *game)
{
  g_string_append (text, " ·");
  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    if (recre_motus_target_is_found (recre_motus_get_target (game, i)))
      g_string_append_printf (text, " %u/%u", recre_motus_get_target (game, i)->n_rows,
                              recre_motus_get_n_tries (game));
    else
      g_string_append_printf (text, " X/%u", recre_motus_get_n_tries (game));
}

static void
append_title (GString *text, RecreMotus *game)
{
  const RecreRecord *record = recre_game_get_record (RECRE_GAME (game));
  RecreMotusRules rules = recre_motus_get_rules (game);
  GDate date;

  g_string_append (text, "Récré · Motus");
  if (record->daily_date != NULL && recre_daily_parse_date (record->daily_date, &date, NULL))
    g_string_append_printf (g_string_append_c (text, ' '), _ ("no. %d"),
                            recre_daily_get_number (&date));
  g_string_append_printf (text, " (%s)", recre_language_to_code (record->language));

  if (recre_motus_get_n_targets (game) > 1)
    g_string_append_printf (text, " · %s",
                            recre_motus_mode_get_name (recre_motus_mode_from_id (record->mode)));
  append_score (text, game);

  if (rules & RECRE_MOTUS_TV)
    g_string_append_printf (text, " · %s", _ ("TV rules"));
  if (rules & RECRE_MOTUS_HARD)
    g_string_append_printf (text, " · %s", recre_motus_name_difficulty (game));
  if (recre_game_count_hints (RECRE_GAME (game)) > 0)
    g_string_append_printf (text, " · %s", _ ("with hints"));
  if (recre_record_get_option (record, RECRE_MOTUS_OPTION_ADDED) != NULL)
    g_string_append_printf (text, " · %s", _ ("with an added word"));
}

static void
append_emoji (GString *text, const RecreMotusRow *row, RecreShareStyle style)
{
  static const char *const emoji[][RECRE_MARK_PLACED + 1] = {
    [RECRE_SHARE_EMOJI] = { "", "⬛", "🟣", "🟧" },
    [RECRE_SHARE_GREEN_EMOJI] = { "", "⬛", "🟨", "🟩" },
    [RECRE_SHARE_TV_EMOJI] = { "", "🟦", "🟡", "🟥" },
  };

  for (guint i = 0; row->letters[i] != '\0'; i++)
    g_string_append (text, emoji[style][row->marks[i]]);
}

static void
append_words (GString *text, const RecreMotusRow *row, guint index)
{
  guint counts[RECRE_MARK_PLACED + 1] = { 0 };

  for (guint i = 0; row->letters[i] != '\0'; i++)
    counts[row->marks[i]]++;

  guint placed = counts[RECRE_MARK_PLACED], misplaced = counts[RECRE_MARK_MISPLACED];
  g_autofree char *good =
      g_strdup_printf (ngettext ("%u well placed", "%u well placed", placed), placed);
  g_autofree char *near =
      g_strdup_printf (ngettext ("%u misplaced", "%u misplaced", misplaced), misplaced);

  g_string_append_printf (text, _ ("Try %u: %s, %s"), index + 1, good, near);
}

static void
append_target (GString *text, const RecreMotusTarget *target, RecreShareStyle style)
{
  for (guint i = 0; i < target->n_rows; i++)
    if (style == RECRE_SHARE_WORDS)
      append_words (g_string_append_c (text, '\n'), &target->rows[i], i);
    else
      append_emoji (g_string_append_c (text, '\n'), &target->rows[i], style);
}

/* Blank squares keep the right grid in its place once the left one has ended. */
static void
append_pair (GString *text, const RecreMotusTarget *left, const RecreMotusTarget *right,
             RecreShareStyle style)
{
  for (guint i = 0; i < MAX (left->n_rows, right->n_rows); i++)
    {
      g_string_append_c (text, '\n');
      if (i < left->n_rows)
        append_emoji (text, &left->rows[i], style);
      else
        for (guint j = 0; j < left->length; j++)
          g_string_append (text, "⬜");
      if (i < right->n_rows)
        append_emoji (g_string_append_c (text, ' '), &right->rows[i], style);
    }
}

char *
recre_motus_share_result (RecreMotus *game, RecreShareStyle style)
{
  GString *text = g_string_new (NULL);
  guint n_targets = recre_motus_get_n_targets (game);
  gboolean in_pairs =
      style != RECRE_SHARE_WORDS && recre_motus_form_has_grids (recre_motus_get_form (game));

  append_title (text, game);
  for (guint i = 0; i < n_targets && recre_motus_get_target (game, i)->n_rows > 0;
       i += in_pairs ? 2 : 1)
    {
      if (i > 0)
        g_string_append_c (text, '\n');
      if (style == RECRE_SHARE_WORDS && n_targets > 1)
        g_string_append_printf (g_string_append_c (text, '\n'), _ ("Grid %u"), i + 1);
      if (in_pairs)
        append_pair (text, recre_motus_get_target (game, i), recre_motus_get_target (game, i + 1),
                     style);
      else
        append_target (text, recre_motus_get_target (game, i), style);
    }
  return g_string_free (text, FALSE);
}

char *
recre_motus_tell_answer (RecreMotus *game)
{
  guint n_told = recre_motus_count_reached (game);
  const char *words[RECRE_MOTUS_MAX_TARGETS + 1] = { NULL };

  if (n_told == 1)
    return g_strdup_printf (_ ("The word was “%s”."), recre_motus_get_word (game));

  for (guint i = 0; i < n_told; i++)
    words[i] = recre_motus_get_target (game, i)->word;

  g_autofree char *list = g_strjoinv (RECRE_MOTUS_SEPARATOR, (GStrv) words);

  return g_strdup_printf (_ ("The words were: %s."), list);
}

char *
recre_motus_share_definition_uri (const char *word, RecreLanguage language)
{
  g_autofree char *title = g_uri_escape_string (word, NULL, FALSE);

  return g_strconcat (recre_conventions_get (language)->definition_uri, title, NULL);
}
