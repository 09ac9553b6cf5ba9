/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each reason for a hint is checked against the real cards, by playing the move on a copy of the
 * round. That is done for every move that might be advised, in positions reached at random. */

#include "games/eights/recre-eights-advice.h"
#include "games/eights/recre-eights-player.h"
#include "games/president/recre-president-advice.h"
#include "games/president/recre-president-player.h"
#include "recre-test-match.h"

#define N_GAMES 960
#define MOST_MOVES 160

typedef struct
{
  RecreMatch *match;
  const RecreAction *move;
  guint seat;
  RecreCardSet hand;
  RecreCardSet playable;
} Case;

static Case
new_case (RecreMatch *match, const RecreAction *move)
{
  guint seat = recre_match_get_turn (match);

  return (Case){ match, move, seat, recre_match_get_hand (match, seat),
                 recre_match_get_playable (match) };
}

static guint
count_value (RecreCardSet cards, RecreValue value)
{
  return recre_card_set_count (cards & recre_card_set_of_value (value));
}

static RecreValue
get_value (RecreCardSet cards)
{
  return recre_card_id_get_value (recre_card_set_first (cards));
}

static RecreMatchRound
copy_round (RecreMatch *match)
{
  RecreMatchRound round = { recre_match_get_n_seats (match), recre_match_get_turn (match) };

  for (guint seat = 0; seat < round.n_seats; seat++)
    round.hands[seat] = recre_match_get_hand (match, seat);
  return round;
}

static void
assert_true_of_move (gboolean is_true, const Case *c, guint reason)
{
  if (is_true)
    return;

  g_autofree char *hint =
      recre_match_dup_hint (c->match, &(RecreMatchDecision){ *c->move, reason });

  g_error ("Deal %" G_GUINT64_FORMAT ", move %u: “%s” is false",
           recre_match_get_setup (c->match)->number, recre_game_get_n_moves (RECRE_GAME (c->match)),
           hint);
}

/* Président */

static const RecrePresidentTable *
get_table (const Case *c)
{
  return recre_president_get_table (RECRE_PRESIDENT (c->match));
}

/* From 0 to 12. */
static int
get_strength (const Case *c, RecreValue value)
{
  int strength = (value + 10) % 13;

  return get_table (c)->reversed ? 12 - strength : strength;
}

static RecrePresidentRound
try_move (const Case *c)
{
  RecrePresidentRound round = { copy_round (c->match), *get_table (c) };

  recre_president_round_perform (&round, c->move);
  return round;
}

static gboolean
is_high (const Case *c, RecreValue value)
{
  return get_strength (c, value) >= 10;
}

static gboolean
is_split (const Case *c, RecreValue value)
{
  return count_value (c->hand, value) > get_table (c)->count;
}

static gboolean
is_high_or_split (const Case *c, RecreValue value)
{
  return is_high (c, value) || is_split (c, value);
}

static gboolean
is_no_weaker (const Case *c, RecreValue value)
{
  return get_strength (c, value) >= get_strength (c, get_value (c->move->cards));
}

static gboolean
is_no_weaker_or_split (const Case *c, RecreValue value)
{
  return is_no_weaker (c, value) || is_split (c, value);
}

static gboolean
leaves_only_twos (const Case *c, RecreValue value)
{
  guint n_others = recre_card_set_count (c->hand) - count_value (c->hand, 2);

  return get_table (c)->rules.no_final_two && count_value (c->hand, 2) > 0
         && n_others == (value == 2 ? 0 : get_table (c)->count);
}

static gboolean
is_no_weaker_than_gift (const Case *c, RecreValue value)
{
  for (RecreCardSet gift = c->move->cards; gift != 0; gift &= gift - 1)
    if (get_strength (c, value) < get_strength (c, get_value (gift)))
      return FALSE;
  return TRUE;
}

static gboolean
is_lone_and_low (const Case *c, RecreValue value)
{
  return count_value (c->hand, value) == 1 && !is_high (c, value);
}

