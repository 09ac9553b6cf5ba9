/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define RECRE_PLAIN_LETTERS G_CSET_a_2_z
#define RECRE_N_PLAIN_LETTERS 26
#define RECRE_MAX_OWN_LETTERS 4

/* The most that an alphabet has. */
#define RECRE_N_LETTERS (RECRE_N_PLAIN_LETTERS + RECRE_MAX_OWN_LETTERS)

/* The letters of a language: a to z, then its own, such as ñ. Any other accent folds away.
 *
 * A word has two forms in which it is compared. Folded, it is lower-case UTF-8, fit to be stored
 * and printed. Packed, it has one byte a letter, 'a' plus the letter's rank, so that Motus and its
 * solver can index by position and by letter. The two are the same for a to z, and sort alike. */
typedef struct
{
  gunichar own[RECRE_MAX_OWN_LETTERS + 1]; /* in increasing order, and then 0 */
} RecreAlphabet;

guint recre_alphabet_get_size (const RecreAlphabet *self);

/* All its letters, in order. */
char *recre_alphabet_dup_letters (const RecreAlphabet *self);

/* As recre_fold (), but its own letters stay. */
char *recre_alphabet_fold (const RecreAlphabet *self, const char *text);

/* The folded and the packed form of @text if it is a word of letters alone, else NULL. */
char *recre_alphabet_fold_word (const RecreAlphabet *self, const char *text);
char *recre_alphabet_pack_word (const RecreAlphabet *self, const char *text);

/* NULL unless @folded, which may be any bytes, holds nothing but lower-case letters. */
char *recre_alphabet_pack (const RecreAlphabet *self, const char *folded);

/* 0 for what is not one of its lower-case letters. */
char recre_alphabet_pack_letter (const RecreAlphabet *self, gunichar letter);

/* In these four, what is no packed letter stays as it is. */
gunichar recre_alphabet_unpack_letter (const RecreAlphabet *self, char packed);
char *recre_alphabet_unpack (const RecreAlphabet *self, const char *packed);
char *recre_alphabet_dup_capital (const RecreAlphabet *self, char packed);
char *recre_alphabet_dup_capitals (const RecreAlphabet *self, const char *packed);

/* Whether @byte is a packed letter of some alphabet. */
static inline gboolean
recre_is_packed_letter (char byte)
{
  return byte >= 'a' && byte < 'a' + RECRE_N_LETTERS;
}
