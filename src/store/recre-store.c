/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-store-private.h"

#include <glib/gi18n.h>

struct _RecreStore
{
  GObject parent_instance;

  char *player;
  RecreStore *opener; /* NULL in the store that opened the file, which alone has what follows */

  RecreWriter *writer;
  RecreSql *copy;
  RecreFault unread;
  gboolean is_in_batch;
  GSource *news;
  RecreWriterState told; /* what the signals have said so far */
};

/* The reference is weak because a transfer's thread may be the one that finalizes the store. */
typedef struct
{
  GSource source;
  GWeakRef store;
} NewsSource;

enum
{
  SIGNAL_NOTICE,
  SIGNAL_SAVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RecreStore, recre_store, G_TYPE_OBJECT)

static RecreStore *
get_opener (RecreStore *self)
{
  return self->opener != NULL ? self->opener : self;
}

static char *
word_recovery (const RecreRecovery *recovery, const char *folder)
{
  g_autofree char *aside = g_build_filename (folder, recovery->aside, NULL);
  g_autofree char *games = g_strdup_printf (
      ngettext ("%u finished game", "%u finished games", recovery->n_games), recovery->n_games);
  g_autofree char *lists = g_strdup_printf (
      ngettext ("%u word list", "%u word lists", recovery->n_documents), recovery->n_documents);
  GString *text = g_string_new (NULL);

  /* Translators: as in “12 finished games and 1 word list”. */
  g_string_printf (text, _ ("Your saved games were damaged. Récré recovered %s and %s."), games,
                   lists);
  g_string_append_c (text, ' ');
  if (recovery->is_whole)
    g_string_append (text, _ ("Nothing was lost."));
  else if (recovery->backup_date[0] != '\0')
    g_string_append_printf (
        text,
        _ ("What could not be read comes from the backup of %s, so later changes may be missing."),
        recovery->backup_date);
  else
    g_string_append (text, _ ("Some may be missing."));
  g_string_append (text, "\n\n");
  g_string_append_printf (text, _ ("The damaged file is kept in “%s”."), aside);
  return g_string_free (text, FALSE);
}

static char *
word_fault (RecreFault fault, const char *folder, RecreNotice *notice)
{
  switch (fault)
    {
    case RECRE_FAULT_NEWER:
      *notice = RECRE_NOTICE_NEWER;
      return g_strdup (_ (
          "Your saved games come from a newer version of Récré and have been left untouched. You can play, but nothing will be saved."));
    case RECRE_FAULT_DISK_FULL:
      *notice = RECRE_NOTICE_DISK_FULL;
      return g_strdup (_ (
          "The disk is full. You can keep playing: free some space before you quit, and your games will be saved."));
    case RECRE_FAULT_READ_ONLY:
      *notice = RECRE_NOTICE_READ_ONLY;
      return g_strdup_printf (
          _ ("The folder “%s” is read-only. You can play, but nothing will be saved."), folder);
    default:
      *notice = RECRE_NOTICE_UNWRITABLE;
      return g_strdup_printf (
          _ ("Récré cannot write to “%s”. You can keep playing, but your games may not be saved."),
          folder);
    }
}

