/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "words/recre-conventions.h"

#include <glib-object.h>

#define RECRE_WORD_MIN_LENGTH 4
#define RECRE_WORD_MAX_LENGTH 10
#define RECRE_WORD_N_LENGTHS (RECRE_WORD_MAX_LENGTH - RECRE_WORD_MIN_LENGTH + 1)

/* Stands for every length, where a function says so. */
#define RECRE_WORD_ANY_LENGTH 0

typedef enum
{
  RECRE_WORDS_ACCEPTED, /* all that a player may propose */
  RECRE_WORDS_ANSWERS,  /* the fair ones, which a player may be asked to find */
} RecreWordSet;

/* The words of one language, in alphabetical order within each length. It never changes, so any
 * thread may read it. */
#define RECRE_TYPE_DICTIONARY (recre_dictionary_get_type ())
G_DECLARE_FINAL_TYPE (RecreDictionary, recre_dictionary, RECRE, DICTIONARY, GObject)

/* Maps the compiled file: it takes no time and parses nothing. */
RecreDictionary *recre_dictionary_open (RecreLanguage language, GError **error);

RecreLanguage recre_dictionary_get_language (RecreDictionary *self);
const RecreAlphabet *recre_dictionary_get_alphabet (RecreDictionary *self);

gboolean recre_dictionary_contains (RecreDictionary *self, const char *packed);

/* The commonest spelling of a packed word, or NULL if it is not a word. */
char *recre_dictionary_spell (RecreDictionary *self, const char *packed);

/* In these four, @length may be RECRE_WORD_ANY_LENGTH: shorter words then come first. */
guint recre_dictionary_count (RecreDictionary *self, RecreWordSet set, guint length);
char *recre_dictionary_dup_word (RecreDictionary *self, RecreWordSet set, guint length,
                                 guint index);
char *recre_dictionary_pick_answer (RecreDictionary *self, guint length, RecreRandom *random);

/* From 1 (rare) to 9 (everyday). */
guint recre_dictionary_get_commonness (RecreDictionary *self, guint length, guint answer_index);

/* The @length packed letters of a word, in place and with no terminator. */
const char *recre_dictionary_peek_letters (RecreDictionary *self, RecreWordSet set, guint length,
                                           guint index);
