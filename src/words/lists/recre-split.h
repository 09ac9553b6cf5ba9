/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What divides the lines of a text, where the player overrules the guess. */
typedef enum
{
  RECRE_SPLIT_GUESS,
  RECRE_SPLIT_NONE, /* a word a line */
  RECRE_SPLIT_TAB,
  RECRE_SPLIT_COMMA,
  RECRE_SPLIT_SEMICOLON,
  RECRE_SPLIT_COLON,
  RECRE_SPLIT_EQUALS,
  RECRE_SPLIT_DASH, /* between spaces */
  RECRE_SPLIT_BAR,
  RECRE_SPLIT_SPACE,
  RECRE_N_SPLITS,
} RecreSplit;
