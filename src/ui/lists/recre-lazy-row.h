/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a row of a RecreLazyList shows. Its bin activates "lazy-list.remove" with its position. */
#define RECRE_TYPE_LAZY_ROW (recre_lazy_row_get_type ())
G_DECLARE_FINAL_TYPE (RecreLazyRow, recre_lazy_row, RECRE, LAZY_ROW, GtkBox)

/* Fills the row that is the child of @item. */
void recre_lazy_row_show (GtkListItem *item, const char *title, const char *detail,
                          const char *remark, gboolean has_bin);
