/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-view.h"

#include "config.h"
#include "games/belote/ui/recre-belote-board.h"
#include "games/belote/ui/recre-belote-count-view.h"
#include "games/belote/ui/recre-belote-narration.h"
#include "games/belote/ui/recre-belote-review-dialog.h"
#include "games/belote/ui/recre-belote-sign.h"
#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-suit-token.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-canvas.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

/* The count covers the eighth trick, which is first left in sight for this long. */
#define COUNT_DELAY_MILLISECONDS 2000

#define NAME_CHARS 8

struct _RecreBeloteView
{
  RecreMatchView parent_instance;

  /* One of these three may lie on the table. */
  GtkWidget *taking;
  GtkWidget *last_trick;
  RecreBeloteCountView *count;

  AdwBin *turned;
  GtkLabel *round;
  GtkLabel *question;
  GtkBox *answers;
  GtkWidget *suits[RECRE_N_SUITS];
  GtkLabel *winner;
  AdwBin *trumps;
  GtkLabel *contract;
  AdwBin *last_cards;

  gboolean shows_last_trick;
  guint count_delay;
};

G_DEFINE_FINAL_TYPE (RecreBeloteView, recre_belote_view, RECRE_TYPE_MATCH_VIEW)

static RecreBelote *
get_belote (gpointer self)
{
  return RECRE_BELOTE (recre_view_get_game (self));
}

static const RecreBeloteTable *
get_table (gpointer self)
{
  return recre_belote_get_table (get_belote (self));
}

static void
draw_card (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  recre_paint_fit (cr, width, height, RECRE_CARD_WIDTH + 2, RECRE_CARD_HEIGHT + 2);
  cairo_translate (cr, 1, 1);
  recre_card_art_draw_face (cr, widget, GPOINTER_TO_UINT (recre_canvas_get_subject (widget)));
}

static GtkWidget *
new_card_picture (RecreCardId card)
{
  g_autofree char *name = recre_card_id_dup_name (card);
  GtkWidget *picture = recre_canvas_new (draw_card, name);

  recre_canvas_set_subject (picture, GUINT_TO_POINTER (card));
  gtk_widget_add_css_class (picture, "face");
  return picture;
}

static char *
dup_question (const RecreBeloteTable *table)
{
  if (table->stage == RECRE_BELOTE_STAGE_SECOND_ROUND)
    return g_strdup (_ ("Do you take in another suit?"));
  return g_strdup_printf (_ ("Do you take in %s?"), recre_suit_get_name (table->trump));
}

static void
show_taking (RecreBeloteView *self)
{
  const RecreBeloteTable *table = get_table (self);
  g_autofree char *question = dup_question (table);
  g_autofree char *round = recre_belote_sign_describe (RECRE_MATCH (get_belote (self)), table);

  gtk_label_set_text (self->round, round);
  adw_bin_set_child (self->turned, new_card_picture (table->turned));
  gtk_label_set_text (self->question, question);
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    {
      GtkWidget *content = gtk_button_get_child (GTK_BUTTON (self->suits[suit]));

      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (content)),
                          table->stage == RECRE_BELOTE_STAGE_FIRST_ROUND
                              ? C_ ("at belote", "Take")
                              : recre_suit_get_name (suit));
      gtk_widget_set_visible (self->suits[suit], recre_belote_table_may_take (table, suit));
    }
}

static GtkWidget *
new_laid_card (RecreMatch *match, RecreBeloteLaid laid, gboolean has_won)
{
  g_autofree char *name = recre_narrate_seat_label (match, laid.seat);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_widget_add_css_class (box, "laid");
  recre_widget_set_class (box, "winner", has_won);
  gtk_box_append (GTK_BOX (box), new_card_picture (laid.card));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", NAME_CHARS, NULL));
  return box;
}

