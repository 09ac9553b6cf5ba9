/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-worksheet.h"

#include "paper/recre-crossword.h"
#include "paper/recre-riddle.h"
#include "paper/recre-word-search.h"
#include "paper/recre-worksheet-pen.h"
#include "words/recre-conventions.h"
#include "words/recre-crude-words.h"

#include <glib/gi18n.h>
#include <string.h>

#define WORDS_PER_SENTENCE 20

/* The pupils also know those of the interface's language. */
static GStrv
pack_crude_words (RecreLanguage language)
{
  const RecreLanguage known[] = { language, recre_language_get_current_words () };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    for (const char *const *word = recre_crude_words_get (known[i]); *word != NULL; word++)
      {
        g_autofree char *packed =
            recre_alphabet_pack_word (recre_conventions_get_alphabet (language), *word);

        if (packed != NULL)
          g_strv_builder_add (builder, packed);
      }
  return g_strv_builder_end (builder);
}

static GPtrArray *
sort_out_for_grid (RecreWorksheet *self)
{
  GPtrArray *fit = g_ptr_array_new ();

  for (guint i = 0; i < self->words->len; i++)
    {
      RecrePuzzleWord *word = self->words->pdata[i];
      GPtrArray *destination = fit;

      if (word->letters == NULL)
        destination = self->left_out[RECRE_OMISSION_OTHER_SIGNS];
      else if (strlen (word->letters) < 2)
        destination = self->left_out[RECRE_OMISSION_TOO_SHORT];
      else if (strlen (word->letters) > RECRE_GRID_MAX_SIDE)
        destination = self->left_out[RECRE_OMISSION_TOO_LONG];
      else if (self->kind == RECRE_WORKSHEET_CROSSWORD && *word->clue == '\0')
        destination = self->left_out[RECRE_OMISSION_NO_CLUE];
      g_ptr_array_add (destination, word);
    }
  return fit;
}

static GPtrArray *
make_copy (RecreWorksheet *self, RecreRandom *random)
{
  return g_ptr_array_ref (self->words);
}

static GPtrArray *
make_search (RecreWorksheet *self, RecreRandom *random)
{
  g_autoptr (GPtrArray) words = sort_out_for_grid (self);
  g_auto (GStrv) crude = pack_crude_words (self->language);

  return recre_word_search_make_all (words, self->language, (const char *const *) crude, random,
                                     self->left_out[RECRE_OMISSION_NO_PLACE]);
}

static GPtrArray *
make_crossword (RecreWorksheet *self, RecreRandom *random)
{
  g_autoptr (GPtrArray) words = sort_out_for_grid (self);

  return recre_crossword_make_all (words, random);
}

/* They are not in the order of the list, which the pupils may know by heart. */
static GPtrArray *
make_riddles (RecreWorksheet *self, RecreRandom *random)
{
  const RecreAlphabet *alphabet = recre_conventions_get_alphabet (self->language);
  g_auto (GStrv) crude = pack_crude_words (self->language);
  GPtrArray *riddles = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_riddle_free);

  for (guint i = 0; i < self->words->len; i++)
    {
      RecrePuzzleWord *word = self->words->pdata[i];
      RecreRiddle *riddle =
          self->kind == RECRE_WORKSHEET_SCRAMBLE
              ? recre_riddle_new_scrambled (word, alphabet, (const char *const *) crude, random)
              : recre_riddle_new_with_gaps (word, self->words, random);

      if (riddle != NULL)
        g_ptr_array_insert (riddles, (int) recre_random_below (random, riddles->len + 1), riddle);
      else
        g_ptr_array_add (self->left_out[RECRE_OMISSION_TOO_SHORT], word);
    }
  return riddles;
}

static const struct
{
  const char *id;
  const char *name;
  GPtrArray *(*make) (RecreWorksheet *self, RecreRandom *random);
  void (*draw) (RecreWorksheetPen *pen);
} kinds[RECRE_N_WORKSHEET_KINDS] = {
  [RECRE_WORKSHEET_COPY] = { "copy", N_ ("Copy, Cover, Write"), make_copy,
                             recre_worksheet_draw_copy },
  [RECRE_WORKSHEET_SEARCH] = { "search", N_ ("Word Search"), make_search,
                               recre_worksheet_draw_searches },
  [RECRE_WORKSHEET_CROSSWORD] = { "crossword", N_ ("Crossword"), make_crossword,
                                  recre_worksheet_draw_crosswords },
  [RECRE_WORKSHEET_SCRAMBLE] = { "scramble", N_ ("Scrambled Letters"), make_riddles,
                                 recre_worksheet_draw_riddles },
  [RECRE_WORKSHEET_GAPS] = { "gaps", N_ ("Missing Letters"), make_riddles,
                             recre_worksheet_draw_riddles },
};