static gboolean
all (const Case *c, RecreCardSet cards, gboolean (*is_so) (const Case *c, RecreValue value))
{
  for (; cards != 0; cards &= cards - 1)
    if (!is_so (c, get_value (cards)))
      return FALSE;
  return TRUE;
}

/* The values that the others could lay on the move, as they pass in turn to the end of @round's
 * trick. */
static guint
count_answers (const Case *c, RecrePresidentRound *round)
{
  guint ranks = 0;

  *round = try_move (c);
  while (round->table.count > 0)
    {
      ranks |= recre_president_table_find_playable_ranks (&round->table,
                                                          round->common.hands[round->common.turn]);
      recre_president_round_perform (round, &(RecreAction){ &recre_verb_pass });
    }
  return __builtin_popcount (ranks);
}

static gboolean
could_someone_finish (const Case *c)
{
  for (guint seat = 0; seat < recre_match_get_n_seats (c->match); seat++)
    if (seat != c->seat && !(get_table (c)->passed & 1U << seat)
        && recre_match_count_cards (c->match, seat) == get_table (c)->count)
      return TRUE;
  return FALSE;
}

static gboolean
is_mostly_weak (const Case *c, RecreCardSet cards)
{
  int lead = 0;

  for (; cards != 0; cards &= cards - 1)
    lead += get_strength (c, get_value (cards)) < 6 ? 1 : -1;
  return lead > 0;
}

static gboolean
is_true_of_pass (const Case *c, RecrePresidentReason reason)
{
  switch (reason)
    {
    case RECRE_PRESIDENT_REASON_NO_CARD:
      return c->playable == 0;
    case RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO:
      return c->playable != 0 && all (c, c->playable, leaves_only_twos);
    case RECRE_PRESIDENT_REASON_KEEP_SETS:
      return c->playable != 0 && all (c, c->playable, is_split);
    case RECRE_PRESIDENT_REASON_KEEP_STRENGTH:
      return c->playable != 0 && all (c, c->playable, is_high);
    case RECRE_PRESIDENT_REASON_KEEP_BOTH:
      return c->playable != 0 && all (c, c->playable, is_high_or_split);
    default:
      return FALSE;
    }
}

static gboolean
is_true_of_play (const Case *c, RecrePresidentReason reason)
{
  const RecrePresidentTable *table = get_table (c);
  RecreCardSet rest = c->hand ^ c->move->cards;
  RecreValue value = get_value (c->move->cards);
  RecrePresidentRound round = try_move (c);

  switch (reason)
    {
    case RECRE_PRESIDENT_REASON_LAST_CARDS:
      return rest == 0 && round.table.n_behind == table->n_behind;
    case RECRE_PRESIDENT_REASON_DOOMED:
      return table->count == 0 && round.table.n_behind > table->n_behind;
    case RECRE_PRESIDENT_REASON_SHED_TWO:
      return table->rules.no_final_two && value == 2 && rest != 0 && count_value (rest, 2) == 0;
    case RECRE_PRESIDENT_REASON_REVOLUTION:
      return round.table.reversed != table->reversed && is_mostly_weak (c, rest);
    case RECRE_PRESIDENT_REASON_SURE_TRICK:
      return count_answers (c, &round) == 0 && round.common.turn == c->seat && rest != 0;
    case RECRE_PRESIDENT_REASON_MATCH:
      return round.table.must_match && round.common.turn != c->seat;
    case RECRE_PRESIDENT_REASON_WEAKEST:
      return table->count == 0 && all (c, c->hand, is_no_weaker) && count_value (rest, value) == 0;
    case RECRE_PRESIDENT_REASON_CHEAPEST:
      return table->count > 0 && all (c, c->playable, is_no_weaker);
    case RECRE_PRESIDENT_REASON_KEEP_SETS:
      return !is_split (c, value) && all (c, c->playable, is_no_weaker_or_split);
    case RECRE_PRESIDENT_REASON_HINDER:
      return could_someone_finish (c) && !all (c, c->playable, is_no_weaker);
    case RECRE_PRESIDENT_REASON_HARD_TO_BEAT:
      return count_answers (c, &round) <= 2;
    case RECRE_PRESIDENT_REASON_SHED_SET:
      return count_value (c->move->cards, value) > 1 && !is_high (c, value);
    case RECRE_PRESIDENT_REASON_SHED_LONE:
      return is_lone_and_low (c, value);
    default:
      return FALSE;
    }
}

