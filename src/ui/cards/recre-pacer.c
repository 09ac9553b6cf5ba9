/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-pacer.h"

#include "ui/cards/recre-card-style.h"

#define SHORT_PAUSE_MILLISECONDS 650
#define PAUSE_MILLISECONDS 1100
#define LONG_PAUSE_MILLISECONDS 2600

/* A pass leaves nothing to look at. */
static guint
measure_pause (RecreMatch *match, RecrePace pace)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  if (pace == RECRE_PACE_HURRIED)
    return 0;
  for (guint i = 0; i < n_events; i++)
    if (events[i].kind->cry != NULL
        || (pace == RECRE_PACE_WATCHED && events[i].kind->traits & RECRE_EVENT_LINGERS))
      return LONG_PAUSE_MILLISECONDS;
  return n_events == 1 && events[0].kind == &recre_event_passed ? SHORT_PAUSE_MILLISECONDS
                                                                : PAUSE_MILLISECONDS;
}

static void
on_chosen (GObject *match, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  RecreMatchDecision choice;

  if (recre_match_choose_finish (RECRE_MATCH (match), result, &choice, NULL)
      && !recre_match_act (RECRE_MATCH (match), &choice.action, &error))
    g_critical ("A computer's move was refused: %s", error->message);
}

static gboolean
on_pause_over (gpointer data)
{
  RecrePacer *self = data;

  self->pause = 0;
  if (recre_match_get_phase (self->match) != RECRE_PHASE_TURN)
    recre_match_advance (self->match);
  else if (recre_match_must_pass (self->match))
    recre_match_act (self->match, &(RecreAction){ &recre_verb_pass }, NULL);
  else
    {
      self->thinking = g_cancellable_new ();
      recre_match_choose_async (self->match, self->thinking, on_chosen, NULL);
    }
  return G_SOURCE_REMOVE;
}

void
recre_pacer_start (RecrePacer *self, RecreMatch *match, RecrePace pace)
{
  recre_pacer_stop (self);
  self->match = match;
  self->pause = g_timeout_add (measure_pause (match, pace) * recre_card_style_get_pace (),
                               on_pause_over, self);
}

void
recre_pacer_stop (RecrePacer *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
}
