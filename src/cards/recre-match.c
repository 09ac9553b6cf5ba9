/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-match.h"

#include "cards/recre-score-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOVE_DEAL "deal "
#define MOVE_SHUFFLE "shuffle "
#define NO_MOVE G_MAXUINT

typedef struct
{
  RecreSetup setup;
  const RecreMatchRound *round;
  guint round_index;
  RecreScoreSheet sheet;
  gboolean over;

  GArray *events;
  guint first_new_event;
  GArray *move_starts;                 /* of guint: the first event of each move of the round */
  guint last_choices[RECRE_MAX_SEATS]; /* the first event of each seat's, in this round */

  guint n_moves; /* played so far: on replay the record holds more */
  guint last_move_of_person;
  guint revision;
} RecreMatchPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreMatch, recre_match, RECRE_TYPE_GAME)
G_DEFINE_QUARK (recre - match - error, recre_match_error)

static RecreMatchPrivate *
get_private (RecreMatch *self)
{
  return recre_match_get_instance_private (self);
}

static void
score_round (RecreMatch *self)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);
  RecreMatchPrivate *priv = get_private (self);

  recre_score_sheet_add (&priv->sheet, priv->round->points);
  priv->over = klass->is_last_round == NULL || klass->is_last_round (self);

  /* In a match of one round, the end of the match says it all. */
  if (!priv->over || priv->round_index > 0)
    recre_match_round_log (priv->round, &recre_event_round_ended,
                           .detail = recre_match_get_round_winner (self));
  if (priv->over)
    recre_match_round_log (priv->round, &recre_event_match_ended,
                           .detail = recre_match_get_winner (self));
}

static gboolean
parse_exactly (RecrePile *pile, const char *text, RecreCardSet cards)
{
  return recre_pile_parse (pile, text) && recre_pile_to_set (pile) == cards;
}

static gboolean
deal_round (RecreMatch *self, guint index, const char *codes)
{
  RecreMatchPrivate *priv = get_private (self);
  RecrePile deck = recre_pile_new_pack (priv->setup.pack);
  const RecreMatchRound blank = {
    .n_seats = priv->setup.n_seats,
    .turn = (priv->setup.first_seat + index) % priv->setup.n_seats,
    .log = priv->events,
  };

  if (!parse_exactly (&deck, codes, recre_pile_to_set (&deck)))
    return FALSE;

  g_array_set_size (priv->events, 0);
  g_array_set_size (priv->move_starts, 1);
  memset (priv->last_choices, 0, sizeof priv->last_choices);
  priv->round_index = index;
  priv->round = RECRE_MATCH_GET_CLASS (self)->deal (self, &blank, &deck);
  return TRUE;
}

gboolean
recre_match_class_check_seats (const RecreMatchClass *klass, guint n_seats, GError **error)
{
  if (n_seats >= klass->min_seats && n_seats <= klass->max_seats)
    return TRUE;

  if (klass->min_seats == klass->max_seats)
    g_set_error (
        error, RECRE_MATCH_ERROR, RECRE_MATCH_ERROR_SEATS,
        ngettext ("This game takes %u player", "This game takes %u players", klass->min_seats),
        klass->min_seats);
  else
    g_set_error (error, RECRE_MATCH_ERROR, RECRE_MATCH_ERROR_SEATS,
                 _ ("This game takes %u to %u players"), klass->min_seats, klass->max_seats);
  return FALSE;
}

RecrePack
recre_match_class_get_pack (const RecreMatchClass *klass)
{
  return klass->needs_32_cards ? RECRE_PACK_32 : RECRE_PACK_52;
}

