/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a guess tells of a letter, from the least to the most. */
typedef enum
{
  RECRE_MARK_NONE,
  RECRE_MARK_ABSENT,
  RECRE_MARK_MISPLACED,
  RECRE_MARK_PLACED,
} RecreMark;

/* Marks each letter of @guess. Both words are packed and have one length. */
void recre_marks_score (const char *answer, const char *guess, RecreMark *marks);

/* Such as "+...=". */
char *recre_marks_to_string (const RecreMark *marks, gsize length);

/* Translated: "well placed". */
const char *recre_mark_get_name (RecreMark mark);
