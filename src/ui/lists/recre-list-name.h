/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The entry of a list's name. Escape brings back the name that was last set. */
#define RECRE_TYPE_LIST_NAME (recre_list_name_get_type ())
G_DECLARE_FINAL_TYPE (RecreListName, recre_list_name, RECRE, LIST_NAME, GtkEntry)

void recre_list_name_set (RecreListName *self, const char *name);

/* Whether the player has typed another name since. */
gboolean recre_list_name_is_edited (RecreListName *self);

/* The tidy name, which is never empty. */
char *recre_list_name_dup (RecreListName *self);
