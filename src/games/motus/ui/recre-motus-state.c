/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-state.h"

#include "games/motus/recre-motus-share.h"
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
get_placed_letter (RecreMotus *game, const RecreMotusTarget *target, guint position)
{
  if (recre_motus_target_is_placed (target, position))
    return target->answer[position];
  return recre_motus_get_guide (game, position);
}

static void
append_placed (GString *text, RecreMotus *game, const RecreMotusTarget *target)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint position = 0; position < recre_motus_get_length (game); position++)
    {
      char letter = get_placed_letter (game, target, position);

      if (letter == '\0')
        continue;
      append_letter (letters, game, letter);
      /* Translators: follows a letter, as in “S in position 2”. */
      g_string_append_printf (g_string_append_c (letters, ' '), _ ("in position %u"), position + 1);
    }
  append_line (text, _ ("Letters placed"), letters);
}

static void
append_marked (GString *text, const char *name, RecreMotus *game, const RecreMotusTarget *target,
               RecreMark mark)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (char letter = 'a'; recre_is_packed_letter (letter); letter++)
    if (recre_motus_target_get_letter_mark (target, letter) == mark)
      append_letter (letters, game, letter);
  append_line (text, name, letters);
}

static void
append_progress (GString *text, RecreMotus *game, const RecreMotusDraft *draft, guint seconds)
{
  guint length = recre_motus_get_length (game);
  g_autoptr (GString) typed = g_string_new (NULL);

  if (recre_motus_get_form (game) == RECRE_MOTUS_FORM_SERIES)
    {
      g_string_append_printf (text, _ ("Word %u of %u."), recre_motus_get_current (game) + 1,
                              recre_motus_get_n_targets (game));
      g_string_append_c (text, ' ');
    }
  g_string_append_printf (
      text,
      ngettext ("Word of %u letter, try %u of %u.", "Word of %u letters, try %u of %u.", length),
      length, recre_motus_get_n_rows (game) + 1, recre_motus_get_n_tries (game));
  if (seconds > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u second left.", "%u seconds left.", seconds), seconds);

  for (const char *letter = draft->letters; *letter != '\0'; letter++)
    append_letter (typed, game, *letter);
  append_line (text, _ ("Letters typed"), typed);
}

static void
append_target (GString *text, RecreMotus *game, const RecreMotusTarget *target)
{
  if (!recre_game_is_over (RECRE_GAME (game)))
    {
      append_placed (text, game, target);
      append_marked (text, _ ("Letters to place"), game, target, RECRE_MARK_MISPLACED);
      append_marked (text, _ ("Absent letters"), game, target, RECRE_MARK_ABSENT);
    }
  for (guint i = 0; i < target->n_rows; i++)
    {
      g_autofree char *row =
          recre_motus_row_describe (&target->rows[i], recre_motus_get_alphabet (game));

      g_string_append_printf (text, "\n%s", row);
    }
}

static void
append_grids (GString *text, RecreMotus *game)
{
  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    {
      const RecreMotusTarget *target = recre_motus_get_target (game, i);

      g_string_append_c (text, '\n');
      if (recre_motus_target_is_found (target))
        g_string_append_printf (text, _ ("Grid %u: “%s” is found."), i + 1, target->word);
      else
        {
          g_string_append_printf (text, _ ("Grid %u"), i + 1);
          append_target (text, game, target);
        }
    }
}

char *
recre_motus_describe_state (RecreMotus *game, const RecreMotusDraft *draft, guint seconds)
{
  g_autofree char *answer =
      recre_game_is_over (RECRE_GAME (game)) ? recre_motus_tell_answer (game) : NULL;
  GString *text = g_string_new (answer);

  if (answer == NULL)
    append_progress (text, game, draft, seconds);
  if (recre_motus_form_has_grids (recre_motus_get_form (game)))
    append_grids (text, game);
  else
    append_target (text, game, recre_motus_get_target (game, recre_motus_get_current (game)));
  return g_string_free (text, FALSE);
}

char *
recre_motus_describe_guess (RecreMotus *game)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    if (recre_motus_took_last_guess (game, i))
      {
        g_autofree char *row =
            recre_motus_describe_row (game, i, recre_motus_get_target (game, i)->n_rows - 1);

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", row);
      }
  return g_string_free (text, FALSE);
}

char *
recre_motus_describe_letter (RecreMotus *game, char letter)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    {
      RecreMark mark = recre_motus_get_grid_mark (game, i, letter);

      if (mark != RECRE_MARK_NONE)
        /* Translators: as in “well placed in grid 2”. */
        g_string_append_printf (g_string_append (text, text->len > 0 ? ", " : ""),
                                _ ("%s in grid %u"), recre_mark_get_name (mark), i + 1);
    }
  return g_string_free (text, text->len == 0);
}
