/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-deck.h"
#include "core/recre-language.h"
#include "recre-test-languages.h"

#include <string.h>

#define ALL_CARDS (RECRE_CARD_BIT (RECRE_N_CARDS) - 1)

static void
assert_debug (RecreCard *card, const char *expected)
{
  g_autofree char *debug = recre_card_to_debug (card);

  g_assert_cmpstr (debug, ==, expected);
}

static void
test_card (void)
{
  g_autoptr (RecreCard) card = recre_card_new (3, RECRE_SUIT_COEUR, NULL);

  assert_debug (card, "<Carte 3 de COEUR>");
  g_assert_true (recre_card_set_value (card, RECRE_VALUE_DAME, NULL));
  g_assert_true (recre_card_set_suit (card, RECRE_SUIT_PIQUE, NULL));
  g_assert_cmpuint (recre_card_get_points (card), ==, 12);

  recre_language_use (FRENCH);

  g_autofree char *name = recre_card_id_dup_name (recre_card_get_id (card));

  g_assert_cmpstr (name, ==, "dame de pique");
  assert_debug (card, "<Carte DAME de PIQUE>");
  recre_language_use (ENGLISH);
  assert_debug (card, "<Carte DAME de PIQUE>");
}

static void
test_card_refusals (void)
{
  static const int bad_values[] = { -1, 0, 14, 1000 };
  static const int bad_suits[] = { -1, 4, 5, 1000 };
  g_autoptr (RecreCard) card = recre_card_new (RECRE_VALUE_ROI, RECRE_SUIT_TREFLE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (bad_values); i++)
    {
      g_autoptr (GError) value_error = NULL;
      g_autoptr (GError) suit_error = NULL;

      g_assert_null (recre_card_new (bad_values[i], RECRE_SUIT_COEUR, NULL));
      g_assert_null (recre_card_new (3, bad_suits[i], NULL));
      g_assert_false (recre_card_set_value (card, bad_values[i], &value_error));
      g_assert_error (value_error, RECRE_CARD_ERROR, RECRE_CARD_ERROR_VALUE);
      g_assert_false (recre_card_set_suit (card, bad_suits[i], &suit_error));
      g_assert_error (suit_error, RECRE_CARD_ERROR, RECRE_CARD_ERROR_SUIT);
      assert_debug (card, "<Carte ROI de TREFLE>");
    }
}

static void
test_draw_in_order (void)
{
  g_autoptr (RecreDeck) deck = recre_deck_new ();
  g_autoptr (GError) error = NULL;

  for (RecreSuit suit = RECRE_SUIT_COEUR; suit <= RECRE_SUIT_TREFLE; suit++)
    for (guint points = 1; points <= 13; points++)
      {
        g_autoptr (RecreCard) card = recre_deck_draw (deck, NULL);

        g_assert_cmpint (recre_card_id_get_suit (recre_card_get_id (card)), ==, suit);
        g_assert_cmpuint (recre_card_get_points (card), ==, points);
      }
  g_assert_null (recre_deck_draw (deck, &error));
  g_assert_error (error, RECRE_DECK_ERROR, RECRE_DECK_ERROR_EMPTY);
}

static void
test_cut (void)
{
  RecreRandom random = recre_random_seeded (1);
  RecreCardSet tops = 0;

  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (RecreDeck) deck = recre_deck_new ();
      const RecrePile *cards = recre_deck_get_cards (deck);

      g_assert_true (recre_deck_cut (deck, &random, NULL));
      tops |= RECRE_CARD_BIT (cards->cards[0]);
      for (guint place = 0; place < RECRE_N_CARDS; place++)
        g_assert_cmpuint (cards->cards[place], ==, (cards->cards[0] + place) % RECRE_N_CARDS);
    }

  /* Every cut comes up, but for that of no card or of all. */
  g_assert_cmphex (tops, ==, ALL_CARDS & ~RECRE_CARD_BIT (0));
}

static void
test_deal (void)
{
  static const guint impossible[][2] = {
    { 6, 8 }, { 0, 1 }, { 1, 0 }, { 65536, 65536 }, { G_MAXUINT, G_MAXUINT }
  };
  g_autoptr (RecreDeck) deck = recre_deck_new ();
  g_autoptr (GArray) hands = recre_deck_deal (deck, 3, 2, NULL);
  g_autofree char *second = recre_pile_to_string (&g_array_index (hands, RecrePile, 1));
  RecrePile before = *recre_deck_get_cards (deck);

  g_assert_cmpuint (hands->len, ==, 3);
  g_assert_cmpstr (second, ==, "2H5H");
  g_assert_cmpuint (recre_deck_get_size (deck), ==, 46);

  for (gsize i = 0; i < G_N_ELEMENTS (impossible); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (recre_deck_deal (deck, impossible[i][0], impossible[i][1], &error));
      g_assert_true (error->domain == RECRE_DECK_ERROR);
      g_assert_cmpmem (recre_deck_get_cards (deck), sizeof before, &before, sizeof before);
    }
}