static void
show_last_trick (RecreBeloteView *self, guint index)
{
  RecreMatch *match = RECRE_MATCH (get_belote (self));
  const RecreBeloteTable *table = get_table (self);
  const RecreBeloteLaid *laid = &table->laid[index * RECRE_BELOTE_SEATS];
  guint winner = recre_belote_table_get_trick_winner (table, index);
  g_autofree char *heading = recre_belote_narrate_trick_winner (match, table, index);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (guint i = 0; i < RECRE_BELOTE_SEATS; i++)
    gtk_box_append (row, new_laid_card (match, laid[i], laid[i].seat == winner));
  adw_bin_set_child (self->last_cards, GTK_WIDGET (row));
  gtk_label_set_text (self->winner, heading);
}

/* The tray covers the sign, so it says the same. */
static void
repeat_sign (RecreBeloteView *self)
{
  const RecreBeloteTable *table = get_table (self);
  g_autofree char *contract = recre_belote_sign_describe (RECRE_MATCH (get_belote (self)), table);
  GtkWidget *token = recre_suit_token_new (table->trump, -1);

  gtk_widget_add_css_class (token, "token");
  adw_bin_set_child (self->trumps, token);
  gtk_label_set_text (self->contract, contract);
}

static GtkWidget *
recre_belote_view_get_choice (RecreMatchView *view)
{
  const RecreBeloteView *self = RECRE_BELOTE_VIEW (view);

  if (recre_belote_table_is_taking (get_table (view)))
    return self->taking;
  return self->shows_last_trick ? self->last_trick : NULL;
}

static GtkWidget *
recre_belote_view_get_report (RecreMatchView *view)
{
  const RecreBeloteView *self = RECRE_BELOTE_VIEW (view);

  return self->count_delay == 0 ? GTK_WIDGET (self->count) : NULL;
}

static void
recre_belote_view_use_card (RecreMatchView *view, RecreCardId card, gboolean dropped)
{
  recre_match_view_act (view, &(RecreAction){ &recre_verb_play, RECRE_CARD_BIT (card) });
}

static char *
recre_belote_view_dup_prompt (RecreMatchView *view)
{
  if (recre_belote_table_is_taking (get_table (view)))
    return dup_question (get_table (view));
  return RECRE_MATCH_VIEW_CLASS (recre_belote_view_parent_class)->dup_prompt (view);
}

static gboolean
on_count_due (gpointer data)
{
  RecreBeloteView *self = data;
  g_autofree char *count = recre_belote_narrate_count (recre_belote_get_count (get_belote (self)));

  self->count_delay = 0;
  recre_match_view_refresh (RECRE_MATCH_VIEW (self));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    recre_compat_announce (GTK_WIDGET (self), count);
  return G_SOURCE_REMOVE;
}

static void
follow_position (RecreBeloteView *self, gboolean was_played)
{
  const RecreBeloteTable *table = get_table (self);
  gboolean is_counted = table->stage == RECRE_BELOTE_STAGE_COUNTED;

  self->shows_last_trick = FALSE;
  g_clear_handle_id (&self->count_delay, g_source_remove);
  if (recre_belote_table_is_taking (table))
    show_taking (self);
  if (is_counted)
    recre_belote_count_view_show (self->count, get_belote (self));
  if (is_counted && was_played)
    self->count_delay =
        g_timeout_add (COUNT_DELAY_MILLISECONDS * recre_card_style_get_pace (), on_count_due, self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "belote.review", is_counted);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "belote.last-trick",
                                 !is_counted && table->n_laid >= RECRE_BELOTE_SEATS);
}

static void
recre_belote_view_update (RecreView *view, const char *move)
{
  if (g_strcmp0 (move, RECRE_MOVE_HINT) != 0)
    follow_position (RECRE_BELOTE_VIEW (view), move != NULL);
  RECRE_VIEW_CLASS (recre_belote_view_parent_class)->update (view, move);
}

static void
activate_pass (GtkWidget *widget, const char *name, GVariant *parameter)
{
  recre_match_view_act (RECRE_MATCH_VIEW (widget), &(RecreAction){ &recre_verb_pass });
}

static void
take (GtkWidget *widget, RecreSuit suit)
{
  recre_match_view_act (
      RECRE_MATCH_VIEW (widget),
      &(RecreAction){ &recre_belote_verb_take, .names_suit = TRUE, .suit = suit });
}

