/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A thread mixes the sounds and feeds the server, PipeWire or PulseAudio, for as long as there is
 * something to hear. Nothing waits for it: a stuck server holds up neither a move nor quitting. */

#include "sound/recre-speaker.h"

#include "config.h"

#ifdef HAVE_LIBPULSE

#include <math.h>
#include <pulse/pulseaudio.h>

#define NAME "Récré"
#define LATENCY_SAMPLES (50 * RECRE_SAMPLES_PER_MILLISECOND)
#define PATIENCE_MICROSECONDS (5 * G_TIME_SPAN_SECOND)

/* Lets the last sound out of the server's buffers, and spares a new connection for each key. */
#define LINGER_SAMPLES (1000 * RECRE_SAMPLES_PER_MILLISECOND)

typedef struct
{
  RecreSound sound;
  guint delay;
} Cue;

typedef struct
{
  GAsyncQueue *cues;
  GArray *track;
  gsize n_silent;  /* samples written since the track ran out */
  gint64 deadline; /* for the server to ask for more */
  pa_stream *stream;
} Playback;

/* The hyperbolic tangent leaves one sound as it is, and keeps many at once from clipping. */
static void
write_samples (pa_stream *stream, size_t size, void *data)
{
  Playback *self = data;
  guint n_samples = size / sizeof (float);
  Cue *cue;

  while ((cue = g_async_queue_try_pop (self->cues)) != NULL)
    {
      recre_track_add (self->track, cue->sound, cue->delay);
      g_free (cue);
    }
  self->n_silent = self->track->len > 0 ? 0 : self->n_silent + n_samples;
  self->deadline = g_get_monotonic_time () + PATIENCE_MICROSECONDS;

  g_array_set_size (self->track, MAX (self->track->len, n_samples));
  for (guint i = 0; i < n_samples; i++)
    g_array_index (self->track, float, i) = tanhf (g_array_index (self->track, float, i));
  pa_stream_write (stream, self->track->data, n_samples * sizeof (float), NULL, 0,
                   PA_SEEK_RELATIVE);
  g_array_remove_range (self->track, 0, n_samples);
}

static void
open_stream (pa_context *context, void *data)
{
  static const pa_sample_spec spec = { PA_SAMPLE_FLOAT32NE, 1000 * RECRE_SAMPLES_PER_MILLISECOND,
                                       1 };
  /* The server chooses the other sizes. */
  static const pa_buffer_attr buffer = { -1, LATENCY_SAMPLES * sizeof (float), -1, -1, -1 };
  Playback *self = data;

  if (pa_context_get_state (context) != PA_CONTEXT_READY)
    return;

  self->stream = pa_stream_new (context, NAME, &spec, NULL);
  pa_stream_set_write_callback (self->stream, write_samples, self);
  pa_stream_connect_playback (self->stream, NULL, &buffer, PA_STREAM_ADJUST_LATENCY, NULL, NULL);
}

static gboolean
wait_for_server (pa_mainloop *loop, gint64 deadline)
{
  gint64 timeout = deadline - g_get_monotonic_time ();

  return timeout > 0 && pa_mainloop_prepare (loop, (int) timeout) >= 0
         && pa_mainloop_poll (loop) >= 0 && pa_mainloop_dispatch (loop) >= 0;
}

/* Returns FALSE if the server is missing, gone or stuck. */
static gboolean
play_until_silent (GAsyncQueue *cues)
{
  g_autoptr (GArray) track = recre_track_new ();
  Playback self = { cues, track, .deadline = g_get_monotonic_time () + PATIENCE_MICROSECONDS };
  pa_mainloop *loop = pa_mainloop_new ();
  pa_context *context = loop != NULL ? pa_context_new (pa_mainloop_get_api (loop), NAME) : NULL;

  if (context != NULL)
    {
      pa_context_set_state_callback (context, open_stream, &self);
      pa_context_connect (context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL);
      while (PA_CONTEXT_IS_GOOD (pa_context_get_state (context)) && self.n_silent < LINGER_SAMPLES)
        if (!wait_for_server (loop, self.deadline))
          break;
      pa_context_disconnect (context);
    }
  g_clear_pointer (&self.stream, pa_stream_unref);
  g_clear_pointer (&context, pa_context_unref);
  g_clear_pointer (&loop, pa_mainloop_free);
  return self.n_silent >= LINGER_SAMPLES;
}

/* Runs once for each cue, and finds that most were played along with an earlier one. */
static void
serve (gpointer cues, gpointer unused)
{
  if (g_async_queue_length (cues) > 0 && !play_until_silent (cues))
    while (g_async_queue_length (cues) > 0)
      g_free (g_async_queue_pop (cues));
}

void
recre_speaker_play (RecreSound sound, guint delay)
{
  static GAsyncQueue *cues;
  static GThreadPool *player;

  if (player == NULL)
    {
      cues = g_async_queue_new ();
      player = g_thread_pool_new (serve, NULL, 1, FALSE, NULL);
    }
  g_async_queue_push (cues, g_memdup2 (&(Cue){ sound, delay }, sizeof (Cue)));
  g_thread_pool_push (player, cues, NULL);
}

#else

void
recre_speaker_play (RecreSound sound, guint delay)
{
}

#endif
