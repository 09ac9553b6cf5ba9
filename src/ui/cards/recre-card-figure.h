/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Cards on a patch of cloth, over @caption, which may be NULL. @cards is a constant such as
 * "5C > 8H8S ??": codes end to end overlap like a hand, a space parts two groups, "??" is a card
 * face down and ">" an arrow. */
GtkWidget *recre_card_figure_new (const char *cards, const char *caption);
