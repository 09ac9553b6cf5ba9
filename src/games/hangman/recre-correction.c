/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-correction.h"

#include "core/recre-text.h"
#include "games/hangman/recre-hangman-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* A wrong letter is one slip, and so costs less than a missing and an extra one. */
static const guint costs[] = {
  [RECRE_SLIP_NONE] = 0,    [RECRE_SLIP_ACCENT] = 1, [RECRE_SLIP_WRONG] = 3,
  [RECRE_SLIP_MISSING] = 2, [RECRE_SLIP_EXTRA] = 2,
};

static const struct
{
  const char *joined;
  const char *apart;
} ligatures[] = { { "œ", "oe" }, { "Œ", "Oe" }, { "æ", "ae" }, { "Æ", "Ae" } };

static gboolean
is_heeded (gunichar character)
{
  return g_unichar_isalnum (character) || character == ' ' || character == '-' || character == '\''
         || character == U'’';
}

static gunichar
normalize (gunichar character)
{
  return character == U'’' ? '\'' : g_unichar_tolower (character);
}

/* The characters of @text that count, with its ligatures as @word has them. */
static gunichar *
spell_out (const char *text, const char *word, glong *length)
{
  g_autoptr (GString) kept = g_string_new (NULL);
  g_autofree char *small_word = g_utf8_strdown (word, -1);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (is_heeded (g_utf8_get_char (c)))
      g_string_append_unichar (kept, g_utf8_get_char (c));

  for (gsize i = 0; i < G_N_ELEMENTS (ligatures); i++)
    {
      g_autofree char *small = g_utf8_strdown (ligatures[i].joined, -1);
      g_autofree char *capitals = g_ascii_strup (ligatures[i].apart, -1);

      if (strstr (small_word, small) == NULL)
        g_string_replace (kept, ligatures[i].joined, ligatures[i].apart, 0);
      else
        {
          g_string_replace (kept, ligatures[i].apart, ligatures[i].joined, 0);
          g_string_replace (kept, capitals, ligatures[i].joined, 0);
        }
    }

  g_autofree char *tidy = recre_text_tidy (kept->str);

  return g_utf8_to_ucs4_fast (tidy, -1, length);
}

static gunichar
strip_accent (gunichar character)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  g_unichar_fully_decompose (character, FALSE, parts, G_N_ELEMENTS (parts));
  return parts[0];
}

static RecreSlip
compare (gunichar written, gunichar expected)
{
  written = normalize (written);
  expected = normalize (expected);
  if (written == expected)
    return RECRE_SLIP_NONE;
  return strip_accent (written) == strip_accent (expected) ? RECRE_SLIP_ACCENT : RECRE_SLIP_WRONG;
}

/* The best way on from one place in each text to their ends. */
typedef struct
{
  guint cost;
  RecreSlip slip;
} Step;

static void
consider (Step *step, RecreSlip slip, const Step *next)
{
  if (costs[slip] + next->cost < step->cost)
    *step = (Step){ costs[slip] + next->cost, slip };
}

GArray *
recre_correction_new (const char *word, const char *written)
{
  glong n_wanted, n_given;
  g_autofree gunichar *wanted = spell_out (word, word, &n_wanted);
  g_autofree gunichar *given = spell_out (written, word, &n_given);
  const glong stride = n_given + 1;
  g_autofree Step *steps = g_new0 (Step, (n_wanted + 1) * stride);
  GArray *correction = g_array_new (FALSE, FALSE, sizeof (RecreCorrectedLetter));

  for (glong i = n_wanted; i >= 0; i--)
    for (glong j = n_given; j >= 0; j--)
      {
        Step *step = &steps[i * stride + j];

        step->cost = i < n_wanted || j < n_given ? G_MAXUINT : 0;
        if (i < n_wanted && j < n_given)
          consider (step, compare (given[j], wanted[i]), step + stride + 1);
        if (i < n_wanted)
          consider (step, RECRE_SLIP_MISSING, step + stride);
        if (j < n_given)
          consider (step, RECRE_SLIP_EXTRA, step + 1);
      }

  for (glong i = 0, j = 0; i < n_wanted || j < n_given;)
    {
      RecreCorrectedLetter letter = { steps[i * stride + j].slip };

      letter.expected = letter.slip != RECRE_SLIP_EXTRA ? wanted[i++] : 0;
      letter.written = letter.slip != RECRE_SLIP_MISSING ? given[j++] : 0;
      g_array_append_val (correction, letter);
    }
  return correction;
}

guint
recre_correction_count_slips (const GArray *correction)
{
  guint n_slips = 0;

  for (guint i = 0; i < correction->len; i++)
    n_slips += g_array_index (correction, RecreCorrectedLetter, i).slip != RECRE_SLIP_NONE;
  return n_slips;
}

static char *
name_character (gunichar character, gboolean lower_case)
{
  return lower_case && g_unichar_isalnum (character) ? recre_spelling_write (character, TRUE)
                                                     : recre_hangman_text_character (character);
}

static char *
describe_slip (const RecreCorrectedLetter *letter, gboolean lower_case)
{
  g_autofree char *written = name_character (letter->written, lower_case);
  g_autofree char *expected = name_character (letter->expected, lower_case);

  if (letter->slip == RECRE_SLIP_MISSING)
    /* Translators: %s is a letter, or “space”, “hyphen” or “apostrophe”. */
    return g_strdup_printf (_ ("Missing: %s"), expected);
  if (letter->slip == RECRE_SLIP_EXTRA)
    return g_strdup_printf (_ ("Not needed: %s"), written);
  /* Translators: the letter that was written, then the right one. */
  return g_strdup_printf (_ ("%s instead of %s"), written, expected);
}

char *
recre_correction_describe (const GArray *correction, gboolean lower_case)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < correction->len; i++)
    {
      const RecreCorrectedLetter *letter = &g_array_index (correction, RecreCorrectedLetter, i);
      g_autofree char *slip =
          letter->slip != RECRE_SLIP_NONE ? describe_slip (letter, lower_case) : NULL;

      if (slip != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", slip);
    }
  return g_string_free (text, FALSE);
}

char *
recre_correction_list_extra_keys (const char *word, const RecreConventions *conventions)
{
  GString *keys = g_string_new (conventions->accented);
  glong length;
  g_autofree gunichar *characters = spell_out (word, "", &length);
  gboolean has_sign = FALSE;

  for (glong i = 0; i < length; i++)
    {
      gunichar character = normalize (characters[i]);

      if (!g_unichar_isalnum (character))
        has_sign = TRUE;
      else if (recre_alphabet_pack_letter (&conventions->alphabet, character) == 0
               && g_utf8_strchr (keys->str, -1, character) == NULL)
        g_string_append_unichar (keys, character);
    }
  return g_string_free (g_string_append (keys, has_sign ? "'- " : ""), FALSE);
}
