/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-command-solver.h"

#include "cli/recre-command-solver-input.h"
#include "games/motus/solver/recre-motus-entropy.h"
#include "games/motus/solver/recre-motus-position.h"
#include "games/motus/solver/recre-motus-strategy.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DEFAULT_TOP 10

/* clang-format off */
#define LIST_OPTIONS \
  { "answers", N_ ("FILE"), N_ ("The possible answers, one a line") }, \
  { "guesses", N_ ("FILE"), N_ ("The words that may be played, one a line") }, \
  { "length", "N", N_ ("Use the dictionary’s words of this length instead (5 by default)") }

#define HARD_OPTION { "hard", NULL, N_ ("Hard mode: every guess uses the letters revealed so far") }
/* clang-format on */

/* With a full stop in every locale, since scripts read it. */
static const char *
format_decimal (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.4f", number);
}

static void
print_word (const RecreMotusLexicon *lexicon, guint32 index)
{
  g_autofree char *word =
      recre_alphabet_unpack (recre_command_get_alphabet (), lexicon->words[index].letters);

  fputs (word, stdout);
}

static gboolean
run_rank (const RecreInvocation *invocation, GError **error)
{
  g_autoptr (RecreMotusLexicon) lexicon =
      recre_invocation_get_lexicon (invocation, recre_motus_lexicon_new_from_dictionary, error);
  guint top = DEFAULT_TOP;

  if (lexicon == NULL || !recre_invocation_get_number (invocation, "top", 1, G_MAXINT, &top, error))
    return FALSE;

  g_autoptr (RecreMotusScorer) scorer =
      recre_motus_scorer_new (lexicon, recre_motus_kernel_get_default ());
  g_autofree guint32 *words = recre_motus_subset_new_range (lexicon->n_words);
  g_autoptr (GArray) ratings =
      recre_motus_entropy_rank (scorer, (RecreMotusSubset){ words, lexicon->n_answers },
                                (RecreMotusSubset){ words, lexicon->n_words }, top);

  for (guint i = 0; i < ratings->len; i++)
    {
      const RecreMotusRating *rating = &g_array_index (ratings, RecreMotusRating, i);
      char bits[G_ASCII_DTOSTR_BUF_SIZE];

      print_word (lexicon, rating->word);
      printf (" %s\n", format_decimal (bits, rating->bits));
    }
  return TRUE;
}

static const RecreOption rank_options[] = {
  LIST_OPTIONS,
  { "top", "N", N_ ("Number of openers to print (10 by default)") },
  { NULL },
};

const RecreCommand recre_command_rank = {
  .name = "rank",
  .summary = N_ ("Print the Motus openers that tell the most, with their entropy in bits"),
  .options = rank_options,
  .run = run_rank,
};

static void
print_paths (const RecreMotusStrategy *strategy, const RecreMotusLexicon *lexicon)
{
  for (guint answer = 0; answer < strategy->paths->len; answer++)
    {
      const GArray *path = g_ptr_array_index (strategy->paths, answer);

      for (guint i = 0; i < path->len; i++)
        {
          print_word (lexicon, g_array_index (path, guint32, i));
          putchar (i + 1 < path->len ? ' ' : '\n');
        }
    }
}

static gboolean
run_solve (const RecreInvocation *invocation, GError **error)
{
  g_autoptr (RecreMotusLexicon) lexicon =
      recre_invocation_get_lexicon (invocation, recre_motus_lexicon_new_from_dictionary, error);
  guint32 first = RECRE_MOTUS_NO_WORD;
  char mean[G_ASCII_DTOSTR_BUF_SIZE];

  if (lexicon == NULL || !recre_invocation_get_opener (invocation, lexicon, &first, error))
    return FALSE;

  g_autoptr (RecreMotusStrategy) strategy = recre_motus_strategy_new (
      lexicon, first, recre_invocation_has (invocation, "hard"), RECRE_MOTUS_TRIES);

  /* Standard output holds only what scripts read. */
  if (strategy->worst > RECRE_MOTUS_TRIES)
    fprintf (
        stderr, "%s\n",
        _ ("No strategy was found within six guesses for every answer: this is the best without that limit"));
  if (recre_invocation_has (invocation, "paths"))
    print_paths (strategy, lexicon);
  fputs ("first=", stdout);
  print_word (lexicon, strategy->first);
  printf (" total=%u mean=%s worst=%u\n", strategy->total,
          format_decimal (mean, (double) strategy->total / lexicon->n_answers), strategy->worst);
  return TRUE;
}

static const RecreOption solve_options[] = {
  LIST_OPTIONS, { "first", N_ ("WORD"), N_ ("Open with this word") },
  HARD_OPTION,  { "paths", NULL, N_ ("First print the guesses that lead to each answer") },
  { NULL },
};

const RecreCommand recre_command_solve = {
  .name = "solve",
  .summary = N_ ("Search for the Motus strategy that takes the fewest guesses"),
  .options = solve_options,
  .run = run_solve,
};

static gboolean
run_hint (const RecreInvocation *invocation, GError **error)
{
  g_autoptr (RecreMotusLexicon) lexicon =
      recre_invocation_get_lexicon (invocation, recre_motus_lexicon_new_for_coach, error);
  g_autoptr (GArray) rows =
      lexicon != NULL ? recre_invocation_get_rows (invocation, lexicon->length, error) : NULL;
  gboolean hard = recre_invocation_has (invocation, "hard");

  if (rows == NULL)
    return FALSE;

  g_autoptr (RecreMotusPosition) position =
      recre_motus_position_new (lexicon, hard, (gconstpointer) rows->data, rows->len);

  if (position->suspects != RECRE_MOTUS_SUSPECTS_ANSWERS)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("No answer fits these marks"));
      return FALSE;
    }

  g_autoptr (RecreMotusSolver) solver = recre_motus_solver_new (lexicon, hard, NULL, NULL);
  RecreMotusChoice choice =
      !recre_invocation_has (invocation, "answers")
          ? recre_motus_position_advise (position, solver)
          : recre_motus_solver_choose (solver, &position->situation,
                                       recre_motus_position_get_effort (position));

  print_word (lexicon, choice.guess);
  printf ("\n%u\n", position->situation.answers.size);
  return TRUE;
}

static const RecreOption hint_options[] = {
  LIST_OPTIONS,
  HARD_OPTION,
  { NULL },
};

const RecreCommand recre_command_hint = {
  .name = "hint",
  .summary = N_ ("Print the best next guess at Motus, then the number of answers left"),
  .options = hint_options,
  .operands = N_ ("GUESS:MARKS…"),
  .max_operands = G_MAXUINT,
  .run = run_hint,
};