static gboolean
recre_match_start (RecreGame *game, const RecreRecord *record, GError **error)
{
  RecreMatch *self = RECRE_MATCH (game);
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);
  RecreMatchPrivate *priv = get_private (self);

  *priv = (RecreMatchPrivate){
    .sheet.rounds = g_array_set_size (priv->sheet.rounds, 0),
    .sheet.lowest_wins = klass->lowest_score_wins,
    .events = priv->events,
    .move_starts = priv->move_starts,
    .last_move_of_person = NO_MOVE,
    .revision = priv->revision + 1,
  };

  if (!recre_setup_read (&priv->setup, record))
    return recre_game_refuse_record (error);
  if (!recre_match_class_check_seats (klass, priv->setup.n_seats, error))
    return FALSE;

  priv->setup.has_partners = klass->has_partners;
  priv->sheet.n_sides = recre_setup_count_sides (&priv->setup);
  if ((priv->setup.pack != recre_match_class_get_pack (klass) && !klass->takes_32_cards)
      || !recre_house_rules_read (klass->house_rules, record, self)
      || !deal_round (self, 0, record->deal))
    return recre_game_refuse_record (error);
  return TRUE;
}

static gboolean
check_phase (RecreMatch *self, RecrePhase phase, GError **error)
{
  static const char *const waits[] = {
    [RECRE_PHASE_TURN] = N_ ("A player must move first."),
    [RECRE_PHASE_SHUFFLE] = N_ ("The discards must be shuffled first."),
    [RECRE_PHASE_ROUND_OVER] = N_ ("The round is over."),
  };
  RecrePhase present = recre_match_get_phase (self);

  if (present != phase)
    g_set_error_literal (error, RECRE_MATCH_ERROR, RECRE_MATCH_ERROR_NOT_NOW, _ (waits[present]));
  return present == phase;
}

static gboolean
apply_deal (RecreMatch *self, const char *move, GError **error)
{
  return check_phase (self, RECRE_PHASE_ROUND_OVER, error)
         && (deal_round (self, recre_match_get_round (self) + 1, move + strlen (MOVE_DEAL))
             || recre_game_refuse_move (move, error));
}

static gboolean
apply_shuffle (RecreMatch *self, const char *move, GError **error)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);
  RecrePile stock;

  if (!check_phase (self, RECRE_PHASE_SHUFFLE, error))
    return FALSE;
  if (!parse_exactly (&stock, move + strlen (MOVE_SHUFFLE), klass->get_discards (self)))
    return recre_game_refuse_move (move, error);

  klass->restock (self, &stock);
  return TRUE;
}

static gboolean
apply_action (RecreMatch *self, const char *move, GError **error)
{
  RecreMatchPrivate *priv = get_private (self);
  RecreAction action;

  if (!recre_action_parse (&action, RECRE_MATCH_GET_CLASS (self)->verbs, move))
    return recre_game_refuse_move (move, error);
  if (!recre_match_check (self, &action, error))
    return FALSE;

  if (action.verb != &recre_verb_pass || !recre_match_must_pass (self))
    {
      priv->last_choices[priv->round->turn] = priv->events->len;
      if (recre_match_is_person (self, priv->round->turn))
        priv->last_move_of_person = priv->n_moves;
    }
  RECRE_MATCH_GET_CLASS (self)->perform (self, &action);
  if (priv->round->phase == RECRE_PHASE_ROUND_OVER)
    score_round (self);
  return TRUE;
}

static gboolean
recre_match_apply (RecreGame *game, const char *move, GError **error)
{
  RecreMatch *self = RECRE_MATCH (game);
  RecreMatchPrivate *priv = get_private (self);
  gboolean is_hint = g_str_equal (move, RECRE_MOVE_HINT);
  gboolean is_deal = g_str_has_prefix (move, MOVE_DEAL);
  guint n_old_events = is_deal ? 0 : priv->events->len;
  gboolean accepted;

  if (is_hint)
    accepted = check_phase (self, RECRE_PHASE_TURN, error);
  else if (is_deal)
    accepted = apply_deal (self, move, error);
  else if (g_str_has_prefix (move, MOVE_SHUFFLE))
    accepted = apply_shuffle (self, move, error);
  else
    accepted = apply_action (self, move, error);
  if (!accepted)
    return FALSE;

  if (!is_hint && !is_deal)
    g_array_append_val (priv->move_starts, n_old_events);
  priv->first_new_event = n_old_events;
  priv->n_moves++;
  priv->revision += !is_hint;
  return TRUE;
}

