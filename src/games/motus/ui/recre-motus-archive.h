/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The calendar of past words of the day. */
#define RECRE_TYPE_MOTUS_ARCHIVE (recre_motus_archive_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusArchive, recre_motus_archive, RECRE, MOTUS_ARCHIVE,
                      AdwPreferencesPage)

void recre_motus_archive_present (RecreView *view);
