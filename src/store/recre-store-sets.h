/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store.h"

/* The player's sets of strings, such as the words already drawn from a list. Callers choose the
 * names, and a set that was never used is empty. */

void recre_store_add_member (RecreStore *self, const char *set, const char *member);
void recre_store_remove_member (RecreStore *self, const char *set, const char *member);
void recre_store_clear_set (RecreStore *self, const char *set);

gboolean recre_store_has_member (RecreStore *self, const char *set, const char *member);

/* In strcmp () order, and never NULL. */
GStrv recre_store_list_members (RecreStore *self, const char *set);
