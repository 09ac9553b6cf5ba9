/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-match-figures.h"

#include "cards/recre-tally.h"
#include "games/recre-catalog.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-chart.h"
#include "ui/recre-rows.h"

#include <glib/gi18n.h>

/* Replaying more would keep the dialog waiting. */
#define MOST_MATCHES 50
#define MOST_OPPONENTS 8

static gboolean
is_match (const char *game)
{
  const RecreCatalogEntry *entry = recre_catalog_find (game);

  return entry != NULL && g_type_is_a (entry->get_type (), RECRE_TYPE_MATCH);
}

RecreMatch *
recre_result_load_match (const RecreResult *result)
{
  return is_match (result->record->game) ? RECRE_MATCH (recre_catalog_load (result->record, NULL))
                                         : NULL;
}

static const char *
name_place (guint place)
{
  static const char *const names[RECRE_MAX_SEATS] = {
    N_ ("1st place"), N_ ("2nd place"), N_ ("3rd place"),
    N_ ("4th place"), N_ ("5th place"), N_ ("6th place"),
  };

  return _ (names[place - 1]);
}

const char *
recre_match_figures_name_place (RecreMatch *match)
{
  if (!recre_game_is_over (RECRE_GAME (match)))
    return C_ ("game", "Given up");
  if (recre_setup_count_sides (recre_match_get_setup (match)) == 2)
    return NULL;
  return name_place (recre_match_get_own_place (match));
}

char *
recre_match_figures_list_sides (RecreMatch *match)
{
  if (!RECRE_MATCH_GET_CLASS (match)->luck_alone)
    return recre_narrate_totals (match);

  g_autofree char *name = recre_setup_dup_side_name (recre_match_get_setup (match),
                                                     recre_match_get_own_side (match) == 0);

  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("Against %s"), name);
}

static void
add_places (AdwPreferencesGroup *group, const RecreTally *tally)
{
  RecreChart *chart = RECRE_CHART (recre_chart_new ());
  guint greatest = 1;

  for (guint i = 0; i < tally->most_sides; i++)
    greatest = MAX (greatest, tally->places[i]);
  for (guint i = 0; i < tally->most_sides; i++)
    {
      guint count = tally->places[i];
      g_autofree char *label = g_strdup_printf (ngettext ("%s: %u game", "%s: %u games", count),
                                                name_place (i + 1), count);

      recre_chart_add (chart, &(RecreBar){ name_place (i + 1), count, (double) count / greatest,
                                           count == greatest, label });
    }
  recre_rows_add_card (group, GTK_WIDGET (chart), recre_chart_describe (chart));
}

static void
add_opponent (AdwPreferencesGroup *group, const RecreOpponent *opponent, gboolean with_level)
{
  static const char *const levels[] = {
    [RECRE_PLAYER_EASY] = N_ ("Easy computer"),
    [RECRE_PLAYER_NORMAL] = N_ ("Normal computer"),
    [RECRE_PLAYER_STRONG] = N_ ("Strong computer"),
  };
  gboolean has_level = with_level && opponent->player != RECRE_PLAYER_PERSON;
  g_autofree char *title =
      g_strjoin (" · ", opponent->name, has_level ? _ (levels[opponent->player]) : NULL, NULL);
  g_autofree char *record =
      g_strdup_printf (ngettext ("You finished ahead in %u game out of %u",
                                 "You finished ahead in %u games out of %u", opponent->n_beaten),
                       opponent->n_beaten, opponent->n_matches);

  recre_rows_add (group, title, record, NULL);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *content, const char *title, guint n_games)
{
  AdwPreferencesGroup *group = recre_rows_add_group (content, title);
  g_autofree char *span = g_strdup_printf (
      ngettext ("In the last %u game", "In the last %u games", MOST_MATCHES), MOST_MATCHES);

  adw_preferences_group_set_description (group, n_games > MOST_MATCHES ? span : NULL);
  return group;
}

void
recre_match_figures_add (AdwPreferencesPage *content, RecreStore *store, const RecreGroup *group,
                         guint n_games)
{
  if (!is_match (group->game))
    return;

  g_autoptr (GPtrArray) results = recre_store_list_history (store, group, 0, MOST_MATCHES);
  g_autoptr (RecreMatchClass) rules =
      g_type_class_ref (recre_catalog_find (group->game)->get_type ());
  g_autoptr (RecreTally) tally = recre_tally_new ();

  for (guint i = 0; i < results->len; i++)
    {
      g_autoptr (RecreMatch) match = recre_result_load_match (g_ptr_array_index (results, i));

      if (match != NULL)
        recre_tally_add (tally, match);
    }
  if (tally->n_matches == 0)
    return;

  if (tally->most_sides > 2)
    add_places (add_group (content, C_ ("first, second…", "Places"), n_games), tally);

  AdwPreferencesGroup *opponents = add_group (content, _ ("Opponents"), n_games);

  for (guint i = 0; i < MIN (tally->opponents->len, MOST_OPPONENTS); i++)
    add_opponent (opponents, &g_array_index (tally->opponents, RecreOpponent, i),
                  !rules->luck_alone);
}
