/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-word-chips.h"

#include <glib/gi18n.h>

#define MOST_CHIPS 40

static void
add_chip (RecreWrapBox *box, const char *text, const char *css_class)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 30, NULL);

  gtk_widget_add_css_class (chip, "word-chip");
  gtk_widget_add_css_class (chip, css_class);
  recre_wrap_box_append (box, chip);
}

void
recre_word_chips_add (RecreWrapBox *box, const GPtrArray *words, const char *css_class)
{
  guint n_shown = MIN (words->len, MOST_CHIPS), n_left = words->len - n_shown;
  g_autofree char *rest =
      g_strdup_printf (ngettext ("and %u more word", "and %u more words", n_left), n_left);

  for (guint i = 0; i < n_shown; i++)
    add_chip (box, words->pdata[i], css_class);
  if (n_left > 0)
    add_chip (box, rest, "dim-label");
}
