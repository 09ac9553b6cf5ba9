/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-match-player.h"
#include "cli/recre-commands.h"
#include "games/recre-catalog.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MOST_GAMES 100000000

typedef struct
{
  const char *game;
  RecreSetup setup;
  guint n_games;

  guint wins[RECRE_MAX_SEATS + 1]; /* by side; ties go to RECRE_NO_SIDE */
  guint64 points[RECRE_MAX_SEATS];
  guint64 n_turns;
} Simulation;

static RecreMatchClass *
find_game (const char *id, GError **error)
{
  const RecreCatalogEntry *entry = recre_catalog_find (id);

  if (entry != NULL && g_type_is_a (entry->get_type (), RECRE_TYPE_MATCH))
    return g_type_class_ref (entry->get_type ());

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Cannot simulate “%s”: choose bataille, huit, president or belote"), id);
  return NULL;
}

static gboolean
read_level (const char *token, RecrePlayer *level, GError **error)
{
  if (recre_player_from_token (token, level) && *level != RECRE_PLAYER_PERSON)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Unknown level “%s”: choose easy, normal or strong"), token);
  return FALSE;
}

static gboolean
read_seats (const RecreMatchClass *game, const char *text, RecreSetup *setup, GError **error)
{
  *setup = recre_setup_new (game->default_seats, 0);
  setup->has_partners = game->has_partners;
  setup->seats[0].player = RECRE_PLAYER_NORMAL;
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) levels = g_strsplit (text, ",", -1);

  setup->n_seats = g_strv_length (levels);
  if (!recre_match_class_check_seats (game, setup->n_seats, error))
    return FALSE;
  for (guint seat = 0; seat < setup->n_seats; seat++)
    if (!read_level (levels[seat], &setup->seats[seat].player, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_pack (const RecreMatchClass *game, const char *text, RecreSetup *setup, GError **error)
{
  gboolean asks_for_32 = g_strcmp0 (text, "32") == 0;

  if (game->needs_32_cards ? text == NULL || asks_for_32 : game->takes_32_cards && asks_for_32)
    setup->pack = RECRE_PACK_32;
  else if (game->needs_32_cards)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("This game takes 32 cards, not “%s”"), text);
      return FALSE;
    }
  else if (text != NULL && !g_str_equal (text, "52"))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--cards takes 52, or 32 for bataille, not “%s”"), text);
      return FALSE;
    }
  return TRUE;
}

static RecreMatch *
deal (const Simulation *self)
{
  g_autoptr (RecreRecord) record = recre_setup_to_record (&self->setup, self->game);

  return RECRE_MATCH (recre_catalog_load (record, NULL));
}

/* In Président a card decides who leads: turning the whole deal round brings it to @leader. */
static RecreMatch *
deal_for_leader (Simulation *self, guint leader)
{
  guint n_seats = self->setup.n_seats;

  self->setup.first_seat = 0;

  g_autoptr (RecreMatch) unturned = deal (self);

  self->setup.first_seat = (leader + n_seats - recre_match_get_turn (unturned)) % n_seats;
  return deal (self);
}

static void
print_mean (const Simulation *self, const char *prefix, guint64 total)
{
  char mean[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%s%s", prefix,
          g_ascii_formatd (mean, sizeof mean, "%.1f", (double) total / self->n_games));
}

static void
print_results (const Simulation *self)
{
  guint n_sides = recre_setup_count_sides (&self->setup);

  printf ("games=%u ties=%u\nwins=", self->n_games, self->wins[RECRE_NO_SIDE]);
  for (guint side = 0; side < n_sides; side++)
    printf ("%s%u", side > 0 ? "," : "", self->wins[side]);
  print_mean (self, " turns=", self->n_turns);
  for (guint side = 0; self->setup.has_partners && side < n_sides; side++)
    print_mean (self, side > 0 ? "," : " points=", self->points[side]);
  putchar ('\n');
}

static RecreMatch *
play_round (Simulation *self, guint leader)
{
  RecreMatch *match = deal_for_leader (self, leader % self->setup.n_seats);

  while (recre_match_get_phase (match) != RECRE_PHASE_ROUND_OVER)
    recre_match_advance (match);
  return match;
}

static void
add_round (Simulation *self, RecreMatch *match)
{
  self->wins[recre_match_get_round_winner (match)]++;
  self->n_turns += recre_match_count_turns (match);
  for (guint side = 0; side < recre_setup_count_sides (&self->setup); side++)
    self->points[side] += recre_match_get_total (match, side);
}

static void
simulate (Simulation *self, RecreRandom *random)
{
  for (guint i = 0; i < self->n_games; i++)
    {
      self->setup.number = recre_random_next (random);

      g_autoptr (RecreMatch) match = play_round (self, i);

      add_round (self, match);
    }
}

/* The same cards are dealt again from the next seat, so that each side gets the other's. A pair
 * counts only if somebody takes both times. */
static void
simulate_pairs (Simulation *self, RecreRandom *random)
{
  for (guint i = 0; i < self->n_games;)
    {
      self->setup.number = recre_random_next (random);

      g_autoptr (RecreMatch) first = play_round (self, i);
      g_autoptr (RecreMatch) second = play_round (self, i + 1);

      if (recre_match_count_turns (first) == 0 || recre_match_count_turns (second) == 0)
        continue;
      add_round (self, first);
      if (i + 1 < self->n_games)
        add_round (self, second);
      i += 2;
    }
}

static gboolean
run_simulate (const RecreInvocation *invocation, GError **error)
{
  Simulation self = { .game = recre_invocation_get_operands (invocation)[0] };
  g_autoptr (RecreMatchClass) game = find_game (self.game, error);
  RecreRandom random;

  if (game == NULL || !recre_invocation_require (invocation, "games", error)
      || !recre_invocation_get_number (invocation, "games", 1, MOST_GAMES, &self.n_games, error)
      || !read_seats (game, recre_invocation_get (invocation, "seats"), &self.setup, error)
      || !read_pack (game, recre_invocation_get (invocation, "cards"), &self.setup, error)
      || !recre_invocation_get_random (invocation, &random, error))
    return FALSE;

  if (game->has_partners)
    simulate_pairs (&self, &random);
  else
    simulate (&self, &random);
  print_results (&self);
  return TRUE;
}

static const RecreOption options[] = {
  { "games", "N", N_ ("Number of rounds to play") },
  { "seats", N_ ("LEVEL,…"), N_ ("The level of each seat: easy, normal or strong") },
  { "cards", "52|32", N_ ("Size of the pack, for bataille") },
  { "seed", "N", N_ ("Make the same random choices as any run with this number") },
  { NULL },
};

const RecreCommand recre_command_simulate = {
  .name = "simulate",
  .summary = N_ ("Let computers play a card game, and count their wins"),
  .options = options,
  .operands = "bataille|huit|president|belote",
  .min_operands = 1,
  .max_operands = 1,
  .run = run_simulate,
};
