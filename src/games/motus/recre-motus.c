/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus.h"

#include "words/recre-fold.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPTION_TV "tv"
#define OPTION_HARD "hard"
#define OPTION_STRICT "strict"
#define OPTION_FORM "form"

static const struct
{
  const char *id;
  guint n_words;
  guint n_tries;
} forms[] = {
  [RECRE_MOTUS_FORM_ONE_WORD] = { NULL, 1, RECRE_MOTUS_TRIES },
  [RECRE_MOTUS_FORM_TWO_GRIDS] = { "two", 2, 7 },
  [RECRE_MOTUS_FORM_FOUR_GRIDS] = { "four", 4, RECRE_MOTUS_MAX_TRIES },
  [RECRE_MOTUS_FORM_SERIES] = { "series", 4, RECRE_MOTUS_TRIES },
};

struct _RecreMotus
{
  RecreGame parent_instance;

  RecreDictionary *dictionary;
  const RecreAlphabet *alphabet;
  RecreMotusRules rules;
  RecreMotusForm form;
  GStrv words;
  RecreMotusTarget targets[RECRE_MOTUS_MAX_TARGETS];
  RecreMotusTarget *current;
  guint n_guesses;
  gboolean timed_out;
  char *allowed; /* folded */
};

G_DEFINE_FINAL_TYPE (RecreMotus, recre_motus, RECRE_TYPE_GAME)
G_DEFINE_QUARK (recre - motus - error, recre_motus_error)

static gboolean
read_target (RecreMotus *self, const char *word, RecreMotusTarget *target, GError **error)
{
  gboolean tv = (self->rules & RECRE_MOTUS_TV) != 0;
  guint min = tv ? RECRE_MOTUS_TV_MIN_LENGTH : RECRE_WORD_MIN_LENGTH;
  guint max = tv ? RECRE_MOTUS_TV_MAX_LENGTH : RECRE_WORD_MAX_LENGTH;
  g_autofree char *packed = recre_alphabet_pack_word (self->alphabet, word);

  if (packed == NULL)
    g_set_error_literal (
        error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_BAD_ANSWER,
        _ ("The word to find must be made of letters alone, with or without accents"));
  else if (strlen (packed) < min || strlen (packed) > max)
    g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_BAD_ANSWER,
                 _ ("The word to find must have %u to %u letters"), min, max);
  else
    {
      *target = (RecreMotusTarget){ .word = word };
      target->length = g_strlcpy (target->answer, packed, sizeof target->answer);
      return TRUE;
    }
  return FALSE;
}

static gboolean
refuse_words (const char *reason, GError **error)
{
  g_set_error_literal (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_BAD_ANSWER, reason);
  return FALSE;
}

static gboolean
read_targets (RecreMotus *self, const char *deal, GError **error)
{
  guint n_words = forms[self->form].n_words;
  g_autofree char *tidy = recre_tidy (deal);

  g_strfreev (self->words);
  self->words = g_strsplit (tidy != NULL && *tidy != '\0' ? tidy : " ", ",", n_words > 1 ? -1 : 1);
  if (g_strv_length (self->words) != n_words)
    return refuse_words (_ ("There must be one word for each grid, with commas between them"),
                         error);

  for (guint i = 0; i < n_words; i++)
    {
      if (!read_target (self, g_strstrip (self->words[i]), &self->targets[i], error))
        return FALSE;
      if (recre_motus_form_has_grids (self->form)
          && self->targets[i].length != self->targets[0].length)
        return refuse_words (_ ("The words to find must have the same length"), error);
      for (guint j = 0; j < i; j++)
        if (g_str_equal (self->targets[i].answer, self->targets[j].answer))
          return refuse_words (_ ("The words to find must be different"), error);
    }
  return TRUE;
}

/* Several grids go with no other rule: no guess could honour what they all reveal. */
static gboolean
read_form (RecreMotus *self, const char *id, GError **error)
{
  for (self->form = 0; self->form < G_N_ELEMENTS (forms); self->form++)
    if (g_strcmp0 (id, forms[self->form].id) == 0
        && (!recre_motus_form_has_grids (self->form) || self->rules == RECRE_MOTUS_CLASSIC))
      return TRUE;
  return recre_game_refuse_record (error);
}

