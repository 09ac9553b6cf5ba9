/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-cues.h"

#include "core/recre-text.h"
#include "words/lists/recre-entry.h"
#include "words/recre-clue.h"
#include "words/recre-conventions.h"
#include "words/recre-fold.h"

#include <string.h>

#define MAX_NAME_SIZE 120
#define MAX_ARROW_SIZE 6
#define MAX_BRACKET_DEPTH 3
#define DIGITS "0123456789"

/* "Mot(s) :", "MOT_1" and "# mot" are all "mot". */
static char *
simplify_name (const char *name)
{
  g_autofree char *folded = recre_fold (name);
  GString *simple = g_string_new (NULL);

  for (const char *c = folded; *c != '\0' && *c != '(' && *c != '['; c++)
    if (g_ascii_islower (*c))
      g_string_append_c (simple, *c);
    else if (simple->len > 0 && simple->str[simple->len - 1] != ' ')
      g_string_append_c (simple, ' ');
  return g_strchomp (g_string_free (simple, FALSE));
}

/* The words of a short @text, simplified; none for a long one. */
static GStrv
split_name (const char *text)
{
  g_autofree char *simple =
      simplify_name (text != NULL && strlen (text) <= MAX_NAME_SIZE ? text : "");

  return g_strsplit (simple, " ", -1);
}

/* In the singular or the plural. */
static gboolean
is_cue (RecreCue cue, const char *simple)
{
  if (recre_conventions_have_cue (cue, simple))
    return TRUE;
  if (!g_str_has_suffix (simple, "s"))
    return FALSE;

  g_autofree char *singular = g_strndup (simple, strlen (simple) - 1);

  return recre_conventions_have_cue (cue, singular);
}

static gboolean
has_cue (RecreCue cue, GStrv words)
{
  while (*words != NULL && !is_cue (cue, *words))
    words++;
  return *words != NULL;
}

RecreRole
recre_cue_get_role (const char *name)
{
  static const RecreRole roles[] = {
    [RECRE_CUE_WORD] = RECRE_ROLE_WORD,   [RECRE_CUE_MAYBE_WORD] = RECRE_ROLE_MAYBE_WORD,
    [RECRE_CUE_CLUE] = RECRE_ROLE_CLUE,   [RECRE_CUE_MAYBE_CLUE] = RECRE_ROLE_MAYBE_CLUE,
    [RECRE_CUE_OTHER] = RECRE_ROLE_OTHER,
  };

  if (name == NULL || strlen (name) > MAX_NAME_SIZE)
    return RECRE_ROLE_UNKNOWN;
  if (g_str_equal (name, "#"))
    return RECRE_ROLE_OTHER;

  g_autofree char *simple = simplify_name (name);
  g_auto (GStrv) parts = split_name (strchr (name, '_') != NULL ? name : "");

  for (RecreCue cue = 0; cue < G_N_ELEMENTS (roles); cue++)
    if (is_cue (cue, simple) || (cue == RECRE_CUE_WORD && has_cue (cue, parts)))
      return roles[cue];
  return RECRE_ROLE_UNKNOWN;
}

gboolean
recre_cue_is_title (const char *text)
{
  if (strlen (text) > MAX_NAME_SIZE || strchr (text, ' ') == NULL)
    return FALSE;

  g_auto (GStrv) words = split_name (text);
  gboolean has_number = strpbrk (text, DIGITS) != NULL;

  /* "mots croisés" and "liste rouge" are entries. */
  if (!has_number && !recre_cue_is_capitalized (text))
    return FALSE;

  for (guint i = 0; i < 2 && words[i] != NULL; i++)
    if (recre_conventions_have_cue (RECRE_CUE_TITLE, words[i])
        || (has_number && recre_conventions_have_cue (RECRE_CUE_NUMBERED_TITLE, words[i])))
      return TRUE;
  return FALSE;
}

