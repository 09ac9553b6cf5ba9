/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-dictionary.h"

#include "words/recre-dictionary-format.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

typedef struct
{
  guint length;
  const char *words;
  gsize n_words;
  GVariant *spellings;
  const guint32 *answers;
  const guint8 *commonness;
  gsize n_answers;
} Shelf;

struct _RecreDictionary
{
  GObject parent_instance;

  RecreLanguage language;
  const RecreAlphabet *alphabet;
  GVariant *contents; /* keeps the file mapped */
  Shelf shelves[RECRE_WORD_N_LENGTHS];
};

G_DEFINE_FINAL_TYPE (RecreDictionary, recre_dictionary, G_TYPE_OBJECT)

static void
recre_dictionary_finalize (GObject *object)
{
  RecreDictionary *self = RECRE_DICTIONARY (object);

  for (guint i = 0; i < RECRE_WORD_N_LENGTHS; i++)
    g_clear_pointer (&self->shelves[i].spellings, g_variant_unref);
  g_clear_pointer (&self->contents, g_variant_unref);
  G_OBJECT_CLASS (recre_dictionary_parent_class)->finalize (object);
}

static void
recre_dictionary_class_init (RecreDictionaryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_dictionary_finalize;
}

static void
recre_dictionary_init (RecreDictionary *self)
{
}

static gconstpointer
peek_array (GVariant *fields, RecreShelfField field, gsize item_size, gsize *n_items)
{
  g_autoptr (GVariant) array = g_variant_get_child_value (fields, field);

  return g_variant_get_fixed_array (array, n_items, item_size);
}

static gboolean
read_shelf (Shelf *shelf, GVariant *contents, guint length)
{
  g_autoptr (GVariant) fields =
      g_variant_get_child_value (contents, length - RECRE_WORD_MIN_LENGTH);
  gsize n_letters, n_ratings;

  shelf->length = length;
  shelf->words = peek_array (fields, RECRE_SHELF_WORDS, 1, &n_letters);
  shelf->n_words = n_letters / length;
  shelf->spellings = g_variant_get_child_value (fields, RECRE_SHELF_SPELLINGS);
  shelf->answers = peek_array (fields, RECRE_SHELF_ANSWERS, sizeof (guint32), &shelf->n_answers);
  shelf->commonness = peek_array (fields, RECRE_SHELF_COMMONNESS, 1, &n_ratings);

  return shelf->n_answers > 0 && shelf->n_answers == n_ratings
         && shelf->n_words == g_variant_n_children (shelf->spellings);
}

static gboolean
read_shelves (RecreDictionary *self)
{
  if (g_variant_n_children (self->contents) != RECRE_WORD_N_LENGTHS)
    return FALSE;

  for (guint i = 0; i < RECRE_WORD_N_LENGTHS; i++)
    if (!read_shelf (&self->shelves[i], self->contents, RECRE_WORD_MIN_LENGTH + i))
      return FALSE;
  return TRUE;
}

RecreDictionary *
recre_dictionary_open (RecreLanguage language, GError **error)
{
  const RecreConventions *conventions = recre_conventions_require (language, error);

  if (conventions == NULL)
    return NULL;

  g_autofree char *path = recre_language_find_file (language, RECRE_DICTIONARY_FILE);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (RecreDictionary) self = g_object_new (RECRE_TYPE_DICTIONARY, NULL);

  self->language = language;
  self->alphabet = &conventions->alphabet;
  if (file != NULL)
    {
      g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

      self->contents = g_variant_ref_sink (
          g_variant_new_from_bytes (G_VARIANT_TYPE (RECRE_DICTIONARY_TYPE), bytes, TRUE));
      if (read_shelves (self))
        return g_steal_pointer (&self);
    }

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
               _ ("The dictionary “%s” is missing or damaged: install Récré again"), path);
  return NULL;
}

RecreLanguage
recre_dictionary_get_language (RecreDictionary *self)
{
  return self->language;
}

const RecreAlphabet *
recre_dictionary_get_alphabet (RecreDictionary *self)
{
  return self->alphabet;
}

