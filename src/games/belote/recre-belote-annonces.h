/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-setup.h"
#include "games/belote/recre-belote-cards.h"

#define RECRE_BELOTE_MAX_ANNONCES 2

typedef enum
{
  RECRE_BELOTE_ANNONCE_RUN_OF_THREE,
  RECRE_BELOTE_ANNONCE_RUN_OF_FOUR,
  RECRE_BELOTE_ANNONCE_RUN_OF_FIVE, /* or more */
  RECRE_BELOTE_ANNONCE_FOUR_OF_A_KIND,
} RecreBeloteAnnonceKind;

typedef struct
{
  RecreBeloteAnnonceKind kind;
  RecreCardSet cards;
  guint points;
  guint strength; /* the higher beats the lower */
} RecreBeloteAnnonce;

/* The annonces of one hand, the best first. A card serves in only one. */
typedef struct
{
  guint length;
  RecreBeloteAnnonce items[RECRE_BELOTE_MAX_ANNONCES];
  guint points;
} RecreBeloteAnnonces;

/* @hand has eight cards at most. */
RecreBeloteAnnonces recre_belote_annonces_find (RecreCardSet hand, RecreSuit trump);

/* The side that scores its annonces, or RECRE_NO_SIDE. */
guint recre_belote_annonces_find_winner (const RecreBeloteAnnonces seats[RECRE_BELOTE_SEATS]);

/* Translated, for the middle of a sentence: "une tierce". */
const char *recre_belote_annonce_kind_get_name (RecreBeloteAnnonceKind kind);