gboolean
recre_cue_names_group (const char *text)
{
  g_auto (GStrv) all = split_name (text);

  if (all[0] == NULL)
    return FALSE;

  gboolean is_capitalized = recre_cue_is_capitalized (text);
  gboolean has_article = is_capitalized && all[1] != NULL && g_str_has_suffix (all[1], "s")
                         && recre_conventions_have_cue (RECRE_CUE_ARTICLE, all[0]);
  GStrv words = all + has_article;
  g_autofree char *whole = g_strjoinv (" ", words);

  /* "Noms communs", but neither "Nom de famille" nor "Noms anglais". */
  if (is_cue (RECRE_CUE_GROUP, whole)
      || (is_capitalized && is_cue (RECRE_CUE_GROUP, words[0])
          && !has_cue (RECRE_CUE_MAYBE_WORD, words + 1)
          && (g_str_has_suffix (words[0], "s") || strpbrk (text, DIGITS) != NULL)))
    return TRUE;

  /* "Liste 2", "Son [o]" or "Groupe B". */
  return (is_cue (RECRE_CUE_TITLE, words[0]) || is_cue (RECRE_CUE_NUMBERED_TITLE, words[0]))
         && (strpbrk (text, DIGITS "[") != NULL || strlen (whole) == strlen (words[0]) + 2);
}

gboolean
recre_cue_heads_groups (const char *name)
{
  g_auto (GStrv) words = split_name (name);

  return has_cue (RECRE_CUE_NUMBERED_TITLE, words);
}

gboolean
recre_cue_heads_forms (const char *name)
{
  g_auto (GStrv) words = split_name (name);

  return has_cue (RECRE_CUE_FORM, words);
}

gboolean
recre_cue_is_grammar (const char *text)
{
  g_auto (GStrv) words = split_name (text);

  if (*text == '-' || *text == '+' || !recre_cue_has_words (text))
    return TRUE;
  for (GStrv word = words; *word != NULL; word++)
    if (strlen (*word) > 1 && !recre_conventions_have_cue (RECRE_CUE_MARK, *word)
        && !recre_conventions_have_cue (RECRE_CUE_ARTICLE, *word)
        && !recre_conventions_have_cue (RECRE_CUE_ENDING, *word)
        && !recre_conventions_have_cue (RECRE_CUE_GROUP, *word))
      return FALSE;
  return words[0] != NULL;
}

gboolean
recre_cue_is_article (const char *text)
{
  g_autofree char *first = g_strndup (text, strcspn (text, " ."));

  return recre_conventions_have_cue (RECRE_CUE_ARTICLE, first);
}

gboolean
recre_cue_gives_away (const char *clue, const char *word)
{
  return strlen (word) <= MAX_NAME_SIZE && g_utf8_strlen (clue, -1) <= RECRE_ENTRY_MAX_CLUE_LENGTH
         && recre_clue_gives_away (clue, word);
}

gboolean
recre_cue_is_rule (const char *line)
{
  gsize size = strspn (line, "-=_*`~|:+ \t");

  return (line[size] == '\n' || line[size] == '\0') && size >= 3 && strspn (line, "|: \t") < size;
}

gboolean
recre_cue_is_form (const char *line)
{
  const char *end = strchrnul (line, '\n');
  const char *blank = end;

  while (blank > line
         && g_utf8_strchr ("._…/ \t", -1, g_utf8_get_char (g_utf8_prev_char (blank))) != NULL)
    blank = g_utf8_prev_char (blank);
  return blank > line && blank[-1] == ':' && end - blank > (gssize) strlen (" ...");
}

gboolean
recre_cue_has_words (const char *cell)
{
  const char *text = recre_cue_skip_marker (cell);
  guint n_letters = 0;
  guint n_digits = 0;

  for (const char *c = text; *c != '\0' && c - text < MAX_NAME_SIZE; c = g_utf8_next_char (c))
    {
      n_letters += g_unichar_isalpha (g_utf8_get_char (c));
      n_digits += g_ascii_isdigit (*c);
    }
  if (n_digits > 0)
    return n_letters > 3 || (n_letters > n_digits && !g_ascii_isdigit (*text));

  g_autofree char *lower = g_ascii_strdown (text, (gssize) strnlen (text, MAX_NAME_SIZE));

  return n_letters > 0 && !recre_conventions_have_cue (RECRE_CUE_NO_WORD, lower);
}

guint
recre_cue_count_words (const char *cell)
{
  guint count = *cell != '\0';

  for (const char *c = cell; *c != '\0'; c++)
    count += *c == ' ';
  return count;
}

