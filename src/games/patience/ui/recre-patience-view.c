/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/ui/recre-patience-view.h"

#include "config.h"
#include "core/recre-date.h"
#include "games/patience/recre-patience-deals.h"
#include "games/patience/recre-patience-text.h"
#include "games/patience/ui/recre-patience-board.h"
#include "games/patience/ui/recre-patience-dialog.h"
#include "games/patience/ui/recre-patience-signpost.h"
#include "ui/cards/recre-card-style.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-dates.h"
#include "ui/recre-ending.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 340
#define LEAST_HEIGHT 400

/* The shorter side of the content from which text and buttons grow. */
#define LARGE_SIDE 800

struct _RecrePatienceView
{
  RecreView parent_instance;

  GtkWidget *content;
  GtkBox *column;
  GMenu *menu;
  RecrePatienceSignpost *signpost;
  GtkWidget *hint;
  GtkWidget *finish;
  RecrePatienceBoard *board;
  RecreEnding *ending;

  RecreGame *game; /* the one that the board shows */
};

G_DEFINE_FINAL_TYPE (RecrePatienceView, recre_patience_view, RECRE_TYPE_VIEW)

static RecrePatienceSession *
get_session (gpointer self)
{
  return RECRE_PATIENCE_SESSION (recre_view_get_session (self));
}

static RecrePatience *
get_patience (gpointer self)
{
  return RECRE_PATIENCE (recre_view_get_game (self));
}

static const RecreTableau *
get_tableau (gpointer self)
{
  return recre_patience_get_tableau (get_patience (self));
}

static void
play (RecrePatienceView *self, RecreTableauMove move)
{
  RecreTableau before = *get_tableau (self);
  g_autoptr (GError) error = NULL;

  recre_patience_board_catch_up (self->board);
  if (recre_game_is_over (self->game))
    return;
  if (!recre_patience_session_play (get_session (self), move, &error))
    {
      recre_view_refuse (RECRE_VIEW (self), error->message);
      return;
    }

  g_autofree char *sentence = recre_tableau_describe_move (&before, move, get_tableau (self));

  recre_compat_announce (GTK_WIDGET (self), sentence);
}

/* A card may still be seen in a pile that it has left by itself. */
static gboolean
is_still_in (RecrePatienceView *self, RecrePileView *pile, RecreCardId card)
{
  return recre_tableau_locate (get_tableau (self), card, NULL) == recre_pile_view_get_id (pile);
}

static void
on_card_clicked (RecrePatienceView *self, guint card, RecrePileView *pile)
{
  g_autoptr (GError) error = NULL;
  RecreTableauMove move;

  if (recre_game_is_over (self->game) || !is_still_in (self, pile, card))
    recre_patience_board_catch_up (self->board);
  else if (recre_patience_session_find_move (get_session (self), card, &move, &error))
    play (self, move);
  else
    recre_view_refuse (RECRE_VIEW (self), error->message);
}

static void
turn_stock (RecrePatienceView *self)
{
  play (self, RECRE_TABLEAU_TURN);
}

static gboolean
may_drag (gpointer data, const RecreDrop *drop)
{
  return !recre_game_is_over (recre_view_get_game (data))
         && is_still_in (data, drop->from, drop->card)
         && recre_tableau_check_lift (get_tableau (data), drop->card, NULL);
}

static RecreTableauMove
read_drop (const RecreDrop *drop)
{
  return (RecreTableauMove){ drop->card, recre_pile_view_get_id (drop->to) };
}

static gboolean
may_drop (gpointer data, const RecreDrop *drop)
{
  return recre_tableau_check (get_tableau (data), read_drop (drop), NULL);
}

/* Any foundation stands for that of the card. On a pile that refuses it, the rules say why. */
static void
try_drop (gpointer data, const RecreDrop *drop)
{
  if (drop->to == NULL)
    return;

  RecreTableauMove move = read_drop (drop);

  play (data, recre_tableau_place_get_kind (move.to) == RECRE_TABLEAU_FOUNDATION
                  ? recre_tableau_move_home (move.card)
                  : move);
}

static char *
name_deal (RecrePatienceView *self)
{
  const RecreRecord *record = recre_game_get_record (self->game);
  const char *mode = recre_patience_name_mode (record->mode);
  GDate date = recre_date_parse (record->daily_date != NULL ? record->daily_date : "");
  g_autoptr (GDateTime) now =
      recre_context_get_clock (recre_view_get_context (RECRE_VIEW (self)))->read ();
  GDate today = recre_date_of_time (now);

  if (g_date_valid (&date) && g_date_compare (&date, &today) != 0)
    {
      g_autofree char *day = recre_date_format (&date);

      /* Translators: %s is a date. */
      return g_strdup_printf (_ ("Deal of %s"), day);
    }
  if (mode != NULL && !g_str_equal (record->mode, RECRE_PATIENCE_MODE_NUMBERED))
    return g_strdup (mode);

  g_autofree char *number = g_strdup_printf ("%u", recre_patience_get_number (get_patience (self)));

  return g_strdup_printf (_ ("Deal %s"), number);
}

