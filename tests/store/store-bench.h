/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "../recre-test-folder.h"
#include "store/recre-statistics.h"
#include "store/recre-store-documents.h"
#include "store/recre-store-sets.h"
#include "store/recre-store-transfer.h"

/* A store in a folder of its own, and the notices that it has emitted. */
typedef struct
{
  char *root;
  char *folder;
  char *database;
  RecreStore *store;
  guint notices[RECRE_N_NOTICES];
  char *last_notice;
  RecreTransferReport *report; /* of the last transfer, or NULL if it failed */
} Bench;

extern RecreGroup free_group;
extern RecreGroup daily_group;

/* The folder does not exist until the store is opened. */
Bench *bench_new_closed (void);
Bench *bench_new (void);
void bench_free (Bench *self);

void bench_close (Bench *self);
void bench_reopen (Bench *self);

/* Runs the main context, then counts the notices of every kind. */
guint bench_count_notices (Bench *self);

GDateTime *noon_of (const char *date);

/* A Motus game whose word is "salon", begun on @date. */
RecreRecord *new_record (const char *date, const char *daily_date);

/* Adds moves that lead to @outcome, and saves the game with their number as its score. */
void bench_play (Bench *self, RecreRecord *record, RecreOutcome outcome);
void bench_play_new (Bench *self, const char *date, const char *daily_date, RecreOutcome outcome);

RecreStatistics *bench_statistics (Bench *self, const RecreGroup *group, const char *today);
guint bench_count_played (Bench *self);

gboolean bench_export_to (Bench *self, const char *path, GError **error);
char *bench_export (Bench *self);

/* A negative @length stands for the whole string. */
const RecreTransferReport *bench_import (Bench *self, const char *text, gssize length,
                                         GError **error);
const RecreTransferReport *bench_import_from (Bench *self, const char *path, GError **error);

/* Both take @loaded. */
void assert_loaded (RecreRecord *loaded, const RecreRecord *expected);
void assert_members (GStrv loaded, const char *expected);

/* Runs SQL on a connection of its own, and returns the first value of the last row. */
char *run_sql (const char *path, const char *script);
GBytes *read_bytes (const char *path);
void write_bytes (const char *path, GBytes *bytes);

/* A limit on the size of files holds for root too. It would also hit the test's own output, so
 * assertions wait until it is lifted. */
void set_disk_full (gboolean full);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Bench, bench_free)