/* A set split though weaker cards fit as they are, or only 2s left in hand where that is fatal. */
static gboolean
is_blunder (const Case *c)
{
  RecreCardSet rest = c->hand ^ c->move->cards;
  RecreValue value = get_value (c->move->cards);

  if (get_table (c)->rules.no_final_two && rest != 0 && (rest & ~recre_card_set_of_value (2)) == 0)
    return TRUE;
  return get_table (c)->count > 0 && is_split (c, value) && get_strength (c, value) < 12
         && !all (c, c->playable, is_no_weaker_or_split);
}

static gboolean
is_true_in_president (const Case *c, RecrePresidentReason reason)
{
  if (c->move->verb == &recre_verb_pass)
    return is_true_of_pass (c, reason);
  if (c->move->verb == &recre_verb_play)
    return is_true_of_play (c, reason) && !is_blunder (c);
  if (reason == RECRE_PRESIDENT_REASON_WEAK_GIFT)
    return all (c, c->hand ^ c->move->cards, is_no_weaker_than_gift);
  return reason == RECRE_PRESIDENT_REASON_LONE_GIFT && all (c, c->move->cards, is_lone_and_low);
}

static guint
check_president (RecreMatch *match, const RecrePerspective *perspective)
{
  const RecrePresidentPerspective *own = (const RecrePresidentPerspective *) perspective;
  RecreAction moves[RECRE_PRESIDENT_MAX_MOVES];
  guint reasons = 0;

  for (guint i = recre_president_list_moves (own, moves); i-- > 0;)
    {
      RecrePresidentReason reason = recre_president_find_reason (own, &moves[i]);
      Case c = new_case (match, &moves[i]);

      if (reason != RECRE_PRESIDENT_REASON_NONE)
        assert_true_of_move (is_true_in_president (&c, reason), &c, reason);
      reasons |= 1U << reason;
    }
  return reasons;
}

/* Huit américain */

static guint
count_suit (RecreCardSet cards, RecreSuit suit)
{
  return recre_card_set_count (cards & recre_card_set_of_suit (suit)
                               & ~recre_card_set_of_value (8));
}

static gboolean
is_special (RecreCardSet card)
{
  return recre_eights_has_effect (get_value (card));
}

static gboolean
is_true_of_suit (const Case *c, const RecreEightsGuess *guess, RecreSuit suit,
                 RecreEightsReason reason)
{
  const RecreEightsTable *table = &guess->round.table;
  RecreCardSet seen = c->hand | table->discards | RECRE_CARD_BIT (table->top);
  gboolean goes_on = count_suit (c->hand ^ c->move->cards, suit) > 0;

  for (RecreSuit other = 0; other < RECRE_N_SUITS; other++)
    if ((reason == RECRE_EIGHTS_REASON_LONGEST_SUIT
         && count_suit (c->hand, other) > count_suit (c->hand, suit))
        || (reason == RECRE_EIGHTS_REASON_SCARCE_SUIT
            && count_suit (seen, other) > count_suit (seen, suit)))
      return FALSE;
  return goes_on || reason == RECRE_EIGHTS_REASON_SCARCE_SUIT;
}

static gboolean
is_true_of_choice (const Case *c, RecreEightsReason reason)
{
  RecreCardSet others = c->playable ^ c->move->cards;
  gboolean keeps_special = FALSE, keeps_costlier = FALSE;

  for (RecreCardSet cards = others; cards != 0; cards &= cards - 1)
    {
      keeps_special |= is_special (cards);
      keeps_costlier |= recre_eights_count_points (recre_card_set_head (cards, 1))
                        > recre_eights_count_points (c->move->cards);
    }
  return (reason == RECRE_EIGHTS_REASON_ONLY_CARD && others == 0)
         || (reason == RECRE_EIGHTS_REASON_COSTLIEST && !keeps_costlier)
         || (reason == RECRE_EIGHTS_REASON_KEEP_EIGHT && count_value (others, 8) > 0
             && get_value (c->move->cards) != 8)
         || (reason == RECRE_EIGHTS_REASON_KEEP_SPECIAL && keeps_special
             && !is_special (c->move->cards));
}

