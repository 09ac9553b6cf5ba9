/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-change.h"

/* The copies of a database that are kept in "backups", inside its @folder. Dates are YYYY-MM-DD. */

#define RECRE_N_BACKUPS 5

/* The date of the last backup that was made, whatever the clock said, or NULL. */
char *recre_backups_dup_last_date (const char *folder);

/* Copies @database, and drops the oldest backups. A copy that turns out to be damaged is not kept.
 */
RecreFault recre_backups_add (const char *folder, RecreSql *database, const char *date);

/* Runs those of @migrations that @database lacks, but only once it has been backed up. */
RecreFault recre_backups_migrate (const char *folder, RecreSql *database,
                                  const char *const *migrations);

/* The last backup that is sound, in the present format, or NULL. */
RecreSql *recre_backups_load (const char *folder, char **date);

/* Makes @change, which erases a player, to every backup. A backup that cannot take it is removed,
 * as is a damaged database that was set aside and that knew the player. */
void recre_backups_erase (const char *folder, const RecreChange *change);
