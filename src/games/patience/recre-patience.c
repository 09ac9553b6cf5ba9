/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience.h"

#include "games/patience/recre-tableau-assist.h"
#include "games/patience/recre-tableau-notation.h"

#define OPTION_DRAW "draw"
#define OPTION_NUMBER "number"

typedef struct
{
  RecreTableauMove move;
  gboolean is_safe; /* it is the one that recre_patience_find_safe_move () gave */
  gboolean leaves_home;
} Step;

struct _RecrePatience
{
  RecreGame parent_instance;

  RecreTableau dealt;
  RecreTableau tableau;
  GArray *steps;
};

G_DEFINE_FINAL_TYPE (RecrePatience, recre_patience, RECRE_TYPE_GAME)

static gboolean
read_rules (const RecreRecord *record, RecreTableauRules *rules)
{
  const char *draw = recre_record_get_option (record, OPTION_DRAW);

  if (g_str_equal (record->game, RECRE_FREECELL_ID))
    *rules = RECRE_TABLEAU_FREECELL;
  else if (draw == NULL || g_str_equal (draw, "1"))
    *rules = RECRE_TABLEAU_DRAW_ONE;
  else if (g_str_equal (draw, "3"))
    *rules = RECRE_TABLEAU_DRAW_THREE;
  else
    return FALSE;
  return TRUE;
}

static gboolean
recre_patience_start (RecreGame *game, const RecreRecord *record, GError **error)
{
  RecrePatience *self = RECRE_PATIENCE (game);
  RecreTableauRules rules;
  RecrePile deck;

  if (!read_rules (record, &rules) || !recre_pile_parse (&deck, record->deal)
      || deck.length != RECRE_N_CARDS)
    return recre_game_refuse_record (error);

  self->tableau = self->dealt = recre_tableau_deal (rules, &deck);
  g_array_set_size (self->steps, 0);
  return TRUE;
}

static gboolean
recre_patience_apply (RecreGame *game, const char *text, GError **error)
{
  RecrePatience *self = RECRE_PATIENCE (game);
  RecreTableauMove safe;
  Step step;

  if (!recre_tableau_parse_move (&self->tableau, text, &step.move))
    return recre_game_refuse_move (text, error);
  if (!recre_tableau_check (&self->tableau, step.move, error))
    return FALSE;

  guint n_home = recre_tableau_count_home (&self->tableau);

  step.is_safe = recre_patience_find_safe_move (self, &safe) && safe.card == step.move.card
                 && safe.to == step.move.to;
  recre_tableau_apply (&self->tableau, step.move);
  step.leaves_home = recre_tableau_count_home (&self->tableau) < n_home;
  g_array_append_val (self->steps, step);
  return TRUE;
}

static RecreOutcome
recre_patience_get_outcome (RecreGame *game)
{
  return recre_tableau_is_won (&RECRE_PATIENCE (game)->tableau) ? RECRE_OUTCOME_WON
                                                                : RECRE_OUTCOME_PLAYING;
}

static guint
recre_patience_get_score (RecreGame *game)
{
  return RECRE_PATIENCE (game)->steps->len;
}

/* NULL at a dead end, which does not end the game, since moves can be taken back. */
static char *
recre_patience_pick_move (RecreGame *game, RecreRandom *random)
{
  const RecreTableau *tableau = &RECRE_PATIENCE (game)->tableau;
  RecreTableauMove moves[RECRE_TABLEAU_MAX_MOVES];
  guint n_moves = recre_tableau_list_moves (tableau, moves);

  if (n_moves == 0)
    return NULL;
  return recre_tableau_format_move (tableau, moves[recre_random_below (random, n_moves)]);
}

static void
recre_patience_finalize (GObject *object)
{
  g_array_unref (RECRE_PATIENCE (object)->steps);
  G_OBJECT_CLASS (recre_patience_parent_class)->finalize (object);
}

