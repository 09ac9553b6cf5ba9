/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/recre-compat.h"

/* A timer may still hold a dialog when its window goes, as at quitting. Warnings are fatal. */
static void
test_outliving (gconstpointer closes_first)
{
  GtkWidget *page = adw_bin_new ();
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "content", page, NULL);
  GtkWidget *content = gtk_button_new ();

  gtk_window_present (window);

  g_autoptr (GtkWidget) dialog =
      g_object_ref (recre_compat_present_dialog (page, "Title", content, 200, 200));

  while (!gtk_widget_get_mapped (content))
    g_main_context_iteration (NULL, TRUE);
  if (closes_first != NULL)
    recre_compat_close (content);
  gtk_window_destroy (window);
  g_assert_false (gtk_widget_get_realized (dialog));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  recre_compat_init ();
  g_test_add_data_func ("/dialogs/outlives-its-window", NULL, test_outliving);
  g_test_add_data_func ("/dialogs/closed-then-outlives-its-window", "", test_outliving);
  return g_test_run ();
}
