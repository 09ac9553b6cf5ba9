/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-dealer.h"

#include "games/motus/recre-challenge.h"
#include "session/recre-lists.h"
#include "session/recre-session.h"
#include "store/recre-statistics.h"
#include "store/recre-store-documents.h"
#include "store/recre-store-draw.h"
#include "store/recre-store-sets.h"

#include <glib/gi18n.h>
#include <string.h>

#define THINKING_SECONDS 600

/* Where a word stands in its list, as in "3/9". */
#define OPTION_PROGRESS "progress"

static const struct
{
  const char *id;
  const char *name;
  RecreMotusRules rules;
  RecreMotusForm form;
} modes[] = {
  [RECRE_MOTUS_MODE_FREE] = { RECRE_MODE_FREE, N_ ("Free Play") },
  [RECRE_MOTUS_MODE_TV] = { "tv", N_ ("TV Rules"), RECRE_MOTUS_TV },
  [RECRE_MOTUS_MODE_DAILY] = { "daily", N_ ("Word of the Day") },
  [RECRE_MOTUS_MODE_DAILY_TV] = { "daily-tv", N_ ("TV Word of the Day"), RECRE_MOTUS_TV },
  [RECRE_MOTUS_MODE_RUN] = { "run", N_ ("Longer and Longer") },
  [RECRE_MOTUS_MODE_CHALLENGE] = { "challenge", N_ ("Challenge") },
  [RECRE_MOTUS_MODE_LIST] = { "list", N_ ("Own List") },
  [RECRE_MOTUS_MODE_TWO_GRIDS] = { "two", N_ ("Two Grids"), .form = RECRE_MOTUS_FORM_TWO_GRIDS },
  [RECRE_MOTUS_MODE_FOUR_GRIDS] = { "four", N_ ("Four Grids"),
                                    .form = RECRE_MOTUS_FORM_FOUR_GRIDS },
  [RECRE_MOTUS_MODE_DAILY_SERIES] = { "daily-series", N_ ("Series of the Day"), RECRE_MOTUS_TV,
                                      RECRE_MOTUS_FORM_SERIES },
  [RECRE_MOTUS_MODE_DAILY_TWO_GRIDS] = { "daily-two", N_ ("Two Grids of the Day"),
                                         .form = RECRE_MOTUS_FORM_TWO_GRIDS },
  [RECRE_MOTUS_MODE_DAILY_FOUR_GRIDS] = { "daily-four", N_ ("Four Grids of the Day"),
                                          .form = RECRE_MOTUS_FORM_FOUR_GRIDS },
};

static const RecreMotusMode daily_modes[RECRE_DAILY_N_PUZZLES] = {
  [RECRE_DAILY_CLASSIC] = RECRE_MOTUS_MODE_DAILY,
  [RECRE_DAILY_TV] = RECRE_MOTUS_MODE_DAILY_TV,
  [RECRE_DAILY_SERIES] = RECRE_MOTUS_MODE_DAILY_SERIES,
  [RECRE_DAILY_TWO_GRIDS] = RECRE_MOTUS_MODE_DAILY_TWO_GRIDS,
  [RECRE_DAILY_FOUR_GRIDS] = RECRE_MOTUS_MODE_DAILY_FOUR_GRIDS,
};

const char *
recre_motus_mode_get_id (RecreMotusMode mode)
{
  return modes[mode].id;
}

RecreMotusMode
recre_motus_mode_from_id (const char *id)
{
  for (RecreMotusMode mode = 0; mode < G_N_ELEMENTS (modes); mode++)
    if (g_str_equal (id, modes[mode].id))
      return mode;
  return RECRE_MOTUS_MODE_FREE;
}

const char *
recre_motus_mode_get_name (RecreMotusMode mode)
{
  return _ (modes[mode].name);
}

gboolean
recre_motus_mode_is_daily (RecreMotusMode mode)
{
  return recre_motus_mode_get_puzzle (mode) != RECRE_DAILY_N_PUZZLES;
}

RecreMotusMode
recre_motus_mode_from_puzzle (RecreDailyPuzzle puzzle)
{
  return daily_modes[puzzle];
}

