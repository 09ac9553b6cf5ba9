/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-challenge.h"

#include <glib/gi18n.h>
#include <string.h>

#define BASE 32
#define CHECK_DIGITS 3
#define MAX_DIGITS 13
#define GROUP 3
#define N_RULE_SETS 4
#define N_STRICT_RULE_SETS 2

/* A language whose number is too great for the first slots leaves 0 there, and takes a wide one.
 * The strict mode leaves 0 in that too, and takes another. */
#define N_LANGUAGE_SLOTS 8
#define N_WIDE_SLOTS (RECRE_MAX_LANGUAGE_NUMBER + 1)

G_DEFINE_QUARK (recre - challenge - error, recre_challenge_error)

/* No I, L, O or U: they are misread, or spell things. */
static const char signs[BASE + 1] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static guint
compute_check (guint64 value)
{
  RecreRandom hash = recre_random_seeded (value);

  return recre_random_next (&hash) % (BASE * BASE * BASE);
}

static void
append_digit (GString *code, guint digit)
{
  if (code->len % (GROUP + 1) == GROUP)
    g_string_append_c (code, '-');
  g_string_append_c (code, signs[digit]);
}

/* The check also keys the disguise, so that close words get codes with nothing in common. */
static char *
write_code (guint64 value)
{
  guint check = compute_check (value);
  RecreRandom disguise = recre_random_seeded (check);
  GString *code = g_string_new (NULL);

  for (guint i = 0; i < CHECK_DIGITS; i++, check /= BASE)
    append_digit (code, check % BASE);
  for (; value > 0; value /= BASE)
    append_digit (code, (value ^ recre_random_next (&disguise)) % BASE);
  return g_string_free (code, FALSE);
}

char *
recre_challenge_encode (RecreMotus *game)
{
  const RecreAlphabet *alphabet = recre_motus_get_alphabet (game);
  g_autofree char *word = recre_alphabet_pack_word (alphabet, recre_motus_get_word (game));
  guint number = recre_language_to_number (recre_game_get_record (RECRE_GAME (game))->language);
  guint64 value = 0;

  for (const char *letter = word; *letter != '\0'; letter++)
    value = value * recre_alphabet_get_size (alphabet) + (*letter - 'a' + 1);
  if (recre_motus_get_rules (game) & RECRE_MOTUS_STRICT)
    {
      value = value * N_STRICT_RULE_SETS + (recre_motus_get_rules (game) & RECRE_MOTUS_TV);
      return write_code ((value * N_WIDE_SLOTS + number) * N_WIDE_SLOTS * N_LANGUAGE_SLOTS);
    }
  value = value * N_RULE_SETS + recre_motus_get_rules (game);
  if (number >= N_LANGUAGE_SLOTS)
    return write_code ((value * N_WIDE_SLOTS + number) * N_LANGUAGE_SLOTS);
  return write_code (value * N_LANGUAGE_SLOTS + number);
}

char *
recre_challenge_invite (RecreMotus *game)
{
  g_autofree char *code = recre_challenge_encode (game);

  /* Translators: keep it on one line, with a plain space before the code. */
  return g_strdup_printf (
      _ ("Can you find my word? In Récré, open Motus, choose “Challenge a Friend…” in the Game Mode menu, and paste this message. Code: %s"),
      code);
}

/* Returns how many there are, or 0 if @text has anything that a code cannot. */
static guint
read_digits (const char *text, guint8 *digits)
{
  guint count = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      char sign = g_ascii_toupper (*c);
      const char *place = strchr (signs, sign == 'O'                  ? '0'
                                         : sign == 'I' || sign == 'L' ? '1'
                                                                      : sign);

      if (g_unichar_isspace (g_utf8_get_char (c)) || g_unichar_ispunct (g_utf8_get_char (c)))
        continue;
      if (place == NULL || count == CHECK_DIGITS + MAX_DIGITS)
        return 0;
      digits[count++] = place - signs;
    }
  return count;
}

static gboolean
read_code (const char *text, guint64 *value)
{
  guint8 digits[CHECK_DIGITS + MAX_DIGITS];
  guint count = read_digits (text, digits);

  if (count <= CHECK_DIGITS)
    return FALSE;

  guint check = digits[0] + BASE * (digits[1] + BASE * digits[2]);
  RecreRandom disguise = recre_random_seeded (check);
  guint64 weight = 1;

  *value = 0;
  for (guint i = CHECK_DIGITS; i < count; i++, weight *= BASE)
    *value += weight * ((digits[i] ^ recre_random_next (&disguise)) % BASE);
  return compute_check (*value) == check;
}

/* Takes the lowest digit off @value. */
static guint
take (guint64 *value, guint base)
{
  guint digit = *value % base;

  *value /= base;
  return digit;
}

static RecreRecord *
unpack (guint64 value)
{
  guint slot = take (&value, N_LANGUAGE_SLOTS);
  guint number = slot != 0 ? slot : take (&value, N_WIDE_SLOTS);
  RecreLanguage language =
      recre_language_from_number (number != 0 ? number : take (&value, N_WIDE_SLOTS));
  RecreMotusRules rules = number != 0 ? take (&value, N_RULE_SETS)
                                      : take (&value, N_STRICT_RULE_SETS) | RECRE_MOTUS_STRICT;
  const RecreAlphabet *alphabet = recre_conventions_get_alphabet (language);
  g_autoptr (GString) word = g_string_new (NULL);

  if (language == RECRE_LANGUAGE_NONE)
    return NULL;
  while (value-- > 0)
    g_string_prepend_c (word, 'a' + take (&value, recre_alphabet_get_size (alphabet)));

  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, NULL);
  g_autofree char *spelling =
      dictionary != NULL ? recre_dictionary_spell (dictionary, word->str) : NULL;
  g_autofree char *folded = recre_alphabet_unpack (alphabet, word->str);
  g_autoptr (RecreRecord) record =
      recre_motus_new_record (spelling != NULL ? spelling : folded, language, rules);
  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, NULL);

  return game != NULL ? g_steal_pointer (&record) : NULL;
}

static RecreRecord *
try_code (const char *text)
{
  guint64 value;

  return read_code (text, &value) ? unpack (value) : NULL;
}

RecreRecord *
recre_challenge_decode (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) pieces = g_strsplit_set (valid, " \t\r\n", -1);
  RecreRecord *record = try_code (valid);

  for (GStrv piece = pieces; record == NULL && *piece != NULL; piece++)
    if (strchr (*piece, '-') != NULL)
      record = try_code (*piece);

  if (record == NULL)
    g_set_error_literal (
        error, RECRE_CHALLENGE_ERROR, RECRE_CHALLENGE_ERROR_BAD_CODE,
        _ ("This is not a challenge code: check that it is whole and has no typo"));
  return record;
}
