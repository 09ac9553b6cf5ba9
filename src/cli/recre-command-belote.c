/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-commands.h"
#include "cli/recre-terminal.h"
#include "games/belote/recre-belote-solver.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define refuse(error, ...)                                                                         \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

/* What one position is read with. */
typedef struct
{
  RecreSuit trump;
  gboolean must_undertrump;
  RecreCardSet seen;
} Reader;

static gboolean
read_trump (Reader *self, const char *text, GError **error)
{
  g_autofree char *code = g_strconcat ("A", text, NULL);
  RecreCardId ace;

  if (strlen (code) != RECRE_CARD_CODE_LENGTH || !recre_card_id_from_code (code, &ace))
    return refuse (error, _ ("--trump takes H, S, D or C, not “%s”"), text);
  self->trump = recre_card_id_get_suit (ace);
  return TRUE;
}

static gboolean
read_card (Reader *self, const char *code, RecreCardId *card, GError **error)
{
  if (strlen (code) != RECRE_CARD_CODE_LENGTH || !recre_card_id_from_code (code, card))
    return refuse (error, _ ("“%s” is not a card: write one of 789TJQKA, then one of HSDC"), code);
  if (recre_belote_cards_from_set (RECRE_CARD_BIT (*card), self->trump) == 0)
    return refuse (error, _ ("Belote has no card “%s”: its cards go from the 7 to the ace"), code);
  if (self->seen & RECRE_CARD_BIT (*card))
    return refuse (error, _ ("The card “%s” is given twice"), code);
  self->seen |= RECRE_CARD_BIT (*card);
  return TRUE;
}

/* @text has commas between its cards. */
static gboolean
read_cards (Reader *self, const char *text, RecrePile *cards, GError **error)
{
  g_auto (GStrv) codes = g_strsplit (text != NULL ? text : "", ",", -1);

  cards->length = 0;
  for (GStrv code = codes; *code != NULL; code++)
    if (!read_card (self, *code, &cards->cards[cards->length++], error))
      return FALSE;
  return TRUE;
}

static gboolean
print_moves (Reader *self, const RecreInvocation *invocation, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  RecreBeloteTrick trick = { 0 };
  RecrePile hand, table;

  if (!recre_invocation_require (invocation, "hand", error)
      || !read_cards (self, recre_invocation_get (invocation, "hand"), &hand, error)
      || !read_cards (self, recre_invocation_get (invocation, "trick"), &table, error))
    return FALSE;
  if (hand.length == 0 || hand.length > RECRE_BELOTE_TRICKS)
    return refuse (error, _ ("A hand has 1 to 8 cards, not %u"), hand.length);
  if (table.length >= RECRE_BELOTE_SEATS)
    return refuse (error, _ ("A trick that awaits a card has 3 at most, not %u"), table.length);

  for (guint i = 0; i < table.length; i++)
    recre_belote_trick_add (&trick, recre_belote_card_from_id (table.cards[i], self->trump));

  RecreBeloteCards legal = recre_belote_trick_get_legal (
      &trick, recre_belote_cards_from_set (recre_pile_to_set (&hand), self->trump),
      self->must_undertrump);

  for (guint i = 0; i < hand.length; i++)
    if (legal & RECRE_BELOTE_BIT (recre_belote_card_from_id (hand.cards[i], self->trump)))
      recre_card_id_append_code (hand.cards[i], g_string_append (line, line->len > 0 ? " " : ""));
  puts (line->str);
  return TRUE;
}

static gboolean
read_position (Reader *self, const char *line, RecreBeloteCards *hands, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (line, " \t", -1);
  guint n_hands = 0;

  for (GStrv word = words; *word != NULL; word++)
    n_hands += **word != '\0';
  if (n_hands != RECRE_BELOTE_SEATS)
    return refuse (error, _ ("A position has 4 hands with spaces between them, not %u"), n_hands);

  self->seen = 0;
  n_hands = 0;
  for (GStrv word = words; *word != NULL; word++)
    {
      RecrePile cards;

      if (**word == '\0')
        continue;
      if (!read_cards (self, *word, &cards, error))
        return FALSE;
      hands[n_hands++] = recre_belote_cards_from_set (recre_pile_to_set (&cards), self->trump);
      if (cards.length != recre_belote_cards_count (hands[0]))
        return refuse (error, _ ("The hands differ in size: the first has %u and another has %u"),
                       recre_belote_cards_count (hands[0]), cards.length);
    }
  return TRUE;
}

static gboolean
solve_line (Reader *self, RecreBeloteSolver *solver, const char *line, GError **error)
{
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];

  if (*line == '\0')
    return TRUE;
  if (!read_position (self, line, hands, error))
    return FALSE;

  recre_belote_solver_set_hands (solver, hands);
  printf ("%u\n", recre_belote_solver_solve (solver, &(RecreBeloteTrick){ 0 }, 0));
  return TRUE;
}

static gboolean
solve_input (Reader *self, GError **error)
{
  g_autoptr (RecreBeloteSolver) solver =
      recre_belote_solver_new (RECRE_BELOTE_TRICKS, self->must_undertrump);

  for (guint number = 1;; number++)
    {
      g_autoptr (GError) failure = NULL;
      g_autofree char *line = recre_terminal_read_line (&failure);

      if (line != NULL && solve_line (self, solver, line, &failure))
        continue;
      return failure == NULL || refuse (error, _ ("Line %u: %s"), number, failure->message);
    }
}

static gboolean
run_belote (const RecreInvocation *invocation, GError **error)
{
  const char *task = recre_invocation_get_operands (invocation)[0];
  Reader self = { .must_undertrump = !recre_invocation_has (invocation, "no-undertrump") };

  if (!g_str_equal (task, "moves") && !g_str_equal (task, "solve"))
    return refuse (error, _ ("Unknown task “%s”: choose moves or solve"), task);
  if (!recre_invocation_require (invocation, "trump", error)
      || !read_trump (&self, recre_invocation_get (invocation, "trump"), error))
    return FALSE;
  if (g_str_equal (task, "moves"))
    return print_moves (&self, invocation, error);
  if (recre_invocation_has (invocation, "hand") || recre_invocation_has (invocation, "trick"))
    return refuse (error, _ ("--hand and --trick are for moves: solve reads standard input"));
  return solve_input (&self, error);
}

static const RecreOption options[] = {
  { "trump", "H|S|D|C", N_ ("The suit of trumps") },
  { "hand", "9H,7H,…", N_ ("For moves: the cards of the player to move") },
  { "trick", "AS,TH,…", N_ ("For moves: the cards on the table, in order of play") },
  { "no-undertrump", NULL, N_ ("No duty to undertrump") },
  { NULL },
};

const RecreCommand recre_command_belote = {
  .name = "belote",
  .summary = N_ ("List the legal cards at belote, or solve positions with open hands"),
  .options = options,
  .operands = "moves|solve",
  .min_operands = 1,
  .max_operands = 1,
  .run = run_belote,
};
