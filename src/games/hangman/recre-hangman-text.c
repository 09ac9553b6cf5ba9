/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman-text.h"

#include "games/hangman/recre-spelling.h"

#include <glib/gi18n.h>
#include <string.h>

#define RIGHT_QUOTE 0x2019

static gunichar
get_last_letter (RecreHangman *game)
{
  const char *tried = recre_hangman_get_tried (game);

  return g_utf8_get_char (g_utf8_prev_char (tried + strlen (tried)));
}

char *
recre_hangman_text_move (RecreHangman *game, const char *move, gboolean lower_case)
{
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_CLUE) || g_str_equal (move, RECRE_HANGMAN_MOVE_PICTURE))
    return g_strdup ("");
  if (g_str_has_prefix (move, RECRE_HANGMAN_MOVE_WORD))
    return g_strdup (_ ("No, that is not the word"));

  gunichar last = get_last_letter (game);
  g_autofree char *letter = recre_spelling_write (last, lower_case);

  if (g_str_equal (move, RECRE_HANGMAN_MOVE_REVEAL))
    return g_strdup_printf (_ ("%s is revealed, for one chance"), letter);
  return g_strdup_printf (recre_hangman_has_letter (game, last) ? _ ("Yes, %s is in the word")
                                                                : _ ("No, %s is not in the word"),
                          letter);
}

char *
recre_hangman_text_effect (RecreHangman *game, const char *move)
{
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_CLUE))
    return g_strdup_printf (_ ("Clue: %s"), recre_hangman_get_shown_clue (game));
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_PICTURE))
    return g_strdup (_ ("The picture is on the slate"));
  if (g_str_has_prefix (move, RECRE_HANGMAN_MOVE_WORD)
      || !recre_hangman_has_letter (game, get_last_letter (game)))
    return recre_hangman_text_chances (game);
  return recre_hangman_text_spoken (game);
}

/* Takes @item. */
static void
append_item (GString *list, const char *separator, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
  g_free (item);
}

char *
recre_hangman_text_written (RecreHangman *game, gboolean lower_case)
{
  guint n_places;
  const RecreHangmanPlace *places = recre_hangman_get_places (game, &n_places);
  GString *text = g_string_new (NULL);

  /* A line breaks between words rather than between letters. */
  for (guint i = 0; i < n_places; i++)
    append_item (text, "\u00a0",
                 recre_spelling_write (places[i].found ? places[i].character : '_', lower_case));
  return g_string_free (text, FALSE);
}

/* Screen readers skip punctuation unless it is named. */
char *
recre_hangman_text_character (gunichar character)
{
  if (g_unichar_isspace (character))
    return g_strdup (_ ("space"));
  if (character == '-')
    return g_strdup (_ ("hyphen"));
  if (character == '\'' || character == RIGHT_QUOTE)
    return g_strdup (_ ("apostrophe"));
  return recre_spelling_write (character, FALSE);
}

char *
recre_hangman_text_spoken (RecreHangman *game)
{
  guint n_places, blanks = 0;
  const RecreHangmanPlace *places = recre_hangman_get_places (game, &n_places);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_places; i++)
    {
      blanks = places[i].found ? 0 : blanks + 1;
      if (places[i].found)
        append_item (text, ", ", recre_hangman_text_character (places[i].character));
      else if (i + 1 == n_places || places[i + 1].found)
        append_item (text, ", ",
                     g_strdup_printf (ngettext ("%u blank", "%u blanks", blanks), blanks));
    }
  return g_string_free (text, FALSE);
}

char *
recre_hangman_text_chances (RecreHangman *game)
{
  guint errors = recre_hangman_get_errors (game);
  guint left = recre_hangman_get_max_errors (game) - errors;

  if (!recre_game_is_over (RECRE_GAME (game)))
    return g_strdup_printf (ngettext ("%u chance left", "%u chances left", left), left);
  if (errors == 0)
    return g_strdup (_ ("Not one error!"));
  return g_strdup_printf (ngettext ("%u error", "%u errors", errors), errors);
}

static void
append_wrong_tries (GString *state, RecreHangman *game)
{
  const GPtrArray *words = recre_hangman_get_wrong_words (game);
  g_autoptr (GString) tries = g_string_new (NULL);

  for (const char *c = recre_hangman_get_tried (game); *c != '\0'; c = g_utf8_next_char (c))
    if (!recre_hangman_has_letter (game, g_utf8_get_char (c)))
      append_item (tries, ", ", recre_spelling_write (g_utf8_get_char (c), FALSE));
  for (guint i = 0; i < words->len; i++)
    append_item (tries, ", ", g_strdup (words->pdata[i]));

  if (tries->len > 0)
    append_item (state, "\n", g_strdup_printf (_ ("Tried in vain: %s"), tries->str));
}

char *
recre_hangman_text_state (RecreHangman *game)
{
  const char *clue = recre_hangman_get_shown_clue (game);
  g_autofree char *spoken = recre_hangman_text_spoken (game);
  GString *state = g_string_new (NULL);

  if (recre_game_is_over (RECRE_GAME (game)))
    g_string_printf (state, _ ("The word was “%s”."), recre_hangman_get_word (game));
  else
    g_string_printf (state, _ ("Word to find: %s"), spoken);

  append_item (state, "\n", recre_hangman_text_chances (game));
  append_wrong_tries (state, game);
  if (clue != NULL)
    append_item (state, "\n", g_strdup_printf (_ ("Clue: %s"), clue));
  return g_string_free (state, FALSE);
}

char *
recre_hangman_text_score (const RecreDuel *duel)
{
  GString *score = g_string_new (NULL);

  for (guint seat = 0; seat < G_N_ELEMENTS (duel->points); seat++)
    {
      g_autofree char *name = recre_duel_dup_name (duel, seat);

      append_item (score, "\n",
                   g_strdup_printf (C_ ("name and points", "%s: %u"), name, duel->points[seat]));
    }
  return g_string_free (score, FALSE);
}
