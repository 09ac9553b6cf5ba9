/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-setup.h"

#include "core/recre-text.h"

#include <glib/gi18n.h>

#define OPTION_SEATS "seats"
#define OPTION_NUMBER "number"
#define OPTION_FIRST_SEAT "first-seat"
#define OPTION_PACK "pack"

#define LARGEST_PICKED_NUMBER 999999

static const char *const player_tokens[] = { "person", "easy", "normal", "strong" };
static const char *const name_options[RECRE_MAX_SEATS] = { "name-1", "name-2", "name-3",
                                                           "name-4", "name-5", "name-6" };
static const char *const profile_options[RECRE_MAX_SEATS] = { "player-1", "player-2", "player-3",
                                                              "player-4", "player-5", "player-6" };

const char *
recre_player_get_token (RecrePlayer player)
{
  return player_tokens[player];
}

gboolean
recre_player_from_token (const char *token, RecrePlayer *player)
{
  for (guint i = 0; i < G_N_ELEMENTS (player_tokens); i++)
    if (g_str_equal (token, player_tokens[i]))
      {
        *player = i;
        return TRUE;
      }
  return FALSE;
}

guint64
recre_setup_pick_number (RecreRandom *random)
{
  return 1 + recre_random_below (random, LARGEST_PICKED_NUMBER);
}

RecreSetup
recre_setup_new (guint n_seats, guint64 number)
{
  RecreSetup self = { .n_seats = n_seats, .number = number, .pack = RECRE_PACK_52 };

  for (guint seat = 1; seat < RECRE_MAX_SEATS; seat++)
    self.seats[seat].player = RECRE_PLAYER_NORMAL;
  return self;
}

static void
write_seats (const RecreSetup *self, RecreRecord *record)
{
  g_autoptr (GString) players = g_string_new (NULL);

  for (guint i = 0; i < self->n_seats; i++)
    {
      const RecreSeat *seat = &self->seats[i];
      g_autofree char *name = seat->name != NULL ? recre_text_tidy_name (seat->name) : NULL;

      g_string_append_printf (players, "%s%s", i > 0 ? "," : "", player_tokens[seat->player]);
      if (name != NULL)
        recre_record_set_option (record, name_options[i], name);
      if (seat->profile != NULL)
        recre_record_set_option (record, profile_options[i], seat->profile);
    }
  recre_record_set_option (record, OPTION_SEATS, players->str);
}

RecreRecord *
recre_setup_to_record (const RecreSetup *self, const char *game)
{
  g_return_val_if_fail (self->n_seats <= RECRE_MAX_SEATS, NULL);

  RecrePile deck = recre_setup_get_deck (self, 0);
  g_autofree char *deal = recre_pile_to_string (&deck);
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, self->number);
  RecreRecord *record = recre_record_new (game, RECRE_LANGUAGE_NONE, deal);

  write_seats (self, record);
  recre_record_set_option (record, OPTION_NUMBER, number);
  recre_record_set_number (record, OPTION_FIRST_SEAT, self->first_seat);
  recre_record_set_number (record, OPTION_PACK, self->pack);
  record->counted = recre_setup_find_first_person (self) != RECRE_NO_SEAT;
  return record;
}

static gboolean
read_seats (RecreSetup *self, const RecreRecord *record)
{
  const char *players = recre_record_get_option (record, OPTION_SEATS);
  g_auto (GStrv) tokens = g_strsplit (players != NULL ? players : "", ",", RECRE_MAX_SEATS);

  self->n_seats = g_strv_length (tokens);
  for (guint i = 0; i < self->n_seats; i++)
    {
      RecreSeat *seat = &self->seats[i];

      seat->name = recre_record_get_option (record, name_options[i]);
      seat->profile = recre_record_get_option (record, profile_options[i]);
      if (!recre_player_from_token (tokens[i], &seat->player)
          || (seat->name != NULL && !g_utf8_validate (seat->name, -1, NULL)))
        return FALSE;
    }
  return TRUE;
}

gboolean
recre_setup_read (RecreSetup *self, const RecreRecord *record)
{
  const char *number = recre_record_get_option (record, OPTION_NUMBER);

  *self = (RecreSetup){
    .first_seat = recre_record_get_number (record, OPTION_FIRST_SEAT, 0),
    .pack = recre_record_get_number (record, OPTION_PACK, RECRE_PACK_52),
  };
  return read_seats (self, record) && self->first_seat < self->n_seats
         && (self->pack == RECRE_PACK_32 || self->pack == RECRE_PACK_52) && number != NULL
         && g_ascii_string_to_unsigned (number, 10, 0, G_MAXUINT64, &self->number, NULL);
}

/* A saved or imported record may hold any name. */
char *
recre_setup_dup_seat_name (const RecreSetup *self, guint seat)
{
  const char *given = self->seats[seat].name;
  g_autofree char *name = recre_text_tidy_name (given != NULL ? given : "");

  if (*name != '\0')
    return recre_text_isolate (name);
  if (self->seats[seat].player == RECRE_PLAYER_PERSON)
    return g_strdup_printf (_ ("Player %u"), seat + 1);
  return g_strdup_printf (_ ("Computer %u"), seat + 1);
}

guint
recre_setup_count_sides (const RecreSetup *self)
{
  return self->has_partners ? self->n_seats / 2 : self->n_seats;
}

guint
recre_setup_get_side (const RecreSetup *self, guint seat)
{
  return seat % recre_setup_count_sides (self);
}

char *
recre_setup_dup_side_name (const RecreSetup *self, guint side)
{
  if (!self->has_partners)
    return recre_setup_dup_seat_name (self, side);

  g_autofree char *first = recre_setup_dup_seat_name (self, side);
  g_autofree char *partner =
      recre_setup_dup_seat_name (self, side + recre_setup_count_sides (self));

  return g_strdup_printf (C_ ("two partners", "%s and %s"), first, partner);
}

guint
recre_setup_find_first_person (const RecreSetup *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat].player == RECRE_PLAYER_PERSON)
      return seat;
  return RECRE_NO_SEAT;
}

RecreRandom
recre_setup_get_random (const RecreSetup *self, RecreChance use, guint round, guint step)
{
  const guint parts[] = { use, round, step };
  RecreRandom random = recre_random_seeded (self->number);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    random = recre_random_seeded (recre_random_next (&random) + parts[i]);
  return random;
}

RecrePile
recre_setup_get_deck (const RecreSetup *self, guint round)
{
  RecreRandom random = recre_setup_get_random (self, RECRE_CHANCE_DEAL, round, 0);
  RecrePile deck = recre_pile_new_pack (self->pack);

  recre_pile_shuffle (&deck, &random);
  return deck;
}
