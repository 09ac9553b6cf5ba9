/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote.h"
#include "recre-test-match.h"

static inline RecreRecord *
recre_test_belote_record (RecrePlayer player, guint64 number, const RecreBeloteRules *rules)
{
  RecreSetup setup = recre_test_seat_all (RECRE_BELOTE_SEATS, player, number);

  setup.pack = RECRE_PACK_32;

  RecreRecord *record = recre_setup_to_record (&setup, RECRE_BELOTE_ID);

  recre_record_set_number (record, "target", rules->target);
  recre_record_set_number (record, "no-undertrump", rules->no_undertrump);
  recre_record_set_number (record, "clockwise", rules->clockwise);
  recre_record_set_number (record, "tie-is-dedans", rules->tie_is_dedans);
  recre_record_set_number (record, "annonces", rules->annonces);
  return record;
}

static inline RecreMatch *
recre_test_belote_new (RecrePlayer player, guint64 number, const RecreBeloteRules *rules)
{
  g_autoptr (RecreRecord) record = recre_test_belote_record (player, number, rules);

  return recre_test_load (record);
}

/* Hearts are trumps. */
static inline RecreBeloteCards
recre_test_belote_cards (const char *codes)
{
  return recre_belote_cards_from_set (recre_test_cards (codes), RECRE_SUIT_COEUR);
}
