/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-story.h"

#include <glib/gi18n.h>

typedef struct
{
  const RecreSetup *setup;
  guint viewer;
  GString *text;

  /* The sentence under way. A clause names its subject only if the one before had another. */
  GPtrArray *clauses;
  guint subject;
} Story;

static Story
story_new (const RecreSetup *setup, guint viewer)
{
  return (Story){ setup, viewer, g_string_new (NULL), g_ptr_array_new_with_free_func (g_free),
                  RECRE_NO_SEAT };
}

static void
add_sentence (Story *self, const char *sentence)
{
  g_string_append_printf (self->text, "%s%s", self->text->len > 0 ? " " : "", sentence);
}

static char *
join_clauses (const GPtrArray *clauses, guint first)
{
  const char *clause = g_ptr_array_index (clauses, first);

  if (first + 1 == clauses->len)
    return g_strdup (clause);

  g_autofree char *others = join_clauses (clauses, first + 1);

  if (first + 2 == clauses->len)
    return g_strdup_printf (C_ ("two things that players do", "%s and %s"), clause, others);
  return g_strconcat (clause, ", ", others, NULL);
}

static void
end_sentence (Story *self)
{
  if (self->clauses->len == 0)
    return;

  g_autofree char *sentence = join_clauses (self->clauses, 0);
  gboolean ends_on_a_cry = g_regex_match_simple ("!\\s*[»”“]$", sentence, 0, 0);

  add_sentence (self, sentence);
  g_string_append (self->text, ends_on_a_cry ? "" : ".");
  g_ptr_array_set_size (self->clauses, 0);
  self->subject = RECRE_NO_SEAT;
}

static char *
capitalize (const char *text)
{
  GString *result = g_string_new (g_utf8_next_char (text));

  g_string_prepend_unichar (result, g_unichar_totitle (g_utf8_get_char (text)));
  return g_string_free (result, FALSE);
}

static char *
dup_deed (const Story *self, const RecreEvent *event)
{
  const RecreEventKind *kind = event->kind;
  const RecreTelling telling = { self->setup, self->viewer, event->seat == self->viewer };

  if (kind->tell != NULL)
    return kind->tell (event, &telling);
  return g_strdup (telling.is_you ? g_dpgettext2 (NULL, "you", kind->you_deed)
                                  : g_dpgettext2 (NULL, "a player", kind->deed));
}

static char *
dup_clause (const Story *self, const RecreEvent *event)
{
  g_autofree char *deed = dup_deed (self, event);

  if (event->seat == self->subject)
    return g_steal_pointer (&deed);
  if (event->seat != self->viewer)
    {
      g_autofree char *name = recre_setup_dup_seat_name (self->setup, event->seat);

      return g_strconcat (name, " ", deed, NULL);
    }

  /* Translators: %s is such as “play three 4s”. Leave “you” out if the verb is enough. */
  g_autofree char *clause = g_strdup_printf (C_ ("before what you do", "you %s"), deed);

  return self->clauses->len == 0 ? capitalize (clause) : g_steal_pointer (&clause);
}

static char *
dup_own_sentence (const Story *self, const RecreEvent *event)
{
  g_autofree char *name = recre_setup_dup_seat_name (self->setup, event->seat);

  if (event->kind->describe != NULL)
    /* The sentence is a new string. */
    /* cppcheck-suppress returnDanglingLifetime */
    return event->kind->describe (event, name, self->setup);

  GString *sentence = g_string_new (_ (event->kind->sentence));

  g_string_replace (sentence, "%s", name, 1);
  return g_string_free (sentence, FALSE);
}

static void
add_event (Story *self, const RecreEvent *event)
{
  RecreEvent seen = recre_event_seen_by (event, self->viewer);

  if (seen.kind->deed != NULL || seen.kind->tell != NULL)
    {
      g_ptr_array_add (self->clauses, dup_clause (self, &seen));
      self->subject = seen.seat;
      return;
    }

  g_autofree char *sentence = dup_own_sentence (self, &seen);

  end_sentence (self);
  add_sentence (self, sentence);
}

static char *
story_finish (Story *self)
{
  end_sentence (self);
  g_ptr_array_unref (self->clauses);
  return g_string_free (self->text, FALSE);
}

char *
recre_story_tell (const RecreEvent *events, guint n_events, const RecreSetup *setup, guint viewer)
{
  Story story = story_new (setup, viewer);

  for (guint i = 0; i < n_events; i++)
    if (!(events[i].kind->traits & RECRE_EVENT_QUIET))
      add_event (&story, &events[i]);
  return story_finish (&story);
}

char *
recre_event_describe (const RecreEvent *self, const RecreSetup *setup, guint viewer)
{
  Story story = story_new (setup, viewer);

  add_event (&story, self);
  return story_finish (&story);
}

char *
recre_story_count_cards (guint n_cards)
{
  if (n_cards == 1)
    return g_strdup (C_ ("that is drawn or given", "a card"));
  return g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);
}
