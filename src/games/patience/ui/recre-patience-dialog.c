/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/ui/recre-patience-dialog.h"

#include "config.h"
#include "games/patience/recre-patience-deals.h"
#include "games/patience/recre-patience-session.h"
#include "ui/cards/recre-card-art.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-canvas.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 460
#define HEIGHT 470
#define DRAW_HEIGHT 130
#define PICTURE_HEIGHT 58

typedef struct
{
  const char *name;
  const char *action;
  guint count; /* of stars, or of cards */
  guint32 color;
} Choice;

static const Choice levels[] = {
  [RECRE_PATIENCE_EASY] = { NC_ ("deal", "Easy"), "deal.level(0)", 1, 0x2b8553 },
  [RECRE_PATIENCE_MEDIUM] = { NC_ ("deal", "Medium"), "deal.level(1)", 2, 0x2b62a3 },
  [RECRE_PATIENCE_HARD] = { NC_ ("deal", "Hard"), "deal.level(2)", 3, 0x9c3038 },
};

static const Choice draws[] = {
  { NC_ ("deal", "One by One"), "settings.draw::one-card", 1, 0x1f6b45 },
  { NC_ ("deal", "By Threes"), "settings.draw::three-cards", 3, 0x1f6b45 },
};

struct _RecrePatienceDialog
{
  AdwPreferencesPage parent_instance;

  RecreView *view;
  GtkWidget *draw_group;
  GtkBox *draw_box;
  GtkBox *level_box;
  AdwActionRow *daily;
  GtkEditable *number;
  GtkLabel *refusal;
};

G_DEFINE_FINAL_TYPE (RecrePatienceDialog, recre_patience_dialog, ADW_TYPE_PREFERENCES_PAGE)

static RecrePatienceSession *
get_session (RecreView *view)
{
  return RECRE_PATIENCE_SESSION (recre_view_get_session (view));
}

/* The dialog goes first, since the session may have a question to ask. */
static RecreView *
leave (RecrePatienceDialog *self)
{
  RecreView *view = self->view;

  recre_compat_close (GTK_WIDGET (self));
  return view;
}

static void
activate_level (GtkWidget *widget, const char *action, GVariant *level)
{
  RecrePatienceLevel chosen = g_variant_get_int32 (level);
  RecreView *view = leave (RECRE_PATIENCE_DIALOG (widget));
  g_autoptr (GError) error = NULL;

  recre_patience_session_play_level (get_session (view), chosen, &error);
  recre_view_report (view, error);
}

static void
play_daily (RecrePatienceDialog *self)
{
  RecreView *view = leave (self);
  g_autoptr (GError) error = NULL;

  recre_patience_session_play_daily (get_session (view), &error);
  recre_view_report (view, error);
}

static void
play_number (RecrePatienceDialog *self)
{
  g_autoptr (GError) error = NULL;
  guint number;

  if (!recre_patience_parse_number (gtk_editable_get_text (self->number), &number, &error))
    {
      gtk_label_set_text (self->refusal, error->message);
      gtk_widget_set_visible (GTK_WIDGET (self->refusal), TRUE);
      recre_compat_announce (GTK_WIDGET (self), error->message);
      return;
    }

  RecreView *view = leave (self);

  recre_patience_session_play_number (get_session (view), number, &error);
  recre_view_report (view, error);
}

static const Choice *
paint_ground (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  const Choice *choice = recre_canvas_get_subject (widget);

  recre_paint_rounded (cr, 0, 0, width, height, 8);
  recre_paint_fill (cr, choice->color);
  return choice;
}

static void
draw_stars (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  const Choice *choice = paint_ground (cr, widget, width, height);
  const guint n_corners = 10;

  recre_paint_fit (cr, width, height, 140, 80);
  for (guint star = 0; star < choice->count; star++)
    {
      double x = 70 + 42 * (star - (choice->count - 1) / 2.0);

      for (guint i = 0; i < n_corners; i++)
        {
          double angle = 2 * G_PI * i / n_corners, reach = i % 2 == 0 ? 20 : 9;

          cairo_line_to (cr, x + reach * sin (angle), 42 - reach * cos (angle));
        }
      recre_paint_fill (cr, 0xf6c453);
    }
}

