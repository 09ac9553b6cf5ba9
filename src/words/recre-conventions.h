/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "words/recre-alphabet.h"

#define RECRE_CONVENTIONS_FILE "language.ini"

/* Challenge codes have room for the numbers up to this. */
#define RECRE_MAX_LANGUAGE_NUMBER 31

#define RECRE_KEYBOARD_N_ROWS 3

/* The values are those of the "keyboard-layout" setting. */
typedef enum
{
  RECRE_LAYOUT_AUTOMATIC,
  RECRE_LAYOUT_AZERTY,
  RECRE_LAYOUT_QWERTY,
  RECRE_LAYOUT_QWERTZ,
  RECRE_LAYOUT_BEPO,
  RECRE_LAYOUT_ALPHABETICAL,
} RecreLayout;

/* The kinds of word that tell how a file of words is laid out. */
typedef enum
{
  RECRE_CUE_WORD,           /* the heading of a column of words */
  RECRE_CUE_MAYBE_WORD,     /* the same, unless another column has a better one */
  RECRE_CUE_CLUE,           /* the heading of a column of clues */
  RECRE_CUE_MAYBE_CLUE,     /* the same, unless another column has a better one */
  RECRE_CUE_OTHER,          /* the heading of a column that is neither */
  RECRE_CUE_TITLE,          /* one of the first two words of a title */
  RECRE_CUE_NUMBERED_TITLE, /* the same, in a title that has a number */
  RECRE_CUE_NO_WORD,        /* what spreadsheets write in a cell that holds no text */
  RECRE_CUE_FORM,           /* in the heading of a column that repeats the word */
  RECRE_CUE_GROUP,          /* the name of a group of words, such as a word class or a day */
  RECRE_CUE_MARK,           /* a note on grammar, in brackets after a word */
  RECRE_CUE_ENDING,         /* what makes another form of a word: "s", or "al/aux" */
  RECRE_CUE_ARTICLE,
  RECRE_N_CUES,
} RecreCue;

/* How a language is written and played: its language.ini, which docs/languages.md describes. */
typedef struct
{
  char *name;
  char *locale;
  guint number;
  char *definition_uri; /* the word goes at its end */

  RecreAlphabet alphabet;
  char *accented;     /* the letters that Pendu tells apart where accents count */
  char *in_order;     /* the whole alphabet, as children recite it */
  char *by_frequency; /* the whole alphabet, from its commonest letter */
  GStrv articles;     /* each with the space or the straight apostrophe that ends it */

  RecreLayout layout;
  char *row_ends[RECRE_KEYBOARD_N_ROWS]; /* the own letters that each row of keys ends with */

  char *csv_heading;
  char csv_separator;
  GStrv cues[RECRE_N_CUES];
} RecreConventions;

/* Reads and checks a file. The error is for whoever wrote it, and is not translated. */
RecreConventions *recre_conventions_new_from_file (const char *path, GError **error);
void recre_conventions_free (RecreConventions *self);

/* Reads those of @language when first asked, from any thread, and keeps them for good. For none,
 * and where they cannot be read, they are plain ones: the letters a to z, and no article. */
const RecreConventions *recre_conventions_get (RecreLanguage language);

/* The same, but NULL for a language whose conventions cannot be read. */
const RecreConventions *recre_conventions_require (RecreLanguage language, GError **error);

const RecreAlphabet *recre_conventions_get_alphabet (RecreLanguage language);

/* Whether @folded is such a cue in any installed language: a file does not say which is its own. */
gboolean recre_conventions_have_cue (RecreCue cue, const char *folded);

/* The letters on one row of a keyboard. The automatic layout is the language's own. */
char *recre_conventions_dup_key_row (const RecreConventions *self, RecreLayout layout, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreConventions, recre_conventions_free)
