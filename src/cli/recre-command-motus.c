/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-commands.h"
#include "cli/recre-terminal.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-draft.h"
#include "games/motus/recre-motus-share.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static void
print_letters (const RecreMotusRow *row, const RecreAlphabet *alphabet)
{
  static const char *const colors[] = {
    [RECRE_MARK_ABSENT] = "\033[97;48;5;239m",
    [RECRE_MARK_MISPLACED] = "\033[97;48;5;61m",
    [RECRE_MARK_PLACED] = "\033[30;48;5;214m",
  };

  for (gsize i = 0; row->letters[i] != '\0'; i++)
    {
      g_autofree char *capital = recre_alphabet_dup_capital (alphabet, row->letters[i]);

      if (recre_terminal_has_color ())
        printf ("%s%s\033[0m", colors[row->marks[i]], capital);
      else
        fputs (capital, stdout);
    }
}

/* The last guess, then its marks in each grid that it went into. The others leave their column
 * blank. Letters have a colour only where they have a single mark. */
static void
print_guess (RecreMotus *game)
{
  const RecreMotusRow *row = recre_motus_get_row (game, recre_motus_get_n_rows (game) - 1);
  g_autofree char *capitals =
      recre_alphabet_dup_capitals (recre_motus_get_alphabet (game), row->letters);
  g_autoptr (GString) columns = g_string_new (NULL);

  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    {
      const RecreMotusTarget *target = recre_motus_get_target (game, i);
      g_autofree char *marks =
          target->n_rows == recre_motus_get_n_rows (game)
              ? recre_marks_to_string (target->rows[target->n_rows - 1].marks, target->length)
              : g_strnfill (target->length, ' ');

      g_string_append_printf (columns, " %s", marks);
    }

  if (recre_motus_get_n_targets (game) == 1)
    print_letters (row, recre_motus_get_alphabet (game));
  else
    fputs (capitals, stdout);
  puts (g_strchomp (columns->str));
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

  print_guess (motus);
  print_guide (motus);
  return TRUE;
}

static gboolean
read_form (const RecreInvocation *invocation, RecreMotusForm *form, GError **error)
{
  const char *boards = recre_invocation_get (invocation, "boards");

  *form = g_strcmp0 (boards, "2") == 0   ? RECRE_MOTUS_FORM_TWO_GRIDS
          : g_strcmp0 (boards, "4") == 0 ? RECRE_MOTUS_FORM_FOUR_GRIDS
                                         : RECRE_MOTUS_FORM_ONE_WORD;
  if (boards == NULL || *form != RECRE_MOTUS_FORM_ONE_WORD)
    return TRUE;

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--boards must be 2 or 4"));
  return FALSE;
}

static char *
choose_word (const RecreInvocation *invocation, RecreMotusForm form, GError **error)
{
  gboolean tv = recre_invocation_has (invocation, "tv");
  guint min = tv ? RECRE_MOTUS_TV_MIN_LENGTH : RECRE_WORD_MIN_LENGTH;
  guint max = tv ? RECRE_MOTUS_TV_MAX_LENGTH : RECRE_WORD_MAX_LENGTH;
  guint length = MAX (min, RECRE_MOTUS_DEFAULT_LENGTH);
  const char *word = recre_invocation_get (invocation, "word");
  g_autofree char *first = word != NULL ? g_strndup (word, strcspn (word, ",")) : NULL;
  g_autofree char *packed =
      word != NULL ? recre_alphabet_pack_word (recre_command_get_alphabet (), first) : NULL;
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

  return dictionary != NULL ? recre_motus_pick_words (dictionary, form, length, &random) : NULL;
}

static char *
dup_daily_word (const RecreInvocation *invocation, RecreMotusForm form, const char *day,
                GError **error)
{
  RecreDailyPuzzle puzzle = form == RECRE_MOTUS_FORM_TWO_GRIDS        ? RECRE_DAILY_TWO_GRIDS
                            : form == RECRE_MOTUS_FORM_FOUR_GRIDS     ? RECRE_DAILY_FOUR_GRIDS
                            : recre_invocation_has (invocation, "tv") ? RECRE_DAILY_TV
                                                                      : RECRE_DAILY_CLASSIC;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate date = recre_date_of_time (now);

  if (day != NULL && !recre_daily_parse_date (day, &date, error))
    return NULL;
  return recre_daily_dup_word (&date, recre_language_get_current_words (), puzzle, error);
}

static gboolean
check_options (const RecreInvocation *invocation, GError **error)
{
  static const char *const conflicts[][2] = {
    { "daily", "word" },  { "daily", "length" },  { "daily", "code" },  { "code", "word" },
    { "code", "length" }, { "code", "tv" },       { "boards", "code" }, { "boards", "tv" },
    { "boards", "hard" }, { "boards", "strict" },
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
  RecreMotusForm form;

  if (!read_form (invocation, &form, error))
    return NULL;
  if (recre_invocation_has (invocation, "code"))
    return recre_challenge_decode (recre_invocation_get (invocation, "code"), error);

  g_autofree char *word = day != NULL
                              ? dup_daily_word (invocation, form, *day != '\0' ? day : NULL, error)
                              : choose_word (invocation, form, error);

  if (word == NULL)
    return NULL;

  RecreRecord *record = recre_motus_new_record (
      word, recre_language_get_current_words (),
      recre_invocation_has (invocation, "tv") ? RECRE_MOTUS_TV : RECRE_MOTUS_CLASSIC);

  recre_motus_set_form (record, form);
  return record;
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
  if (recre_invocation_has (invocation, "strict"))
    recre_motus_add_rules (record, RECRE_MOTUS_STRICT);
  return recre_motus_new (record, dictionary, error);
}

static gboolean
play_grids (RecreMotus *game, GError **error)
{
  printf (_ ("Find %u words of %u letters in %u tries.\n"), recre_motus_get_n_targets (game),
          recre_motus_get_length (game), recre_motus_get_n_tries (game));
  if (!recre_terminal_play (RECRE_GAME (game), play_guess, NULL, error))
    return FALSE;

  g_autofree char *answer = recre_motus_tell_answer (game);

  if (recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON)
    printf (_ ("You won! %s\n"), answer);
  else if (recre_game_is_over (RECRE_GAME (game)))
    printf (_ ("You lost. %s\n"), answer);
  return TRUE;
}

static gboolean
run_motus (const RecreInvocation *invocation, GError **error)
{
  g_autoptr (RecreMotus) game = new_game (invocation, error);

  if (game == NULL)
    return FALSE;
  if (recre_motus_get_n_targets (game) > 1)
    return play_grids (game, error);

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
  { "strict", NULL, N_ ("Strict mode: every guess must be a word that could still be the answer") },
  { "boards", "2|4",
    N_ ("Play several grids at once; --word then takes a word for each, with commas") },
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
  g_autofree char *word = dup_daily_word (invocation, RECRE_MOTUS_FORM_ONE_WORD,
                                          recre_invocation_get_operands (invocation)[0], error);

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
