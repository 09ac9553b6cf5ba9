/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman.h"

/* What the game tells its players, translated and as plain text. */

/* What @move, which was just played, brought. */
char *recre_hangman_text_move (RecreHangman *game, const char *move, gboolean lower_case);

/* What that move changed on the slate, to be said. */
char *recre_hangman_text_effect (RecreHangman *game, const char *move);

/* The word so far as it is written, such as "C _ _ _ A _". */
char *recre_hangman_text_written (RecreHangman *game, gboolean lower_case);

/* The same as it is said, such as "C, 3 blanks, A, 1 blank". */
char *recre_hangman_text_spoken (RecreHangman *game);

/* One character of a word, as it is said. */
char *recre_hangman_text_character (gunichar character);

/* The chances that are left, or once the game is over the errors that were made. */
char *recre_hangman_text_chances (RecreHangman *game);

/* All that the slate shows, to be said: a sentence a line. */
char *recre_hangman_text_state (RecreHangman *game);

/* A player a line. */
char *recre_hangman_text_score (const RecreDuel *duel);
