/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-commands.h"
#include "cli/recre-terminal.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-draft.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static void
print_row (const RecreMotusRow *row, const RecreAlphabet *alphabet)
{
  static const char *const colors[] = {
    [RECRE_MARK_ABSENT] = "\033[97;48;5;239m",
    [RECRE_MARK_MISPLACED] = "\033[97;48;5;61m",
    [RECRE_MARK_PLACED] = "\033[30;48;5;214m",
  };
  gsize length = strlen (row->letters);
  g_autofree char *marks = recre_marks_to_string (row->marks, length);

  for (gsize i = 0; i < length; i++)
    {
      g_autofree char *capital = recre_alphabet_dup_capital (alphabet, row->letters[i]);

      if (recre_terminal_has_color ())
        printf ("%s%s\033[0m", colors[row->marks[i]], capital);
      else
        fputs (capital, stdout);
    }
  printf (" %s\n", marks);
}

static void
print_guide (RecreMotus *game)
{
  char guide[RECRE_WORD_MAX_LENGTH + 1] = { 0 };

  if (!(recre_motus_get_rules (game) & RECRE_MOTUS_TV) || recre_game_is_over (RECRE_GAME (game)))
    return;

  for (guint i = 0; i < recre_motus_get_length (game); i++)
    guide[i] = recre_motus_get_guide (game, i);
  for (guint i = 0; i < recre_motus_get_length (game); i++)
    if (guide[i] == '\0')
      guide[i] = '-';

  g_autofree char *capitals = recre_alphabet_dup_capitals (recre_motus_get_alphabet (game), guide);

  printf (_ ("word to find: %s\n"), capitals);
}

static gboolean
has_only_keys (const RecreAlphabet *alphabet, const char *folded)
{
  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    if (*c != RECRE_MOTUS_GAP && recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c)) == 0)
      return FALSE;
  return TRUE;
}

/* Under TV rules a line may leave out the first letter and hold full stops, as in the window. A
 * line that is too long, or that has other signs, goes to the game as it is, to be refused. */
static gboolean
submit (RecreMotus *game, const char *line, GError **error)
{
  g_autofree char *keys = recre_alphabet_fold (recre_motus_get_alphabet (game), line);
  RecreMotusDraft draft;

  recre_motus_draft_reset (&draft, game);
  if (recre_motus_get_rules (game) & RECRE_MOTUS_TV && keys != NULL
      && has_only_keys (recre_motus_get_alphabet (game), keys)
      && recre_motus_draft_type (&draft, game, keys))
    return recre_motus_draft_submit (&draft, game, error);
  return recre_motus_guess (game, line, error);
}

static gboolean
play_guess (RecreGame *game, const char *line, GError **error)
{
  RecreMotus *motus = RECRE_MOTUS (game);

  if (!submit (motus, line, error))
    return FALSE;

  print_row (recre_motus_get_row (motus, recre_motus_get_n_rows (motus) - 1),
             recre_motus_get_alphabet (motus));
  print_guide (motus);
  return TRUE;
}

static char *
choose_word (const RecreInvocation *invocation, GError **error)
{
  gboolean tv = recre_invocation_has (invocation, "tv");
  guint min = tv ? RECRE_MOTUS_TV_MIN_LENGTH : RECRE_WORD_MIN_LENGTH;
  guint max = tv ? RECRE_MOTUS_TV_MAX_LENGTH : RECRE_WORD_MAX_LENGTH;
  guint length = MAX (min, RECRE_MOTUS_DEFAULT_LENGTH);
  const char *word = recre_invocation_get (invocation, "word");
  g_autofree char *packed =
      word != NULL ? recre_alphabet_pack_word (recre_command_get_alphabet (), word) : NULL;
  RecreRandom random;

  if (!recre_invocation_get_random (invocation, &random, error)
      || !recre_invocation_get_number (invocation, "length", min, max, &length, error))
    return NULL;

  if (packed != NULL && recre_invocation_has (invocation, "length") && strlen (packed) != length)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--length is not the length of --word"));
      return NULL;
    }
  if (word != NULL)
    return g_strdup (word);

  g_autoptr (RecreDictionary) dictionary =
      recre_dictionary_open (recre_language_get_current_words (), error);

  return dictionary != NULL ? recre_dictionary_pick_answer (dictionary, length, &random) : NULL;
}