static char *
sum_up (RecrePatienceView *self)
{
  guint n_moves = recre_game_get_score (self->game);
  g_autofree char *deal = name_deal (self);
  g_autofree char *moves = n_moves > 0 ? recre_patience_describe_score (n_moves) : NULL;

  return g_strjoin (" · ", deal, moves, NULL);
}

static void
on_stepped (RecreView *self)
{
  recre_view_play_sound (self, RECRE_SOUND_CARD, 0);
}

static void
on_won (RecrePatienceView *self)
{
  const RecreRecord *record = recre_game_get_record (self->game);
  RecreSession *session = recre_view_get_session (RECRE_VIEW (self));
  g_autofree char *moves = recre_patience_describe_score (recre_game_get_score (self->game));
  g_autofree char *score = g_strjoin (
      ", ", moves,
      recre_record_get_number (record, RECRE_OPTION_HINTS, 0) > 0 ? _ ("with hints") : NULL, NULL);
  g_autofree char *streak = record->daily_date != NULL
                                ? recre_streak_describe (recre_session_get_streak (session))
                                : NULL;
  g_autofree char *detail = g_strjoin ("\n", score, streak, NULL);
  g_autofree char *speech = g_strjoin (" ", _ ("You won!"), detail, NULL);

  recre_ending_set_text (self->ending, _ ("You won!"), detail);
  recre_view_play_sound (RECRE_VIEW (self), RECRE_SOUND_WIN, 0);
  recre_compat_announce (GTK_WIDGET (self), speech);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->ending));
}

static void
show_controls (RecrePatienceView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  RecrePatienceSign sign = recre_patience_session_read_sign (get_session (self));
  gboolean can_finish = recre_patience_session_can_finish (get_session (self));

  recre_patience_signpost_show (self->signpost, sign);
  gtk_widget_set_visible (self->finish, can_finish);
  gtk_widget_set_visible (self->hint, !can_finish);
  gtk_widget_action_set_enabled (widget, "patience.finish", can_finish);
  gtk_widget_action_set_enabled (widget, "patience.go-back",
                                 recre_patience_session_can_go_back (get_session (self)));
  gtk_widget_action_set_enabled (widget, "patience.hint", !recre_game_is_over (self->game));
  gtk_widget_action_set_enabled (widget, "patience.restart",
                                 recre_session_can_undo (RECRE_SESSION (get_session (self))));
}

static void
on_advised (RecrePatienceView *self)
{
  const RecreTableauMove *hint = recre_patience_session_get_hint (get_session (self));

  show_controls (self);
  if (hint != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    recre_patience_board_show_hint (self->board, *hint);
}

static void
recre_patience_view_update (RecreView *view, const char *move)
{
  RecrePatienceView *self = RECRE_PATIENCE_VIEW (view);

  recre_view_say (view, "");
  if (g_set_object (&self->game, recre_view_get_game (view)))
    {
      recre_patience_signpost_show (self->signpost, RECRE_PATIENCE_SIGN_OFF);
      recre_patience_board_deal (self->board, get_tableau (self));
      recre_view_play_sound (view, RECRE_SOUND_SHUFFLE, 0);
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  else if (move != NULL)
    recre_patience_board_append (self->board, get_tableau (self));
  else
    recre_patience_board_jump (self->board, get_tableau (self));

  g_autofree char *subtitle = sum_up (self);

  recre_view_set_subtitle (view, subtitle);
  show_controls (self);
}

static char *
recre_patience_view_describe (RecreView *view)
{
  g_autofree char *summary = sum_up (RECRE_PATIENCE_VIEW (view));
  g_autofree char *piles = recre_game_is_over (recre_view_get_game (view))
                               ? g_strdup (_ ("You won!"))
                               : recre_tableau_describe (get_tableau (view));

  return g_strjoin (
      "\n", summary, piles,
      recre_patience_sign_describe (recre_patience_session_read_sign (get_session (view))), NULL);
}

static void
activate_turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  turn_stock (RECRE_PATIENCE_VIEW (widget));
}

static void
activate_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_patience_session_ask_hint (get_session (widget));
}

static void
activate_go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_patience_session_go_back (get_session (widget));
}

static void
activate_finish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_patience_session_finish (get_session (widget));
}

static void
activate_restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_patience_session_restart (get_session (widget));
  recre_view_say (RECRE_VIEW (widget), _ ("The cards are back as they were dealt."));
}

static void
activate_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreSession *session = recre_view_get_session (RECRE_VIEW (widget));
  g_autoptr (GError) error = NULL;

  if (!recre_session_has_just_ended (session))
    recre_session_renew (session, &error);
  recre_view_report (RECRE_VIEW (widget), error);
}