static guint
get_counted_side (RecreMatch *self)
{
  const RecreSetup *setup = recre_match_get_setup (self);
  guint seat = recre_setup_find_first_person (setup);

  return seat != RECRE_NO_SEAT ? recre_setup_get_side (setup, seat) : 0;
}

RecreOutcome
recre_match_get_side_outcome (RecreMatch *self, guint side)
{
  const RecreMatchPrivate *priv = get_private (self);

  return priv->over ? recre_score_sheet_get_outcome (&priv->sheet, side) : RECRE_OUTCOME_PLAYING;
}

static RecreOutcome
recre_match_get_outcome (RecreGame *game)
{
  return recre_match_get_side_outcome (RECRE_MATCH (game), get_counted_side (RECRE_MATCH (game)));
}

static guint
recre_match_get_score (RecreGame *game)
{
  return recre_match_get_total (RECRE_MATCH (game), get_counted_side (RECRE_MATCH (game)));
}

static char *
recre_match_pick_move (RecreGame *game, RecreRandom *random)
{
  g_autoptr (GArray) actions = recre_match_list_actions (RECRE_MATCH (game));

  if (actions->len == 0)
    return recre_match_dup_chance_move (RECRE_MATCH (game));

  guint index = recre_random_below (random, actions->len);

  return recre_action_to_move (&g_array_index (actions, RecreAction, index));
}

static void
recre_match_finalize (GObject *object)
{
  RecreMatchPrivate *priv = get_private (RECRE_MATCH (object));

  g_array_unref (priv->sheet.rounds);
  g_array_unref (priv->events);
  g_array_unref (priv->move_starts);
  G_OBJECT_CLASS (recre_match_parent_class)->finalize (object);
}

static void
recre_match_class_init (RecreMatchClass *klass)
{
  RecreGameClass *game_class = RECRE_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_match_finalize;
  game_class->hint_move = RECRE_MOVE_HINT;
  game_class->start = recre_match_start;
  game_class->apply = recre_match_apply;
  game_class->get_outcome = recre_match_get_outcome;
  game_class->get_score = recre_match_get_score;
  game_class->pick_move = recre_match_pick_move;
}

static void
recre_match_init (RecreMatch *self)
{
  RecreMatchPrivate *priv = get_private (self);

  priv->sheet.rounds = g_array_new (FALSE, FALSE, sizeof (RecrePoints));
  priv->events = g_array_new (FALSE, FALSE, sizeof (RecreEvent));
  priv->move_starts = g_array_new (FALSE, TRUE, sizeof (guint));
}

RecreGame *
recre_match_new_default (GType type, const char *id, RecreRandom *random, GError **error)
{
  g_autoptr (RecreMatchClass) klass = g_type_class_ref (type);
  RecreSetup setup = recre_setup_new (klass->default_seats, recre_setup_pick_number (random));

  setup.pack = recre_match_class_get_pack (klass);

  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, id);

  return recre_game_new (type, record, error);
}

const RecreSetup *
recre_match_get_setup (RecreMatch *self)
{
  return &get_private (self)->setup;
}

guint
recre_match_get_n_seats (RecreMatch *self)
{
  return get_private (self)->setup.n_seats;
}

guint
recre_match_count_people (RecreMatch *self)
{
  guint n_people = 0;

  for (guint seat = 0; seat < recre_match_get_n_seats (self); seat++)
    n_people += recre_match_is_person (self, seat);
  return n_people;
}

gboolean
recre_match_is_person (RecreMatch *self, guint seat)
{
  const RecreSetup *setup = recre_match_get_setup (self);

  return seat < setup->n_seats && setup->seats[seat].player == RECRE_PLAYER_PERSON;
}

RecrePhase
recre_match_get_phase (RecreMatch *self)
{
  return get_private (self)->round->phase;
}

guint
recre_match_get_turn (RecreMatch *self)
{
  const RecreMatchRound *round = get_private (self)->round;

  return round->phase == RECRE_PHASE_TURN ? round->turn : RECRE_NO_SEAT;
}

