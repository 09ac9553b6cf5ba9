/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-dialog.h"

#include "config.h"
#include "core/recre-text.h"
#include "session/recre-match-session.h"
#include "ui/cards/recre-match-facts.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-seat-row.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 480
#define HEIGHT 660

#define RECRE_TYPE_MATCH_DIALOG (recre_match_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecreMatchDialog, recre_match_dialog, RECRE, MATCH_DIALOG, GtkBox)

struct _RecreMatchDialog
{
  GtkBox parent_instance;

  RecreView *view;
  const RecreMatchClass *rules;
  GSettings *draft;

  AdwPreferencesGroup *seats_group;
  GtkWidget *n_seats_row;
  GtkSpinButton *n_seats;
  RecreSeatRow *seats[RECRE_MAX_SEATS];
  AdwPreferencesGroup *rules_group;
  AdwActionRow *number_row;
  GtkEditable *number;
  GtkWidget *deal;
};

G_DEFINE_FINAL_TYPE (RecreMatchDialog, recre_match_dialog, GTK_TYPE_BOX)

static guint
count_seats (RecreMatchDialog *self)
{
  return gtk_spin_button_get_value_as_int (self->n_seats);
}

static RecreRoster *
get_roster (RecreMatchDialog *self)
{
  return recre_context_get_roster (recre_view_get_context (self->view));
}

static void
show_seats (RecreMatchDialog *self)
{
  for (guint seat = 0; seat < self->rules->max_seats; seat++)
    gtk_widget_set_visible (GTK_WIDGET (self->seats[seat]), seat < count_seats (self));
}

/* Someone who plays alone has chosen no players, not even for the day when there are some. */
static void
write_seats (RecreMatchDialog *self)
{
  g_autoptr (GVariantBuilder) seats = g_variant_builder_new (G_VARIANT_TYPE ("a(ss)"));
  const char *players[RECRE_MAX_SEATS + 1] = { NULL };

  for (guint seat = 0; seat < count_seats (self); seat++)
    {
      g_autofree char *guest = recre_seat_row_dup_guest (self->seats[seat]);
      const RecreProfile *player = recre_seat_row_get_profile (self->seats[seat]);

      g_variant_builder_add (
          seats, "(ss)", recre_player_get_token (recre_seat_row_get_computer (self->seats[seat])),
          guest);
      players[seat] = player != NULL ? player->id : "";
    }
  g_settings_set_value (self->draft, "seats", g_variant_builder_end (seats));
  g_settings_set_strv (self->draft, RECRE_KEY_SEAT_PLAYERS,
                       recre_roster_list (get_roster (self))->len > 1 ? players : NULL);
}

static void
refuse_number (RecreMatchDialog *self)
{
  gtk_entry_set_icon_from_icon_name (GTK_ENTRY (self->number), GTK_ENTRY_ICON_SECONDARY,
                                     "dialog-warning-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self->number), "error");
  gtk_widget_grab_focus (GTK_WIDGET (self->number));
  recre_compat_announce (GTK_WIDGET (self), adw_action_row_get_subtitle (self->number_row));
}

static void
on_deal (RecreMatchDialog *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  g_autoptr (GError) error = NULL;
  RecreView *view = self->view; /* the dialog may be freed as it closes */
  guint64 number = 0;

  if (*text != '\0' && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &number, NULL))
    {
      refuse_number (self);
      return;
    }

  gtk_spin_button_update (self->n_seats);
  write_seats (self);
  g_settings_apply (self->draft);
  recre_compat_close (GTK_WIDGET (self));
  recre_match_session_play_number (RECRE_MATCH_SESSION (recre_view_get_session (view)),
                                   *text != '\0' ? &number : NULL, &error);
  recre_view_report (view, error);
}

static void
on_same_deal (RecreMatchDialog *self)
{
  const RecreSetup *setup = recre_match_get_setup (RECRE_MATCH (recre_view_get_game (self->view)));
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, setup->number);

  gtk_editable_set_text (self->number, text);
}