static gboolean
recre_motus_start (RecreGame *game, const RecreRecord *record, GError **error)
{
  RecreMotus *self = RECRE_MOTUS (game);
  const RecreConventions *conventions = recre_conventions_require (record->language, error);

  if (conventions == NULL)
    return FALSE;

  self->alphabet = &conventions->alphabet;
  self->rules = (recre_record_get_number (record, OPTION_TV, 0) ? RECRE_MOTUS_TV : 0)
                | (recre_record_get_number (record, OPTION_HARD, 0) ? RECRE_MOTUS_HARD : 0);
  if (recre_record_get_number (record, OPTION_STRICT, 0))
    self->rules |= RECRE_MOTUS_HARD | RECRE_MOTUS_STRICT;
  self->current = self->targets;
  self->n_guesses = 0;
  self->timed_out = FALSE;
  return read_form (self, recre_record_get_option (record, OPTION_FORM), error)
         && read_targets (self, record->deal, error);
}

static gboolean
check_form (RecreMotus *self, const char *guess, GError **error)
{
  g_autofree char *first = recre_alphabet_dup_capital (self->alphabet, self->current->answer[0]);

  if (strlen (guess) != self->current->length)
    g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_LENGTH,
                 ngettext ("The word must have %u letter", "The word must have %u letters",
                           self->current->length),
                 self->current->length);
  else if (self->rules & RECRE_MOTUS_TV && guess[0] != self->current->answer[0])
    g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_FIRST_LETTER,
                 _ ("The word must begin with %s"), first);
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_placed_letters (RecreMotus *self, const RecreMotusRow *row, const char *guess, GError **error)
{
  for (guint i = 0; guess[i] != '\0'; i++)
    if (row->marks[i] == RECRE_MARK_PLACED && guess[i] != row->letters[i])
      {
        g_autofree char *capital = recre_alphabet_dup_capital (self->alphabet, row->letters[i]);

        g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_MUST_STAY,
                     _ ("Hard mode: %s must stay in position %u"), capital, i + 1);
        return FALSE;
      }
  return TRUE;
}

static gboolean
check_marked_letters (RecreMotus *self, const RecreMotusRow *row, const char *guess, GError **error)
{
  guint needed[RECRE_N_LETTERS] = { 0 };
  guint used[RECRE_N_LETTERS] = { 0 };

  for (guint i = 0; guess[i] != '\0'; i++)
    {
      needed[row->letters[i] - 'a'] += row->marks[i] != RECRE_MARK_ABSENT;
      used[guess[i] - 'a']++;
    }

  for (const char *letter = row->letters; *letter != '\0'; letter++)
    {
      guint count = needed[*letter - 'a'];

      if (used[*letter - 'a'] >= count)
        continue;

      g_autofree char *capital = recre_alphabet_dup_capital (self->alphabet, *letter);

      g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_MUST_APPEAR,
                   ngettext ("Hard mode: the word must contain %s",
                             "Hard mode: the word must contain %s %u times", count),
                   capital, count);
      return FALSE;
    }
  return TRUE;
}

/* What @row rules out: a letter where it was not placed, or more copies than it found. */
static gboolean
check_ruled_out (RecreMotus *self, const RecreMotusRow *row, const char *guess, GError **error)
{
  guint found[RECRE_N_LETTERS] = { 0 }, tried[RECRE_N_LETTERS] = { 0 },
        used[RECRE_N_LETTERS] = { 0 };

  for (guint i = 0; guess[i] != '\0'; i++)
    {
      found[row->letters[i] - 'a'] += row->marks[i] != RECRE_MARK_ABSENT;
      tried[row->letters[i] - 'a']++;
      used[guess[i] - 'a']++;
    }

  for (guint i = 0; guess[i] != '\0'; i++)
    {
      guint letter = guess[i] - 'a', count = found[letter];
      gboolean too_many = tried[letter] > count && used[letter] > count;

      if (!too_many && (guess[i] != row->letters[i] || row->marks[i] == RECRE_MARK_PLACED))
        continue;

      g_autofree char *capital = recre_alphabet_dup_capital (self->alphabet, guess[i]);

      if (!too_many)
        g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_RULED_OUT,
                     _ ("Strict mode: %s is not in position %u"), capital, i + 1);
      else if (count == 0)
        g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_RULED_OUT,
                     _ ("Strict mode: the word has no %s"), capital);
      else
        g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_RULED_OUT,
                     ngettext ("Strict mode: the word has %s only once",
                               "Strict mode: the word has %s only %u times", count),
                     capital, count);
      return FALSE;
    }
  return TRUE;
}