gboolean
recre_match_is_anticlockwise (RecreMatch *self)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);

  return klass->is_anticlockwise != NULL && klass->is_anticlockwise (self);
}

gboolean
recre_match_goes_clockwise (RecreMatch *self)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);
  gboolean is_reversed = klass->is_reversed != NULL && klass->is_reversed (self);

  return recre_match_is_anticlockwise (self) ? is_reversed : !is_reversed;
}

gboolean
recre_match_are_people_out (RecreMatch *self)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);

  if (klass->is_out == NULL || recre_match_get_phase (self) == RECRE_PHASE_ROUND_OVER)
    return FALSE;
  for (guint seat = 0; seat < recre_match_get_n_seats (self); seat++)
    if (recre_match_is_person (self, seat) && !klass->is_out (self, seat))
      return FALSE;
  return recre_match_count_people (self) > 0;
}

guint
recre_match_get_rule (RecreMatch *self, const RecreHouseRule *rule)
{
  return rule->offset != 0 ? G_STRUCT_MEMBER (guint, self, rule->offset)
                           : recre_match_get_setup (self)->pack;
}

guint
recre_match_get_round (RecreMatch *self)
{
  return get_private (self)->round_index;
}

RecreCardSet
recre_match_get_hand (RecreMatch *self, guint seat)
{
  return seat < RECRE_MAX_SEATS ? get_private (self)->round->hands[seat] : 0;
}

guint
recre_match_count_cards (RecreMatch *self, guint seat)
{
  return recre_card_set_count (recre_match_get_hand (self, seat));
}

RecreCardSet
recre_match_get_received (RecreMatch *self, guint seat)
{
  const RecreMatchPrivate *priv = get_private (self);
  RecreCardSet received = 0;

  if (seat >= priv->setup.n_seats)
    return 0;
  for (guint i = priv->last_choices[seat]; i < priv->events->len; i++)
    {
      const RecreEvent *event = &g_array_index (priv->events, RecreEvent, i);

      if (recre_event_get_receiver (event) == seat)
        received |= event->cards;
    }
  return received & recre_match_get_hand (self, seat);
}

guint
recre_match_get_total (RecreMatch *self, guint side)
{
  return get_private (self)->sheet.totals[side];
}

guint
recre_match_get_points (RecreMatch *self, guint round, guint side)
{
  const GArray *sheet = get_private (self)->sheet.rounds;

  return round < sheet->len ? g_array_index (sheet, RecrePoints, round)[side] : 0;
}

guint
recre_match_get_place (RecreMatch *self, guint side)
{
  const RecreScoreSheet *sheet = &get_private (self)->sheet;
  guint place = 1;

  for (guint other = 0; other < sheet->n_sides; other++)
    place += sheet->lowest_wins ? sheet->totals[other] < sheet->totals[side]
                                : sheet->totals[other] > sheet->totals[side];
  return place;
}

guint
recre_match_get_round_winner (RecreMatch *self)
{
  const RecreMatchRound *round = get_private (self)->round;

  return round->phase == RECRE_PHASE_ROUND_OVER
             ? recre_score_sheet_find_winner (&get_private (self)->sheet, round->points)
             : RECRE_NO_SIDE;
}

guint
recre_match_get_winner (RecreMatch *self)
{
  const RecreMatchPrivate *priv = get_private (self);

  return priv->over ? recre_score_sheet_find_winner (&priv->sheet, priv->sheet.totals)
                    : RECRE_NO_SIDE;
}

const RecreEvent *
recre_match_get_events (RecreMatch *self, guint *n_events)
{
  const RecreMatchPrivate *priv = get_private (self);

  *n_events = priv->events->len - priv->first_new_event;
  return &g_array_index (priv->events, RecreEvent, priv->first_new_event);
}

const RecreEvent *
recre_match_get_round_events (RecreMatch *self, guint *n_events)
{
  const GArray *events = get_private (self)->events;

  *n_events = events->len;
  return &g_array_index (events, RecreEvent, 0);
}

guint
recre_match_count_round_moves (RecreMatch *self)
{
  return get_private (self)->move_starts->len;
}

