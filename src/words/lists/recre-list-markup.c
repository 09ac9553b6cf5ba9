/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-markup.h"

#include "core/recre-text.h"
#include "words/lists/recre-list-cues.h"

#include <string.h>

#define MAX_ENTITY_SIZE 10

/* The last is the first byte of every arrow. */
#define ASIDE_SIGNS "()[]{}=>\xe2"
#define STRAY_SIGNS " *_`~=,"

/* Each name is followed by its character. */
static const char entities[] =
    "&amp;&&lt;<&gt;>&quot;\"&apos;'&nbsp; &lsquo;‘&rsquo;’&ldquo;“&rdquo;”&laquo;«&raquo;»"
    "&hellip;…&ndash;–&mdash;—&deg;°&euro;€&oelig;œ&OElig;Œ&aelig;æ&AElig;Æ&szlig;ß"
    "&iquest;¿&iexcl;¡";

/* Each follows a letter, as in &eacute;. */
static const struct
{
  const char *name;
  gunichar mark;
} accents[] = {
  { "grave;", 0x300 }, { "acute;", 0x301 }, { "circ;", 0x302 },  { "tilde;", 0x303 },
  { "uml;", 0x308 },   { "ring;", 0x30a },  { "cedil;", 0x327 },
};

/* One pass over a cell. */
typedef struct
{
  GString *text;
  gboolean closes_tags;
} Pass;

static gboolean
append_numbered_entity (GString *text, char *entity)
{
  gboolean is_hexadecimal = g_ascii_tolower (entity[2]) == 'x';
  guint64 number;

  entity[strlen (entity) - 1] = '\0';
  if (!g_ascii_string_to_unsigned (entity + 2 + is_hexadecimal, is_hexadecimal ? 16 : 10, 1,
                                   0x10ffff, &number, NULL))
    return FALSE;
  g_string_append_unichar (text, (gunichar) number);
  return TRUE;
}

static gboolean
append_entity (GString *text, char *entity)
{
  const char *known = strstr (entities, entity);

  if (entity[1] == '#')
    return append_numbered_entity (text, entity);
  if (known != NULL)
    {
      g_string_append_unichar (text, g_utf8_get_char (known + strlen (entity)));
      return TRUE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (accents); i++)
    if (g_ascii_isalpha (entity[1]) && g_str_equal (entity + 2, accents[i].name))
      {
        g_string_append_unichar (g_string_append_c (text, entity[1]), accents[i].mark);
        return TRUE;
      }
  return FALSE;
}

/* Each of these returns what follows its piece of markup, or NULL if @c starts none. A search
 * stops at the next opening sign, which keeps the time linear. */

static const char *
read_entity (GString *text, const char *c)
{
  gsize size = 1 + strcspn (c + 1, "&;");

  if (c[size] != ';' || size > MAX_ENTITY_SIZE)
    return NULL;

  g_autofree char *entity = g_strndup (c, size + 1);

  return append_entity (text, entity) ? c + size + 1 : NULL;
}

static gboolean
is_listed (const char *names, const char *name, gsize size)
{
  g_autofree char *lower = g_ascii_strdown (name, (gssize) size);
  g_autofree char *needle = g_strconcat (" ", lower, " ", NULL);

  return strstr (names, needle) != NULL;
}

/* "<sans queue>" is text: a tag has attributes, or is one name that is known or gets closed. */
static const char *
read_tag (Pass *pass, const char *c)
{
  static const char breaks[] = " br div p li ul ol dd dt td th tr hr h1 h2 h3 h4 h5 h6 pre "
                               "blockquote section details summary figcaption ";
  const char *name = c + 1 + (c[1] == '/');
  const char *end = name + strcspn (name, "<>");

  if (*end != '>' || (!g_ascii_isalpha (*name) && *name != '!'))
    return NULL;

  gsize size = strcspn (name, " \n/>");

  if (is_listed (" style script rt ", name, size) && c[1] != '/')
    return strchrnul (end, '<');
  if (is_listed (breaks, name, size))
    g_string_append_c (pass->text, ' ');
  else if (!(name + size == end && pass->closes_tags) && *name != '!' && end[-1] != '/'
           && memchr (name, '=', end - name) == NULL
           && !is_listed (" b i u em strong span audio video wbr ", name, size))
    return NULL;
  return end + 1;
}

static const char *
read_html (Pass *pass, const char *c)
{
  return *c == '<' ? read_tag (pass, c) : read_entity (pass->text, c);
}

static const char *
read_sound (Pass *pass, const char *c)
{
  return recre_text_begins_with (c, "[sound:") ? recre_cue_skip_brackets (c) : NULL;
}

/* {{c1::answer::hint}} shows its answer. */
static const char *
read_cloze (Pass *pass, const char *c)
{
  if (strncmp (c, "{{c", 3) != 0)
    return NULL;

  const char *answer = c + 3 + strspn (c + 3, "0123456789");
  const char *end = answer + strcspn (answer, "{}");

  if (strncmp (answer, "::", 2) != 0 || strncmp (end, "}}", 2) != 0)
    return NULL;

  answer += 2;

  const char *hint = g_strstr_len (answer, end - answer, "::");

  g_string_append_len (pass->text, answer, (hint != NULL ? hint : end) - answer);
  return end + 2;
}

/* A link shows its text, and an image nothing. */
static const char *
read_link (Pass *pass, const char *c)
{
  const char *target = c[*c == '!'] == '[' ? recre_cue_skip_brackets (c + (*c == '!')) : NULL;
  const char *end = target != NULL && *target == '(' ? recre_cue_skip_brackets (target) : NULL;

  if (end != NULL && *c == '[')
    g_string_append_len (pass->text, c + 1, target - c - 2);
  return end;
}

