/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman-dealer.h"

#include "games/hangman/recre-hangman.h"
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

void
recre_hangman_dealer_apply_rules (RecreContext *context, RecreRecord *record)
{
  GSettings *settings = get_settings (context);
  RecreHangmanRules rules = {
    .max_errors = g_settings_get_int (settings, "max-errors"),
    .accents_count = g_settings_get_boolean (settings, "accents-count"),
    .shows_article = g_settings_get_boolean (settings, "show-article"),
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
  RecreRecord *record = recre_hangman_dealer_deal_word (context, word->word, word->clue);

  if (theme != NULL)
    {
      recre_record_set_option (record, RECRE_OPTION_CHOICE, choice);
      recre_record_set_option (record, RECRE_OPTION_THEME, theme->id);
    }
  if (word->thing != NULL)
    recre_record_set_option (record, RECRE_OPTION_THING, word->thing);
  return record;
}

RecreRecord *
recre_hangman_dealer_deal_list (RecreContext *context, const char *uuid, const char *avoided,
                                GError **error)
{
  RecreStore *store = recre_context_get_store (context);
  g_autofree char *name = NULL;
  RecreLanguage language;
  g_autoptr (RecreWordList) list = recre_lists_load (store, uuid, &name, &language);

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
  RecreRecord *record = recre_hangman_dealer_deal_word (context, entry->word, entry->clue);

  if (recre_language_serves (language, RECRE_LANGUAGE_FOR_WORDS))
    record->language = language;
  recre_record_set_mode (record, RECRE_MODE_LIST);
  recre_record_set_option (record, RECRE_OPTION_LIST, uuid);
  recre_record_set_option (record, RECRE_OPTION_LIST_NAME, name);
  recre_record_set_number (record, RECRE_OPTION_POSITION, round->length - round->left->len + 1);
  recre_record_set_number (record, RECRE_OPTION_ROUND_LENGTH, round->length);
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
