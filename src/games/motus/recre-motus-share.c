/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-share.h"

#include "games/motus/recre-daily.h"

#include <glib/gi18n.h>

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

  if (recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON)
    g_string_append_printf (text, " · %u/%d", recre_motus_get_n_rows (game), RECRE_MOTUS_TRIES);
  else
    g_string_append_printf (text, " · X/%d", RECRE_MOTUS_TRIES);

  if (rules & RECRE_MOTUS_TV)
    g_string_append_printf (text, " · %s", _ ("TV rules"));
  if (rules & RECRE_MOTUS_HARD)
    g_string_append_printf (text, " · %s", _ ("hard mode"));
  if (recre_game_count_hints (RECRE_GAME (game)) > 0)
    g_string_append_printf (text, " · %s", _ ("with hints"));
}

static void
append_emoji (GString *text, const RecreMotusRow *row, RecreShareStyle style)
{
  static const char *const emoji[][RECRE_MARK_PLACED + 1] = {
    [RECRE_SHARE_EMOJI] = { "", "⬛", "🟣", "🟧" },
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

char *
recre_motus_share_result (RecreMotus *game, RecreShareStyle style)
{
  GString *text = g_string_new (NULL);

  append_title (text, game);
  for (guint i = 0; i < recre_motus_get_n_rows (game); i++)
    if (style == RECRE_SHARE_WORDS)
      append_words (g_string_append_c (text, '\n'), recre_motus_get_row (game, i), i);
    else
      append_emoji (g_string_append_c (text, '\n'), recre_motus_get_row (game, i), style);
  return g_string_free (text, FALSE);
}

char *
recre_motus_share_definition_uri (const char *word, RecreLanguage language)
{
  g_autofree char *title = g_uri_escape_string (word, NULL, FALSE);

  return g_strconcat (recre_conventions_get (language)->definition_uri, title, NULL);
}
