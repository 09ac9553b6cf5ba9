/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-state.h"

#include "games/motus/ui/recre-motus-grid.h"

#include <glib/gi18n.h>

static void
append_letter (GString *letters, RecreMotus *game, char letter)
{
  g_autofree char *capital = recre_alphabet_dup_capital (recre_motus_get_alphabet (game), letter);

  g_string_append_printf (letters, "%s%s", letters->len > 0 ? ", " : "", capital);
}

static void
append_line (GString *text, const char *name, const GString *letters)
{
  if (letters->len > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), C_ ("name and value", "%s: %s"), name,
                            letters->str);
}

static char
get_placed_letter (RecreMotus *game, guint position)
{
  for (guint i = 0; i < recre_motus_get_n_rows (game); i++)
    if (recre_motus_get_row (game, i)->marks[position] == RECRE_MARK_PLACED)
      return recre_motus_get_row (game, i)->letters[position];
  return recre_motus_get_guide (game, position);
}

static void
append_placed (GString *text, RecreMotus *game)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint position = 0; position < recre_motus_get_length (game); position++)
    {
      char letter = get_placed_letter (game, position);

      if (letter == '\0')
        continue;
      append_letter (letters, game, letter);
      /* Translators: follows a letter, as in “S in position 2”. */
      g_string_append_printf (g_string_append_c (letters, ' '), _ ("in position %u"), position + 1);
    }
  append_line (text, _ ("Letters placed"), letters);
}

static void
append_marked (GString *text, const char *name, RecreMotus *game, RecreMark mark)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (char letter = 'a'; recre_is_packed_letter (letter); letter++)
    if (recre_motus_get_letter_mark (game, letter) == mark)
      append_letter (letters, game, letter);
  append_line (text, name, letters);
}

static void
append_progress (GString *text, RecreMotus *game, const RecreMotusDraft *draft, guint seconds)
{
  guint length = recre_motus_get_length (game);
  g_autoptr (GString) typed = g_string_new (NULL);

  g_string_append_printf (
      text,
      ngettext ("Word of %u letter, try %u of %u.", "Word of %u letters, try %u of %u.", length),
      length, recre_motus_get_n_rows (game) + 1, RECRE_MOTUS_TRIES);
  if (seconds > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u second left.", "%u seconds left.", seconds), seconds);

  for (const char *letter = draft->letters; *letter != '\0'; letter++)
    append_letter (typed, game, *letter);
  append_line (text, _ ("Letters typed"), typed);
  append_placed (text, game);
  append_marked (text, _ ("Letters to place"), game, RECRE_MARK_MISPLACED);
  append_marked (text, _ ("Absent letters"), game, RECRE_MARK_ABSENT);
}

char *
recre_motus_describe_state (RecreMotus *game, const RecreMotusDraft *draft, guint seconds)
{
  GString *text = g_string_new (NULL);

  if (recre_game_is_over (RECRE_GAME (game)))
    g_string_append_printf (text, _ ("The word was “%s”."), recre_motus_get_word (game));
  else
    append_progress (text, game, draft, seconds);

  for (guint i = 0; i < recre_motus_get_n_rows (game); i++)
    {
      g_autofree char *row =
          recre_motus_row_describe (recre_motus_get_row (game, i), recre_motus_get_alphabet (game));

      g_string_append_printf (text, "\n%s", row);
    }
  return g_string_free (text, FALSE);
}