static void
activate_copy_number (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *number =
      g_strdup_printf ("%u", recre_patience_get_number (get_patience (widget)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), number);
  recre_widget_toast (widget, _ ("Deal number copied"));
}

static void
add_settings_actions (RecrePatienceView *self)
{
  static const char *const keys[] = { RECRE_PATIENCE_KEY_SIGN, RECRE_PATIENCE_KEY_AUTO_HOME };
  GSettings *settings = recre_session_get_settings (RECRE_SESSION (get_session (self)));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "patience-settings", G_ACTION_GROUP (actions));
}

static void
recre_patience_view_constructed (GObject *object)
{
  RecrePatienceView *self = RECRE_PATIENCE_VIEW (object);
  AdwHeaderBar *header_bar = recre_view_get_header_bar (RECRE_VIEW (self));

  G_OBJECT_CLASS (recre_patience_view_parent_class)->constructed (object);
  recre_card_style_follow (recre_view_get_context (RECRE_VIEW (self)));
  recre_card_style_add_menu (GTK_WIDGET (self), self->menu);
  add_settings_actions (self);
  adw_header_bar_pack_start (
      header_bar, recre_icon_button_new ("list-add-symbolic", _ ("New Game"), "view.new-game"));
  adw_header_bar_pack_start (
      header_bar, recre_menu_button_new ("view-more-symbolic", _ ("Game Menu"), self->menu));
  g_signal_connect_swapped (get_session (self), "advised", G_CALLBACK (on_advised), self);
}

static void
recre_patience_view_finalize (GObject *object)
{
  g_clear_object (&RECRE_PATIENCE_VIEW (object)->game);
  G_OBJECT_CLASS (recre_patience_view_parent_class)->finalize (object);
}

static void
recre_patience_view_class_init (RecrePatienceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreViewClass *view_class = RECRE_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = recre_patience_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = recre_patience_view_finalize;
  view_class->update = recre_patience_view_update;
  view_class->describe = recre_patience_view_describe;
  view_class->new_game = recre_patience_dialog_present;

  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  g_type_ensure (RECRE_TYPE_PATIENCE_SIGNPOST);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/patience/ui/recre-patience-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceView, content);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceView, column);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceView, menu);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceView, signpost);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceView, hint);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceView, finish);

  gtk_widget_class_install_action (widget_class, "patience.turn", NULL, activate_turn);
  gtk_widget_class_install_action (widget_class, "patience.hint", NULL, activate_hint);
  gtk_widget_class_install_action (widget_class, "patience.go-back", NULL, activate_go_back);
  gtk_widget_class_install_action (widget_class, "patience.finish", NULL, activate_finish);
  gtk_widget_class_install_action (widget_class, "patience.restart", NULL, activate_restart);
  gtk_widget_class_install_action (widget_class, "patience.again", NULL, activate_again);
  gtk_widget_class_install_action (widget_class, "patience.copy-number", NULL,
                                   activate_copy_number);
}

/* It asks for no more when its text is large, or else the window could not shrink again. */
static void
measure_content (GtkWidget *content, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
allocate_content (GtkWidget *content, int width, int height, int baseline)
{
  recre_widget_set_class (content, "large", MIN (width, height) >= LARGE_SIDE);
  recre_widget_place (gtk_widget_get_first_child (content), 0, 0, width, height);
}

static void
build_board (RecrePatienceView *self)
{
  static const RecreDropRules rules = { may_drag, may_drop, try_drop, try_drop,
                                        .by_keyboard = TRUE };

  self->ending = RECRE_ENDING (recre_ending_new ());
  recre_ending_add_button (self->ending, _ ("Play Again"), "patience.again");
  recre_ending_add_button (self->ending, _ ("New Game"), "view.new-game");

  self->board = recre_patience_board_new (GTK_WIDGET (self->ending));
  recre_felt_set_rules (RECRE_FELT (self->board), &rules, self);
  gtk_box_append (GTK_BOX (self->board), recre_view_get_status (RECRE_VIEW (self)));
  g_signal_connect_swapped (self->board, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_connect_swapped (self->board, "won", G_CALLBACK (on_won), self);

  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    g_signal_connect_swapped (recre_patience_board_get_pile (self->board, place), "card-clicked",
                              G_CALLBACK (on_card_clicked), self);
  g_signal_connect_swapped (recre_patience_board_get_pile (self->board, RECRE_TABLEAU_STOCK),
                            "place-clicked", G_CALLBACK (turn_stock), self);
}

static void
recre_patience_view_init (RecrePatienceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  build_board (self);
  gtk_box_prepend (self->column, GTK_WIDGET (self->board));
  gtk_widget_set_layout_manager (self->content,
                                 gtk_custom_layout_new (NULL, measure_content, allocate_content));
  recre_view_set_content (RECRE_VIEW (self), self->content, GTK_WIDGET (self->board));
}
