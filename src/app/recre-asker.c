/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-asker.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

struct _RecreAsker
{
  GObject parent_instance;

  GtkWidget *parent;
  RecreSession *session; /* the last to ask */
  GtkWidget *alert;
  guint source;
};

G_DEFINE_FINAL_TYPE (RecreAsker, recre_asker, G_TYPE_OBJECT)

static guint agreed_signal;

static void
on_response (RecreAsker *self, const char *response)
{
  gboolean yes = g_str_equal (response, "yes");
  g_autoptr (GError) error = NULL;

  g_signal_handlers_disconnect_by_data (self->alert, self);
  g_clear_weak_pointer (&self->alert);
  if (!recre_session_answer (self->session, yes, &error))
    recre_widget_toast (self->parent, error->message);
  else if (yes)
    g_signal_emit (self, agreed_signal, 0, self->session);
}

static gboolean
present (gpointer data)
{
  RecreAsker *self = data;
  const RecreQuestion *question = recre_session_get_question (self->session);

  self->source = 0;
  g_set_weak_pointer (&self->alert,
                      recre_compat_new_alert (question->heading, question->body, question->no));
  recre_compat_add_response (self->alert, "yes", question->yes,
                             question->is_destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                      : ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (self->alert, "response", G_CALLBACK (on_response), self,
                           G_CONNECT_SWAPPED);
  recre_compat_present (self->alert, self->parent);
  return G_SOURCE_REMOVE;
}

static void
withdraw (RecreAsker *self)
{
  GtkWidget *alert = self->alert;

  g_clear_handle_id (&self->source, g_source_remove);
  if (alert == NULL)
    return;

  g_signal_handlers_disconnect_by_data (alert, self);
  g_clear_weak_pointer (&self->alert);
  recre_compat_close (alert);
}

/* The alert waits until the game that it is about has been brought into sight, and the dialog that
 * led to it has closed. */
static void
on_asked (RecreAsker *self, RecreSession *session)
{
  gboolean is_asking = recre_session_get_question (session) != NULL;

  if (is_asking || session == self->session)
    withdraw (self);
  if (is_asking)
    {
      self->session = session;
      self->source = g_idle_add_full (G_PRIORITY_HIGH, present, self, NULL);
    }
}

static void
recre_asker_finalize (GObject *object)
{
  g_clear_handle_id (&RECRE_ASKER (object)->source, g_source_remove);
  g_clear_weak_pointer (&RECRE_ASKER (object)->alert);
  G_OBJECT_CLASS (recre_asker_parent_class)->finalize (object);
}

static void
recre_asker_class_init (RecreAskerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_asker_finalize;
  agreed_signal = g_signal_new ("agreed", RECRE_TYPE_ASKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, RECRE_TYPE_SESSION);
}

static void
recre_asker_init (RecreAsker *self)
{
}

RecreAsker *
recre_asker_new (GtkWidget *parent)
{
  RecreAsker *self = g_object_new (RECRE_TYPE_ASKER, NULL);

  self->parent = parent;
  return self;
}

void
recre_asker_watch (RecreAsker *self, RecreSession *session)
{
  g_signal_connect_object (session, "asked", G_CALLBACK (on_asked), self, G_CONNECT_SWAPPED);
}