/* Each row obeyed the ones before it, so the last row holds all that is required. */
static gboolean
check_hard_mode (RecreMotus *self, const char *guess, GError **error)
{
  if (!(self->rules & RECRE_MOTUS_HARD) || self->current->n_rows == 0)
    return TRUE;

  const RecreMotusRow *last = &self->current->rows[self->current->n_rows - 1];

  for (const RecreMotusRow *row = self->current->rows; row <= last; row++)
    if (self->rules & RECRE_MOTUS_STRICT && !check_ruled_out (self, row, guess, error))
      return FALSE;
  return check_placed_letters (self, last, guess, error)
         && check_marked_letters (self, last, guess, error);
}

gboolean
recre_motus_move_is_guess (const char *move)
{
  return !g_str_equal (move, RECRE_MOTUS_MOVE_HINT)
         && !g_str_equal (move, RECRE_MOTUS_MOVE_TIME_UP);
}

/* The packed form of a move that has the form of a guess. */
static char *
read_guess (RecreMotus *self, const char *move, GError **error)
{
  g_autofree char *guess = recre_alphabet_pack (self->alphabet, move);

  if (guess == NULL)
    recre_game_refuse_move (move, error);
  return guess != NULL && check_form (self, guess, error) ? g_steal_pointer (&guess) : NULL;
}

/* Whether the next guess goes into the grid of @target. */
static gboolean
is_open (const RecreMotus *self, const RecreMotusTarget *target)
{
  return recre_motus_form_has_grids (self->form) ? !recre_motus_target_is_found (target)
                                                 : target == self->current;
}

static gboolean
is_sought (const RecreMotus *self, const char *guess)
{
  for (guint i = 0; i < forms[self->form].n_words; i++)
    if (is_open (self, &self->targets[i]) && g_str_equal (guess, self->targets[i].answer))
      return TRUE;
  return FALSE;
}

static void
add_rows (RecreMotus *self, const char *guess)
{
  RecreMotusTarget *end = self->targets + forms[self->form].n_words;

  self->n_guesses++;
  for (RecreMotusTarget *target = self->targets; target < end; target++)
    if (is_open (self, target))
      recre_motus_target_add_row (target, guess);

  for (RecreMotusTarget *target = self->current; target < end; target++)
    if (recre_motus_target_is_found (self->current) && !recre_motus_target_is_found (target))
      self->current = target;
}

static gboolean
recre_motus_vet (RecreGame *game, const char *move, GError **error)
{
  RecreMotus *self = RECRE_MOTUS (game);

  if (!recre_motus_move_is_guess (move))
    return TRUE;

  g_autofree char *guess = read_guess (self, move, error);

  if (guess == NULL)
    return FALSE;
  if (self->dictionary == NULL || is_sought (self, guess) || g_strcmp0 (move, self->allowed) == 0
      || recre_dictionary_contains (self->dictionary, guess))
    return TRUE;

  g_autofree char *shown = recre_alphabet_dup_capitals (self->alphabet, guess);

  g_set_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_UNKNOWN_WORD,
               _ ("%s is not in the dictionary"), shown);
  return FALSE;
}

static gboolean
recre_motus_apply (RecreGame *game, const char *move, GError **error)
{
  RecreMotus *self = RECRE_MOTUS (game);

  if (!recre_motus_move_is_guess (move))
    {
      self->timed_out = g_str_equal (move, RECRE_MOTUS_MOVE_TIME_UP);
      return TRUE;
    }

  g_autofree char *guess = read_guess (self, move, error);

  if (guess == NULL || !check_hard_mode (self, guess, error))
    return FALSE;

  add_rows (self, guess);
  return TRUE;
}

static RecreOutcome
recre_motus_get_outcome (RecreGame *game)
{
  const RecreMotus *self = RECRE_MOTUS (game);

  if (recre_motus_target_is_found (self->current))
    return RECRE_OUTCOME_WON;
  return self->current->n_rows == forms[self->form].n_tries || self->timed_out
             ? RECRE_OUTCOME_LOST
             : RECRE_OUTCOME_PLAYING;
}

static guint
recre_motus_get_score (RecreGame *game)
{
  return RECRE_MOTUS (game)->n_guesses;
}

