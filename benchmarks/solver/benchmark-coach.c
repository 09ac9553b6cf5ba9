/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds the coach to its targets on the built-in dictionaries. It follows the hints to every
 * answer, at every length, in both languages and under classic, hard and TV rules, and reviews bad
 * and absurd games. Times are of the processor, in milliseconds. */

#include "games/motus/solver/recre-motus-coach.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#define MAX_HINT_MS 250
#define MAX_REVIEW_MS 500
#define MAX_MEBIBYTES 64

#define GAMES_PER_PLAYER 2

typedef struct
{
  guint n_answers;
  guint n_lost;
  guint total; /* of the tries, for the answers that were found */
  guint worst;
  double hint_ms;
  double review_ms;
} Figures;

typedef enum
{
  PLAYER_AT_RANDOM, /* whose secret word is any accepted one */
  PLAYER_REPEATING, /* one word, again and again */
  PLAYER_ABSURD,    /* a rare letter in every place: each row is almost a first guess */
  PLAYER_MISLED,    /* the same, with a Z in the secret: thousands of French verbs then fit */
  N_PLAYERS,
} Player;

static double
get_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static RecreMotusHint *
time_hint (const RecreMotusBoard *board, Figures *figures)
{
  double start = get_milliseconds ();
  g_autoptr (RecreMotusCoach) coach = recre_motus_coach_new (board);
  RecreMotusHint *hint = recre_motus_coach_hint (coach, NULL);
  double elapsed = get_milliseconds () - start;

  figures->hint_ms = MAX (figures->hint_ms, elapsed);
  return hint;
}

static void
time_review (const RecreMotusBoard *board, Figures *figures)
{
  double start = get_milliseconds ();
  g_autoptr (RecreMotusCoach) coach = recre_motus_coach_new (board);

  recre_motus_review_free (recre_motus_coach_review (coach, NULL));

  double elapsed = get_milliseconds () - start;

  figures->review_ms = MAX (figures->review_ms, elapsed);
}

static RecreMotusBoard
play (RecreMotusBoard board, const char *guess, const char *answer)
{
  RecreMotusRow *row = &board.rows[board.n_rows++];

  g_strlcpy (row->letters, guess, sizeof row->letters);
  recre_marks_score (answer, guess, row->marks);
  return board;
}

/* Moves the answers that lead to the same board as the last one out of @answers. */
static GPtrArray *
take_group (GPtrArray *answers, const RecreMotusBoard *board, const char *guess,
            RecreMotusBoard *next)
{
  GPtrArray *group = g_ptr_array_new ();

  *next = play (*board, guess, g_ptr_array_index (answers, answers->len - 1));
  for (guint i = answers->len; i-- > 0;)
    {
      RecreMark marks[RECRE_WORD_MAX_LENGTH];

      recre_marks_score (g_ptr_array_index (answers, i), guess, marks);
      if (memcmp (marks, next->rows[board->n_rows].marks, board->length * sizeof *marks) == 0)
        g_ptr_array_add (group, g_ptr_array_steal_index_fast (answers, i));
    }
  return group;
}

/* Asks once for each board that the hints lead to. */
static void
follow_hints (const RecreMotusBoard *board, GPtrArray *answers, Figures *figures)
{
  g_autoptr (RecreMotusHint) hint = time_hint (board, figures);

  g_assert_cmpuint (hint->n_remaining, ==, answers->len);
  while (answers->len > 0)
    {
      RecreMotusBoard next;
      g_autoptr (GPtrArray) group = take_group (answers, board, hint->guess, &next);

      if (g_str_equal (g_ptr_array_index (group, 0), hint->guess))
        {
          figures->total += next.n_rows;
          figures->worst = MAX (figures->worst, next.n_rows);
        }
      else if (next.n_rows == RECRE_MOTUS_TRIES)
        figures->n_lost += group->len;
      else
        follow_hints (&next, group, figures);
    }
}

static const char *
pick_secret (const RecreMotusLexicon *lexicon, Player player, RecreRandom *random)
{
  guint count = player == PLAYER_AT_RANDOM ? lexicon->n_words : lexicon->n_answers;

  for (guint i = lexicon->n_answers; player == PLAYER_MISLED && i < lexicon->n_words; i++)
    if (g_str_has_suffix (lexicon->words[i].letters, "z"))
      return lexicon->words[i].letters;
  return lexicon->words[recre_random_below (random, count)].letters;
}

