/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman-dealer.h"

#include "games/hangman/recre-hangman.h"
#include "games/hangman/recre-revision.h"
#include "games/hangman/recre-word-pool.h"
#include "session/recre-lists.h"

#include <glib/gi18n.h>

static GSettings *
get_settings (RecreContext *context)
{
  return recre_context_get_settings (context, RECRE_HANGMAN_SETTINGS);
}

static RecreDictionary *
get_dictionary (RecreContext *context, GError **error)
{
  return recre_context_get_dictionary (context, recre_context_get_word_language (context), error);
}

static gboolean
follows (RecreContext *context, const RecreRecord *record, RecreWay flag, const char *key)
{
  RecreWay way = recre_record_get_number (record, RECRE_OPTION_WAY, RECRE_WAY_OF_THE_PLAYER);

  return way & RECRE_WAY_OWN ? (way & flag) != 0
                             : g_settings_get_boolean (get_settings (context), key);
}

gboolean
recre_hangman_dealer_is_lower_case (RecreContext *context, const RecreRecord *record)
{
  return follows (context, record, RECRE_WAY_LOWER_CASE, "lower-case");
}

void
recre_hangman_dealer_apply_rules (RecreContext *context, RecreRecord *record)
{
  GSettings *settings = get_settings (context);
  RecreHangmanRules rules = {
    .max_errors = g_settings_get_int (settings, "max-errors"),
    .accents_count = follows (context, record, RECRE_WAY_ACCENTS_COUNT, "accents-count"),
    .shows_article = follows (context, record, RECRE_WAY_SHOWS_ARTICLE, "show-article"),
  };

  recre_hangman_record_set_rules (record, &rules);
  recre_record_set_number (record, RECRE_OPTION_DRAWING, g_settings_get_enum (settings, "drawing"));
}

RecreRecord *
recre_hangman_dealer_deal_word (RecreContext *context, const char *word, const char *clue)
{
  RecreRecord *record =
      recre_record_new (RECRE_HANGMAN_ID, recre_context_get_word_language (context), word);

  recre_hangman_dealer_apply_rules (context, record);
  recre_hangman_record_set_clue (record, clue);
  return record;
}

RecreRecord *
recre_hangman_dealer_deal_seeded (RecreContext *context, GError **error)
{
  RecreDictionary *dictionary = get_dictionary (context, error);

  if (dictionary == NULL)
    return NULL;

  g_autofree char *word = recre_dictionary_pick_answer (dictionary, RECRE_WORD_ANY_LENGTH,
                                                        recre_context_get_random (context));

  return recre_hangman_dealer_deal_word (context, word, "");
}

/* A player who is learning the language is given only words that can be translated for them. */
static GArray *
load_theme (const RecreTheme *theme, RecreLanguage language, GError **error)
{
  GArray *words = recre_theme_load (theme, language, error);
  g_autoptr (GArray) own = language != recre_language_get_current ()
                               ? recre_theme_load (theme, recre_language_get_current (), NULL)
                               : NULL;

  if (words == NULL || own == NULL)
    return words;

  for (guint i = words->len; i-- > 0 && words->len > RECRE_POOL_N_LEVELS;)
    if (recre_rated_words_find (own, g_array_index (words, RecreRatedWord, i).thing) == NULL)
      g_array_remove_index (words, i);
  return words;
}

static GArray *
load_words (RecreContext *context, const RecreTheme *theme, GError **error)
{
  if (theme != NULL)
    return load_theme (theme, recre_context_get_word_language (context), error);

  RecreDictionary *dictionary = get_dictionary (context, error);

  return dictionary != NULL ? recre_word_pool_from_dictionary (dictionary) : NULL;
}

static const RecreTheme *
pick_theme (RecreContext *context, const char *choice)
{
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  if (g_str_equal (choice, RECRE_ANY_THEME))
    return &themes[recre_random_below (recre_context_get_random (context), n_themes)];
  return recre_theme_find (choice);
}