RecreDailyPuzzle
recre_motus_mode_get_puzzle (RecreMotusMode mode)
{
  RecreDailyPuzzle puzzle = 0;

  while (puzzle < RECRE_DAILY_N_PUZZLES && daily_modes[puzzle] != mode)
    puzzle++;
  return puzzle;
}

RecreGroup
recre_motus_mode_get_group (RecreMotusMode mode, RecreContext *context)
{
  return (RecreGroup){ RECRE_MOTUS_ID, modes[mode].id, recre_context_get_word_language (context) };
}

static GSettings *
get_settings (RecreContext *context)
{
  return recre_context_get_settings (context, RECRE_MOTUS_SETTINGS);
}

static void
add_timer (RecreContext *context, RecreRecord *record)
{
  guint n_words =
      recre_motus_form_count_words (modes[recre_motus_mode_from_id (record->mode)].form);

  if (g_settings_get_boolean (get_settings (context), "timer"))
    recre_record_set_number (record, RECRE_MOTUS_OPTION_SECONDS,
                             n_words
                                 * g_settings_get_int (get_settings (context), "timer-seconds"));
}

static RecreRecord *
new_record (RecreContext *context, RecreMotusMode mode, const char *word, RecreLanguage language)
{
  RecreMotusRules difficulty =
      (g_settings_get_boolean (get_settings (context), "hard") ? RECRE_MOTUS_HARD : 0)
      | (g_settings_get_boolean (get_settings (context), "strict") ? RECRE_MOTUS_STRICT : 0);
  RecreRecord *record = recre_motus_new_record (word, language,
                                                recre_motus_form_has_grids (modes[mode].form)
                                                    ? RECRE_MOTUS_CLASSIC
                                                    : modes[mode].rules | difficulty);

  recre_record_set_mode (record, modes[mode].id);
  recre_motus_set_form (record, modes[mode].form);
  add_timer (context, record);
  return record;
}

static guint
count_letters (const char *word, RecreLanguage language)
{
  g_autofree char *packed =
      recre_alphabet_pack_word (recre_conventions_get_alphabet (language), word);

  return packed != NULL ? strlen (packed) : 0;
}

static GPtrArray *
list_last_result (RecreContext *context, RecreMotusMode mode)
{
  RecreGroup group = recre_motus_mode_get_group (mode, context);

  return recre_store_list_history (recre_context_get_store (context), &group, 0, 1);
}

/* The history tells how far the run has come, so that it goes on after a restart. */
static guint
get_run_length (RecreContext *context)
{
  g_autoptr (GPtrArray) history = list_last_result (context, RECRE_MOTUS_MODE_RUN);
  const RecreResult *last = history->len > 0 ? history->pdata[0] : NULL;
  guint length = last != NULL && last->outcome == RECRE_OUTCOME_WON
                     ? count_letters (last->record->deal, last->record->language) + 1
                     : 0;

  return length > RECRE_WORD_MIN_LENGTH && length <= RECRE_WORD_MAX_LENGTH ? length
                                                                           : RECRE_WORD_MIN_LENGTH;
}

guint
recre_motus_get_next_length (RecreContext *context, RecreMotusMode mode)
{
  guint length = g_settings_get_int (get_settings (context), "length");

  if (mode == RECRE_MOTUS_MODE_RUN)
    return get_run_length (context);
  if (recre_motus_form_has_grids (modes[mode].form))
    return RECRE_MOTUS_DEFAULT_LENGTH;
  return mode == RECRE_MOTUS_MODE_TV
             ? CLAMP (length, RECRE_MOTUS_TV_MIN_LENGTH, RECRE_MOTUS_TV_MAX_LENGTH)
             : length;
}

static const char *
draw (RecreContext *context, const char *set, GPtrArray *words)
{
  g_ptr_array_add (words, NULL);
  return recre_store_draw (recre_context_get_store (context), set,
                           (const char *const *) words->pdata, recre_context_get_random (context));
}

