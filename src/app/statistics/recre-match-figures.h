/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "store/recre-statistics.h"

#include <adwaita.h>

/* What the statistics say of card matches alone. It is found by replaying them. */

/* Adds the places and the opponents of the latest of the @n_games of @group, if they are matches.
 */
void recre_match_figures_add (AdwPreferencesPage *content, RecreStore *store,
                              const RecreGroup *group, guint n_games);

/* NULL unless @result is a match that can be replayed. */
RecreMatch *recre_result_load_match (const RecreResult *result);

/* Translated: "2nd place", or NULL where winning or losing says it all. */
const char *recre_match_figures_name_place (RecreMatch *match);

/* Translated: who played, with their scores if the game has any. */
char *recre_match_figures_list_sides (RecreMatch *match);
