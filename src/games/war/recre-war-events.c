/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/recre-war-events.h"

#include <glib/gi18n.h>

const RecreVerb recre_war_verb_flip = { "flip" };
const RecreVerb recre_war_verb_turn = { "turn" };

const RecreEventKind recre_war_event_laid_face_down = {
  RECRE_EVENT_QUIET,
  .deed = NC_ ("a player", "lays a card face down"),
  .you_deed = NC_ ("you", "lay a card face down"),
};
const RecreEventKind recre_war_event_battle = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "starts a battle"),
  .you_deed = NC_ ("you", "start a battle"),
  .cry = N_ ("Battle!"),
};
const RecreEventKind recre_war_event_ran_out = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "has too few cards to fight it"),
  .you_deed = NC_ ("you", "have too few cards to fight it"),
};
const RecreEventKind recre_war_event_repeated = {
  RECRE_EVENT_PUBLIC,
  .deed = NC_ ("a player", "brings back the same piles, so that the game would never end"),
  .you_deed = NC_ ("you", "bring back the same piles, so that the game would never end"),
};
