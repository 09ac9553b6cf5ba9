/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-word-view.h"

/* The end of a game of Motus: how it went, what comes next, and the ways to share it. */
typedef struct
{
  GtkWidget *next;
} RecreMotusEnding;

void recre_motus_ending_init (RecreMotusEnding *self, RecreWordView *view);
void recre_motus_ending_show (const RecreMotusEnding *self, RecreWordView *view);
