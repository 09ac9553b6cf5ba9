/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-record.h"

/* What a word of the themes can teach beyond its spelling. Each field may be NULL. */
typedef struct
{
  char *picture; /* an emoji */

  /* For a word that is not in the interface's language, and in that language. */
  char *clue;
  char *translation; /* a sentence, which names the word */
} RecreLesson;

RecreLesson recre_lesson_find (const RecreRecord *record);
void recre_lesson_clear (RecreLesson *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RecreLesson, recre_lesson_clear)
