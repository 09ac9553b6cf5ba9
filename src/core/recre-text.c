/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-text.h"

#include <string.h>

/* GLib normalizes in quadratic time, so it gets short pieces with a bounded pile of accents. */
#define PIECE_SIZE 64
#define MAX_MARKS_KEPT 30

#define FIRST_COMBINING_CHARACTER 0x300
#define BLACK_FLAG 0x1f3f4
#define FIRST_TAG 0xe0020
#define LAST_TAG 0xe007f

/* Letters and signs by their category, which draw nothing: the fillers of Hangul and of braille. */
#define FILLERS "\u115f\u3164\uffa0\u2800"

/* Pango takes a paragraph's direction from its first letter, even an isolated one: hence a
 * left-to-right mark before the isolate. */
#define ISOLATE_START "\xe2\x80\x8e\xe2\x81\xa8" /* U+200E U+2068 */
#define ISOLATE_END "\xe2\x81\xa9"               /* U+2069 */

static gboolean
is_blank (gunichar character)
{
  return g_unichar_isspace (character) || character == '\v' || character == 0x85;
}

static gboolean
is_tag (gunichar character)
{
  return character >= FIRST_TAG && character <= LAST_TAG;
}

/* The two joiners stay, since they shape emoji and some scripts. So do the tags that turn a black
 * flag into that of Wales or Scotland. */
static gboolean
is_invisible (gunichar character, gboolean in_flag)
{
  GUnicodeType type = g_unichar_type (character);

  if (character == 0x200c || character == 0x200d || (in_flag && is_tag (character)))
    return FALSE;
  return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT;
}

gboolean
recre_text_joins_previous (gunichar character)
{
  gboolean ends_hangul_syllable = character >= 0x1161 && character <= 0x11c2;

  return character >= FIRST_COMBINING_CHARACTER
         && (ends_hangul_syllable || g_unichar_ismark (character));
}

static char *
compose (const char *text)
{
  GString *composed = g_string_new (NULL);

  while (*text != '\0')
    {
      const char *end = text;

      while (*end != '\0'
             && (end - text < PIECE_SIZE || recre_text_joins_previous (g_utf8_get_char (end))))
        end = g_utf8_next_char (end);

      g_autofree char *piece = g_utf8_normalize (text, end - text, G_NORMALIZE_NFC);

      g_string_append (composed, piece);
      text = end;
    }
  return g_string_free (composed, FALSE);
}

/* The blocks of accented Latin letters and of quotes and dashes are their own normal form. */
static gboolean
is_composed (gunichar character)
{
  return character < FIRST_COMBINING_CHARACTER || (character >= 0x2010 && character <= 0x2027);
}

char *
recre_text_tidy (const char *text)
{
  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);
  g_autoptr (GString) tidy = g_string_sized_new (strlen (text));
  gboolean after_blank = FALSE;
  gboolean composed = TRUE;
  gboolean in_flag = FALSE;
  guint n_marks = 0;

  for (const char *c = mended != NULL ? mended : text; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if (!g_ascii_isgraph (*c) && (is_blank (character) || is_invisible (character, in_flag)))
        {
          after_blank |= is_blank (character);
          continue;
        }

      n_marks = recre_text_joins_previous (character) ? n_marks + 1 : 0;
      if (n_marks > MAX_MARKS_KEPT)
        continue;
      if (after_blank && tidy->len > 0)
        g_string_append_c (tidy, ' ');
      for (const char *byte = c; byte < g_utf8_next_char (c); byte++)
        g_string_append_c (tidy, *byte);
      after_blank = FALSE;
      in_flag = character == BLACK_FLAG || (is_tag (character) && character != LAST_TAG);
      composed &= is_composed (character);
    }
  return composed ? g_string_free (g_steal_pointer (&tidy), FALSE) : compose (tidy->str);
}

static gboolean
has_character (const char *text, gboolean (*test) (gunichar character))
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (test (g_utf8_get_char (c)))
      return TRUE;
  return FALSE;
}

static gboolean
has_ink (gunichar character)
{
  return character != ' ' && !g_unichar_iszerowidth (character)
         && g_utf8_strchr (FILLERS, -1, character) == NULL;
}

char *
recre_text_tidy_name (const char *name)
{
  g_autofree char *tidy = recre_text_tidy (name);
  g_autofree char *start =
      g_utf8_substring (tidy, 0, MIN (g_utf8_strlen (tidy, -1), RECRE_LONGEST_NAME));

  return g_strdup (has_character (start, has_ink) ? g_strchomp (start) : "");
}

/* By the blocks that Unicode keeps for such scripts. */
static gboolean
is_right_to_left (gunichar character)
{
  static const gunichar blocks[][2] = {
    { 0x590, 0x8ff },     { 0xfb1d, 0xfdff },   { 0xfe70, 0xfefe },
    { 0x10800, 0x10fff }, { 0x1e800, 0x1efff },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (blocks); i++)
    if (character >= blocks[i][0] && character <= blocks[i][1])
      return TRUE;
  return FALSE;
}

char *
recre_text_isolate (const char *text)
{
  return has_character (text, is_right_to_left)
             ? g_strconcat (ISOLATE_START, text, ISOLATE_END, NULL)
             : g_strdup (text);
}

gboolean
recre_text_begins_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}