static void
time_game (RecreMotusBoard board, const RecreMotusLexicon *lexicon, Player player,
           RecreRandom *random, Figures *figures)
{
  const char *secret = pick_secret (lexicon, player, random);
  RecreMotusWord guess = { 0 };

  while (board.n_rows < RECRE_MOTUS_TRIES)
    {
      if (player == PLAYER_ABSURD || player == PLAYER_MISLED)
        memset (guess.letters, "zwkjxq"[board.n_rows], board.length);
      else if (player == PLAYER_AT_RANDOM || board.n_rows == 0)
        guess = lexicon->words[recre_random_below (random, lexicon->n_words)];

      if (board.n_rows > 0)
        recre_motus_hint_free (time_hint (&board, figures));
      board = play (board, guess.letters, secret);
    }
  time_review (&board, figures);
}

static void
measure_board (const RecreMotusBoard *board, guint games_per_player, Figures *figures)
{
  g_autoptr (RecreMotusLexicon) lexicon = recre_motus_board_new_lexicon (board);
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();
  RecreRandom random = recre_random_seeded (board->length);

  if (lexicon->n_answers == 0)
    return;

  for (guint i = 0; i < lexicon->n_answers; i++)
    g_ptr_array_add (answers, lexicon->words[i].letters);
  figures->n_answers += answers->len;
  follow_hints (board, answers, figures);

  for (guint i = 0; i < games_per_player * N_PLAYERS; i++)
    time_game (*board, lexicon, i % N_PLAYERS, &random, figures);
}

static gboolean
measure (RecreDictionary *dictionary, RecreLanguage language, guint length, RecreMotusRules rules)
{
  static const char *const names[] = { "classic", "tv", "hard" };
  RecreMotusBoard board = { dictionary, length, (rules & RECRE_MOTUS_HARD) != 0 };
  Figures figures = { 0 };

  if (rules & RECRE_MOTUS_TV)
    for (board.first_letter = 'a'; recre_is_packed_letter (board.first_letter);
         board.first_letter++)
      measure_board (&board, 1, &figures);
  else
    measure_board (&board, GAMES_PER_PLAYER, &figures);

  gboolean met = figures.hint_ms <= MAX_HINT_MS && figures.review_ms <= MAX_REVIEW_MS
                 && (figures.n_lost == 0 || board.hard);

  printf ("%s %2u %-7s  answers=%-4u mean=%.4f worst=%u lost=%u  hint=%3.0f review=%3.0f%s\n",
          recre_language_to_code (language), length, names[rules], figures.n_answers,
          (double) figures.total / (figures.n_answers - figures.n_lost), figures.worst,
          figures.n_lost, figures.hint_ms, figures.review_ms, met ? "" : "  MISSED");
  fflush (stdout);
  return met;
}

static gboolean
measure_language (RecreLanguage language)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, &error);
  gboolean met = TRUE;

  g_assert_no_error (error);
  for (guint length = RECRE_WORD_MIN_LENGTH; length <= RECRE_WORD_MAX_LENGTH; length++)
    {
      met &= measure (dictionary, language, length, RECRE_MOTUS_CLASSIC);
      met &= measure (dictionary, language, length, RECRE_MOTUS_HARD);
      if (length >= RECRE_MOTUS_TV_MIN_LENGTH && length <= RECRE_MOTUS_TV_MAX_LENGTH)
        met &= measure (dictionary, language, length, RECRE_MOTUS_TV);
    }
  return met;
}

int
main (void)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);
  gboolean met = TRUE;
  struct rusage usage;

  for (guint i = 0; i < languages->len; i++)
    met &= measure_language (g_array_index (languages, RecreLanguage, i));
  getrusage (RUSAGE_SELF, &usage);

  long mebibytes = usage.ru_maxrss / 1024;

  printf ("kernel=%s peak=%ld MiB%s\n", recre_motus_kernel_get_default ()->name, mebibytes,
          mebibytes < MAX_MEBIBYTES ? "" : "  MISSED");
  return met && mebibytes < MAX_MEBIBYTES ? EXIT_SUCCESS : EXIT_FAILURE;
}
