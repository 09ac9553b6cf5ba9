/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

#include <adwaita.h>

/* What stands under the board of a match: the buttons of play, a request, or a result. Its buttons
 * use the "match." and "view." actions. A key or a click that trails the one which brought up a
 * request or a result does not answer it. */
#define RECRE_TYPE_MATCH_PANEL (recre_match_panel_get_type ())
G_DECLARE_FINAL_TYPE (RecreMatchPanel, recre_match_panel, RECRE, MATCH_PANEL, AdwBin)

/* Undo and redo stand beside the game's @controls, and @with_hands so do the hint and the sorting.
 */
RecreMatchPanel *recre_match_panel_new (GtkWidget *controls, gboolean with_hands);

void recre_match_panel_show_controls (RecreMatchPanel *self, gboolean sensitive);
void recre_match_panel_show_skip (RecreMatchPanel *self);
void recre_match_panel_show_look (RecreMatchPanel *self);
void recre_match_panel_show_handover (RecreMatchPanel *self, RecreMatch *match);
void recre_match_panel_show_result (RecreMatchPanel *self, RecreMatch *match,
                                    const char *standings);

/* FALSE while the panel keeps the focus from a new request or result, or from the hand after one.
 * It then emits "settled", with whether it still has the focus, for the handler to pass on. */
gboolean recre_match_panel_is_settled (RecreMatchPanel *self);

/* The request or the result, in words. NULL unless play waits for one of its buttons. */
const char *recre_match_panel_get_notice (RecreMatchPanel *self);
