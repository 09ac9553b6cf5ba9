/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-hangman-ending.h"

#include "games/hangman/recre-hangman-text.h"
#include "games/hangman/recre-round-summary.h"

#include <glib/gi18n.h>

void
recre_hangman_ending_init (RecreHangmanEnding *self, RecreWordView *view)
{
  RecreEnding *ending = recre_word_view_get_ending (view);

  self->next = recre_ending_add_button (ending, _ ("New Word"), "view.new-game");
  recre_ending_add_button (ending, _ ("Other Words…"), "pendu.choose");
}

static char *
write_heading (RecreGame *game)
{
  gboolean won = recre_game_get_outcome (game) == RECRE_OUTCOME_WON;

  if (recre_hangman_is_written (RECRE_HANGMAN (game)))
    return g_strdup (won ? _ ("That’s right!") : _ ("Not quite…"));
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
  g_autoptr (RecreRoundSummary) summary =
      recre_round_summary_load (recre_view_get_context (RECRE_VIEW (view)), game);

  gtk_button_set_label (GTK_BUTTON (self->next), recre_duel_is_played (game) ? _ ("Swap Roles")
                                                 : summary != NULL           ? _ ("See My Score")
                                                                             : _ ("New Word"));

  g_autofree char *heading = write_heading (game);
  g_autofree char *word =
      g_strdup_printf (_ ("The word was “%s”."), recre_hangman_get_word (RECRE_HANGMAN (game)));
  g_autofree char *detail = g_strjoin ("\n", word, translation, NULL);

  recre_view_say (RECRE_VIEW (view), "");
  recre_word_view_show_result (view, heading, detail);
}