const RecreEvent *
recre_match_get_past_events (RecreMatch *self, guint age, guint *n_events)
{
  const RecreMatchPrivate *priv = get_private (self);
  const guint *start = &g_array_index (priv->move_starts, guint, priv->move_starts->len - 1 - age);

  *n_events = (age > 0 ? start[1] : priv->events->len) - *start;
  return &g_array_index (priv->events, RecreEvent, *start);
}

RecreCardSet
recre_match_get_playable (RecreMatch *self)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);

  if (recre_match_get_phase (self) != RECRE_PHASE_TURN || klass->get_playable == NULL)
    return 0;
  return klass->get_playable (self);
}

GArray *
recre_match_list_actions (RecreMatch *self)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (RecreAction));

  if (recre_match_get_phase (self) == RECRE_PHASE_TURN)
    RECRE_MATCH_GET_CLASS (self)->list_actions (self, actions);
  return actions;
}

gboolean
recre_match_must_pass (RecreMatch *self)
{
  g_autoptr (GArray) actions = recre_match_list_actions (self);

  return actions->len == 1 && g_array_index (actions, RecreAction, 0).verb == &recre_verb_pass;
}

gboolean
recre_match_check (RecreMatch *self, const RecreAction *action, GError **error)
{
  const RecreMatchClass *klass = RECRE_MATCH_GET_CLASS (self);

  if (!check_phase (self, RECRE_PHASE_TURN, error))
    return FALSE;
  if (action->verb->takes_cards && action->cards == 0)
    return recre_match_refuse (error, _ ("Choose a card first."));
  if ((action->cards & ~recre_match_get_hand (self, recre_match_get_turn (self))) != 0)
    {
      g_set_error_literal (error, RECRE_MATCH_ERROR, RECRE_MATCH_ERROR_NOT_HELD,
                           _ ("This card is not in your hand."));
      return FALSE;
    }
  return klass->check == NULL || klass->check (self, action, error);
}

gboolean
recre_match_act (RecreMatch *self, const RecreAction *action, GError **error)
{
  g_autofree char *move = recre_action_to_move (action);

  return recre_match_check (self, action, error)
         && recre_game_play (RECRE_GAME (self), move, error);
}

static char *
format_chance_move (const char *verb, const RecrePile *cards)
{
  g_autofree char *codes = recre_pile_to_string (cards);

  return g_strconcat (verb, codes, NULL);
}

char *
recre_match_dup_chance_move (RecreMatch *self)
{
  const RecreMatchPrivate *priv = get_private (self);

  if (priv->over || priv->round->phase == RECRE_PHASE_TURN)
    return NULL;
  if (priv->round->phase == RECRE_PHASE_ROUND_OVER)
    {
      RecrePile deck = recre_setup_get_deck (&priv->setup, priv->round_index + 1);

      return format_chance_move (MOVE_DEAL, &deck);
    }

  RecrePile stock = recre_card_set_to_pile (RECRE_MATCH_GET_CLASS (self)->get_discards (self));
  RecreRandom random = recre_setup_get_random (&priv->setup, RECRE_CHANCE_SHUFFLE,
                                               priv->round_index, priv->events->len);

  recre_pile_shuffle (&stock, &random);
  return format_chance_move (MOVE_SHUFFLE, &stock);
}

gboolean
recre_match_can_undo (RecreMatch *self)
{
  return get_private (self)->last_move_of_person != NO_MOVE;
}

guint
recre_match_count_undone (RecreMatch *self)
{
  const RecreMatchPrivate *priv = get_private (self);

  return recre_match_can_undo (self) ? priv->n_moves - priv->last_move_of_person : 0;
}

guint
recre_match_count_turns (RecreMatch *self)
{
  return get_private (self)->round->n_turns;
}

guint
recre_match_get_revision (RecreMatch *self)
{
  return get_private (self)->revision;
}

gboolean
recre_match_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (RECRE_MATCH_ERROR, RECRE_MATCH_ERROR_ILLEGAL, format, arguments));
  va_end (arguments);
  return FALSE;
}
