/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-hangman-ending.h"

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-text.h"
#include "session/recre-lists.h"

#include <glib/gi18n.h>

void
recre_hangman_ending_init (RecreHangmanEnding *self, RecreWordView *view)
{
  RecreEnding *ending = recre_word_view_get_ending (view);

  self->next = recre_ending_add_button (ending, _ ("New Word"), "view.new-game");
  self->restart = recre_ending_add_button (ending, _ ("Whole List"), "pendu.restart-list");
  recre_ending_add_button (ending, _ ("Other Words…"), "pendu.choose");
}

/* NULL unless the word was the last of its round. Only then is the list read, as it may be long. */
static char *
conclude_round (const RecreHangmanEnding *self, RecreStore *store, const RecreRecord *record)
{
  const char *uuid = recre_record_get_option (record, RECRE_OPTION_LIST);

  if (uuid == NULL
      || recre_record_get_number (record, RECRE_OPTION_POSITION, 0)
             != recre_record_get_number (record, RECRE_OPTION_ROUND_LENGTH, 0))
    return NULL;

  g_autoptr (RecreWordList) list = recre_lists_load (store, uuid, NULL, NULL);
  g_autoptr (RecreListRound) round =
      list != NULL ? recre_list_round_load (store, uuid, list) : NULL;

  if (round == NULL || round->length == 0 || round->left->len > 0)
    return NULL;

  gtk_button_set_label (GTK_BUTTON (self->next), round->missed->len > 0
                                                     ? _ ("Play the Missed Words")
                                                     : _ ("Play the List Again"));
  gtk_widget_set_visible (self->restart, round->missed->len > 0);
  return recre_hangman_text_round (round);
}

static char *
write_heading (RecreGame *game)
{
  gboolean won = recre_game_get_outcome (game) == RECRE_OUTCOME_WON;

  if (!recre_duel_is_played (game))
    return g_strdup (won ? _ ("You won!") : _ ("You lost…"));

  RecreDuel duel = recre_duel_read (game);
  g_autofree char *name = recre_duel_dup_name (&duel, won ? !duel.hider : duel.hider);

  return g_strdup_printf (_ ("A point for %s!"), name);
}

void
recre_hangman_ending_show (const RecreHangmanEnding *self, RecreWordView *view,
                           const char *translation)
{
  RecreGame *game = recre_view_get_game (RECRE_VIEW (view));
  RecreStore *store = recre_context_get_store (recre_view_get_context (RECRE_VIEW (view)));

  gtk_button_set_label (GTK_BUTTON (self->next),
                        recre_duel_is_played (game) ? _ ("Swap Roles") : _ ("New Word"));
  gtk_widget_set_visible (self->restart, FALSE);

  g_autofree char *heading = write_heading (game);
  g_autofree char *word =
      g_strdup_printf (_ ("The word was “%s”."), recre_hangman_get_word (RECRE_HANGMAN (game)));
  g_autofree char *round = conclude_round (self, store, recre_game_get_record (game));
  g_autofree char *detail = g_strjoin ("\n", word, round != NULL ? round : translation, NULL);

  recre_view_say (RECRE_VIEW (view), "");
  recre_word_view_show_result (view, heading, detail);
}
