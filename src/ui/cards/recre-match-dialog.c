/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-dialog.h"

#include "core/recre-text.h"
#include "session/recre-match-session.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 480
#define HEIGHT 660
#define LONGEST_NAME 24
#define ENTRY_CHARS 12

#define RECRE_TYPE_MATCH_DIALOG (recre_match_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreMatchDialog, recre_match_dialog, RECRE, MATCH_DIALOG, GtkBox)

struct _RecreMatchDialog
{
  GtkBox parent_instance;

  GtkWidget *parent;
  RecreMatchForm form;
  GSettings *draft;
  GtkSpinButton *n_seats;
  AdwComboRow *players[RECRE_MAX_SEATS];
  GtkEditable *names[RECRE_MAX_SEATS];
  GtkEditable *number;
};

G_DEFINE_FINAL_TYPE (RecreMatchDialog, recre_match_dialog, GTK_TYPE_BOX)

static guint
count_seats (RecreMatchDialog *self)
{
  return self->n_seats != NULL ? (guint) gtk_spin_button_get_value_as_int (self->n_seats)
                               : self->form.rules->max_seats;
}

static gboolean
is_person (RecreMatchDialog *self, guint seat)
{
  return adw_combo_row_get_selected (self->players[seat]) == RECRE_PLAYER_PERSON;
}

static AdwActionRow *
get_row (GtkEditable *entry)
{
  return ADW_ACTION_ROW (gtk_widget_get_ancestor (GTK_WIDGET (entry), ADW_TYPE_ACTION_ROW));
}

static void
show_seats (RecreMatchDialog *self)
{
  for (guint seat = 0; seat < self->form.rules->max_seats; seat++)
    {
      gboolean seated = seat < count_seats (self);

      gtk_widget_set_visible (GTK_WIDGET (self->players[seat]), seated);
      gtk_widget_set_visible (GTK_WIDGET (get_row (self->names[seat])),
                              seated && is_person (self, seat));
    }
}

static void
write_seats (RecreMatchDialog *self)
{
  g_autoptr (GVariantBuilder) seats = g_variant_builder_new (G_VARIANT_TYPE ("a(ss)"));

  for (guint seat = 0; seat < count_seats (self); seat++)
    {
      g_autofree char *name = recre_text_tidy_name (gtk_editable_get_text (self->names[seat]));

      g_variant_builder_add (
          seats, "(ss)", recre_player_get_token (adw_combo_row_get_selected (self->players[seat])),
          is_person (self, seat) ? name : "");
    }
  g_settings_set_value (self->draft, "seats", g_variant_builder_end (seats));
}

static void
refuse_number (RecreMatchDialog *self)
{
  gtk_entry_set_icon_from_icon_name (GTK_ENTRY (self->number), GTK_ENTRY_ICON_SECONDARY,
                                     "dialog-warning-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self->number), "error");
  gtk_widget_grab_focus (GTK_WIDGET (self->number));
  recre_compat_announce (GTK_WIDGET (self), adw_action_row_get_subtitle (get_row (self->number)));
}

static void
on_deal (RecreMatchDialog *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  g_autoptr (RecreMatchDialog) kept = g_object_ref (self);
  guint64 number = 0;

  if (*text != '\0' && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &number, NULL))
    {
      refuse_number (self);
      return;
    }

  if (self->n_seats != NULL)
    gtk_spin_button_update (self->n_seats);
  write_seats (self);
  g_settings_apply (self->draft);
  recre_compat_close (GTK_WIDGET (self));
  kept->form.deal (kept->parent, *text != '\0' ? &number : NULL);
}

static void
on_same_deal (RecreMatchDialog *self)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, self->form.last_number);

  gtk_editable_set_text (self->number, text);
}

/* AdwEntryRow leaks in libadwaita 1.2, and has no maximum length. */
static GtkEditable *
add_entry (RecreMatchDialog *self, AdwPreferencesGroup *group, const char *title, int max_length)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", max_length, "width-chars",
                                   ENTRY_CHARS, "max-width-chars", ENTRY_CHARS, NULL);

  recre_widget_set_label (entry, title);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_deal), self);
  gtk_widget_set_focusable (GTK_WIDGET (recre_rows_add (group, title, NULL, entry)), FALSE);
  return GTK_EDITABLE (entry);
}