static RecreEightsRound
try_eights_move (const Case *c, const RecreEightsGuess *guess)
{
  RecreEightsRound round = { copy_round (c->match), guess->round.table,
                             .drawn = guess->round.drawn };
  RecreCardSet stock = guess->unseen;

  for (guint seat = 0; seat < round.common.n_seats; seat++)
    stock &= ~round.common.hands[seat];
  for (guint i = 0; stock != 0; i++)
    round.stock[i] = recre_card_set_pop (&stock);
  recre_eights_round_perform (&round, c->move);
  if (round.common.phase == RECRE_PHASE_SHUFFLE)
    {
      RecrePile discards = recre_card_set_to_pile (round.table.discards);

      recre_eights_round_restock (&round, &discards);
    }
  return round;
}

static gboolean
is_true_in_eights (const Case *c, const RecreEightsGuess *guess, RecreEightsReason reason)
{
  const RecreEightsTable *table = &guess->round.table;
  guint next = recre_eights_table_get_next (table, recre_match_get_n_seats (c->match), c->seat);
  RecreEightsRound after = try_eights_move (c, guess);
  RecreCardSet rest = after.common.hands[c->seat];

  switch (reason)
    {
    case RECRE_EIGHTS_REASON_NO_CARD:
      return c->playable == 0;
    case RECRE_EIGHTS_REASON_KEEP_DRAWN:
      return c->move->verb == &recre_verb_pass && is_special (c->playable);
    case RECRE_EIGHTS_REASON_LAST_CARD:
      return rest == 0 && after.common.phase == RECRE_PHASE_ROUND_OVER;
    case RECRE_EIGHTS_REASON_STACK:
    case RECRE_EIGHTS_REASON_THREATEN:
      return after.table.threat > table->threat && after.common.turn == next
             && (table->threat > 0) == (reason == RECRE_EIGHTS_REASON_STACK);
    case RECRE_EIGHTS_REASON_SHED_EIGHT:
      return table->rules.no_final_eight && get_value (c->move->cards) == 8
             && count_suit (rest, after.table.suit) > 0;
    case RECRE_EIGHTS_REASON_DRAW_TWO:
      return after.common.hands[next] != recre_match_get_hand (c->match, next);
    case RECRE_EIGHTS_REASON_PLAY_AGAIN:
      return after.common.turn == c->seat
             && recre_eights_table_get_playable (&after.table, rest, 0) != 0;
    case RECRE_EIGHTS_REASON_AVOID_NEXT:
      return after.common.turn != next;
    case RECRE_EIGHTS_REASON_NEXT_LACKS_SUIT:
      return after.common.turn == next && recre_eights_guess_lacks (guess, next, after.table.suit);
    case RECRE_EIGHTS_REASON_LONGEST_SUIT:
    case RECRE_EIGHTS_REASON_FOLLOW_UP:
    case RECRE_EIGHTS_REASON_SCARCE_SUIT:
      return is_true_of_suit (c, guess, after.table.suit, reason);
    default:
      return is_true_of_choice (c, reason);
    }
}

static guint
check_eights (RecreMatch *match, const RecrePerspective *perspective)
{
  const RecreEightsPerspective *own = (const RecreEightsPerspective *) perspective;
  RecreAction moves[RECRE_N_CARDS];
  RecreEightsGuess guess;
  guint reasons = 0;

  recre_eights_guess_init (&guess, own);
  for (guint i = recre_eights_list_moves (own, moves); i-- > 0;)
    {
      RecreEightsReason reason = recre_eights_find_reason (&guess, &moves[i]);
      Case c = new_case (match, &moves[i]);

      if (reason != RECRE_EIGHTS_REASON_NONE)
        assert_true_of_move (is_true_in_eights (&c, &guess, reason), &c, reason);
      reasons |= 1U << reason;
    }
  return reasons;
}