static void
add_seat (RecreMatchDialog *self, guint index, const RecreSeat *seat)
{
  const char *const levels[] = { _ ("Easy computer"), _ ("Normal computer"), _ ("Strong computer"),
                                 NULL };
  const char *const no_level[] = { _ ("Computer"), NULL };
  gboolean luck_alone = self->rules->luck_alone;
  g_autofree char *title = g_strdup_printf (_ ("Seat %u"), index + 1);
  g_autofree char *guest =
      recre_text_tidy_name (seat->name != NULL && seat->profile == NULL ? seat->name : "");
  RecreSeatRow *row = recre_seat_row_add (self->seats_group, get_roster (self), index, title,
                                          luck_alone ? no_level : levels);

  self->seats[index] = row;
  recre_seat_row_set_computer (row,
                               luck_alone ? seat->player != RECRE_PLAYER_PERSON : seat->player);
  recre_seat_row_set_player (row, seat->profile);
  gtk_editable_set_text (recre_seat_row_get_entry (row), guest);
  g_signal_connect_swapped (recre_seat_row_get_entry (row), "activate", G_CALLBACK (on_deal), self);
  for (guint other = 0; other < index; other++)
    recre_seat_row_keep_apart (row, self->seats[other]);
}

static void
add_seats (RecreMatchDialog *self)
{
  const RecreMatchClass *rules = self->rules;
  g_autoptr (GVariant) seats = g_settings_get_value (self->draft, "seats");
  RecreSetup setup = recre_setup_from_seats (seats, rules);

  recre_setup_seat_players (&setup, self->draft, get_roster (self));
  for (guint seat = 0; seat < rules->max_seats; seat++)
    add_seat (self, seat, &setup.seats[seat]);
  gtk_spin_button_set_range (self->n_seats, rules->min_seats, rules->max_seats);
  gtk_spin_button_set_value (self->n_seats, setup.n_seats);
  gtk_widget_set_visible (self->n_seats_row, rules->min_seats < rules->max_seats);
  show_seats (self);
}

static void
add_house_rule (RecreMatchDialog *self, const RecreHouseRule *rule)
{
  const char *title = recre_match_name_rule (rule);
  const char *setting = recre_house_rule_get_setting (rule);
  const char *labels[RECRE_HOUSE_RULE_MAX_CHOICES + 1] = { NULL };

  for (guint i = 0; rule->choices[i].title != NULL; i++)
    labels[i] = _ (rule->choices[i].title);
  if (recre_house_rule_is_switch (rule))
    recre_rows_add_switch (self->rules_group, title, _ (rule->subtitle), self->draft, setting);
  else
    recre_rows_add_enum (self->rules_group, title, labels, self->draft, setting);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_match_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/cards/recre-match-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, seats_group);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, n_seats_row);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, n_seats);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, number_row);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, number);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchDialog, deal);
  gtk_widget_class_bind_template_callback (widget_class, show_seats);
  gtk_widget_class_bind_template_callback (widget_class, on_deal);
  gtk_widget_class_bind_template_callback (widget_class, on_same_deal);
}

static void
recre_match_dialog_init (RecreMatchDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Delay cannot be undone, so the draft is an object of its own. */
static GSettings *
new_draft (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GObject) backend = NULL;

  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);

  GSettings *draft = g_settings_new_full (schema, (GSettingsBackend *) backend, NULL);

  g_settings_delay (draft);
  return draft;
}

void
recre_match_dialog_present (RecreView *view)
{
  RecreMatchDialog *self = g_object_new (RECRE_TYPE_MATCH_DIALOG, NULL);

  self->view = view;
  self->rules = RECRE_MATCH_GET_CLASS (recre_view_get_game (view));
  self->draft = new_draft (recre_session_get_settings (recre_view_get_session (view)));
  add_seats (self);
  for (const RecreHouseRule *rule = self->rules->house_rules; rule->key != NULL; rule++)
    add_house_rule (self, rule);
  recre_compat_present_dialog (GTK_WIDGET (view), _ ("New Game"), GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (self->deal);
}
