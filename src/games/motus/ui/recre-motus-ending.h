/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"
#include "ui/recre-word-view.h"

/* The end of a game of Motus: how it went, what comes next, and the ways to share it. */
typedef struct
{
  GtkWidget *next;
  GtkWidget *next_pupil;
  GtkWidget *review; /* these three are for a game of one word */
  GtkWidget *definition;
  GSimpleAction *copy_code;
  GtkWidget *definitions; /* and these for one of several */
  GMenu *words;
} RecreMotusEnding;

void recre_motus_ending_init (RecreMotusEnding *self, RecreWordView *view);
void recre_motus_ending_show (const RecreMotusEnding *self, RecreWordView *view);

/* Such as "You won in 4 tries!", for a game that is over. */
char *recre_motus_describe_outcome (RecreMotus *game);

/* Such as "Next word in 12 min." */
char *recre_motus_describe_wait (GDateTime *now);
