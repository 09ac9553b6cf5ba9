/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/compiler/recre-dictionary-compiler.h"

#include "words/recre-dictionary-format.h"
#include "words/recre-dictionary.h"

#include <string.h>

typedef struct
{
  GString *words;
  GPtrArray *spellings;
  GArray *answers;
  GByteArray *commonness;
} Shelf;

/* Maps the spelling of each answer to its line. */
static GHashTable *
index_answers (const RecreSourceFile *file)
{
  GHashTable *lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < file->n_lines; i++)
    {
      const char *line = file->lines[i];
      const char *tab = strchr (line, '\t');

      if (tab == NULL || tab[1] < '1' || tab[1] > '9' || tab[2] != '\0')
        recre_source_file_refuse_line (file, i, "not a word, a tab and a commonness from 1 to 9");
      if (!g_hash_table_insert (lines, g_strndup (line, tab - line), (gpointer) line))
        recre_source_file_refuse_line (file, i, "repeated");
    }
  return lines;
}

/* Returns what is wrong with the word, or NULL. @answer is its line among the answers, or NULL. */
static const char *
shelve (Shelf *shelves, const RecreAlphabet *alphabet, const char *spelling, const char *answer)
{
  g_autofree char *packed = recre_alphabet_pack_word (alphabet, spelling);
  gsize length = packed != NULL ? strlen (packed) : 0;

  if (length < RECRE_WORD_MIN_LENGTH || length > RECRE_WORD_MAX_LENGTH)
    return "not a word of 4 to 10 letters of the alphabet";

  Shelf *shelf = &shelves[length - RECRE_WORD_MIN_LENGTH];
  guint32 index = shelf->spellings->len;

  if (index > 0 && strcmp (shelf->words->str + shelf->words->len - length, packed) >= 0)
    return "repeated or out of order, once folded";

  g_string_append (shelf->words, packed);
  g_ptr_array_add (shelf->spellings, g_strdup (g_str_equal (spelling, packed) ? "" : spelling));
  if (answer != NULL)
    {
      guint8 commonness = g_ascii_digit_value (strchr (answer, '\t')[1]);

      g_array_append_val (shelf->answers, index);
      g_byte_array_append (shelf->commonness, &commonness, 1);
    }
  return NULL;
}

static void
fill_shelves (Shelf *shelves, const RecreAlphabet *alphabet, const RecreSourceFile *accepted,
              const RecreSourceFile *answers)
{
  g_autoptr (GHashTable) unseen = index_answers (answers);

  for (guint i = 0; i < accepted->n_lines; i++)
    {
      const char *word = accepted->lines[i];
      const char *problem = shelve (shelves, alphabet, word, g_hash_table_lookup (unseen, word));

      if (problem != NULL)
        recre_source_file_refuse_line (accepted, i, problem);
      g_hash_table_remove (unseen, word);
    }

  for (guint i = 0; i < answers->n_lines; i++)
    {
      g_autofree char *word = g_strndup (answers->lines[i], strcspn (answers->lines[i], "\t"));

      if (g_hash_table_contains (unseen, word))
        recre_source_file_refuse_line (answers, i, "not among the accepted words");
    }
}

static GVariant *
pack_and_clear (Shelf *shelf)
{
  GVariant *fields[] = {
    [RECRE_SHELF_WORDS] =
        g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, shelf->words->str, shelf->words->len, 1),
    [RECRE_SHELF_SPELLINGS] =
        g_variant_new_strv ((const char *const *) shelf->spellings->pdata, shelf->spellings->len),
    [RECRE_SHELF_ANSWERS] = g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, shelf->answers->data,
                                                       shelf->answers->len, sizeof (guint32)),
    [RECRE_SHELF_COMMONNESS] = g_variant_new_fixed_array (
        G_VARIANT_TYPE_BYTE, shelf->commonness->data, shelf->commonness->len, 1),
  };

  g_string_free (shelf->words, TRUE);
  g_ptr_array_unref (shelf->spellings);
  g_array_unref (shelf->answers);
  g_byte_array_unref (shelf->commonness);
  return g_variant_new_tuple (fields, G_N_ELEMENTS (fields));
}

GVariant *
recre_dictionary_compile (const RecreAlphabet *alphabet, const RecreSourceFile *accepted,
                          const RecreSourceFile *answers)
{
  Shelf shelves[RECRE_WORD_N_LENGTHS];
  GVariant *packed[RECRE_WORD_N_LENGTHS];

  for (guint i = 0; i < RECRE_WORD_N_LENGTHS; i++)
    shelves[i] = (Shelf){
      .words = g_string_new (NULL),
      .spellings = g_ptr_array_new_with_free_func (g_free),
      .answers = g_array_new (FALSE, FALSE, sizeof (guint32)),
      .commonness = g_byte_array_new (),
    };

  fill_shelves (shelves, alphabet, accepted, answers);
  for (guint i = 0; i < RECRE_WORD_N_LENGTHS; i++)
    if (shelves[i].answers->len == 0)
      recre_source_refuse (answers->path, "each length from 4 to 10 needs an answer");

  for (guint i = 0; i < RECRE_WORD_N_LENGTHS; i++)
    packed[i] = pack_and_clear (&shelves[i]);
  return g_variant_ref_sink (g_variant_new_array (NULL, packed, RECRE_WORD_N_LENGTHS));
}