/* Two stars need no match, since a separator may stand between them: "**fourmi :** ant". */
static const char *
read_emphasis (Pass *pass, const char *c)
{
  const char sign[] = { *c, '\0' };
  const char *before = pass->text->len > 0 ? pass->text->str + pass->text->len - 1 : " ";

  if (*before == *c)
    return NULL;

  gsize size = strspn (c, sign);
  const char *start = c + size;
  const char *end = strchrnul (start, *c);

  if (*c == '*' && size == 2)
    return start;
  if (g_ascii_isalnum (*before) || strspn (end, sign) != size || g_ascii_isalnum (end[size])
      || end[-1] == ' ' || strchr (" ,.", *start) != NULL || (*c == '=' && size != 2))
    return NULL;

  g_string_append_len (pass->text, start, end - start);
  return end + size;
}

/* Text copied from a PDF has "ﬁ" for "fi". */
static const char *
read_ligature (Pass *pass, const char *c)
{
  if (g_utf8_get_char (c) < U'ﬀ' || g_utf8_get_char (c) > U'ﬆ')
    return NULL;

  g_autofree char *letters = g_utf8_normalize (c, g_utf8_next_char (c) - c, G_NORMALIZE_NFKC);

  g_string_append (pass->text, letters);
  return g_utf8_next_char (c);
}

/* What may nest comes twice. HTML comes last, so that what its entities spell stays text. */
static const struct
{
  const char *signs; /* the bytes that it starts with */
  const char *(*read) (Pass *pass, const char *c);
  gboolean is_in_plain_text;
} markups[] = {
  { "\xef", read_ligature, TRUE }, { "[", read_sound, TRUE }, { "{", read_cloze, TRUE },
  { "{", read_cloze, TRUE },       { "![", read_link },       { "*_`~=", read_emphasis },
  { "*_`", read_emphasis },        { "<&", read_html },
};

char *
recre_markup_strip (const char *cell, gboolean is_plain)
{
  char *text = g_strdup (cell);

  for (gsize i = 0; i < G_N_ELEMENTS (markups); i++)
    {
      const char *c = strpbrk (text, markups[i].signs);

      if (c == NULL || (is_plain && !markups[i].is_in_plain_text))
        continue;

      Pass pass = { g_string_sized_new (strlen (text)), strstr (text, "</") != NULL };
      const char *rest = text;

      for (; c != NULL; c = strpbrk (rest, markups[i].signs))
        {
          g_string_append_len (pass.text, rest, c - rest);
          rest = markups[i].read (&pass, c);
          if (rest == NULL)
            {
              g_string_append_c (pass.text, *c);
              rest = c + 1;
            }
        }
      g_string_append (pass.text, rest);
      g_free (text);
      text = g_string_free (pass.text, FALSE);
    }
  return text;
}

/* Such as "n.m." or "f.", but not the end of "il y a.". */
static gboolean
is_abbreviation (const char *text)
{
  return g_str_has_suffix (text, ".") && g_ascii_islower (*text) && recre_cue_is_grammar (text)
         && !recre_cue_is_article (text);
}

static char *
trim (const char *text)
{
  char *word = g_strdup (text + strspn (text, STRAY_SIGNS));

  for (gsize size = strlen (word);;)
    {
      while (size > 0 && strchr (STRAY_SIGNS, word[size - 1]) != NULL)
        word[--size] = '\0';

      const char *space = memrchr (word, ' ', size);

      if (space == NULL || !is_abbreviation (space + 1))
        return word;
      size = space + 1 - word;
    }
}

/* Brackets that touch the word hold an ending, and square ones around no space a pronunciation. */
static const char *
read_aside (const GString *word, const char *c, GPtrArray *asides)
{
  const char *end = recre_cue_skip_brackets (c);
  char *aside = end != NULL ? g_strndup (c + 1, end - c - 2) : g_strdup (c + 1);

  if (word->len > 0 && word->str[word->len - 1] == ' '
      && (*c == '(' || strchr (aside, ' ') != NULL))
    g_ptr_array_add (asides, aside);
  else
    g_free (aside);
  return end != NULL ? end : strchr (c, '\0');
}

char *
recre_markup_take_word (const char *cell, char **clue)
{
  if (strpbrk (cell, ASIDE_SIGNS) == NULL)
    return trim (cell);

  g_autoptr (GString) rest = g_string_sized_new (strlen (cell));
  g_autoptr (GPtrArray) asides = g_ptr_array_new_with_free_func (g_free);

  for (const char *c = cell; *c != '\0';)
    {
      const char *after = strncmp (c, " = ", 3) == 0 ? c + 3 : recre_cue_skip_arrow (c);

      if (after != NULL && rest->len > 0)
        {
          g_ptr_array_add (asides, g_strdup (after));
          break;
        }
      if (*c == '(' || *c == '[' || *c == '{')
        after = read_aside (rest, c, asides);
      else if (after == NULL && *c != ')' && *c != ']' && *c != '}')
        g_string_append_c (rest, *c);
      c = after != NULL ? after : c + 1;
    }

  /* In "[[fourmi]]", the brackets hold the word. */
  if (rest->len == 0)
    g_strdelimit (g_string_assign (rest, cell)->str, "()[]{}", ' ');

  char *word = trim (rest->str);

  /* In "lundi (Monday)", the name of a group is a translation. */
  for (guint i = 0; clue != NULL && *clue == NULL && i < asides->len; i++)
    if ((!recre_cue_is_grammar (asides->pdata[i])
         || (recre_cue_names_group (asides->pdata[i]) && recre_cue_names_group (word)))
        && !recre_cue_gives_away (asides->pdata[i], word))
      *clue = g_strdup (asides->pdata[i]);
  return word;
}
