/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-turn-dialog.h"

#include "config.h"
#include "games/hangman/recre-results.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-face.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

#define FACE_SIZE 52

struct _RecreTurnDialog
{
  AdwBin parent_instance;

  RecreWrapBox *pupils;
  GtkWidget *invitation;
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (RecreTurnDialog, recre_turn_dialog, ADW_TYPE_BIN)

static void
activate_choose (GtkWidget *widget, const char *action, GVariant *player)
{
  GtkWidget *view = RECRE_TURN_DIALOG (widget)->view;
  g_autoptr (GVariant) kept = g_variant_ref (player);

  recre_compat_close (widget);
  gtk_widget_activate_action_variant (view, "class.hand-to", kept);
}

static void
activate_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *view = RECRE_TURN_DIALOG (widget)->view;

  recre_compat_close (widget);
  gtk_widget_activate_action (view, "win.players", NULL);
}

static void
recre_turn_dialog_class_init (RecreTurnDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_install_action (widget_class, "turn.choose", "s", activate_choose);
  gtk_widget_class_install_action (widget_class, "turn.add", NULL, activate_add);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-turn-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTurnDialog, pupils);
  gtk_widget_class_bind_template_child (widget_class, RecreTurnDialog, invitation);
}

static void
recre_turn_dialog_init (RecreTurnDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_turn (const RecreResults *results, const char *player)
{
  for (guint i = 0; results != NULL && i < results->pupils->len; i++)
    {
      const RecrePupilResult *pupil = results->pupils->pdata[i];

      if (g_str_equal (pupil->player, player))
        return g_strdup_printf ("✓ %u / %u", pupil->n_found, pupil->n_played);
    }
  return g_strdup (_ ("Not yet"));
}

static GtkWidget *
new_choice (const RecreProfile *profile, const RecreResults *results)
{
  g_autofree char *turn = describe_turn (results, profile->id);
  g_autofree char *label = g_strjoin (", ", recre_profile_get_label (profile), turn, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  GtkWidget *face = recre_face_new (profile->face, FACE_SIZE);

  gtk_widget_set_halign (face, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), face);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", recre_profile_get_label (profile),
                                "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                                "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), recre_label_new (turn, "caption"));
  gtk_widget_add_css_class (button, "pupil-choice");
  gtk_widget_set_tooltip_text (button, recre_profile_get_label (profile));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", profile->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "turn.choose");
  recre_widget_set_label (button, label);
  return button;
}

/* The class is shown from the next player on, who is thus always in sight. */
void
recre_turn_dialog_present (RecreView *view, const char *list)
{
  RecreTurnDialog *self = g_object_new (RECRE_TYPE_TURN_DIALOG, NULL);
  RecreRoster *roster = recre_context_get_roster (recre_view_get_context (view));
  const GPtrArray *profiles = recre_roster_list (roster);
  g_autoptr (RecreResults) results = recre_results_load (recre_view_get_context (view), list);
  guint next = 0;

  self->view = GTK_WIDGET (view);
  g_ptr_array_find ((GPtrArray *) profiles, recre_roster_get_next (roster), &next);
  for (guint i = 0; i < profiles->len; i++)
    recre_wrap_box_append (self->pupils,
                           new_choice (profiles->pdata[(next + i) % profiles->len], results));

  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->pupils));

  gtk_widget_add_css_class (first, "suggested-action");
  gtk_widget_set_visible (self->invitation, profiles->len == 1);
  recre_compat_present_dialog (self->view, _ ("Whose Turn Is It?"), GTK_WIDGET (self), 720,
                               profiles->len > 12 ? 640 : 400);
  gtk_widget_grab_focus (first);
}