static const Shelf *
get_shelf (RecreDictionary *self, gsize length)
{
  if (length < RECRE_WORD_MIN_LENGTH || length > RECRE_WORD_MAX_LENGTH)
    return NULL;
  return &self->shelves[length - RECRE_WORD_MIN_LENGTH];
}

static guint
count_on_shelf (const Shelf *shelf, RecreWordSet set)
{
  return set == RECRE_WORDS_ANSWERS ? shelf->n_answers : shelf->n_words;
}

/* Finds the shelf of a word, and makes @index relative to it. */
static const Shelf *
locate (RecreDictionary *self, RecreWordSet set, guint length, guint *index)
{
  if (length != RECRE_WORD_ANY_LENGTH)
    return get_shelf (self, length);

  const Shelf *shelf = self->shelves;

  for (; *index >= count_on_shelf (shelf, set); shelf++)
    *index -= count_on_shelf (shelf, set);
  return shelf;
}

static const char *
peek_letters (const Shelf *shelf, RecreWordSet set, gsize index)
{
  return shelf->words
         + (set == RECRE_WORDS_ANSWERS ? shelf->answers[index] : index) * shelf->length;
}

static char *
spell (const Shelf *shelf, const char *letters)
{
  const char *spelling;

  g_variant_get_child (shelf->spellings, (letters - shelf->words) / shelf->length, "&s", &spelling);
  return *spelling != '\0' ? g_strdup (spelling) : g_strndup (letters, shelf->length);
}

static int
compare_with_letters (const void *packed, const void *letters)
{
  return memcmp (packed, letters, strlen (packed));
}

static const char *
search (const Shelf *shelf, const char *packed)
{
  if (shelf == NULL)
    return NULL;
  return bsearch (packed, shelf->words, shelf->n_words, shelf->length, compare_with_letters);
}

gboolean
recre_dictionary_contains (RecreDictionary *self, const char *packed)
{
  return search (get_shelf (self, strlen (packed)), packed) != NULL;
}

char *
recre_dictionary_spell (RecreDictionary *self, const char *packed)
{
  const Shelf *shelf = get_shelf (self, strlen (packed));
  const char *letters = search (shelf, packed);

  return letters != NULL ? spell (shelf, letters) : NULL;
}

guint
recre_dictionary_count (RecreDictionary *self, RecreWordSet set, guint length)
{
  guint count = 0;

  for (guint i = 0; i < RECRE_WORD_N_LENGTHS; i++)
    if (length == RECRE_WORD_ANY_LENGTH || length == self->shelves[i].length)
      count += count_on_shelf (&self->shelves[i], set);
  return count;
}

char *
recre_dictionary_dup_word (RecreDictionary *self, RecreWordSet set, guint length, guint index)
{
  g_return_val_if_fail (index < recre_dictionary_count (self, set, length), NULL);

  const Shelf *shelf = locate (self, set, length, &index);

  return spell (shelf, peek_letters (shelf, set, index));
}

char *
recre_dictionary_pick_answer (RecreDictionary *self, guint length, RecreRandom *random)
{
  guint count = recre_dictionary_count (self, RECRE_WORDS_ANSWERS, length);

  return recre_dictionary_dup_word (self, RECRE_WORDS_ANSWERS, length,
                                    recre_random_below (random, count));
}

guint
recre_dictionary_get_commonness (RecreDictionary *self, guint length, guint answer_index)
{
  g_return_val_if_fail (answer_index < recre_dictionary_count (self, RECRE_WORDS_ANSWERS, length),
                        0);

  const Shelf *shelf = locate (self, RECRE_WORDS_ANSWERS, length, &answer_index);

  return shelf->commonness[answer_index];
}

const char *
recre_dictionary_peek_letters (RecreDictionary *self, RecreWordSet set, guint length, guint index)
{
  const Shelf *shelf = get_shelf (self, length);

  g_return_val_if_fail (shelf != NULL && index < count_on_shelf (shelf, set), NULL);

  return peek_letters (shelf, set, index);
}
