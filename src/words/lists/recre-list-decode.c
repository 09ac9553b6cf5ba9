/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-decode.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT_CHARACTER 0xfffd
#define N_HIGH_BYTES 128
#define SAMPLE_SIZE 4096

/* What Windows, Excel's "CSV (Macintosh)" and its "CSV (MS-DOS)" write, each with the characters
 * that speak for it. The first wins a tie. */
static const struct
{
  const char *name;
  const char *usual;
} code_pages[] = {
  { "WINDOWS-1252", "àâçèéêëîïôùûüœÀÂÇÈÉÊÎÔŒ’‘“”«»…–—•€°áíóúñäöß\u00a0" },
  { "MACINTOSH", "àâçèéêëîïôùûœ’É" },
  { "IBM850", "àâçèéêëîïôùûÉ" },
};

typedef struct
{
  gunichar characters[N_HIGH_BYTES];
} CodePage;

static gboolean
starts_with (const char *data, gsize size, const char *prefix)
{
  return size >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

/* With no byte order mark, Latin text in UTF-16 still has a zero in every other byte. */
static const char *
find_wide_encoding (const char *data, gsize size)
{
  gsize n_pairs = MIN (size, SAMPLE_SIZE) / 2;
  gsize n_zeros[2] = { 0, 0 };

  if (size >= 4 && memcmp (data, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32LE";
  if (size >= 4 && memcmp (data, "\0\0\xfe\xff", 4) == 0)
    return "UTF-32BE";

  for (gsize i = 0; i < 2 * n_pairs; i++)
    n_zeros[i % 2] += data[i] == '\0';

  if (starts_with (data, size, "\xff\xfe")
      || (n_zeros[1] > n_pairs / 2 && n_zeros[0] <= n_pairs / 16))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff")
      || (n_zeros[0] > n_pairs / 2 && n_zeros[1] <= n_pairs / 16))
    return "UTF-16BE";
  return NULL;
}

static gboolean
is_binary (const char *data, gsize size)
{
  gsize n_controls = 0;

  for (gsize i = 0; i < size; i++)
    n_controls += g_ascii_iscntrl (data[i]) && !g_ascii_isspace (data[i]) && data[i] != '\v'
                  && data[i] != '\033';
  return memchr (data, '\0', size) != NULL || (n_controls > 1 && n_controls > size / 20);
}

/* Text copied from a terminal may hold its colours, such as ESC [1;32m. Returns 0 for none. */
static gsize
measure_color (const char *data, gsize size)
{
  gsize end = strlen ("\033[");

  if (!starts_with (data, size, "\033["))
    return 0;
  while (end < size && (g_ascii_isdigit (data[end]) || data[end] == ';'))
    end++;
  return end < size && data[end] == 'm' ? end + 1 : 0;
}

/* Drops colours, and turns every kind of line end into \n. */
static GString *
clean_up (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size);

  for (gsize i = 0; i < size; i++)
    {
      gsize n_left = size - i;
      gsize color_size = measure_color (data + i, n_left);

      if (color_size > 0)
        i += color_size - 1;
      else if (data[i] == '\xe2'
               && (starts_with (data + i, n_left, "\u2028")
                   || starts_with (data + i, n_left, "\u2029")))
        {
          g_string_append_c (text, '\n');
          i += 2;
        }
      else if (data[i] == '\r'
               && (starts_with (data + i, n_left, "\r\n")
                   || starts_with (data + i, n_left, "\r\r\n")))
        continue;
      else
        g_string_append_c (text,
                           data[i] == '\r' || data[i] == '\f' || data[i] == '\v' ? '\n' : data[i]);
    }
  return text;
}

static CodePage
load_code_page (const char *name)
{
  CodePage page;

  for (guint i = 0; i < N_HIGH_BYTES; i++)
    {
      char byte = (char) (N_HIGH_BYTES + i);
      g_autofree char *character = g_convert (&byte, 1, "UTF-8", name, NULL, NULL, NULL);

      page.characters[i] = character != NULL ? g_utf8_get_char (character) : REPLACEMENT_CHARACTER;
    }
  return page;
}

static CodePage
choose_code_page (const char *text)
{
  const char *end = text + strlen (text);
  gsize counts[N_HIGH_BYTES] = { 0 };
  CodePage best = { 0 };
  gsize best_score = 0;

  /* What is valid UTF-8 says nothing about the rest. Without a length, GLib may measure it anew. */
  for (const char *c = text; !g_utf8_validate_len (c, end - c, &c); c++)
    counts[(guchar) *c - N_HIGH_BYTES]++;

  for (gsize i = 0; i < G_N_ELEMENTS (code_pages); i++)
    {
      CodePage page = load_code_page (code_pages[i].name);
      gsize score = 0;

      for (guint j = 0; j < N_HIGH_BYTES; j++)
        if (g_utf8_strchr (code_pages[i].usual, -1, page.characters[j]) != NULL)
          score += counts[j];

      if (i == 0 || score > best_score)
        {
          best = page;
          best_score = score;
        }
    }
  return best;
}

/* Accented letters, œ and quotes in UTF-8 are sequences that no code page gives by chance. */
static gboolean
looks_like_utf8 (const char *line)
{
  for (const char *c = line; *c != '\0'; c++)
    if (strchr ("\xc3\xc5\xcc\xe2", *c) != NULL && g_utf8_get_char_validated (c, -1) <= 0x10ffff)
      return TRUE;
  return FALSE;
}

/* Line by line, because a list may have been put together from files in two encodings. */
static char *
decode_lines (char *text)
{
  const CodePage page = choose_code_page (text);
  GString *decoded = g_string_new (NULL);

  while (text != NULL)
    {
      const char *line = strsep (&text, "\n");

      if (looks_like_utf8 (line))
        {
          g_autofree char *valid = g_utf8_make_valid (line, -1);

          g_string_append (decoded, valid);
        }
      else
        for (const guchar *c = (const guchar *) line; *c != '\0'; c++)
          g_string_append_unichar (decoded,
                                   *c < N_HIGH_BYTES ? *c : page.characters[*c - N_HIGH_BYTES]);
      g_string_append_c (decoded, '\n');
    }
  return g_string_free (decoded, FALSE);
}

static char *
decode_narrow (const char *data, gsize size, RecreListFault *fault)
{
  for (; starts_with (data, size, BYTE_ORDER_MARK); size -= strlen (BYTE_ORDER_MARK))
    data += strlen (BYTE_ORDER_MARK);

  /* Old programs end a text with a zero or with Ctrl+Z. */
  if (size > 0 && (data[size - 1] == '\0' || data[size - 1] == '\x1a'))
    size--;

  if (is_binary (data, size))
    {
      recre_list_fault_set (fault, RECRE_LIST_ERROR_BINARY);
      return NULL;
    }

  g_autofree char *text = g_string_free (clean_up (data, size), FALSE);

  return g_utf8_validate (text, -1, NULL) ? g_steal_pointer (&text) : decode_lines (text);
}

char *
recre_list_decode (const char *data, gsize size, RecreListFault *fault)
{
  const char *encoding = find_wide_encoding (data, size);

  if (encoding == NULL)
    return decode_narrow (data, size, fault);

  g_autofree char *narrow = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);

  if (narrow != NULL)
    return decode_narrow (narrow, size, fault);

  recre_list_fault_set (fault, RECRE_LIST_ERROR_BROKEN_TEXT);
  return NULL;
}
