/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-pile.h"
#include "core/recre-record.h"

#define RECRE_MAX_SEATS 6
#define RECRE_NO_SEAT RECRE_MAX_SEATS
#define RECRE_NO_SIDE RECRE_MAX_SEATS

/* Who sits in a seat: a person, or a computer of some level. */
typedef enum
{
  RECRE_PLAYER_PERSON,
  RECRE_PLAYER_EASY,
  RECRE_PLAYER_NORMAL,
  RECRE_PLAYER_STRONG,
} RecrePlayer;

typedef struct
{
  RecrePlayer player;
  const char *name;    /* borrowed, and not to be shown as it is; NULL or empty for "Player 2" */
  const char *profile; /* borrowed: the id of a person who is among the players, or NULL */
} RecreSeat;

/* What every match settles before its first deal. Play goes to the next seat up. */
typedef struct
{
  guint n_seats;
  RecreSeat seats[RECRE_MAX_SEATS];
  guint64 number;   /* of the deal: it fixes every shuffle and every computer's choice */
  guint first_seat; /* is dealt the first card of the first round */
  RecrePack pack;
  gboolean has_partners; /* follows from the game, and is not recorded */
} RecreSetup;

/* The uses of a deal's number. Each has its own random numbers. */
typedef enum
{
  RECRE_CHANCE_DEAL,
  RECRE_CHANCE_SHUFFLE,
  RECRE_CHANCE_CHOICE,
} RecreChance;

/* "person", "easy", "normal" and "strong", in every language. */
const char *recre_player_get_token (RecrePlayer player);
gboolean recre_player_from_token (const char *token, RecrePlayer *player);

/* A number of at most six digits, short enough to tell a friend. */
guint64 recre_setup_pick_number (RecreRandom *random);

/* One person, then normal computers, with 52 cards. */
RecreSetup recre_setup_new (guint n_seats, guint64 number);

/* A record of @game with its first deal and the default rules. It is counted if a person plays. */
RecreRecord *recre_setup_to_record (const RecreSetup *self, const char *game);

/* The names and ids are borrowed from @record. */
gboolean recre_setup_read (RecreSetup *self, const RecreRecord *record);

/* Translated, unless the seat has a name of its own, which is then tidy and cannot reorder a
 * sentence. It is plain text, never markup. */
char *recre_setup_dup_seat_name (const RecreSetup *self, guint seat);

/* Results belong to sides: a seat alone, or with its partner opposite. A side has the number of its
 * first seat, and the names of its players. */
guint recre_setup_count_sides (const RecreSetup *self);
guint recre_setup_get_side (const RecreSetup *self, guint seat);
char *recre_setup_dup_side_name (const RecreSetup *self, guint side);

/* RECRE_NO_SEAT if computers play alone. */
guint recre_setup_find_first_person (const RecreSetup *self);

RecreRandom recre_setup_get_random (const RecreSetup *self, RecreChance use, guint round,
                                    guint step);

/* The shuffled pack of a round, counted from 0. */
RecrePile recre_setup_get_deck (const RecreSetup *self, guint round);
