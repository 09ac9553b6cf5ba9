/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-quit-guard.h"

#include "app/statistics/recre-transfer-bar.h"
#include "ui/compat/recre-compat.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

#define PATIENCE (2 * G_TIME_SPAN_SECOND)

static const int stop_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _RecreQuitGuard
{
  GObject parent_instance;

  RecreStore *store;
  GtkWindow *window; /* these two are weak */
  GtkWidget *question;
  guint signal_sources[G_N_ELEMENTS (stop_signals)];
};

G_DEFINE_FINAL_TYPE (RecreQuitGuard, recre_quit_guard, G_TYPE_OBJECT)

static void
close_window (RecreQuitGuard *self)
{
  GtkWindow *window = self->window;

  g_clear_weak_pointer (&self->window);
  if (window != NULL)
    gtk_window_destroy (window);
}

static gboolean
close_window_when_idle (gpointer self)
{
  close_window (self);
  return G_SOURCE_REMOVE;
}

/* The alert still uses its window after this signal. */
static void
on_response (RecreQuitGuard *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "quit"))
    g_idle_add_full (G_PRIORITY_HIGH, close_window_when_idle, g_object_ref (self), g_object_unref);
}

/* The question has lost its point. The window stays, since an export may be under way. */
static void
on_saved (RecreQuitGuard *self)
{
  if (self->question != NULL)
    recre_compat_close (self->question);
}

static void
ask (RecreQuitGuard *self)
{
  GtkWidget *question = recre_compat_new_alert (
      _ ("Quit Without Saving?"),
      _ ("Your latest games and changes could not be saved, and will be lost. To keep them, export them to another disk and import them later."),
      _ ("_Keep Playing"));

  g_object_set (question, "extra-child", recre_transfer_bar_new (self->store, FALSE), NULL);
  recre_compat_add_response (question, "quit", _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (question, "response", G_CALLBACK (on_response), self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->question, question);
  recre_compat_present (question, GTK_WIDGET (self->window));
}

/* Returns whether the window must stay. */
static gboolean
ask_if_unsaved (RecreQuitGuard *self)
{
  if (recre_store_flush_within (self->store, PATIENCE))
    return FALSE;
  if (self->question == NULL)
    ask (self);
  return TRUE;
}

/* Shutting down flushes the store. */
static gboolean
on_stop_signal (gpointer self)
{
  close_window (self);
  g_application_quit (g_application_get_default ());
  return G_SOURCE_CONTINUE;
}

/* As it is under nohup. */
static gboolean
is_ignored (int number)
{
  struct sigaction action;

  return sigaction (number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static void
recre_quit_guard_finalize (GObject *object)
{
  RecreQuitGuard *self = RECRE_QUIT_GUARD (object);

  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_clear_weak_pointer (&self->question);
  g_clear_weak_pointer (&self->window);
  g_object_unref (self->store);
  G_OBJECT_CLASS (recre_quit_guard_parent_class)->finalize (object);
}

static void
recre_quit_guard_class_init (RecreQuitGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_quit_guard_finalize;
}

static void
recre_quit_guard_init (RecreQuitGuard *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    if (stop_signals[i] != SIGHUP || !is_ignored (SIGHUP))
      self->signal_sources[i] = g_unix_signal_add (stop_signals[i], on_stop_signal, self);
}

RecreQuitGuard *
recre_quit_guard_new (GtkWindow *window, RecreStore *store)
{
  RecreQuitGuard *self = g_object_new (RECRE_TYPE_QUIT_GUARD, NULL);

  self->store = g_object_ref (store);
  g_set_weak_pointer (&self->window, window);
  g_signal_connect_object (window, "close-request", G_CALLBACK (ask_if_unsaved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  return self;
}

void
recre_quit_guard_quit (RecreQuitGuard *self)
{
  if (self->window != NULL && !ask_if_unsaved (self))
    close_window (self);
}
