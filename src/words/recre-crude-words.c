/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-crude-words.h"

#include "core/recre-text.h"
#include "words/recre-dictionary.h"

#include <string.h>

typedef struct
{
  GHashTable *packed;
  GStrv folded;
} CrudeWords;

/* The index of the first word of @length letters that does not come before @stem. */
static guint
seek (RecreDictionary *dictionary, RecreWordSet set, guint length, const char *stem)
{
  guint low = 0, high = recre_dictionary_count (dictionary, set, length);

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (strncmp (recre_dictionary_peek_letters (dictionary, set, length, middle), stem,
                   strlen (stem))
          < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* That word, if there is one and it begins with @stem. */
static char *
dup_if_begins (RecreDictionary *dictionary, RecreWordSet set, guint length, guint index,
               const char *stem)
{
  if (index == recre_dictionary_count (dictionary, set, length))
    return NULL;

  const char *letters = recre_dictionary_peek_letters (dictionary, set, length, index);

  return recre_text_begins_with (letters, stem) ? g_strndup (letters, length) : NULL;
}

static gboolean
is_answer (RecreDictionary *dictionary, const char *packed)
{
  guint length = strlen (packed);

  if (length < RECRE_WORD_MIN_LENGTH || length > RECRE_WORD_MAX_LENGTH)
    return FALSE;

  g_autofree char *answer =
      dup_if_begins (dictionary, RECRE_WORDS_ANSWERS, length,
                     seek (dictionary, RECRE_WORDS_ANSWERS, length, packed), packed);

  return answer != NULL;
}

/* The answers were read one by one, and a stem that happens to begin one does not condemn it. */
static void
add_word (GHashTable *words, RecreDictionary *dictionary, const char *packed)
{
  if (!is_answer (dictionary, packed))
    g_hash_table_add (words, g_strdup (packed));
}

static void
add_forms (GHashTable *words, RecreDictionary *dictionary, const char *stem)
{
  for (guint length = MAX (strlen (stem), RECRE_WORD_MIN_LENGTH); length <= RECRE_WORD_MAX_LENGTH;
       length++)
    for (guint i = seek (dictionary, RECRE_WORDS_ACCEPTED, length, stem);; i++)
      {
        g_autofree char *form = dup_if_begins (dictionary, RECRE_WORDS_ACCEPTED, length, i, stem);

        if (form == NULL)
          break;
        add_word (words, dictionary, form);
      }
}

static void
add_line (GHashTable *words, RecreDictionary *dictionary, const char *line)
{
  g_auto (GStrv) entries = g_strsplit (*line == '#' ? "" : line, " ", -1);

  for (GStrv entry = entries; *entry != NULL; entry++)
    {
      g_autofree char *stem = g_strndup (*entry, strcspn (*entry, "*"));
      g_autofree char *packed =
          recre_alphabet_pack_word (recre_dictionary_get_alphabet (dictionary), stem);

      if (packed == NULL)
        continue;
      add_word (words, dictionary, packed);
      if (g_str_has_suffix (*entry, "*"))
        add_forms (words, dictionary, packed);
    }
}

static CrudeWords *
read_words (RecreLanguage language)
{
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, NULL);
  g_autofree char *path = recre_language_find_file (language, RECRE_CRUDE_WORDS_FILE);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = g_strsplit (
      dictionary != NULL && g_file_get_contents (path, &text, NULL, NULL) ? text : "", "\n", -1);
  CrudeWords *self = g_new (CrudeWords, 1);

  self->packed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (GStrv line = lines; *line != NULL; line++)
    add_line (self->packed, dictionary, *line);

  self->folded = (GStrv) g_hash_table_get_keys_as_array (self->packed, NULL);
  for (GStrv word = self->folded; *word != NULL; word++)
    *word = recre_alphabet_unpack (recre_conventions_get_alphabet (language), *word);
  return self;
}

static const CrudeWords *
get_words (RecreLanguage language)
{
  static GMutex mutex;
  static GHashTable *by_language;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gpointer key = GUINT_TO_POINTER (language);

  if (by_language == NULL)
    by_language = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (by_language, key))
    g_hash_table_insert (by_language, key, read_words (language));
  return g_hash_table_lookup (by_language, key);
}

const char *const *
recre_crude_words_get (RecreLanguage language)
{
  return (const char *const *) get_words (language)->folded;
}

GHashTable *
recre_crude_words_get_packed (RecreLanguage language)
{
  return get_words (language)->packed;
}