const char *
recre_worksheet_kind_get_id (RecreWorksheetKind kind)
{
  return kinds[kind].id;
}

const char *
recre_worksheet_kind_get_name (RecreWorksheetKind kind)
{
  return _ (kinds[kind].name);
}

static void
refuse_empty (const RecreWorksheet *self, GError **error)
{
  g_auto (GStrv) omissions = recre_worksheet_describe_omissions (self);
  g_autofree char *message =
      g_strjoin (" ", _ ("No word can go on this worksheet."), omissions[0], NULL);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
}

RecreWorksheet *
recre_worksheet_new (RecreWorksheetKind kind, const char *title, const RecreWordList *list,
                     RecreLanguage language, RecreRandom *random, GError **error)
{
  if (recre_word_list_get_length (list) > RECRE_WORKSHEET_MAX_WORDS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("The list is too long for a worksheet: the limit is %d words"),
                   RECRE_WORKSHEET_MAX_WORDS);
      return NULL;
    }
  if (recre_conventions_require (language, error) == NULL)
    return NULL;

  g_autoptr (RecreWorksheet) self = g_new (RecreWorksheet, 1);

  *self = (RecreWorksheet){
    .kind = kind,
    .title = g_strdup (title),
    .language = language,
    .words = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_puzzle_word_free),
  };
  for (RecreOmission why = 0; why < RECRE_N_OMISSIONS; why++)
    self->left_out[why] = g_ptr_array_new ();
  for (guint i = 0; i < recre_word_list_get_length (list); i++)
    g_ptr_array_add (self->words, recre_puzzle_word_new (recre_word_list_get (list, i), language));

  self->puzzles = kinds[kind].make (self, random);
  if (self->puzzles->len > 0)
    return g_steal_pointer (&self);

  refuse_empty (self, error);
  return NULL;
}

void
recre_worksheet_free (RecreWorksheet *self)
{
  for (RecreOmission why = 0; why < RECRE_N_OMISSIONS; why++)
    g_ptr_array_unref (self->left_out[why]);
  g_ptr_array_unref (self->puzzles);
  g_ptr_array_unref (self->words);
  g_free (self->title);
  g_free (self);
}

static char *
describe_omission (RecreOmission why, const char *words)
{
  switch (why)
    {
    case RECRE_OMISSION_NO_CLUE:
      return g_strdup_printf (_ ("Left out for lack of a clue: %s"), words);
    case RECRE_OMISSION_TOO_SHORT:
      return g_strdup_printf (_ ("Left out for having too few letters: %s"), words);
    case RECRE_OMISSION_TOO_LONG:
      return g_strdup_printf (_ ("Left out for having more than %d letters: %s"),
                              RECRE_GRID_MAX_SIDE, words);
    case RECRE_OMISSION_OTHER_SIGNS:
      return g_strdup_printf (_ ("Left out for a digit or a letter of another alphabet: %s"),
                              words);
    case RECRE_OMISSION_NO_PLACE:
    case RECRE_N_OMISSIONS:
      break;
    }
  return g_strdup_printf (_ ("Left out for lack of a place in the grid: %s"), words);
}

static char *
join_words (const GPtrArray *words, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    g_string_append_printf (text, "%s%s", i > first ? ", " : "",
                            ((const RecrePuzzleWord *) words->pdata[i])->text);
  return g_string_free (text, FALSE);
}

GStrv
recre_worksheet_describe_omissions (const RecreWorksheet *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (RecreOmission why = 0; why < RECRE_N_OMISSIONS; why++)
    for (guint i = 0; i < self->left_out[why]->len; i += WORDS_PER_SENTENCE)
      {
        g_autofree char *words = join_words (
            self->left_out[why], i, MIN (i + WORDS_PER_SENTENCE, self->left_out[why]->len));
        g_autofree char *sentence = describe_omission (why, words);

        g_strv_builder_add (builder, sentence);
      }
  return g_strv_builder_end (builder);
}

RecrePrintout *
recre_worksheet_print (const RecreWorksheet *self, RecrePaper paper)
{
  g_autofree char *title =
      g_strconcat (self->title, " – ", recre_worksheet_kind_get_name (self->kind), NULL);
  RecrePrintout *printout = recre_printout_new (title, paper, RECRE_PORTRAIT);
  RecreWorksheetPen pen = recre_worksheet_pen_start (self, printout);
  g_auto (GStrv) omissions = recre_worksheet_describe_omissions (self);

  kinds[self->kind].draw (&pen);
  pen.is_key = TRUE;
  kinds[self->kind].draw (&pen);
  for (GStrv sentence = omissions; *sentence != NULL; sentence++)
    recre_worksheet_pen_add_note (&pen, *sentence);
  return printout;
}
