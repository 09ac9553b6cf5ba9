/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-lexicon-files.h"

#include "words/lists/recre-list-file.h"
#include "words/recre-fold.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_LINE_BYTES 256

typedef struct
{
  const RecreAlphabet *alphabet;
  guint length; /* of the first word read; 0 until then */
  const char *name;
  guint line_number;
  GString *letters;
} Reader;

static gboolean
add_packed (Reader *self, const char *packed, const char *shown, GError **error)
{
  guint length = strlen (packed);

  if (self->length == 0 && length <= RECRE_WORD_MAX_LENGTH)
    self->length = length;

  if (length == self->length)
    {
      g_string_append_len (self->letters, packed, length);
      return TRUE;
    }

  if (self->length == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("%s, line %u: “%s” is too long: the greatest length is %u"), self->name,
                 self->line_number, shown, RECRE_WORD_MAX_LENGTH);
  else
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("%s, line %u: mixed lengths: the length of “%s” is %u, but that of the first answer is %u"),
        self->name, self->line_number, shown, length, self->length);
  return FALSE;
}

static gboolean
read_line (Reader *self, const char *line, GError **error)
{
  /* Folding would otherwise take a good part of the time of a short command. */
  if (line[strspn (line, G_CSET_a_2_z)] == '\0')
    return *line == '\0' || add_packed (self, line, line, error);

  g_autofree char *tidy = g_str_is_ascii (line) ? g_strstrip (g_strdup (line)) : recre_tidy (line);
  g_autofree char *packed = tidy != NULL ? recre_alphabet_pack_word (self->alphabet, tidy) : NULL;

  if (packed != NULL)
    return add_packed (self, packed, tidy, error);

  if (tidy == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("%s, line %u: the text is not in UTF-8"), self->name, self->line_number);
  else if (*tidy != '\0')
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("%s, line %u: “%s” is not a word made of letters alone"), self->name,
                 self->line_number, tidy);
  else
    return TRUE;
  return FALSE;
}

/* Ends @line at its line break, of whichever system, and returns the next one. */
static char *
cut_line (char *line)
{
  char *end = line + strcspn (line, "\r\n");
  char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');

  *end = '\0';
  return next;
}

static gboolean
read_lines (Reader *self, char *text, GError **error)
{
  char *line = g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text;

  for (self->line_number = 1; *line != '\0'; self->line_number++)
    {
      char *next = cut_line (line);

      if (strlen (line) > MAX_LINE_BYTES)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("%s, line %u: the line is too long: the limit is %d bytes"), self->name,
                       self->line_number, MAX_LINE_BYTES);
          return FALSE;
        }
      if (!read_line (self, line, error))
        return FALSE;
      if (self->letters->len > (gsize) self->length * RECRE_LIST_MAX_ENTRIES)
        {
          recre_list_fault_to_error (&(RecreListFault){ .code = RECRE_LIST_ERROR_TOO_MANY_ENTRIES },
                                     error);
          g_prefix_error (error, _ ("“%s”: "), self->name);
          return FALSE;
        }
      line = next;
    }
  return TRUE;
}

static char *
read_text (const char *path, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GBytes) contents = recre_list_file_read (file, error);
  gsize size = 0;
  const char *text = contents != NULL ? g_bytes_get_data (contents, &size) : NULL;

  if (size > RECRE_LIST_MAX_BYTES)
    recre_list_fault_to_error (&(RecreListFault){ .code = RECRE_LIST_ERROR_TOO_LARGE }, error);

  if (contents == NULL || size > RECRE_LIST_MAX_BYTES)
    g_prefix_error (error, _ ("“%s”: "), name);
  else if (size > 0 && memchr (text, '\0', size) != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” is not a UTF-8 text file"),
                 name);
  else
    return g_strndup (size > 0 ? text : "", size);
  return NULL;
}

/* Returns the packed words of a file, back to back. */
static char *
read_list (const RecreAlphabet *alphabet, const char *path, guint *length, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GString) letters = g_string_new (NULL);
  Reader reader = { .alphabet = alphabet, .length = *length, .name = name, .letters = letters };
  g_autofree char *text = read_text (path, name, error);

  if (text == NULL || !read_lines (&reader, text, error))
    return NULL;
  if (letters->len == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("“%s” is empty: it holds no word"), name);
      return NULL;
    }

  *length = reader.length;
  return g_string_free (g_steal_pointer (&letters), FALSE);
}

RecreMotusLexicon *
recre_motus_lexicon_new_from_files (const RecreAlphabet *alphabet, const char *answers_path,
                                    const char *guesses_path, GError **error)
{
  guint length = 0;
  g_autofree char *answers = read_list (alphabet, answers_path, &length, error);
  g_autofree char *guesses =
      answers != NULL ? read_list (alphabet, guesses_path, &length, error) : NULL;

  return guesses != NULL ? recre_motus_lexicon_new (length, answers, guesses) : NULL;
}