static char *
recre_motus_pick_move (RecreGame *game, RecreRandom *random)
{
  RecreMotus *self = RECRE_MOTUS (game);

  if (self->dictionary != NULL)
    {
      g_autofree char *word =
          recre_dictionary_pick_answer (self->dictionary, self->current->length, random);
      g_autofree char *guess = recre_alphabet_pack_word (self->alphabet, word);

      if (check_form (self, guess, NULL) && check_hard_mode (self, guess, NULL))
        return recre_alphabet_unpack (self->alphabet, guess);
    }
  return recre_alphabet_unpack (self->alphabet, self->current->answer);
}

static void
recre_motus_finalize (GObject *object)
{
  RecreMotus *self = RECRE_MOTUS (object);

  g_clear_object (&self->dictionary);
  g_strfreev (self->words);
  g_free (self->allowed);
  G_OBJECT_CLASS (recre_motus_parent_class)->finalize (object);
}

static void
recre_motus_class_init (RecreMotusClass *klass)
{
  RecreGameClass *game_class = RECRE_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_motus_finalize;
  game_class->hint_move = RECRE_MOTUS_MOVE_HINT;
  game_class->start = recre_motus_start;
  game_class->vet = recre_motus_vet;
  game_class->apply = recre_motus_apply;
  game_class->get_outcome = recre_motus_get_outcome;
  game_class->get_score = recre_motus_get_score;
  game_class->pick_move = recre_motus_pick_move;
}

static void
recre_motus_init (RecreMotus *self)
{
}

RecreRecord *
recre_motus_new_record (const char *word, RecreLanguage language, RecreMotusRules rules)
{
  RecreRecord *record = recre_record_new (RECRE_MOTUS_ID, language, word);

  recre_motus_add_rules (record, rules);
  return record;
}

void
recre_motus_add_rules (RecreRecord *record, RecreMotusRules rules)
{
  if (rules & RECRE_MOTUS_TV)
    recre_record_set_number (record, OPTION_TV, 1);
  if (rules & (RECRE_MOTUS_HARD | RECRE_MOTUS_STRICT))
    recre_record_set_number (record, OPTION_HARD, 1);
  if (rules & RECRE_MOTUS_STRICT)
    recre_record_set_number (record, OPTION_STRICT, 1);
}

void
recre_motus_set_form (RecreRecord *record, RecreMotusForm form)
{
  if (form != RECRE_MOTUS_FORM_ONE_WORD)
    recre_record_set_option (record, OPTION_FORM, forms[form].id);
}

guint
recre_motus_form_count_words (RecreMotusForm form)
{
  return forms[form].n_words;
}

gboolean
recre_motus_form_has_grids (RecreMotusForm form)
{
  return form == RECRE_MOTUS_FORM_TWO_GRIDS || form == RECRE_MOTUS_FORM_FOUR_GRIDS;
}

char *
recre_motus_pick_words (RecreDictionary *dictionary, RecreMotusForm form, guint length,
                        RecreRandom *random)
{
  guint n_answers = recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, length);
  g_auto (GStrv) words = g_new0 (char *, RECRE_MOTUS_MAX_TARGETS + 1);

  for (guint n_words = 0; n_words < MIN (forms[form].n_words, n_answers);)
    {
      g_autofree char *word = recre_dictionary_pick_answer (dictionary, length, random);

      if (!g_strv_contains ((const char *const *) words, word))
        words[n_words++] = g_steal_pointer (&word);
    }
  return g_strjoinv (RECRE_MOTUS_SEPARATOR, words);
}

RecreMotus *
recre_motus_new (const RecreRecord *record, RecreDictionary *dictionary, GError **error)
{
  RecreMotus *self = RECRE_MOTUS (recre_game_new (RECRE_TYPE_MOTUS, record, error));

  if (self != NULL)
    g_set_object (&self->dictionary, dictionary);
  return self;
}

RecreGame *
recre_motus_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, error);

  if (dictionary == NULL)
    return NULL;

  g_autofree char *word =
      recre_dictionary_pick_answer (dictionary, RECRE_MOTUS_DEFAULT_LENGTH, random);
  g_autoptr (RecreRecord) record = recre_motus_new_record (word, language, RECRE_MOTUS_CLASSIC);

  return RECRE_GAME (recre_motus_new (record, dictionary, error));
}

void
recre_motus_allow (RecreMotus *self, const char *folded)
{
  g_free (self->allowed);
  self->allowed = g_strdup (folded);
}

gboolean
recre_motus_needs_allowing (RecreMotus *self, const char *folded)
{
  g_autofree char *guess = read_guess (self, folded, NULL);

  return guess != NULL && check_hard_mode (self, guess, NULL) && self->dictionary != NULL
         && !is_sought (self, guess) && !recre_dictionary_contains (self->dictionary, guess);
}

