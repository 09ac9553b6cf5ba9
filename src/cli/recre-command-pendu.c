/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-command-list.h"
#include "cli/recre-commands.h"
#include "cli/recre-terminal.h"
#include "games/hangman/recre-hangman.h"
#include "words/recre-dictionary.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static void
print_gallows (RecreHangman *game)
{
  /* Under each character of the drawing, the stroke that it belongs to. */
  static const char drawing[] = "  +----+\n  |/   |\n  |    O\n  |   /|\\\n  |   / \\\n=====\n";
  static const char strokes[] = "  122222\n  12   3\n  1    4\n  1   657\n  1   8 9\n00000\n";
  const guint n_strokes = 10;
  guint n_drawn = recre_hangman_get_errors (game) * n_strokes / recre_hangman_get_max_errors (game);

  for (gsize i = 0; drawing[i] != '\0'; i++)
    putchar (!g_ascii_isdigit (strokes[i]) || (guint) (strokes[i] - '0') < n_drawn ? drawing[i]
                                                                                   : ' ');
}

static void
print_pattern (RecreHangman *game)
{
  g_autofree char *pattern = recre_hangman_dup_pattern (game);

  /* Translators: scripts read this line and the two before it: keep their spaces plain. */
  printf (_ ("word to find: %s\n"), pattern);
}

static gboolean
play_letter (RecreGame *game, const char *line, GError **error)
{
  RecreHangman *hangman = RECRE_HANGMAN (game);

  if (!recre_hangman_propose (hangman, line, error))
    return FALSE;

  const char *tried = recre_hangman_get_tried (hangman);
  const char *letter = g_utf8_prev_char (tried + strlen (tried));

  if (recre_hangman_has_letter (hangman, g_utf8_get_char (letter)))
    printf (_ ("The letter %s is in the word.\n"), letter);
  else
    printf (_ ("The letter %s is not in the word.\n"), letter);

  if (recre_terminal_is_attached () && recre_hangman_get_errors (hangman) > 0)
    print_gallows (hangman);
  printf (_ ("errors: %u/%u\n"), recre_hangman_get_errors (hangman),
          recre_hangman_get_max_errors (hangman));
  printf (_ ("letters tried: %s\n"), tried);
  print_pattern (hangman);
  return TRUE;
}

static char *
pick_from_list (const char *path, RecreRandom *random, GError **error)
{
  g_autoptr (RecreWordList) list = recre_command_read_list (path, error);

  if (list == NULL)
    return NULL;

  guint position = recre_random_below (random, recre_word_list_get_length (list));

  return g_strdup (recre_word_list_get (list, position)->word);
}

static char *
choose_word (const RecreInvocation *invocation, GError **error)
{
  RecreRandom random;

  if (!recre_invocation_get_random (invocation, &random, error)
      || !recre_invocation_exclude (invocation, "word", "list", error))
    return NULL;
  if (recre_invocation_has (invocation, "list"))
    return pick_from_list (recre_invocation_get (invocation, "list"), &random, error);
  if (recre_invocation_has (invocation, "word"))
    return g_strdup (recre_invocation_get (invocation, "word"));

  g_autoptr (RecreDictionary) dictionary =
      recre_dictionary_open (recre_language_get_current_words (), error);

  return dictionary != NULL
             ? recre_dictionary_pick_answer (dictionary, RECRE_WORD_ANY_LENGTH, &random)
             : NULL;
}

static gboolean
run_pendu (const RecreInvocation *invocation, GError **error)
{
  guint max_errors = RECRE_HANGMAN_DEFAULT_ERRORS;
  g_autofree char *word = choose_word (invocation, error);

  if (word == NULL
      || !recre_invocation_get_number (invocation, "errors", RECRE_HANGMAN_MIN_ERRORS,
                                       RECRE_HANGMAN_MAX_ERRORS, &max_errors, error))
    return FALSE;

  g_autoptr (RecreRecord) record =
      recre_hangman_new_record (word, recre_language_get_current_words (), max_errors);
  g_autoptr (RecreHangman) game = recre_hangman_new (record, error);

  if (game == NULL)
    return FALSE;

  guint length = recre_hangman_count_letters (game);

  printf (ngettext ("The word has %u letter.\n", "The word has %u letters.\n", length), length);
  print_pattern (game);
  return recre_terminal_play (RECRE_GAME (game), play_letter, recre_hangman_get_word (game), error);
}

static const RecreOption options[] = {
  { "word", N_ ("WORD"), N_ ("Play this word") },
  { "list", N_ ("FILE"), N_ ("Play a word from this list") },
  { "errors", "N", N_ ("Lose at this many errors, from 3 to 15 (10 by default)") },
  { "seed", "N", N_ ("Make the same random choices as any run with this number") },
  { NULL },
};

const RecreCommand recre_command_pendu = {
  .name = "pendu",
  .summary = N_ ("Play Hangman, one letter a line"),
  .options = options,
  .run = run_pendu,
};