typedef struct
{
  RecreRecord *(*new_record) (guint variant, RecrePlayer player);
  guint (*check) (RecreMatch *match, const RecrePerspective *perspective); /* a bit by reason */
  guint n_reasons;
} Game;

static void
test_reasons_are_true (gconstpointer data)
{
  const Game *game = data;
  guint met = 0;

  for (guint variant = 0; variant < N_GAMES; variant++)
    {
      g_autoptr (RecreRecord) record =
          game->new_record (variant, variant / 7 % 2 ? RECRE_PLAYER_NORMAL : RECRE_PLAYER_EASY);
      g_autoptr (RecreMatch) match = recre_test_load (record);

      for (guint i = 0; i < MOST_MOVES && !recre_game_is_over (RECRE_GAME (match)); i++)
        {
          if (recre_match_get_phase (match) == RECRE_PHASE_TURN)
            {
              g_autoptr (RecrePerspective) perspective =
                  recre_match_dup_perspective (match, recre_match_get_turn (match));
              guint reasons = game->check (match, perspective);

              /* Some move has a reason. */
              g_assert_cmphex (reasons, >, 1);
              met |= reasons;
            }
          recre_match_advance (match);
        }
    }
  g_assert_cmphex (met, ==, (1U << game->n_reasons) - 1);
}

/* The one reason that rests on a guess. */
static void
test_seeming_is_right (void)
{
  guint n_guesses = 0, n_wrong = 0;

  for (guint variant = 0; variant < N_GAMES; variant++)
    {
      g_autoptr (RecreRecord) record = recre_test_new_eights (variant, RECRE_PLAYER_NORMAL);
      g_autoptr (RecreMatch) match = recre_test_load (record);

      for (; recre_match_get_phase (match) == RECRE_PHASE_TURN; recre_match_advance (match))
        {
          g_autoptr (RecrePerspective) perspective = recre_match_dup_perspective (match, 0);
          RecreEightsGuess guess;

          recre_eights_guess_init (&guess, (const RecreEightsPerspective *) perspective);
          for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
            if (recre_eights_guess_lacks (&guess, 1, suit))
              {
                n_guesses++;
                n_wrong += count_suit (recre_match_get_hand (match, 1), suit) > 0;
              }
        }
    }
  g_test_message ("%u wrong of %u", n_wrong, n_guesses);
  g_assert_cmpuint (100 * n_wrong, <, n_guesses);
}

static void
assert_hint (RecreMatch *match, const char *expected)
{
  RecreMatchDecision choice = recre_match_choose (match);
  g_autofree char *hint = recre_match_dup_hint (match, &choice);

  g_assert_cmpstr (hint, ==, expected);
}

/* The strong level splits three aces here. */
static void
test_lone_card_goes_first (void)
{
  RecreSetup setup = recre_setup_new (4, 656848);
  g_autoptr (RecreRecord) record = recre_setup_to_record (&setup, RECRE_PRESIDENT_ID);
  g_autoptr (RecreMatch) match = recre_test_load (record);

  while (recre_match_get_turn (match) != 0)
    recre_match_advance (match);
  g_assert_cmpuint (count_value (recre_match_get_playable (match), RECRE_VALUE_ACE), ==, 3);
  assert_hint (match, "Play an 8. That way your cards of one value stay together.");
}

int
main (int argc, char **argv)
{
  static const Game president = { recre_test_new_president, check_president,
                                  RECRE_PRESIDENT_N_REASONS };
  static const Game eights = {
    recre_test_new_eights,
    check_eights,
    RECRE_EIGHTS_N_REASONS,
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/hints/president/reasons-are-true", &president, test_reasons_are_true);
  g_test_add_data_func ("/hints/eights/reasons-are-true", &eights, test_reasons_are_true);
  g_test_add_func ("/hints/eights/seeming-is-right", test_seeming_is_right);
  g_test_add_func ("/hints/president/lone-card-goes-first", test_lone_card_goes_first);
  return g_test_run ();
}
