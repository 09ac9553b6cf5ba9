/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-revision-dialog.h"

#include "config.h"
#include "games/hangman/recre-revision.h"
#include "games/hangman/ui/recre-word-chips.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreRevisionDialog
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkBox *boxes;
  GtkWidget *revise;
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (RecreRevisionDialog, recre_revision_dialog, ADW_TYPE_BIN)

static void
on_revise (RecreRevisionDialog *self)
{
  GtkWidget *view = self->view;

  recre_compat_close (GTK_WIDGET (self));
  gtk_widget_activate_action (view, "class.revise", NULL);
}

static void
recre_revision_dialog_class_init (RecreRevisionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/hangman/ui/recre-revision-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreRevisionDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, RecreRevisionDialog, boxes);
  gtk_widget_class_bind_template_child (widget_class, RecreRevisionDialog, revise);
  gtk_widget_class_bind_template_callback (widget_class, on_revise);
}

static void
recre_revision_dialog_init (RecreRevisionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The words that are due are only counted: to show them would be to give them away. */
static GtkWidget *
new_contents (const RecreRevision *revision, guint box)
{
  RecreWrapBox *chips = RECRE_WRAP_BOX (recre_wrap_box_new (6));
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  guint n_due = 0;

  for (guint i = 0; i < revision->words->len; i++)
    {
      const RecreRevisedWord *word = revision->words->pdata[i];

      if (word->standing.box == box && word->standing.due <= revision->today)
        n_due++;
      else if (word->standing.box == box)
        g_ptr_array_add (waiting, word->word);
    }

  g_autofree char *count =
      g_strdup_printf (ngettext ("%u word for today", "%u words for today", n_due), n_due);

  recre_word_chips_add (chips, &(GPtrArray){ (gpointer *) &count, n_due > 0 }, "due");
  recre_word_chips_add (chips, waiting, "waiting");
  g_object_set (chips, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  return GTK_WIDGET (chips);
}

static GtkWidget *
new_box (const RecreRevision *revision, guint box)
{
  guint days = recre_box_get_interval (box);
  g_autofree char *name = g_strdup_printf (_ ("Box %u"), box);
  g_autofree char *interval =
      g_strdup_printf (ngettext ("after %u day", "after %u days", days), days);
  g_autofree char *tint = g_strdup_printf ("box-%u", box);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *lid = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (lid), recre_label_new (name, "heading"));
  gtk_box_append (GTK_BOX (lid), recre_label_new (interval, "caption"));
  gtk_widget_add_css_class (lid, "lid");
  gtk_widget_add_css_class (lid, tint);
  gtk_box_append (GTK_BOX (row), lid);
  gtk_box_append (GTK_BOX (row), new_contents (revision, box));
  gtk_widget_add_css_class (row, "card");
  gtk_widget_add_css_class (row, "leitner-box");
  return row;
}

static char *
write_heading (const RecreRevision *revision)
{
  guint n_due = revision->due->len, n_days = recre_revision_count_days_left (revision);

  if (n_due > 0)
    return g_strdup_printf (ngettext ("%u word to revise today", "%u words to revise today", n_due),
                            n_due);
  if (n_days == 0)
    return g_strdup (_ ("Nothing to revise today"));
  if (n_days == 1)
    return g_strdup (_ ("Come back tomorrow"));
  return g_strdup_printf (ngettext ("Come back in %u day", "Come back in %u days", n_days), n_days);
}

void
recre_revision_dialog_present (RecreView *view)
{
  RecreRevisionDialog *self = g_object_new (RECRE_TYPE_REVISION_DIALOG, NULL);
  RecreContext *context = recre_view_get_context (view);
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  g_autoptr (RecreRevision) revision = recre_revision_load (recre_context_get_store (context), now);
  g_autofree char *heading = write_heading (revision);

  self->view = GTK_WIDGET (view);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->revise, revision->due->len > 0);
  for (guint box = 1; box <= RECRE_N_BOXES; box++)
    gtk_box_append (self->boxes, new_box (revision, box));
  recre_compat_present_dialog (self->view, _ ("Revision"), GTK_WIDGET (self), 520, 600);
  if (revision->due->len > 0)
    gtk_widget_grab_focus (self->revise);
}
