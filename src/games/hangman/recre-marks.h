/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-hangman.h"
#include "store/recre-store.h"

/* Each word that a player finds or misses leaves a mark, in a set named after its source: a list,
 * or a theme in one language. Marks are only ever added, so the exports of several computers merge
 * into one history, and they are left in class mode too, which the statistics leave out. */

#define RECRE_N_BOXES 5

/* Where a player stands with one word. Days are numbered as by GDate. */
typedef struct
{
  gboolean was_missed;
  gboolean is_found; /* at the last try */

  /* A missed word goes in Leitner's first box, and moves up each time that it is found when due. */
  guint box;              /* 0 for none: it was never missed, or has left the last */
  guint due;              /* the day when it comes back */
  guint revised;          /* the last day when it was played while due, or 0 */
  RecreExercise exercise; /* in which it was last missed */
} RecreStanding;

/* In days, for a @box from 1. */
guint recre_box_get_interval (guint box);

/* Does nothing for a word that has neither a list nor a theme. */
void recre_marks_add (RecreStore *store, RecreHangman *game, GDateTime *now);

/* The sources in which the player has missed a word. That of a list is its UUID. */
GStrv recre_marks_list_sources (RecreStore *store);

/* The id of the theme that @source names, with its @language, or NULL for a list. */
const char *recre_marks_find_theme (const char *source, RecreLanguage *language);

/* The RecreStanding of each word of @source that the player has tried, by word. */
GHashTable *recre_marks_load (RecreStore *store, const char *source);
