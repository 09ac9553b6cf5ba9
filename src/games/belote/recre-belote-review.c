/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-review.h"

#include "games/belote/recre-belote-player.h"
#include "games/belote/recre-belote-solver.h"

#include <glib/gi18n.h>

/* All that a thread is given. */
typedef struct
{
  RecreBeloteRound round;
  RecreSetup setup; /* its names are not read */
  guint round_index;
  guint stand_in;
} Request;

static Request
make_request (RecreBelote *belote, guint stand_in)
{
  RecreMatch *match = RECRE_MATCH (belote);

  return (Request){ *recre_belote_get_round (belote), *recre_match_get_setup (match),
                    recre_match_get_round (match), stand_in };
}

/* The deal as it was before its first card. */
static void
rewind_round (RecreBeloteRound *round, const RecreBeloteRound *played, GArray *log)
{
  const RecreBeloteTable *table = &played->table;
  const RecreMatchRound blank = { RECRE_BELOTE_SEATS, table->first_seat, .log = log };

  recre_belote_round_deal (round, &blank, &table->rules, &played->deck, table->held);
  for (guint i = 0; i < table->n_passes; i++)
    recre_belote_round_perform (round, &(RecreAction){ &recre_verb_pass });
  recre_belote_round_perform (
      round, &(RecreAction){ &recre_belote_verb_take, .names_suit = TRUE, .suit = table->trump });
}

/* A computer gets the random numbers that the match gives it, so it plays as it did for as long as
 * the deal goes the same way. */
static RecreCardId
choose_again (const Request *request, const RecreBeloteRound *round)
{
  guint seat = round->common.turn;
  RecrePlayer level = request->setup.seats[seat].player;
  RecreRandom random = recre_setup_get_random (&request->setup, RECRE_CHANCE_CHOICE,
                                               request->round_index, round->common.log->len);

  if (level == RECRE_PLAYER_PERSON || seat == request->stand_in)
    level = RECRE_PLAYER_STRONG;
  return recre_card_set_first (
      recre_belote_player_choose (&round->table, seat, round->common.hands[seat], level, &random)
          .action.cards);
}

static void
judge (RecreBeloteStep *step, RecreBeloteSolver *solver, const RecreBeloteRound *round)
{
  const RecreBelotePlay *play = &round->table.play;
  guint most = recre_belote_solver_solve (solver, &play->trick, play->played);

  for (RecreCardSet cards = recre_belote_round_get_playable (round); cards != 0;)
    {
      RecreCardId card = recre_card_set_pop (&cards);
      guint points = recre_belote_solver_solve_card (
          solver, &play->trick, play->played, recre_belote_card_from_id (card, round->table.trump));

      if (points == most)
        step->best |= RECRE_CARD_BIT (card);
      if (card == step->card)
        step->cost = most - points;
    }
}

static RecreBeloteSolver *
new_solver (const RecreBeloteRound *round)
{
  RecreBeloteSolver *solver =
      recre_belote_solver_new (RECRE_BELOTE_TRICKS, round->table.play.must_undertrump);
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    hands[seat] = recre_belote_cards_from_set (round->common.hands[seat], round->table.trump);
  recre_belote_solver_set_hands (solver, hands);
  return solver;
}

/* NULL once cancelled. */
static RecreBeloteReview *
review (const Request *request, GCancellable *cancellable)
{
  g_autofree RecreBeloteReview *self = g_new0 (RecreBeloteReview, 1);
  g_autoptr (GArray) log = g_array_new (FALSE, FALSE, sizeof (RecreEvent));
  RecreBeloteRound round;

  rewind_round (&round, &request->round, log);

  g_autoptr (RecreBeloteSolver) solver = new_solver (&round);
  guint leaders = recre_belote_seat_get_side (round.common.turn);

  self->par[leaders] = recre_belote_solver_solve (solver, &round.table.play.trick, 0);
  self->par[!leaders] = RECRE_BELOTE_ALL_POINTS - self->par[leaders];
  for (guint i = 0; i < RECRE_BELOTE_CARDS; i++)
    {
      RecreBeloteStep *step = &self->steps[i];

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      step->seat = round.common.turn;
      step->card = request->stand_in == RECRE_NO_SEAT ? request->round.table.laid[i].card
                                                      : choose_again (request, &round);
      for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
        step->hands[seat] = round.common.hands[seat];
      judge (step, solver, &round);
      recre_belote_round_perform (&round,
                                  &(RecreAction){ &recre_verb_play, RECRE_CARD_BIT (step->card) });
      for (guint side = 0; side < RECRE_BELOTE_SIDES; side++)
        step->points[side] = round.table.play.points[side] + round.count.last_trick[side];
    }
  self->table = round.table;
  self->count = round.count;
  return g_steal_pointer (&self);
}

RecreBeloteReview *
recre_belote_review_new (RecreBelote *belote, guint stand_in)
{
  g_return_val_if_fail (recre_belote_get_count (belote) != NULL, NULL);

  const Request request = make_request (belote, stand_in);

  return review (&request, NULL);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  RecreBeloteReview *self = review (request, cancellable);

  if (self != NULL)
    g_task_return_pointer (task, self, g_free);
  else
    g_task_return_error_if_cancelled (task);
}

void
recre_belote_review_new_async (RecreBelote *belote, guint stand_in, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (recre_belote_get_count (belote) != NULL);

  const Request request = make_request (belote, stand_in);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_source_tag (task, recre_belote_review_new_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_task_run_in_thread (task, review_in_thread);
}

RecreBeloteReview *
recre_belote_review_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

char *
recre_belote_step_dup_comment (const RecreBeloteStep *self)
{
  g_autofree char *better =
      recre_card_set_dup_names (RECRE_CARD_BIT (recre_card_set_first (self->best)));

  if (self->cost == 0)
    return g_strdup (_ ("No other card would have done better."));
  return g_strdup_printf (ngettext ("This card costs %u point: it was better to play %s.",
                                    "This card costs %u points: it was better to play %s.",
                                    self->cost),
                          self->cost, better);
}