/* @theme is NULL for the dictionary. */
static RecreRecord *
deal_rated_word (RecreContext *context, const RecreTheme *theme, const RecreRatedWord *word)
{
  RecreRecord *record = recre_hangman_dealer_deal_word (context, word->word, word->clue);

  if (theme != NULL)
    recre_record_set_option (record, RECRE_OPTION_THEME, theme->id);
  if (word->thing != NULL)
    recre_record_set_option (record, RECRE_OPTION_THING, word->thing);
  return record;
}

RecreRecord *
recre_hangman_dealer_deal_theme (RecreContext *context, const char *choice, GError **error)
{
  const RecreTheme *theme = pick_theme (context, choice);
  g_autoptr (GArray) words = load_words (context, theme, error);

  if (words == NULL)
    return NULL;

  const RecreRatedWord *word = recre_word_pool_draw (
      words, theme != NULL ? theme->id : "dictionary", recre_context_get_word_language (context),
      g_settings_get_enum (get_settings (context), "level"), recre_context_get_store (context),
      recre_context_get_random (context));
  RecreRecord *record = deal_rated_word (context, theme, word);

  if (theme != NULL)
    recre_record_set_option (record, RECRE_OPTION_CHOICE, choice);
  return record;
}

static RecreRecord *
deal_entry (RecreContext *context, const RecreDocument *document, const RecreWordList *list,
            const RecreEntry *entry)
{
  RecreRecord *record = recre_hangman_dealer_deal_word (context, entry->word, entry->clue);

  if (recre_language_serves (document->language, RECRE_LANGUAGE_FOR_WORDS))
    record->language = document->language;
  recre_record_set_mode (record, RECRE_MODE_LIST);
  recre_record_set_option (record, RECRE_OPTION_LIST, document->uuid);
  recre_record_set_option (record, RECRE_OPTION_LIST_NAME, document->name);
  if (recre_word_list_get_way (list) != RECRE_WAY_OF_THE_PLAYER)
    recre_record_set_number (record, RECRE_OPTION_WAY, recre_word_list_get_way (list));
  recre_hangman_dealer_apply_rules (context, record);
  return record;
}

RecreRecord *
recre_hangman_dealer_deal_list (RecreContext *context, const char *uuid, const char *avoided,
                                GError **error)
{
  RecreStore *store = recre_context_get_store (context);
  g_autoptr (RecreDocument) document = recre_lists_load_document (store, uuid);
  g_autoptr (RecreWordList) list =
      document != NULL ? recre_word_list_new_from_text (document->body) : NULL;

  if (list == NULL || recre_word_list_get_length (list) == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           list == NULL ? _ ("This list no longer exists")
                                        : _ ("This list has no words yet"));
      return NULL;
    }

  g_autoptr (RecreListRound) round = recre_list_round_continue (store, uuid, list);
  const RecreEntry *entry =
      recre_list_round_pick (round, avoided, recre_context_get_random (context));
  RecreRecord *record = deal_entry (context, document, list, entry);

  recre_record_set_number (record, RECRE_OPTION_POSITION, round->length - round->left->len + 1);
  recre_record_set_number (record, RECRE_OPTION_ROUND_LENGTH, round->length);
  return record;
}

static const RecreRatedWord *
find_rated_word (const GArray *words, const char *word)
{
  for (guint i = 0; words != NULL && i < words->len; i++)
    if (g_str_equal (g_array_index (words, RecreRatedWord, i).word, word))
      return &g_array_index (words, RecreRatedWord, i);
  return NULL;
}

/* NULL if the word has gone from its list or its theme. */
static RecreRecord *
deal_revised_word (RecreContext *context, const RecreRevisedWord *word)
{
  RecreLanguage language = RECRE_LANGUAGE_NONE;
  const RecreTheme *theme = recre_theme_find (recre_marks_find_theme (word->source, &language));
  g_autoptr (GArray) words = theme != NULL ? recre_theme_load (theme, language, NULL) : NULL;
  const RecreRatedWord *rated = find_rated_word (words, word->word);

  if (rated != NULL)
    {
      RecreRecord *record = deal_rated_word (context, theme, rated);

      record->language = language;
      return record;
    }

  g_autoptr (RecreDocument) document =
      recre_lists_load_document (recre_context_get_store (context), word->source);

  if (document == NULL)
    return NULL;

  g_autoptr (RecreWordList) list = recre_word_list_new_from_text (document->body);

  for (guint i = 0; i < recre_word_list_get_length (list); i++)
    if (g_str_equal (recre_word_list_get (list, i)->word, word->word))
      return deal_entry (context, document, list, recre_word_list_get (list, i));
  return NULL;
}

