/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-story.h"

#include <glib/gi18n.h>

typedef struct
{
  const RecreSetup *setup;
  guint viewer;
  GString *text;

  /* The sentence under way. A clause holds the deeds of one seat in a row. */
  GPtrArray *clauses;
  gboolean has_long_clause;
  GPtrArray *deeds;
  guint subject;
} Story;

static Story
story_new (const RecreSetup *setup, guint viewer)
{
  return (Story){ setup, viewer, g_string_new (NULL),
                  .clauses = g_ptr_array_new_with_free_func (g_free),
                  .deeds = g_ptr_array_new_with_free_func (g_free) };
}

static void
add_sentence (Story *self, const char *sentence)
{
  g_string_append_printf (self->text, "%s%s", self->text->len > 0 ? " " : "", sentence);
}

/* Empties @parts into one text, with commas and, if @with_and, a last "and". */
static char *
join (GPtrArray *parts, gboolean with_and)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (parts->len > 0)
    {
      g_autofree char *part = g_ptr_array_steal_index (parts, 0);

      if (with_and && parts->len == 0 && text->len > 0)
        return g_strdup_printf (C_ ("two things that players do", "%s and %s"), text->str, part);
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", part);
    }
  return g_strdup (text->str);
}

static char *
capitalize (const char *text)
{
  GString *result = g_string_new (g_utf8_next_char (text));

  g_string_prepend_unichar (result, g_unichar_totitle (g_utf8_get_char (text)));
  return g_string_free (result, FALSE);
}

static char *
dup_clause (const Story *self, const char *deeds)
{
  if (self->subject != self->viewer)
    {
      g_autofree char *name = recre_setup_dup_seat_name (self->setup, self->subject);

      return g_strconcat (name, " ", deeds, NULL);
    }

  /* Translators: %s is such as “play three 4s”. Leave “you” out if the verb is enough. */
  g_autofree char *clause = g_strdup_printf (C_ ("before what you do", "you %s"), deeds);

  return self->clauses->len == 0 ? capitalize (clause) : g_steal_pointer (&clause);
}

static void
end_clause (Story *self)
{
  if (self->deeds->len == 0)
    return;

  self->has_long_clause |= self->deeds->len > 1;

  g_autofree char *deeds = join (self->deeds, TRUE);

  g_ptr_array_add (self->clauses, dup_clause (self, deeds));
}

/* A long clause has its own "and", and one is enough. */
static void
end_sentence (Story *self)
{
  end_clause (self);
  if (self->clauses->len == 0)
    return;

  g_autofree char *sentence = join (self->clauses, !self->has_long_clause);
  gboolean ends_on_a_cry = g_regex_match_simple ("!\\s*[»”“]$", sentence, 0, 0);

  add_sentence (self, sentence);
  g_string_append (self->text, ends_on_a_cry ? "" : ".");
  self->has_long_clause = FALSE;
}

static char *
dup_deed (const Story *self, const RecreEvent *event)
{
  const RecreEventKind *kind = event->kind;
  const RecreTelling telling = { self->setup, self->viewer, event->seat == self->viewer };

  if (kind->tell != NULL)
    /* The deed is a new string. */
    /* cppcheck-suppress returnDanglingLifetime */
    return kind->tell (event, &telling);
  return g_strdup (telling.is_you ? g_dpgettext2 (NULL, "you", kind->you_deed)
                                  : g_dpgettext2 (NULL, "a player", kind->deed));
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
      if (seen.seat != self->subject)
        end_clause (self);
      self->subject = seen.seat;
      g_ptr_array_add (self->deeds, dup_deed (self, &seen));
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
  g_ptr_array_unref (self->deeds);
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