gboolean
recre_cue_is_capitalized (const char *cell)
{
  return g_unichar_isupper (g_utf8_get_char (cell));
}

const char *
recre_cue_skip_spaces (const char *text)
{
  while (*text == ' ' || ((guchar) *text >= 0x80 && g_unichar_isspace (g_utf8_get_char (text))))
    text = g_utf8_next_char (text);
  return text;
}

const char *
recre_cue_skip_blanks (const char *text)
{
  for (text = recre_cue_skip_spaces (text); *text == '\t';)
    text = recre_cue_skip_spaces (text + 1);
  return text;
}

/* Word pastes its bullets as private characters of the Symbol font, or as the letter o. */
static const char *
skip_bullet (const char *text)
{
  gunichar character = g_utf8_get_char (text);
  gboolean is_shape = character >= 0x2190 && character <= 0x2bff;

  if (g_ascii_isalnum (*text) || *text == '\0')
    return text + recre_text_begins_with (text, "o\t");
  if (strncmp (text, "[ ]", 3) == 0 || strncmp (text, "[x]", 3) == 0
      || strncmp (text, "-> ", 3) == 0)
    return text + 3;
  if (is_shape || g_unichar_type (character) == G_UNICODE_PRIVATE_USE
      || g_utf8_strchr ("-*+>•·‣⁃–—", -1, character) != NULL)
    return g_utf8_next_char (text);
  return text;
}

static gboolean
is_blank_or_end (const char *text)
{
  return *text == '\0' || recre_cue_skip_blanks (text) != text;
}

/* "3-D" and "1.5" are not numbered. */
static const char *
skip_number (const char *text)
{
  const char *start = text + (*text == '(');
  const char *end = start;

  while (g_ascii_isdigit (*end))
    end++;
  if (end == start)
    return g_ascii_isalpha (*start)
                   && (start[1] == ')' || (start[1] == '.' && g_ascii_islower (*start)))
                   && is_blank_or_end (start + 2)
               ? start + 2
               : text;

  const char *sign = recre_cue_skip_spaces (end);
  gunichar character = g_utf8_get_char (sign);

  if (character == '\0' || g_utf8_strchr (".)/°-–—:", -1, character) == NULL)
    return text;

  end = g_utf8_next_char (sign);
  end += *end == ')' || (*sign == '.' && *end == '-');
  if (is_blank_or_end (end)
      || (strchr (".)/", *sign) != NULL && g_unichar_isalpha (g_utf8_get_char (end))))
    return end;
  return text;
}

const char *
recre_cue_skip_marker (const char *text)
{
  const char *rest = skip_bullet (text);

  /* "**chat**" and "-5" keep their sign. */
  if (rest != text && !is_blank_or_end (rest) && !g_unichar_isalpha (g_utf8_get_char (rest)))
    return text;
  return recre_cue_skip_spaces (rest != text ? rest : skip_number (text));
}

const char *
recre_cue_skip_arrow (const char *text)
{
  gunichar character = *text == '\xe2' ? g_utf8_get_char (text) : 0;
  const char *start = text + (*text == '<');
  const char *end = start;

  if ((character >= U'←' && character <= U'⇿') || (character >= U'➔' && character <= U'➾')
      || (character >= U'⟵' && character <= U'⟿'))
    return g_utf8_next_char (text);

  if (strncmp (text, ">>", 2) == 0)
    return text + 2;

  while ((*end == '-' || *end == '=') && end - start < MAX_ARROW_SIZE)
    end++;
  if (end > start && *end == '>')
    return end + 1;
  return strncmp (start, "==", 2) == 0 ? end : NULL;
}

/* The limit on depth keeps the time linear where brackets never close. */
const char *
recre_cue_skip_brackets (const char *text)
{
  const char *pair = *text != '\0' ? strchr ("([{<)]}>", *text) : NULL;
  guint depth = 0;

  if (pair == NULL || strlen (pair) <= 4)
    return NULL;

  for (const char *c = text; *c != '\0' && *c != '\n' && depth <= MAX_BRACKET_DEPTH; c++)
    if (*c == pair[0])
      depth++;
    else if (*c == pair[4] && --depth == 0)
      return c + 1;
  return NULL;
}