/* A word can come twice when the set starts again, and is then passed over. */
static char *
draw_deal (RecreContext *context, const char *set, GPtrArray *words, RecreMotusForm form)
{
  guint n_wanted = MIN (recre_motus_form_count_words (form), words->len);
  const char *drawn[RECRE_MOTUS_MAX_TARGETS + 1] = { NULL };

  for (guint n_drawn = 0; n_drawn < n_wanted;)
    {
      const char *word = draw (context, set, words);

      if (!g_strv_contains (drawn, word))
        drawn[n_drawn++] = word;
    }
  return g_strjoinv (RECRE_MOTUS_SEPARATOR, (GStrv) drawn);
}

RecreRecord *
recre_motus_deal (RecreContext *context, RecreMotusMode mode, GError **error)
{
  RecreLanguage language = recre_context_get_word_language (context);
  RecreDictionary *dictionary = recre_context_get_dictionary (context, language, error);
  guint length = recre_motus_get_next_length (context, mode);
  g_autofree char *set =
      g_strdup_printf ("drawn/motus/%s/%u", recre_language_to_code (language), length);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);

  if (dictionary == NULL)
    return NULL;

  for (guint i = 0; i < recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, length); i++)
    g_ptr_array_add (words, recre_dictionary_dup_word (dictionary, RECRE_WORDS_ANSWERS, length, i));

  g_autofree char *deal = draw_deal (context, set, words, modes[mode].form);

  return new_record (context, mode, deal, language);
}

RecreRecord *
recre_motus_deal_daily (RecreContext *context, RecreMotusMode mode, const GDate *date,
                        GError **error)
{
  RecreGroup group = recre_motus_mode_get_group (mode, context);
  g_autofree char *day = recre_daily_format_date (date);
  g_autoptr (RecreRecord) saved =
      recre_store_load_daily (recre_context_get_store (context), &group, day);

  /* An untouched game is dealt anew: a mere look on the day must not make it a win on the day. */
  if (saved != NULL && recre_motus_is_begun (saved))
    return g_steal_pointer (&saved);

  g_autofree char *word =
      recre_daily_dup_word (date, group.language, recre_motus_mode_get_puzzle (mode), error);

  if (word == NULL)
    return NULL;

  RecreRecord *record = new_record (context, mode, word, group.language);

  record->daily_date = g_steal_pointer (&day);
  return record;
}

RecreRecord *
recre_motus_deal_seeded (RecreContext *context, GError **error)
{
  g_autoptr (RecreGame) game = recre_motus_new_default (recre_context_get_word_language (context),
                                                        recre_context_get_random (context), error);

  return game != NULL ? recre_motus_deal_again (context, recre_game_get_record (game)) : NULL;
}

RecreRecord *
recre_motus_deal_given (RecreContext *context, const char *word)
{
  RecreRecord *record =
      new_record (context, RECRE_MOTUS_MODE_FREE, word, recre_context_get_word_language (context));

  recre_record_set_mode (record, RECRE_MODE_GIVEN);
  record->counted = FALSE;
  return record;
}

RecreRecord *
recre_motus_deal_list (RecreContext *context, const char *uuid, GError **error)
{
  g_autoptr (RecreMotusList) list = recre_motus_list_load (context, uuid);
  guint rank;

  if (list == NULL || list->nouns->len == 0)
    {
      g_autofree char *reasons = list != NULL ? recre_motus_list_explain (list) : NULL;

      g_set_error_literal (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_BAD_ANSWER,
                           list == NULL ? _ ("This list no longer exists")
                           : reasons != NULL
                               ? reasons
                               : _ ("This list has no single word of 4 to 10 letters"));
      return NULL;
    }

  RecreRecord *record = new_record (context, RECRE_MOTUS_MODE_LIST,
                                    recre_motus_list_draw (list, context, &rank), list->language);
  g_autofree char *progress = g_strdup_printf ("%u/%u", rank, list->nouns->len);

  recre_record_set_option (record, RECRE_MOTUS_OPTION_LIST, uuid);
  recre_record_set_option (record, OPTION_PROGRESS, progress);
  return record;
}

char *
recre_motus_name_deal (RecreContext *context, const RecreRecord *record)
{
  const char *uuid = recre_record_get_option (record, RECRE_MOTUS_OPTION_LIST);
  g_autoptr (RecreDocument) list =
      uuid != NULL ? recre_lists_load_document (recre_context_get_store (context), uuid) : NULL;

  if (list == NULL)
    return g_strdup (recre_motus_mode_get_name (recre_motus_mode_from_id (record->mode)));
  return g_strjoin (" · ", list->name, recre_record_get_option (record, OPTION_PROGRESS), NULL);
}