static double
chi_squared (const guint *counts, guint n_cells, double expected)
{
  double sum = 0;

  for (guint i = 0; i < n_cells; i++)
    sum += (counts[i] - expected) * (counts[i] - expected) / expected;
  return sum;
}

/* The bounds are those that a fair shuffle passes once in a thousand seeds. */
static void
test_shuffle_orders (void)
{
  RecreRandom random = recre_random_seeded (7);
  guint counts[24] = { 0 };

  for (guint i = 0; i < 24 * 2000; i++)
    {
      RecrePile pile = { 4, { 0, 1, 2, 3 } };
      guint order = 0;

      recre_pile_shuffle (&pile, &random);
      for (guint place = 0; place < 4; place++)
        {
          order *= 4 - place;
          for (guint later = place + 1; later < 4; later++)
            order += pile.cards[later] < pile.cards[place];
        }
      counts[order]++;
    }
  g_assert_cmpfloat (chi_squared (counts, 24, 2000), <, 49.7);
}

static void
test_shuffle_places (void)
{
  static guint counts[RECRE_N_CARDS * RECRE_N_CARDS];
  RecreRandom random = recre_random_seeded (7);

  for (guint i = 0; i < RECRE_N_CARDS * 400; i++)
    {
      g_autoptr (RecreDeck) deck = recre_deck_new ();

      recre_deck_shuffle (deck, &random);
      for (guint place = 0; place < RECRE_N_CARDS; place++)
        counts[place * RECRE_N_CARDS + recre_deck_get_cards (deck)->cards[place]]++;
    }
  g_assert_cmpfloat (chi_squared (counts, G_N_ELEMENTS (counts), 400), <, 2890);
}

static void
test_no_card_lost_or_doubled (void)
{
  for (guint seed = 0; seed < 300; seed++)
    {
      RecreRandom random = recre_random_seeded (seed);
      g_autoptr (RecreDeck) deck = recre_deck_new ();
      RecrePile out = { 0 };

      while (recre_deck_get_size (deck) > 0)
        {
          recre_deck_shuffle (deck, &random);
          recre_deck_cut (deck, &random, NULL);

          g_autoptr (RecreCard) card = recre_deck_draw (deck, NULL);
          g_autoptr (GArray) hands = recre_deck_deal (deck, recre_random_below (&random, 6),
                                                      recre_random_below (&random, 6), NULL);

          recre_pile_append (&out, recre_card_get_id (card));
          recre_card_set_value (card, RECRE_VALUE_ROI, NULL);
          for (guint i = 0; hands != NULL && i < hands->len; i++)
            recre_pile_move (&g_array_index (hands, RecrePile, i),
                             g_array_index (hands, RecrePile, i).length, &out);

          g_assert_cmpuint (out.length + recre_deck_get_size (deck), ==, RECRE_N_CARDS);
          g_assert_cmphex (recre_pile_to_set (&out)
                               | recre_pile_to_set (recre_deck_get_cards (deck)),
                           ==, ALL_CARDS);
        }
    }
}

static void
test_pile_text_and_sorting (void)
{
  RecrePile pile;

  g_assert_false (recre_pile_parse (&pile, "AHAH"));
  g_assert_false (recre_pile_parse (&pile, "AH2"));
  g_assert_true (recre_pile_parse (&pile, "KCAH2SKH"));

  recre_pile_sort (&pile, RECRE_SORT_BY_SUIT, RECRE_VALUE_ACE);
  g_autofree char *by_suit = recre_pile_to_string (&pile);
  recre_pile_sort (&pile, RECRE_SORT_BY_VALUE, 3);
  g_autofree char *by_value = recre_pile_to_string (&pile);

  g_assert_cmpstr (by_suit, ==, "AHKH2SKC");
  g_assert_cmpstr (by_value, ==, "KHKCAH2S");
}

/* Shared seeds depend on these, the published first outputs of SplitMix64. */
static void
test_generator_is_frozen (void)
{
  RecreRandom random = recre_random_seeded (0);

  g_assert_cmphex (recre_random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (recre_random_next (&random), ==, 0x6e789e6aa1b965f4);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card/forms", test_card);
  g_test_add_func ("/card/refusals", test_card_refusals);
  g_test_add_func ("/deck/draw-in-order", test_draw_in_order);
  g_test_add_func ("/deck/cut", test_cut);
  g_test_add_func ("/deck/deal", test_deal);
  g_test_add_func ("/deck/shuffle-orders", test_shuffle_orders);
  g_test_add_func ("/deck/shuffle-places", test_shuffle_places);
  g_test_add_func ("/deck/no-card-lost-or-doubled", test_no_card_lost_or_doubled);
  g_test_add_func ("/pile/text-and-sorting", test_pile_text_and_sorting);
  g_test_add_func ("/random/frozen", test_generator_is_frozen);
  return g_test_run ();
}
