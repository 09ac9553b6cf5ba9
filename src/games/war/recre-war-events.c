/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/recre-war-events.h"

#include <glib/gi18n.h>

const RecreVerb recre_war_verb_flip = { "flip" };

const RecreEventKind recre_war_event_laid_face_down = { RECRE_EVENT_QUIET,
                                                        N_ ("%s lays a card face down.") };
const RecreEventKind recre_war_event_battle = { RECRE_EVENT_PUBLIC, N_ ("Battle!") };
const RecreEventKind recre_war_event_ran_out = {
  RECRE_EVENT_PUBLIC, N_ ("%s has too few cards to finish the battle.")
};
const RecreEventKind recre_war_event_repeated = {
  RECRE_EVENT_PUBLIC, N_ ("The same cards have come back: this game would never end.")
};
