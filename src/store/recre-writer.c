/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-writer.h"

#define OPENING_PATIENCE_MS 250
#define RETRY_DELAY (2 * G_TIME_SPAN_SECOND)

struct RecreWriter
{
  GSource *news;
  GThread *thread;
  char *backup_date; /* of the thread's last attempt */

  GMutex disk_lock; /* taken before the other */
  RecreDatabase database;

  GMutex lock; /* for all that follows, and never held while the disk works */
  GCond changed;
  GPtrArray *pending;
  guint n_in_flight; /* the first pending changes, which are being written */
  guint64 n_requests;
  guint64 n_served;
  gboolean is_suspect;
  gboolean is_stopping;
  RecreWriterState state;
};

/* Needs both locks. Another process's lock passes, and is no news. */
static void
report (RecreWriter *self, RecreFault fault)
{
  if (fault != RECRE_FAULT_NONE && fault != RECRE_FAULT_BUSY && fault != self->state.fault)
    self->state.n_faults++;
  self->state.fault = fault;
  if (self->state.n_recoveries != self->database.n_recoveries)
    self->state.recovery = self->database.recovery;
  self->state.n_recoveries = self->database.n_recoveries;
  g_source_set_ready_time (self->news, 0);
}

/* Needs the lock. */
static void
request_attempt (RecreWriter *self)
{
  self->n_requests++;
  g_cond_broadcast (&self->changed);
}

/* Sleeps until there is something to do, and returns FALSE when it is time to stop. */
static gboolean
wait_for_request (RecreWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gint64 retry_time = g_get_monotonic_time () + RETRY_DELAY;

  while (self->n_served == self->n_requests && !self->is_stopping)
    if (self->state.fault == RECRE_FAULT_BUSY
        || (self->pending->len > 0 && self->state.fault != RECRE_FAULT_NEWER))
      self->n_requests += !g_cond_wait_until (&self->changed, &self->lock, retry_time);
    else
      g_cond_wait (&self->changed, &self->lock);
  return self->n_served < self->n_requests;
}

static RecreFault
attempt (RecreWriter *self)
{
  g_autoptr (GMutexLocker) disk_locker = g_mutex_locker_new (&self->disk_lock);
  g_autoptr (GPtrArray) batch = g_ptr_array_new ();

  g_mutex_lock (&self->lock);
  RecreWriterState before = self->state;
  guint64 n_requests = self->n_requests;
  gboolean is_suspect = self->is_suspect;
  self->is_suspect = FALSE;
  g_ptr_array_extend (batch, self->pending, NULL, NULL);
  self->n_in_flight = batch->len;
  g_mutex_unlock (&self->lock);

  RecreFault fault = is_suspect ? recre_database_check (&self->database) : before.fault;

  if (batch->len > 0)
    fault = recre_database_write (&self->database, batch);
  else if (fault == RECRE_FAULT_BUSY)
    fault = recre_database_open (&self->database, OPENING_PATIENCE_MS);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (fault == RECRE_FAULT_NONE)
    {
      g_ptr_array_remove_range (self->pending, 0, batch->len);
      self->state.n_confirmed = before.n_changes;
    }
  self->n_in_flight = 0;
  self->n_served = n_requests;
  report (self, fault);
  g_cond_broadcast (&self->changed);
  return fault;
}

static void
back_up_daily (RecreWriter *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");

  if (g_strcmp0 (today, self->backup_date) == 0)
    return;

  g_free (self->backup_date);
  self->backup_date = g_steal_pointer (&today);
  if (recre_database_back_up (&self->database, self->backup_date) == RECRE_FAULT_DAMAGED)
    recre_writer_suspect_damage (self);
}

static gpointer
run (gpointer self)
{
  while (wait_for_request (self))
    if (attempt (self) == RECRE_FAULT_NONE)
      back_up_daily (self);
  return NULL;
}

RecreWriter *
recre_writer_new (const char *folder, GSource *news, RecreSql **copy, RecreFault *unread)
{
  RecreWriter *self = g_new0 (RecreWriter, 1);

  self->news = g_source_ref (news);
  self->pending = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_change_free);
  g_mutex_init (&self->disk_lock);
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  recre_database_init (&self->database, folder);
  report (self, recre_database_open (&self->database, OPENING_PATIENCE_MS));

  *unread = RECRE_FAULT_NONE;
  *copy = self->state.fault == RECRE_FAULT_NONE ? recre_database_copy (&self->database) : NULL;
  if (*copy == NULL)
    *copy = recre_database_copy_frozen (&self->database, unread);

  self->n_requests = 1; /* for the backup */
  self->thread = g_thread_new ("recre-writer", run, self);
  return self;
}

void
recre_writer_free (RecreWriter *self)
{
  g_mutex_lock (&self->lock);
  self->is_stopping = TRUE;
  self->n_requests += self->pending->len > 0;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->lock);
  g_thread_join (self->thread);

  recre_database_clear (&self->database);
  g_mutex_clear (&self->disk_lock);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->changed);
  g_ptr_array_unref (self->pending);
  g_source_unref (self->news);
  g_free (self->backup_date);
  g_free (self);
}

const char *
recre_writer_get_folder (const RecreWriter *self)
{
  return self->database.folder;
}

RecreWriterState
recre_writer_get_state (RecreWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->state;
}

/* Keeps the queue short through a long game that cannot be written. */
static void
drop_superseded (RecreWriter *self, const RecreChange *change)
{
  if (change->key == NULL || self->pending->len <= self->n_in_flight)
    return;

  const RecreChange *last = self->pending->pdata[self->pending->len - 1];

  if (g_strcmp0 (last->key, change->key) == 0)
    g_ptr_array_remove_index (self->pending, self->pending->len - 1);
}

void
recre_writer_push (RecreWriter *self, RecreChange *change)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  drop_superseded (self, change);
  g_ptr_array_add (self->pending, change);
  self->state.n_changes++;
  request_attempt (self);
}

void
recre_writer_suspect_damage (RecreWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->is_suspect = TRUE;
  request_attempt (self);
}

gboolean
recre_writer_flush (RecreWriter *self, gint64 deadline)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint64 n_changes = self->state.n_changes;
  guint64 request = self->n_requests + 1;

  if (self->state.n_confirmed < n_changes)
    request_attempt (self);
  while (self->state.n_confirmed < n_changes && self->n_served < request)
    if (!g_cond_wait_until (&self->changed, &self->lock, deadline))
      break;
  return self->state.n_confirmed >= n_changes;
}

RecreSql *
recre_writer_renew_copy (RecreWriter *self)
{
  RecreWriterState state = recre_writer_get_state (self);

  if (state.n_confirmed < state.n_changes || state.fault != RECRE_FAULT_NONE)
    return NULL;

  /* With nothing to write, the thread holds this lock for long only to mend the file. */
  g_autoptr (GMutexLocker) disk_locker = g_mutex_locker_new (&self->disk_lock);

  if (recre_database_open (&self->database, 0) != RECRE_FAULT_NONE)
    return NULL;
  if (self->database.n_recoveries != state.n_recoveries)
    recre_writer_suspect_damage (self); /* so that the thread tells of it */
  return recre_database_copy (&self->database);
}
