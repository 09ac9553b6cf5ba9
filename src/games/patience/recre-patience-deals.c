/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience-deals.h"

#include "core/recre-date.h"

#include <glib/gi18n.h>

#define N_LEVELS (RECRE_PATIENCE_HARD + 1)

/* The levels come first, in their order, and then again for three cards at a time. */
static const struct
{
  const char *id;
  const char *name;
} modes[] = {
  { "easy", NC_ ("deal", "Easy") },
  { "medium", NC_ ("deal", "Medium") },
  { "hard", NC_ ("deal", "Hard") },
  { "easy-draw-3", NC_ ("deal", "Easy, by Threes") },
  { "medium-draw-3", NC_ ("deal", "Medium, by Threes") },
  { "hard-draw-3", NC_ ("deal", "Hard, by Threes") },
  { RECRE_PATIENCE_MODE_DAILY, NC_ ("deal", "Deal of the Day") },
  { RECRE_PATIENCE_MODE_NUMBERED, NC_ ("deal", "Numbered Deal") },
};

RecreRecord *
recre_patience_deal_level (RecreTableauRules rules, RecrePatienceLevel level, RecreRandom *random)
{
  RecreRecord *record =
      recre_patience_new_record (rules, recre_patience_pick_deal (rules, level, random, NULL));

  recre_record_set_mode (record,
                         modes[level + (rules == RECRE_TABLEAU_DRAW_THREE ? N_LEVELS : 0)].id);
  return record;
}

RecreRecord *
recre_patience_deal_daily (const char *id, GDateTime *now)
{
  RecreTableauRules rules =
      g_str_equal (id, RECRE_FREECELL_ID) ? RECRE_TABLEAU_FREECELL : RECRE_TABLEAU_DRAW_ONE;
  GDate today = recre_date_of_time (now);
  RecreRandom random = recre_random_seeded (g_date_get_julian (&today));
  RecreRecord *record = recre_patience_deal_level (rules, RECRE_PATIENCE_MEDIUM, &random);

  recre_record_set_mode (record, RECRE_PATIENCE_MODE_DAILY);
  record->daily_date = g_date_time_format (now, "%F");
  return record;
}

RecreRecord *
recre_patience_deal_number (RecreTableauRules rules, guint number)
{
  RecreRecord *record = recre_patience_new_record (rules, number);

  recre_record_set_mode (record, RECRE_PATIENCE_MODE_NUMBERED);
  return record;
}

gboolean
recre_patience_parse_number (const char *text, guint *number, GError **error)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 value;

  if (!g_ascii_string_to_unsigned (digits, 10, 1, RECRE_TABLEAU_LAST_DEAL, &value, NULL))
    {
      g_set_error (error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_INVALID,
                   _ ("Type a number from 1 to %d"), RECRE_TABLEAU_LAST_DEAL);
      return FALSE;
    }
  *number = value;
  return TRUE;
}

const char *
recre_patience_name_mode (const char *mode)
{
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (g_str_equal (mode, modes[i].id))
      return g_dpgettext2 (NULL, "deal", modes[i].name);
  return NULL;
}