static char *
dup_daily_word (const RecreInvocation *invocation, const char *day, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate date = recre_date_of_time (now);

  if (day != NULL && !recre_daily_parse_date (day, &date, error))
    return NULL;
  return recre_daily_dup_word (&date, recre_language_get_current_words (),
                               recre_invocation_has (invocation, "tv"), error);
}

static gboolean
check_options (const RecreInvocation *invocation, GError **error)
{
  static const char *const conflicts[][2] = {
    { "daily", "word" }, { "daily", "length" }, { "daily", "code" },
    { "code", "word" },  { "code", "length" },  { "code", "tv" },
  };
  RecreRandom random;

  for (gsize i = 0; i < G_N_ELEMENTS (conflicts); i++)
    if (!recre_invocation_exclude (invocation, conflicts[i][0], conflicts[i][1], error))
      return FALSE;
  return recre_invocation_get_random (invocation, &random, error);
}

static RecreRecord *
deal (const RecreInvocation *invocation, GError **error)
{
  const char *day = recre_invocation_get (invocation, "daily");

  if (recre_invocation_has (invocation, "code"))
    return recre_challenge_decode (recre_invocation_get (invocation, "code"), error);

  g_autofree char *word = day != NULL
                              ? dup_daily_word (invocation, *day != '\0' ? day : NULL, error)
                              : choose_word (invocation, error);

  if (word == NULL)
    return NULL;
  return recre_motus_new_record (word, recre_language_get_current_words (),
                                 recre_invocation_has (invocation, "tv") ? RECRE_MOTUS_TV
                                                                         : RECRE_MOTUS_CLASSIC);
}

static RecreMotus *
new_game (const RecreInvocation *invocation, GError **error)
{
  g_autoptr (RecreRecord) record =
      check_options (invocation, error) ? deal (invocation, error) : NULL;
  g_autoptr (RecreDictionary) dictionary =
      record != NULL ? recre_dictionary_open (record->language, error) : NULL;

  if (dictionary == NULL)
    return NULL;
  if (recre_invocation_has (invocation, "hard"))
    recre_motus_add_rules (record, RECRE_MOTUS_HARD);
  return recre_motus_new (record, dictionary, error);
}

static gboolean
run_motus (const RecreInvocation *invocation, GError **error)
{
  g_autoptr (RecreMotus) game = new_game (invocation, error);

  if (game == NULL)
    return FALSE;

  guint length = recre_motus_get_length (game);

  printf (ngettext ("The word has %u letter.\n", "The word has %u letters.\n", length), length);
  print_guide (game);
  return recre_terminal_play (RECRE_GAME (game), play_guess, recre_motus_get_word (game), error);
}

static const RecreOption options[] = {
  { "word", N_ ("WORD"), N_ ("Play this word") },
  { "length", "N", N_ ("Number of letters, from 4 to 10") },
  { "tv", NULL, N_ ("TV rules: 6 to 9 letters, and the first is given") },
  { "hard", NULL, N_ ("Hard mode: every letter found must be used") },
  { "daily", N_ ("YYYY-MM-DD"), N_ ("Play the word of today, or of this date"), TRUE },
  { "code", N_ ("CODE"), N_ ("Play a challenge code") },
  { "seed", "N", N_ ("Make the same random choices as any run with this number") },
  { NULL },
};

const RecreCommand recre_command_motus = {
  .name = "motus",
  .summary = N_ ("Play Motus, one guess a line"),
  .options = options,
  .run = run_motus,
};

static gboolean
run_daily (const RecreInvocation *invocation, GError **error)
{
  g_autofree char *word =
      dup_daily_word (invocation, recre_invocation_get_operands (invocation)[0], error);

  if (word != NULL)
    puts (word);
  return word != NULL;
}

static const RecreOption daily_options[] = {
  { "tv", NULL, N_ ("TV rules: 6 to 9 letters, and the first is given") },
  { NULL },
};

const RecreCommand recre_command_daily = {
  .name = "daily",
  .summary = N_ ("Print the word of a day"),
  .options = daily_options,
  .operands = N_ ("YYYY-MM-DD"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run_daily,
};