static void
tell_news (RecreStore *self)
{
  g_autofree char *folder = g_filename_display_name (recre_writer_get_folder (self->writer));
  RecreWriterState before = self->told;
  RecreWriterState now = recre_writer_get_state (self->writer);

  self->told = now;
  if (now.n_recoveries > before.n_recoveries)
    {
      g_autofree char *message = word_recovery (&now.recovery, folder);

      g_signal_emit (self, signals[SIGNAL_NOTICE], 0, RECRE_NOTICE_DAMAGED, message);
    }
  if (now.n_faults > before.n_faults && now.fault != RECRE_FAULT_NONE
      && now.fault != RECRE_FAULT_BUSY)
    {
      RecreNotice notice;
      g_autofree char *message = word_fault (now.fault, folder, &notice);

      g_signal_emit (self, signals[SIGNAL_NOTICE], 0, notice, message);
    }
  if (now.n_confirmed > before.n_confirmed && now.n_confirmed == now.n_changes)
    g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

static gboolean
dispatch_news (GSource *source, GSourceFunc callback, gpointer data)
{
  g_autoptr (RecreStore) self = g_weak_ref_get (&((NewsSource *) source)->store);

  g_source_set_ready_time (source, -1);
  if (self != NULL)
    tell_news (self);
  return G_SOURCE_CONTINUE;
}

static void
finalize_news (GSource *source)
{
  g_weak_ref_clear (&((NewsSource *) source)->store);
}

static void
recre_store_finalize (GObject *object)
{
  RecreStore *self = RECRE_STORE (object);

  g_clear_pointer (&self->copy, recre_sql_close);
  g_clear_pointer (&self->writer, recre_writer_free);
  if (self->news != NULL)
    g_source_destroy (self->news);
  g_clear_pointer (&self->news, g_source_unref);
  g_clear_object (&self->opener);
  g_free (self->player);

  G_OBJECT_CLASS (recre_store_parent_class)->finalize (object);
}

static void
recre_store_class_init (RecreStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_store_finalize;

  signals[SIGNAL_NOTICE] = g_signal_new ("notice", RECRE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
  signals[SIGNAL_SAVED] = g_signal_new ("saved", RECRE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
}

static void
recre_store_init (RecreStore *self)
{
}

RecreStore *
recre_store_open (const char *folder)
{
  static GSourceFuncs news_functions = { .dispatch = dispatch_news, .finalize = finalize_news };
  RecreStore *self = g_object_new (RECRE_TYPE_STORE, NULL);

  self->player = g_strdup (RECRE_FIRST_PLAYER);
  self->news = g_source_new (&news_functions, sizeof (NewsSource));
  g_weak_ref_init (&((NewsSource *) self->news)->store, self);
  g_source_attach (self->news, g_main_context_get_thread_default ());
  self->writer = recre_writer_new (folder, self->news, &self->copy, &self->unread);
  return self;
}

static void
relay_notice (RecreStore *self, RecreNotice notice, const char *message)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, notice, message);
}

static void
relay_saved (RecreStore *self)
{
  g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

RecreStore *
recre_store_new_for_player (RecreStore *self, const char *id)
{
  RecreStore *other = g_object_new (RECRE_TYPE_STORE, NULL);

  other->player = g_strdup (id);
  other->opener = g_object_ref (get_opener (self));
  g_signal_connect_object (other->opener, "notice", G_CALLBACK (relay_notice), other,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (other->opener, "saved", G_CALLBACK (relay_saved), other,
                           G_CONNECT_SWAPPED);
  return other;
}

const char *
recre_store_get_player (RecreStore *self)
{
  return self->player;
}

guint64
recre_store_count_confirmed (RecreStore *self)
{
  return recre_writer_get_state (get_opener (self)->writer).n_confirmed;
}

gboolean
recre_store_flush (RecreStore *self)
{
  return recre_store_flush_within (self, G_TIME_SPAN_DAY);
}

gboolean
recre_store_flush_within (RecreStore *self, GTimeSpan patience)
{
  return recre_writer_flush (get_opener (self)->writer, g_get_monotonic_time () + patience);
}

RecreWriter *
recre_store_get_writer (RecreStore *self)
{
  return get_opener (self)->writer;
}

static void
end_transaction (RecreStore *self)
{
  if (!self->is_in_batch && recre_sql_roll_back (self->copy) == RECRE_FAULT_DAMAGED)
    recre_writer_suspect_damage (self->writer);
}

void
recre_store_begin_batch (RecreStore *self)
{
  RecreStore *opener = get_opener (self);

  recre_sql_run_script (opener->copy, "BEGIN");
  opener->is_in_batch = TRUE;
}

void
recre_store_end_batch (RecreStore *self)
{
  RecreStore *opener = get_opener (self);

  opener->is_in_batch = FALSE;
  recre_sql_run_script (opener->copy, "COMMIT");
  end_transaction (opener);
}

gboolean
recre_store_push (RecreStore *self, RecreChange *change)
{
  RecreStore *opener = get_opener (self);
  gboolean added = recre_change_apply (change, opener->copy);

  end_transaction (opener);
  recre_writer_push (opener->writer, change);
  return added;
}

RecreReading
recre_store_read (RecreStore *self)
{
  RecreStore *opener = get_opener (self);
  RecreSql *renewed = recre_writer_renew_copy (opener->writer);

  if (renewed != NULL)
    {
      recre_sql_close (opener->copy);
      opener->copy = renewed;
      opener->unread = RECRE_FAULT_NONE;
    }
  return (RecreReading){ opener, opener->copy, self->player, opener->unread };
}

void
recre_reading_end (RecreReading *reading)
{
  end_transaction (reading->store);
}
