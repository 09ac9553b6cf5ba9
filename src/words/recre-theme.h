/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"

/* A built-in family of words, with a list in each language. */
typedef struct
{
  const char *id;
  const char *name;    /* to be translated */
  const char *picture; /* an emoji */
} RecreTheme;

const RecreTheme *recre_theme_get_all (gsize *n_themes);

/* NULL for an unknown id. */
const RecreTheme *recre_theme_find (const char *id);

typedef struct
{
  char *word;
  char *clue;    /* "" if there is none */
  double rarity; /* from 0 (everyday) to 1 */

  /* Both are NULL but for the things that every language names. */
  char *thing;        /* the same id in every language */
  char *with_article; /* translated where it marks the gender: "le chat", "l’eau (f.)" */
} RecreRatedWord;

/* An empty array of RecreRatedWord, which owns their strings. */
GArray *recre_rated_words_new (void);

/* The same, filled with the words of the theme. */
GArray *recre_theme_load (const RecreTheme *self, RecreLanguage language, GError **error);

/* The one of @words that names @thing, or NULL. Either may be NULL. */
const RecreRatedWord *recre_rated_words_find (const GArray *words, const char *thing);

/* The emoji that shows @thing, or NULL. */
char *recre_theme_dup_picture (const char *thing);