RecreRecord *
recre_hangman_dealer_deal_revision (RecreContext *context, const char *avoided, GError **error)
{
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  g_autoptr (RecreRevision) revision = recre_revision_load (recre_context_get_store (context), now);
  const GPtrArray *due = revision->due;
  const RecreRevisedWord *word = due->len > 0 ? due->pdata[0] : NULL;

  if (due->len > 1 && g_strcmp0 (word->word, avoided) == 0)
    word = due->pdata[1];

  RecreRecord *record = word != NULL ? deal_revised_word (context, word) : NULL;

  if (record == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("Nothing to revise today"));
      return NULL;
    }

  recre_hangman_dealer_set_exercise (record, word->standing.exercise);
  recre_record_set_mode (record, RECRE_MODE_REVISION);
  recre_record_set_number (record, RECRE_OPTION_REVISION, word->standing.box);
  recre_record_set_number (record, RECRE_OPTION_POSITION, revision->revised->len + 1);
  recre_record_set_number (record, RECRE_OPTION_ROUND_LENGTH, revision->revised->len + due->len);
  return record;
}

gboolean
recre_hangman_dealer_is_revision (const RecreRecord *record)
{
  return recre_record_get_option (record, RECRE_OPTION_REVISION) != NULL;
}

/* A word that has no clue takes that of the themes, with its picture, if they know it. */
static void
borrow_clue (RecreRecord *record)
{
  RecreSpelling spelling = { recre_conventions_get (record->language) };
  const char *bare = record->deal + recre_spelling_measure_article (spelling, record->deal);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  for (gsize i = 0; i < n_themes; i++)
    {
      g_autoptr (GArray) words = recre_theme_load (&themes[i], record->language, NULL);
      const RecreRatedWord *word = find_rated_word (words, bare);

      if (word == NULL)
        continue;

      recre_hangman_record_set_clue (record, word->clue);
      recre_record_set_option (record, RECRE_OPTION_THEME, themes[i].id);
      if (word->thing != NULL)
        recre_record_set_option (record, RECRE_OPTION_THING, word->thing);
      return;
    }
}

RecreRecord *
recre_hangman_dealer_set_exercise (RecreRecord *record, RecreExercise exercise)
{
  if (record == NULL || exercise == RECRE_EXERCISE_HANGMAN)
    return record;

  recre_hangman_record_set_exercise (record, exercise);
  recre_record_set_mode (record, RECRE_MODE_WRITE);
  if (exercise == RECRE_EXERCISE_WRITE_FROM_CLUE && !recre_hangman_record_has_clue (record))
    borrow_clue (record);
  return record;
}

RecreRecord *
recre_hangman_dealer_deal_next (RecreContext *context, const char *avoided, GError **error)
{
  g_autofree char *list = g_settings_get_string (get_settings (context), RECRE_OPTION_LIST);
  g_autofree char *theme = g_settings_get_string (get_settings (context), RECRE_OPTION_THEME);
  RecreRecord *record =
      *list != '\0' ? recre_hangman_dealer_deal_list (context, list, avoided, NULL) : NULL;

  return record != NULL ? record : recre_hangman_dealer_deal_theme (context, theme, error);
}

void
recre_hangman_dealer_remember (RecreContext *context, const RecreRecord *record)
{
  const char *list = recre_record_get_option (record, RECRE_OPTION_LIST);
  const char *choice = recre_record_get_option (record, RECRE_OPTION_CHOICE);

  g_settings_set_string (get_settings (context), RECRE_OPTION_LIST, list != NULL ? list : "");
  if (list == NULL)
    g_settings_set_string (get_settings (context), RECRE_OPTION_THEME,
                           choice != NULL ? choice : "");
}