char *
recre_motus_explain_deal (RecreContext *context, const RecreRecord *record)
{
  const char *uuid = recre_record_get_option (record, RECRE_MOTUS_OPTION_LIST);
  g_autoptr (RecreMotusList) list =
      uuid != NULL && !recre_motus_is_begun (record) ? recre_motus_list_load (context, uuid) : NULL;

  return list != NULL ? recre_motus_list_explain (list) : NULL;
}

RecreRecord *
recre_motus_deal_challenge (RecreContext *context, const char *code, GError **error)
{
  RecreRecord *record = recre_challenge_decode (code, error);

  if (record != NULL)
    {
      recre_record_set_mode (record, modes[RECRE_MOTUS_MODE_CHALLENGE].id);
      add_timer (context, record);
    }
  return record;
}

RecreRecord *
recre_motus_deal_again (RecreContext *context, const RecreRecord *record)
{
  RecreRecord *again =
      new_record (context, recre_motus_mode_from_id (record->mode), record->deal, record->language);
  const char *list = recre_record_get_option (record, RECRE_MOTUS_OPTION_LIST);
  const char *progress = recre_record_get_option (record, OPTION_PROGRESS);

  recre_record_set_mode (again, record->mode);
  again->daily_date = g_strdup (record->daily_date);
  again->counted = record->counted;
  if (list != NULL)
    recre_record_set_option (again, RECRE_MOTUS_OPTION_LIST, list);
  if (progress != NULL)
    recre_record_set_option (again, OPTION_PROGRESS, progress);
  return again;
}

RecreRecord *
recre_motus_find_daily (RecreContext *context, RecreMotusMode mode, GDateTime *now)
{
  GDate today = recre_date_of_time (now);
  g_autoptr (RecreRecord) record = recre_motus_deal_daily (context, mode, &today, NULL);
  g_autoptr (RecreMotus) game = record != NULL ? recre_motus_new (record, NULL, NULL) : NULL;

  return game != NULL && !recre_game_is_over (RECRE_GAME (game)) ? g_steal_pointer (&record) : NULL;
}

gboolean
recre_motus_is_begun (const RecreRecord *record)
{
  return record->moves->len > 0
         || recre_record_get_option (record, RECRE_MOTUS_OPTION_TIMED) != NULL;
}

gboolean
recre_motus_is_stale (const RecreRecord *record, GDateTime *now)
{
  g_autofree char *today = g_date_time_format (now, "%F");
  gint64 age = g_date_time_to_unix (now) - record->started;

  return !recre_motus_is_begun (record) && !g_str_equal (record->date, today)
         && (age < 0 || age >= THINKING_SECONDS);
}

gboolean
recre_motus_is_left_behind (RecreContext *context, const RecreRecord *record, GDateTime *now)
{
  g_autofree char *today = g_date_time_format (now, "%F");
  g_autoptr (GPtrArray) history = list_last_result (context, RECRE_MOTUS_MODE_DAILY);
  const RecreResult *last = history->len > 0 ? history->pdata[0] : NULL;

  return last != NULL && last->record->started > record->started
         && !g_str_equal (record->date, today);
}

char *
recre_motus_name_own_words (RecreLanguage language)
{
  return g_strconcat ("accepted/", recre_language_to_code (language), NULL);
}

gboolean
recre_motus_is_list_word (RecreContext *context, const RecreRecord *record, const char *guess)
{
  const char *uuid = recre_record_get_option (record, RECRE_MOTUS_OPTION_LIST);
  g_autoptr (RecreMotusList) list = uuid != NULL ? recre_motus_list_load (context, uuid) : NULL;

  return list != NULL && recre_motus_list_contains (list, guess);
}

gboolean
recre_motus_is_own_word (RecreContext *context, const RecreRecord *record, const char *guess)
{
  g_autofree char *set = recre_motus_name_own_words (record->language);

  return recre_store_has_member (recre_context_get_store (context), set, guess)
         || recre_motus_is_list_word (context, record, guess);
}
