/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store-documents.h"

#include <adwaita.h>

/* The page that names every list. Its buttons activate the "lists." actions of the dialog. */
#define RECRE_TYPE_LISTS_OVERVIEW (recre_lists_overview_get_type ())
G_DECLARE_FINAL_TYPE (RecreListsOverview, recre_lists_overview, RECRE, LISTS_OVERVIEW, AdwBin)

RecreListsOverview *recre_lists_overview_new (RecreStore *store);

/* Reads the store again, and takes the focus. */
void recre_lists_overview_refresh (RecreListsOverview *self);

void recre_lists_overview_tell (RecreListsOverview *self, const char *text);

/* Deletes @list unless it has changed since it was read, and offers to bring it back. */
void recre_lists_overview_delete (RecreListsOverview *self, const RecreDocument *list);
