/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-commands.h"
#include "games/patience/recre-tableau-notation.h"
#include "games/patience/solver/recre-patience-solver.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const char *const verdict_words[] = {
  [RECRE_PATIENCE_UNKNOWN] = "unknown",
  [RECRE_PATIENCE_WINNABLE] = "won",
  [RECRE_PATIENCE_LOST] = "lost",
};

static gboolean
read_rules (const RecreInvocation *invocation, RecreTableauRules *rules, GError **error)
{
  const char *game = recre_invocation_get_operands (invocation)[0];
  const char *draw = recre_invocation_get (invocation, "draw");
  gboolean is_freecell = g_str_equal (game, "freecell");

  if (!is_freecell && !g_str_equal (game, "klondike"))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("Unknown game “%s”: choose freecell or klondike"), game);
  else if (is_freecell && draw != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--draw is only for klondike"));
  else if (draw != NULL && !g_str_equal (draw, "1") && !g_str_equal (draw, "3"))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--draw takes 1 or 3, not “%s”"), draw);
  else
    {
      *rules = is_freecell                  ? RECRE_TABLEAU_FREECELL
               : g_strcmp0 (draw, "3") == 0 ? RECRE_TABLEAU_DRAW_THREE
                                            : RECRE_TABLEAU_DRAW_ONE;
      return TRUE;
    }
  return FALSE;
}

/* A number alone is a range of one deal. */
static gboolean
read_deals (const char *text, guint64 *first, guint64 *last, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);

  if (ends[0] != NULL
      && g_ascii_string_to_unsigned (ends[0], 10, 1, RECRE_TABLEAU_LAST_DEAL, first, NULL)
      && g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, *first, RECRE_TABLEAU_LAST_DEAL,
                                     last, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--deals takes a rising range between 1 and %d, such as 1-100, not “%s”"),
               RECRE_TABLEAU_LAST_DEAL, text);
  return FALSE;
}

static RecrePatienceVerdict
solve_deal (RecreTableauRules rules, guint number, gboolean with_moves)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (RecreTableauMove));
  RecreTableau tableau = recre_tableau_deal_number (rules, number);
  RecrePatienceVerdict verdict = recre_patience_solve (&tableau, with_moves ? line : NULL, NULL);

  printf ("%u %s", number, verdict_words[verdict]);
  for (guint i = 0; i < line->len; i++)
    {
      RecreTableauMove move = g_array_index (line, RecreTableauMove, i);
      g_autofree char *text = recre_tableau_format_move (&tableau, move);

      printf (" %s", text);
      recre_tableau_apply (&tableau, move);
    }
  putchar ('\n');
  return verdict;
}

static gboolean
run_patience (const RecreInvocation *invocation, GError **error)
{
  gboolean with_moves = recre_invocation_has (invocation, "moves");
  guint counts[G_N_ELEMENTS (verdict_words)] = { 0 };
  RecreTableauRules rules;
  guint64 first, last;

  if (!read_rules (invocation, &rules, error)
      || !recre_invocation_require (invocation, "deals", error)
      || !read_deals (recre_invocation_get (invocation, "deals"), &first, &last, error))
    return FALSE;

  for (guint number = first; number <= last && !ferror (stdout); number++)
    counts[solve_deal (rules, number, with_moves)]++;
  printf ("won=%u lost=%u unknown=%u\n", counts[RECRE_PATIENCE_WINNABLE],
          counts[RECRE_PATIENCE_LOST], counts[RECRE_PATIENCE_UNKNOWN]);
  return TRUE;
}

static const RecreOption patience_options[] = {
  { "deals", "FIRST-LAST", N_ ("Numbers of the deals to solve") },
  { "draw", "1|3", N_ ("Cards turned at a time in klondike") },
  { "moves", NULL, N_ ("Print the moves of each win") },
  { NULL },
};

const RecreCommand recre_command_patience = {
  .name = "patience",
  .summary = N_ ("Say which deals of FreeCell or Klondike can be won"),
  .options = patience_options,
  .operands = "freecell|klondike",
  .min_operands = 1,
  .max_operands = 1,
  .run = run_patience,
};