static void
activate_take (GtkWidget *widget, const char *name, GVariant *parameter)
{
  take (widget, get_table (widget)->trump);
}

static void
activate_take_in (GtkWidget *widget, const char *name, GVariant *suit)
{
  take (widget, g_variant_get_uint32 (suit) % RECRE_N_SUITS);
}

static void
activate_put_away (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RECRE_BELOTE_VIEW (widget)->shows_last_trick = FALSE;
  recre_match_view_refresh (RECRE_MATCH_VIEW (widget));
}

static void
activate_last_trick (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RecreBeloteView *self = RECRE_BELOTE_VIEW (widget);
  const RecreBeloteTable *table = get_table (self);
  guint index = table->n_laid / RECRE_BELOTE_SEATS - 1;
  g_autofree char *story =
      recre_belote_narrate_trick (RECRE_MATCH (get_belote (self)), table, index);

  if (!recre_match_view_check_turn (RECRE_MATCH_VIEW (self)))
    return;

  self->shows_last_trick = !self->shows_last_trick;
  show_last_trick (self, index);
  repeat_sign (self);
  recre_match_view_refresh (RECRE_MATCH_VIEW (self));
  if (self->shows_last_trick)
    recre_compat_announce (widget, story);
}

static void
activate_review (GtkWidget *widget, const char *name, GVariant *parameter)
{
  recre_belote_review_dialog_present (widget, recre_view_get_context (RECRE_VIEW (widget)),
                                      RECRE_GAME (get_belote (widget)));
}

static GtkWidget *
new_suit_button (RecreSuit suit)
{
  g_autofree char *label = g_strdup_printf (_ ("Take in %s"), recre_suit_get_name (suit));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *token = recre_suit_token_new (suit, -1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "action-target", g_variant_new_uint32 (suit),
                    "action-name", "belote.take-in", NULL);

  gtk_widget_add_css_class (token, "token");
  gtk_box_append (GTK_BOX (content), token);
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (button, "take");
  recre_widget_set_label (button, label);
  return button;
}

static void
recre_belote_view_dispose (GObject *object)
{
  g_clear_handle_id (&RECRE_BELOTE_VIEW (object)->count_delay, g_source_remove);
  G_OBJECT_CLASS (recre_belote_view_parent_class)->dispose (object);
}

static void
recre_belote_view_class_init (RecreBeloteViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreMatchViewClass *view_class = RECRE_MATCH_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_belote_view_dispose;
  RECRE_VIEW_CLASS (klass)->update = recre_belote_view_update;
  view_class->board_type = RECRE_TYPE_BELOTE_BOARD;
  view_class->use_card = recre_belote_view_use_card;
  view_class->get_choice = recre_belote_view_get_choice;
  view_class->get_report = recre_belote_view_get_report;
  view_class->dup_prompt = recre_belote_view_dup_prompt;

  g_type_ensure (RECRE_TYPE_BELOTE_COUNT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/belote/ui/recre-belote-view.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "controls", FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, taking);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, last_trick);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, count);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, turned);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, round);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, question);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, answers);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, winner);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, trumps);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, contract);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteView, last_cards);

  gtk_widget_class_install_action (widget_class, "belote.pass", NULL, activate_pass);
  gtk_widget_class_install_action (widget_class, "belote.take", NULL, activate_take);
  gtk_widget_class_install_action (widget_class, "belote.take-in", "u", activate_take_in);
  gtk_widget_class_install_action (widget_class, "belote.last-trick", NULL, activate_last_trick);
  gtk_widget_class_install_action (widget_class, "belote.put-away", NULL, activate_put_away);
  gtk_widget_class_install_action (widget_class, "belote.review", NULL, activate_review);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "belote.put-away", NULL);
}

static void
recre_belote_view_init (RecreBeloteView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    {
      self->suits[suit] = new_suit_button (suit);
      gtk_box_append (self->answers, self->suits[suit]);
    }
}