static void
recre_patience_class_init (RecrePatienceClass *klass)
{
  RecreGameClass *game_class = RECRE_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_patience_finalize;
  game_class->start = recre_patience_start;
  game_class->apply = recre_patience_apply;
  game_class->get_outcome = recre_patience_get_outcome;
  game_class->get_score = recre_patience_get_score;
  game_class->pick_move = recre_patience_pick_move;
}

static void
recre_patience_init (RecrePatience *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
}

RecreRecord *
recre_patience_new_record (RecreTableauRules rules, guint number)
{
  gboolean is_freecell = rules == RECRE_TABLEAU_FREECELL;
  RecrePile deck = recre_tableau_shuffle (number);
  g_autofree char *order = recre_pile_to_string (&deck);
  RecreRecord *record = recre_record_new (is_freecell ? RECRE_FREECELL_ID : RECRE_REUSSITE_ID,
                                          RECRE_LANGUAGE_NONE, order);

  recre_record_set_number (record, OPTION_NUMBER, number);
  if (!is_freecell)
    recre_record_set_number (record, OPTION_DRAW, rules == RECRE_TABLEAU_DRAW_THREE ? 3 : 1);
  return record;
}

RecrePatience *
recre_patience_new (const RecreRecord *record, GError **error)
{
  return RECRE_PATIENCE (recre_game_new (RECRE_TYPE_PATIENCE, record, error));
}

static RecreGame *
new_random (RecreTableauRules rules, RecreRandom *random, GError **error)
{
  g_autoptr (RecreRecord) record =
      recre_patience_new_record (rules, 1 + recre_random_below (random, RECRE_TABLEAU_LAST_DEAL));

  return recre_game_new (RECRE_TYPE_PATIENCE, record, error);
}

RecreGame *
recre_patience_new_default_reussite (RecreLanguage language, RecreRandom *random, GError **error)
{
  return new_random (RECRE_TABLEAU_DRAW_ONE, random, error);
}

RecreGame *
recre_patience_new_default_freecell (RecreLanguage language, RecreRandom *random, GError **error)
{
  return new_random (RECRE_TABLEAU_FREECELL, random, error);
}

const RecreTableau *
recre_patience_get_tableau (RecrePatience *self)
{
  return &self->tableau;
}

guint
recre_patience_get_number (RecrePatience *self)
{
  return recre_record_get_number (recre_game_get_record (RECRE_GAME (self)), OPTION_NUMBER, 0);
}

/* The check comes first, because the notation cannot name a foundation of another suit. */
gboolean
recre_patience_play (RecrePatience *self, RecreTableauMove move, GError **error)
{
  if (!recre_tableau_check (&self->tableau, move, error))
    return FALSE;

  g_autofree char *text = recre_tableau_format_move (&self->tableau, move);

  return recre_game_play (RECRE_GAME (self), text, error);
}

gboolean
recre_patience_find_safe_move (RecrePatience *self, RecreTableauMove *move)
{
  if (self->steps->len > 0 && g_array_index (self->steps, Step, self->steps->len - 1).leaves_home)
    return FALSE;
  return recre_tableau_find_safe_move (&self->tableau, move);
}

gboolean
recre_patience_find_undo (RecrePatience *self, gboolean skip_safe_moves, guint *n_moves)
{
  for (guint i = self->steps->len; i > 0; i--)
    if (!skip_safe_moves || !g_array_index (self->steps, Step, i - 1).is_safe)
      {
        *n_moves = i - 1;
        return TRUE;
      }
  return FALSE;
}

GArray *
recre_patience_list_positions (RecrePatience *self)
{
  GArray *positions = g_array_sized_new (FALSE, FALSE, sizeof (RecreTableau), self->steps->len + 1);
  RecreTableau tableau = self->dealt;

  g_array_append_val (positions, tableau);
  for (guint i = 0; i < self->steps->len; i++)
    {
      recre_tableau_apply (&tableau, g_array_index (self->steps, Step, i).move);
      g_array_append_val (positions, tableau);
    }
  return positions;
}