gboolean
recre_motus_has_tried (RecreMotus *self, const char *folded)
{
  g_autofree char *guess = recre_alphabet_pack (self->alphabet, folded);

  for (guint i = 0; i < self->current->n_rows; i++)
    if (g_strcmp0 (self->current->rows[i].letters, guess) == 0)
      return TRUE;
  return FALSE;
}

const char *
recre_motus_name_difficulty (RecreMotus *self)
{
  if (self->rules & RECRE_MOTUS_STRICT)
    return _ ("strict mode");
  return self->rules & RECRE_MOTUS_HARD ? _ ("hard mode") : NULL;
}

gboolean
recre_motus_guess (RecreMotus *self, const char *typed, GError **error)
{
  g_autofree char *tidy = recre_tidy (typed);
  g_autofree char *guess = tidy != NULL ? recre_alphabet_fold (self->alphabet, tidy) : NULL;
  g_autofree char *packed = guess != NULL ? recre_alphabet_pack (self->alphabet, guess) : NULL;

  if (packed == NULL)
    {
      g_set_error_literal (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_NOT_LETTERS,
                           _ ("A guess is made of letters alone"));
      return FALSE;
    }
  return recre_game_play (RECRE_GAME (self), guess, error);
}

RecreMotusForm
recre_motus_get_form (RecreMotus *self)
{
  return self->form;
}

guint
recre_motus_get_n_tries (RecreMotus *self)
{
  return forms[self->form].n_tries;
}

guint
recre_motus_get_n_targets (RecreMotus *self)
{
  return forms[self->form].n_words;
}

guint
recre_motus_count_found (RecreMotus *self)
{
  guint count = 0;

  for (guint i = 0; i < forms[self->form].n_words; i++)
    count += recre_motus_target_is_found (&self->targets[i]);
  return count;
}

guint
recre_motus_count_reached (RecreMotus *self)
{
  return self->form == RECRE_MOTUS_FORM_SERIES ? recre_motus_get_current (self) + 1
                                               : forms[self->form].n_words;
}

const RecreMotusTarget *
recre_motus_get_target (RecreMotus *self, guint index)
{
  g_return_val_if_fail (index < forms[self->form].n_words, NULL);

  return &self->targets[index];
}

gboolean
recre_motus_took_last_guess (RecreMotus *self, guint index)
{
  if (self->form == RECRE_MOTUS_FORM_SERIES)
    return index + (self->current->n_rows == 0) == recre_motus_get_current (self);
  return self->n_guesses > 0 && self->targets[index].n_rows == self->n_guesses;
}

guint
recre_motus_get_current (RecreMotus *self)
{
  return self->current - self->targets;
}

const char *
recre_motus_get_word (RecreMotus *self)
{
  return self->current->word;
}

const RecreAlphabet *
recre_motus_get_alphabet (RecreMotus *self)
{
  return self->alphabet;
}

guint
recre_motus_get_length (RecreMotus *self)
{
  return self->current->length;
}

RecreMotusRules
recre_motus_get_rules (RecreMotus *self)
{
  return self->rules;
}

gboolean
recre_motus_is_timed_out (RecreMotus *self)
{
  return self->timed_out;
}

guint
recre_motus_get_n_rows (RecreMotus *self)
{
  return self->current->n_rows;
}

const RecreMotusRow *
recre_motus_get_row (RecreMotus *self, guint index)
{
  g_return_val_if_fail (index < self->current->n_rows, NULL);

  return &self->current->rows[index];
}

RecreMark
recre_motus_get_letter_mark (RecreMotus *self, char letter)
{
  return recre_motus_target_get_letter_mark (self->current, letter);
}

RecreMark
recre_motus_get_grid_mark (RecreMotus *self, guint index, char letter)
{
  RecreMark mark = recre_motus_target_get_letter_mark (&self->targets[index], letter);
  gboolean was_tried = recre_motus_get_letter_mark (self, letter) != RECRE_MARK_NONE;

  return mark == RECRE_MARK_NONE && was_tried ? RECRE_MARK_ABSENT : mark;
}

char
recre_motus_get_guide (RecreMotus *self, guint position)
{
  g_return_val_if_fail (position < self->current->length, 0);

  if (self->rules & RECRE_MOTUS_TV
      && (position == 0 || recre_motus_target_is_placed (self->current, position)))
    return self->current->answer[position];
  return 0;
}