static void
draw_waste (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  static const char *const codes[] = { "7H", "QS", "4D" };
  const Choice *choice = paint_ground (cr, widget, width, height);
  double left = 175 - 20 * (choice->count - 1);

  recre_paint_fit (cr, width, height, 350, 170);
  recre_card_art_draw_at (cr, widget, NULL, left - 60, 85, 0);
  for (guint i = 0; i < MIN (choice->count, G_N_ELEMENTS (codes)); i++)
    recre_card_art_draw_at (cr, widget, codes[i], left + 60 + 40 * i, 85, 0);
}

static GtkWidget *
new_choice (GType button_type, const Choice *choice, RecrePictureFunc draw)
{
  const char *name = g_dpgettext2 (NULL, "deal", choice->name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *picture = recre_canvas_new (draw, name);
  GtkWidget *button = g_object_new (button_type, "child", box, NULL);

  recre_canvas_set_subject (picture, choice);
  gtk_widget_set_size_request (picture, -1, PICTURE_HEIGHT);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), recre_label_new (name, NULL));
  gtk_widget_add_css_class (button, "deal-choice");
  recre_widget_set_label (button, name);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), choice->action);
  return button;
}

static void
recre_patience_dialog_class_init (RecrePatienceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "deal.level", "i", activate_level);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/patience/ui/recre-patience-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceDialog, draw_group);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceDialog, draw_box);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceDialog, level_box);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceDialog, daily);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceDialog, number);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceDialog, refusal);
  gtk_widget_class_bind_template_callback (widget_class, play_daily);
  gtk_widget_class_bind_template_callback (widget_class, play_number);
}

static void
recre_patience_dialog_init (RecrePatienceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_draws (RecrePatienceDialog *self, GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) draw = g_settings_create_action (settings, RECRE_PATIENCE_KEY_DRAW);

  g_action_map_add_action (G_ACTION_MAP (actions), draw);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  for (gsize i = 0; i < G_N_ELEMENTS (draws); i++)
    gtk_box_append (self->draw_box, new_choice (GTK_TYPE_TOGGLE_BUTTON, &draws[i], draw_waste));
  gtk_widget_set_visible (self->draw_group, TRUE);
}

static void
describe_daily (RecrePatienceDialog *self, RecrePatienceSession *session)
{
  g_autofree char *streak =
      recre_streak_describe (recre_session_get_streak (RECRE_SESSION (session)));
  g_autofree char *text =
      g_strjoin (" · ",
                 recre_patience_session_has_won_daily (session) ? _ ("You won!")
                                                                : _ ("The same cards for everyone"),
                 streak, NULL);

  adw_action_row_set_subtitle (self->daily, text);
}

void
recre_patience_dialog_present (RecreView *view)
{
  RecrePatienceDialog *self = g_object_new (RECRE_TYPE_PATIENCE_DIALOG, NULL);
  RecreSession *session = recre_view_get_session (view);
  GSettings *settings = recre_session_get_settings (session);
  gboolean has_stock = g_str_equal (recre_session_get_id (session), RECRE_REUSSITE_ID);
  GtkWidget *buttons[G_N_ELEMENTS (levels)];

  self->view = view;
  if (has_stock)
    offer_draws (self, settings);
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      buttons[i] = new_choice (GTK_TYPE_BUTTON, &levels[i], draw_stars);
      gtk_box_append (self->level_box, buttons[i]);
    }
  describe_daily (self, get_session (view));

  recre_compat_present_dialog (GTK_WIDGET (view), _ ("New Game"), GTK_WIDGET (self), WIDTH,
                               HEIGHT + (has_stock ? DRAW_HEIGHT : 0));
  gtk_widget_grab_focus (buttons[g_settings_get_enum (settings, RECRE_PATIENCE_KEY_LEVEL)]);
}
