/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-fold.h"

#include <string.h>

/* What Unicode's case folding and decomposition leave as it is. */
static const struct
{
  gunichar character;
  const char *folded;
} leftovers[] = {
  { U'œ', "oe" },
  { U'æ', "ae" },
  { U'’', "'" },
};

static void
append_folded (GString *folded, gunichar character)
{
  for (gsize i = 0; i < G_N_ELEMENTS (leftovers); i++)
    if (leftovers[i].character == character)
      {
        g_string_append (folded, leftovers[i].folded);
        return;
      }

  if (!g_unichar_ismark (character))
    g_string_append_unichar (folded, character);
}

static gboolean
is_among (const gunichar *letters, gunichar character)
{
  while (*letters != 0 && *letters != character)
    letters++;
  return *letters != 0;
}

char *
recre_fold (const char *text)
{
  return recre_fold_keeping (text, (const gunichar[]){ 0 });
}

char *
recre_fold_keeping (const char *text, const gunichar *kept)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);
  if (!g_utf8_validate (text, -1, NULL))
    return NULL;

  g_autofree char *caseless = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (caseless, -1, G_NORMALIZE_NFD);
  GString *folded = g_string_sized_new (strlen (decomposed));

  for (const char *c = decomposed; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c), composed;

      if (g_unichar_compose (character, g_utf8_get_char (g_utf8_next_char (c)), &composed)
          && is_among (kept, composed))
        g_string_append_unichar (folded, composed);
      else if (is_among (kept, character))
        g_string_append_unichar (folded, character);
      else
        append_folded (folded, character);
    }
  return g_string_free (folded, FALSE);
}

char *
recre_fold_word (const char *text)
{
  g_autofree char *folded = recre_fold (text);

  if (folded == NULL || *folded == '\0')
    return NULL;

  for (const char *c = folded; *c != '\0'; c++)
    if (!g_ascii_islower (*c))
      return NULL;
  return g_steal_pointer (&folded);
}

char *
recre_tidy (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return NULL;

  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
  const char *start = composed;
  const char *end = composed + strlen (composed);

  while (start < end && g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (start < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}
