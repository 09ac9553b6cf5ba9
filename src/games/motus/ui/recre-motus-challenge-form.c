/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-challenge-form.h"

#include "config.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-motus-session.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreMotusChallengeForm
{
  AdwPreferencesPage parent_instance;

  GtkEditable *code;
  GtkLabel *code_answer;
  GtkEditable *word;
  GtkLabel *word_answer;
  AdwPreferencesGroup *terms;
  GtkSwitch *tv;
  AdwComboRow *difficulty;
  RecreView *view;
};

G_DEFINE_FINAL_TYPE (RecreMotusChallengeForm, recre_motus_challenge_form, ADW_TYPE_PREFERENCES_PAGE)

static void
answer (GtkEditable *entry, GtkLabel *label, const char *text, gboolean is_error)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), TRUE);
  recre_widget_set_class (label, "error", is_error);
  recre_widget_set_description (entry, text);
  recre_compat_announce (GTK_WIDGET (entry), text);
}

static void
play_code (RecreMotusChallengeForm *self)
{
  RecreView *view = self->view;
  g_autoptr (GError) error = NULL;

  if (!recre_motus_session_play_challenge (RECRE_MOTUS_SESSION (recre_view_get_session (view)),
                                           gtk_editable_get_text (self->code), &error))
    {
      answer (self->code, self->code_answer, error->message, TRUE);
      return;
    }
  recre_compat_close (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static RecreMotusRules
get_rules (const RecreMotusChallengeForm *self)
{
  static const RecreMotusRules difficulties[] = { RECRE_MOTUS_CLASSIC, RECRE_MOTUS_HARD,
                                                  RECRE_MOTUS_STRICT };

  return difficulties[adw_combo_row_get_selected (self->difficulty)]
         | (gtk_switch_get_active (self->tv) ? RECRE_MOTUS_TV : 0);
}

static void
make_code (RecreMotusChallengeForm *self)
{
  RecreLanguage language = recre_context_get_word_language (recre_view_get_context (self->view));
  g_autoptr (RecreRecord) record =
      recre_motus_new_record (gtk_editable_get_text (self->word), language, get_rules (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, &error);

  if (game == NULL)
    {
      answer (self->word, self->word_answer, error->message, TRUE);
      return;
    }

  g_autofree char *code = recre_challenge_encode (game);
  g_autofree char *text = g_strdup_printf (_ ("Message copied, with the code %s"), code);
  g_autofree char *invitation = recre_challenge_invite (game);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), invitation);
  answer (self->word, self->word_answer, text, FALSE);
}

static void
recre_motus_challenge_form_class_init (RecreMotusChallengeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/motus/ui/recre-motus-challenge-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMotusChallengeForm, code);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusChallengeForm, code_answer);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusChallengeForm, word);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusChallengeForm, word_answer);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusChallengeForm, terms);
  gtk_widget_class_bind_template_callback (widget_class, play_code);
  gtk_widget_class_bind_template_callback (widget_class, make_code);
}

static void
recre_motus_challenge_form_init (RecreMotusChallengeForm *self)
{
  const char *const difficulties[] = { _ ("Usual rules"), _ ("Hard mode"), _ ("Strict mode"),
                                       NULL };
  GtkWidget *tv = gtk_switch_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->tv = GTK_SWITCH (tv);
  recre_widget_set_label (tv, _ ("Give the first letter"));
  adw_action_row_set_activatable_widget (recre_rows_add (self->terms, _ ("Give the first letter"),
                                                         _ ("TV rules, for 6 to 9 letters"), tv),
                                         tv);
  self->difficulty = recre_rows_add_choice (self->terms, _ ("Difficulty"), difficulties, 0);
}

void
recre_motus_challenge_form_present (RecreView *view)
{
  RecreMotusChallengeForm *self = g_object_new (RECRE_TYPE_MOTUS_CHALLENGE_FORM, NULL);

  self->view = view;
  recre_compat_present_dialog (GTK_WIDGET (view),
                               recre_motus_mode_get_name (RECRE_MOTUS_MODE_CHALLENGE),
                               GTK_WIDGET (self), 460, 600);
  gtk_widget_grab_focus (GTK_WIDGET (self->code));
}