static void
add_seat (RecreMatchDialog *self, AdwPreferencesGroup *group, guint index, const RecreSeat *seat)
{
  const char *const levels[] = { _ ("Person"), _ ("Easy computer"), _ ("Normal computer"),
                                 _ ("Strong computer"), NULL };
  const char *const kinds[] = { _ ("Person"), _ ("Computer"), NULL };
  g_autofree char *title = g_strdup_printf (_ ("Seat %u"), index + 1);
  g_autofree char *name_title = g_strdup_printf (_ ("Name of player %u"), index + 1);
  g_autofree char *name = recre_text_tidy_name (seat->name != NULL ? seat->name : "");

  self->players[index] =
      self->form.has_levels
          ? recre_rows_add_choice (group, title, levels, seat->player)
          : recre_rows_add_choice (group, title, kinds, seat->player != RECRE_PLAYER_PERSON);
  self->names[index] = add_entry (self, group, name_title, LONGEST_NAME);
  gtk_editable_set_text (self->names[index], name);
  g_signal_connect_swapped (self->players[index], "notify::selected", G_CALLBACK (show_seats),
                            self);
}

static void
add_seats (RecreMatchDialog *self, AdwPreferencesGroup *group)
{
  const RecreMatchClass *rules = self->form.rules;
  g_autoptr (GVariant) seats = g_settings_get_value (self->draft, "seats");
  RecreSetup setup = recre_setup_from_seats (seats, rules);

  if (rules->min_seats < rules->max_seats)
    {
      self->n_seats =
          GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (rules->min_seats, rules->max_seats, 1));
      gtk_spin_button_set_value (self->n_seats, setup.n_seats);
      recre_widget_set_label (self->n_seats, _ ("Number of players"));
      recre_rows_add (group, _ ("Number of players"), NULL, GTK_WIDGET (self->n_seats));
      g_signal_connect_swapped (self->n_seats, "value-changed", G_CALLBACK (show_seats), self);
    }
  for (guint seat = 0; seat < rules->max_seats; seat++)
    add_seat (self, group, seat, &setup.seats[seat]);
  show_seats (self);
}

static void
add_number (RecreMatchDialog *self, AdwPreferencesGroup *group)
{
  GtkWidget *again = gtk_button_new_with_label (_ ("Same Deal"));

  adw_preferences_group_set_description (
      group,
      _ ("With the same number and as many players, everyone gets the same cards. Leave it empty for any deal."));
  self->number = add_entry (self, group, _ ("Deal number"), 0);
  adw_action_row_set_subtitle (get_row (self->number), _ ("Up to 19 digits, and nothing else"));
  gtk_widget_set_valign (again, GTK_ALIGN_START);
  adw_preferences_group_set_header_suffix (group, again);
  g_signal_connect_swapped (again, "clicked", G_CALLBACK (on_same_deal), self);
}

static void
recre_match_dialog_finalize (GObject *object)
{
  g_object_unref (RECRE_MATCH_DIALOG (object)->draft);
  G_OBJECT_CLASS (recre_match_dialog_parent_class)->finalize (object);
}

static void
recre_match_dialog_class_init (RecreMatchDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_match_dialog_finalize;
}

static void
recre_match_dialog_init (RecreMatchDialog *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

/* Delay cannot be undone, so the draft is an object of its own. */
static GSettings *
new_draft (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  GSettings *draft = g_settings_new_full (schema, NULL, NULL);

  g_settings_delay (draft);
  return draft;
}

void
recre_match_dialog_present (GtkWidget *parent, const RecreMatchForm *form)
{
  RecreMatchDialog *self = g_object_new (RECRE_TYPE_MATCH_DIALOG, NULL);
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  GtkWidget *deal = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Deal"), "halign", GTK_ALIGN_CENTER,
                                  "margin-top", 10, "margin-bottom", 10, "css-classes",
                                  (const char *[]){ "pill", "suggested-action", NULL }, NULL);

  self->parent = parent;
  self->form = *form;
  self->draft = new_draft (form->settings);
  add_seats (self, recre_rows_add_group (page, _ ("Players")));
  form->add_options (recre_rows_add_group (page, _ ("House Rules")), self->draft);
  add_number (self, recre_rows_add_group (page, _ ("Numbered Deal")));

  g_signal_connect_swapped (deal, "clicked", G_CALLBACK (on_deal), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (page));
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (self), deal);
  recre_compat_present_dialog (parent, _ ("New Game"), GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (deal);
}
