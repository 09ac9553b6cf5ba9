/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-partition.h"

#include "games/motus/recre-marks.h"

#include <string.h>

#define WORK_TO_SORT_LETTER 8

/* All the marks are well placed. No other pattern is needed as such, so this one goes first. */
#define WINNING_PATTERN 0

static guint
find_pattern (const char *answer, const char *guess, guint length)
{
  RecreMark marks[RECRE_WORD_MAX_LENGTH];
  guint pattern = 0;

  recre_marks_score (answer, guess, marks);
  for (guint i = 0; i < length; i++)
    pattern = 3 * pattern + (RECRE_MARK_PLACED - marks[i]);
  return pattern;
}

/* An insertion sort: there are few groups, and most of them have one size. */
static void
insert_group (RecreMotusPartition *self, RecreMotusSubset group)
{
  guint rank = self->n_groups++;

  for (; rank > 0 && self->groups[rank - 1].size > group.size; rank--)
    self->groups[rank] = self->groups[rank - 1];
  self->groups[rank] = group;
}

RecreMotusPartition
recre_motus_partition_make (RecreMotusScorer *scorer, RecreMotusSubset answers, const char *guess)
{
  const RecreMotusLexicon *lexicon = scorer->lexicon;
  RecreMotusPartition self = { g_new (RecreMotusSubset, answers.size), 0,
                               g_new (guint32, answers.size) };
  g_autofree guint16 *patterns = g_new (guint16, 2 * answers.size);
  guint16 *distinct = patterns + answers.size;
  guint32 *tally = scorer->tally;
  guint n_distinct = 0;

  for (guint i = 0; i < answers.size; i++)
    {
      patterns[i] = find_pattern (lexicon->words[answers.words[i]].letters, guess, lexicon->length);
      distinct[n_distinct] = patterns[i];
      n_distinct += tally[patterns[i]]++ == 0;
    }

  /* The tally of a pattern turns from the size of its group into the place of its next word. */
  for (guint i = 0, start = 0; i < n_distinct; i++)
    {
      guint size = tally[distinct[i]];

      if (distinct[i] != WINNING_PATTERN)
        insert_group (&self, (RecreMotusSubset){ &self.words[start], size });
      tally[distinct[i]] = start;
      start += size;
    }

  for (guint i = 0; i < answers.size; i++)
    self.words[tally[patterns[i]]++] = answers.words[i];
  for (guint i = 0; i < n_distinct; i++)
    tally[distinct[i]] = 0;

  scorer->work += (guint64) answers.size * lexicon->length * WORK_TO_SORT_LETTER;
  return self;
}

void
recre_motus_partition_clear (RecreMotusPartition *self)
{
  g_clear_pointer (&self->groups, g_free);
  g_clear_pointer (&self->words, g_free);
}
