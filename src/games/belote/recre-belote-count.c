/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-count.h"

#include <glib/gi18n.h>

static RecreBeloteVerdict
judge (const RecreBeloteCount *self)
{
  guint takers = self->totals[self->takers];
  guint defence = self->totals[!self->takers];

  if (takers > defence)
    return RECRE_BELOTE_VERDICT_MADE;
  return takers == defence && !self->tie_is_dedans ? RECRE_BELOTE_VERDICT_LITIGE
                                                   : RECRE_BELOTE_VERDICT_DEDANS;
}

static void
score (RecreBeloteCount *self)
{
  guint takers = self->takers;
  guint defence = !takers;
  guint forfeit = self->totals[takers] - self->belote[takers];

  self->scores[takers] = self->totals[takers];
  self->scores[defence] = self->totals[defence];
  if (self->verdict != RECRE_BELOTE_VERDICT_MADE)
    self->scores[takers] -= forfeit;
  if (self->verdict == RECRE_BELOTE_VERDICT_DEDANS)
    self->scores[defence] += forfeit;

  if (self->verdict == RECRE_BELOTE_VERDICT_LITIGE)
    self->held_after = self->held_before + forfeit;
  else
    {
      guint winners = self->verdict == RECRE_BELOTE_VERDICT_MADE ? takers : defence;

      self->held_won[winners] = self->held_before;
      self->scores[winners] += self->held_before;
    }
}

void
recre_belote_count_settle (RecreBeloteCount *self, guint cards, guint n_tricks,
                           gboolean has_last_trick)
{
  guint takers = self->takers;
  guint defence = !takers;

  self->cards[takers] = cards;
  self->cards[defence] = RECRE_BELOTE_CARD_POINTS - cards;
  self->last_trick[has_last_trick ? takers : defence] = RECRE_BELOTE_LAST_TRICK_POINTS;
  if (n_tricks == 0)
    self->capot[defence] = RECRE_BELOTE_CAPOT_POINTS;
  if (n_tricks == RECRE_BELOTE_TRICKS)
    {
      self->capot[takers] = RECRE_BELOTE_CAPOT_POINTS;
      self->annonces[takers] += self->annonces[defence];
      self->annonces[defence] = 0;
    }

  for (guint side = 0; side < RECRE_BELOTE_SIDES; side++)
    self->totals[side] = self->cards[side] + self->last_trick[side] + self->capot[side]
                         + self->belote[side] + self->annonces[side];
  self->verdict = judge (self);
  score (self);
}

void
recre_belote_count_settle_play (RecreBeloteCount *self, const RecreBelotePlay *play)
{
  recre_belote_count_settle (self, play->points[self->takers], play->n_tricks[self->takers],
                             recre_belote_seat_get_side (play->trick.turn) == self->takers);
}

static RecreBeloteCountLine
make_line (const char *label, const guint points[RECRE_BELOTE_SIDES], gboolean is_sum)
{
  return (RecreBeloteCountLine){ label, { points[0], points[1] }, is_sum };
}

static RecreBeloteCountLine
make_forfeit_line (const RecreBeloteCount *self)
{
  RecreBeloteCountLine line = { self->verdict == RECRE_BELOTE_VERDICT_DEDANS
                                    ? _ ("Given to the defense")
                                    : _ ("Held for the next deal") };

  for (guint side = 0; side < RECRE_BELOTE_SIDES; side++)
    line.points[side] =
        (int) (self->scores[side] - self->held_won[side]) - (int) self->totals[side];
  return line;
}

guint
recre_belote_count_list_lines (const RecreBeloteCount *self,
                               RecreBeloteCountLine lines[RECRE_BELOTE_COUNT_MAX_LINES])
{
  const RecreBeloteCountLine all[RECRE_BELOTE_COUNT_MAX_LINES] = {
    make_line (_ ("Cards won"), self->cards, FALSE),
    make_line (C_ ("its ten points", "Last trick"), self->last_trick, FALSE),
    make_line (_ ("Capot"), self->capot, FALSE),
    make_line (_ ("Belote and rebelote"), self->belote, FALSE),
    make_line (_ ("Declarations"), self->annonces, FALSE),
    make_line (_ ("Points made"), self->totals, TRUE),
    make_forfeit_line (self),
    make_line (_ ("Held from a tie"), self->held_won, FALSE),
    make_line (_ ("Points scored"), self->scores, TRUE),
  };
  guint n_lines = 0;

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].points[0] != 0 || all[i].points[1] != 0)
      {
        if (all[i].is_sum && lines[n_lines - 1].is_sum)
          n_lines--;
        lines[n_lines++] = all[i];
      }
  return n_lines;
}

const char *
recre_belote_count_get_title (const RecreBeloteCount *self)
{
  static const char *const titles[] = {
    [RECRE_BELOTE_VERDICT_MADE] = N_ ("Contract made"),
    [RECRE_BELOTE_VERDICT_DEDANS] = N_ ("Contract lost"),
    [RECRE_BELOTE_VERDICT_LITIGE] = N_ ("Contract tied"),
  };

  return _ (titles[self->verdict]);
}

char *
recre_belote_count_explain (const RecreBeloteCount *self)
{
  guint takers = self->totals[self->takers];
  guint defence = self->totals[!self->takers];

  if (self->verdict == RECRE_BELOTE_VERDICT_MADE)
    return g_strdup_printf (_ ("The takers are ahead, %u to %u: each side scores what it made."),
                            takers, defence);
  if (self->verdict == RECRE_BELOTE_VERDICT_DEDANS)
    return g_strdup_printf (
        _ ("The takers are not ahead, %u to %u: their points go to the defense."), takers, defence);
  return g_strdup_printf (
      _ ("Both sides have %u: the takers’ points will go to the winners of the next deal."),
      takers);
}
