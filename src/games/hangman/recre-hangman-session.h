/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman.h"
#include "session/recre-session.h"

/* Le Pendu has one word at a time, whether it comes from a theme, a list or another player. It
 * emits "class-began" once the game shown is fit for a class. */
#define RECRE_TYPE_HANGMAN_SESSION (recre_hangman_session_get_type ())
G_DECLARE_FINAL_TYPE (RecreHangmanSession, recre_hangman_session, RECRE, HANGMAN_SESSION,
                      RecreSession)

/* The next words will come from the same place. @choice is as for the dealer. */
gboolean recre_hangman_session_play_theme (RecreHangmanSession *self, const char *choice,
                                           GError **error);
gboolean recre_hangman_session_play_list (RecreHangmanSession *self, const char *uuid,
                                          GError **error);

/* The next words will be in @language, from the theme chosen last. */
gboolean recre_hangman_session_play_language (RecreHangmanSession *self, RecreLanguage language,
                                              GError **error);

/* The UUID of the list whose round is being played, or NULL. */
const char *recre_hangman_session_get_list (RecreHangmanSession *self);

/* The player is handed a list. They play all of it, or finish a round of all of it that they left.
 */
gboolean recre_hangman_session_take_turn (RecreHangmanSession *self, const char *uuid,
                                          RecreExercise exercise, GError **error);

/* Goes on with the words chosen last, in @exercise from now on. */
gboolean recre_hangman_session_choose_exercise (RecreHangmanSession *self, RecreExercise exercise,
                                                GError **error);

/* Plays the words that are due today. Fails if there is none. */
gboolean recre_hangman_session_revise (RecreHangmanSession *self, GError **error);

/* Goes back to the whole of the list that the current word is from. */
gboolean recre_hangman_session_restart_list (RecreHangmanSession *self, GError **error);

/* Plays the word that the hider of @duel has typed. */
gboolean recre_hangman_session_play_secret (RecreHangmanSession *self, const RecreDuel *duel,
                                            const char *word, const char *clue, GError **error);

/* The words played in class stay out of the statistics. */
gboolean recre_hangman_session_begin_class (RecreHangmanSession *self, GError **error);
void recre_hangman_session_set_in_class (RecreHangmanSession *self, gboolean in_class);
