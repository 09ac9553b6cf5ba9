/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-replay.h"

#include "config.h"
#include "games/recre-catalog.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-icon-button.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 640
#define HEIGHT 620
#define MOVES_PER_LEAP 10

struct _RecreReplay
{
  GtkBox parent_instance;

  RecreContext *context;
  const RecrePage *page;
  RecreOutcome outcome;
  RecreGame *whole;
  RecreGame *shown;

  GtkWidget *board;
  GtkWidget *caption;
  GtkWidget *review;
  GtkWidget *slider; /* its value is the number of moves to show */
};

G_DEFINE_FINAL_TYPE (RecreReplay, recre_replay, GTK_TYPE_BOX)

const char *
recre_outcome_get_name (RecreOutcome outcome)
{
  if (outcome == RECRE_OUTCOME_WON)
    return C_ ("game", "Won");
  return outcome == RECRE_OUTCOME_DRAWN ? C_ ("game", "Drawn") : C_ ("game", "Lost");
}

static const char *
get_move (RecreReplay *self, guint index)
{
  return g_ptr_array_index (recre_game_get_record (self->whole)->moves, index);
}

/* What the board does not show of the position after @n_moves, or NULL. */
static const char *
get_remark (RecreReplay *self, guint n_moves)
{
  const char *hint_move = RECRE_GAME_GET_CLASS (self->whole)->hint_move;

  if (n_moves == recre_game_get_n_moves (self->whole))
    return recre_game_is_over (self->whole) ? recre_outcome_get_name (self->outcome)
                                            : C_ ("game", "Given up");
  if (n_moves > 0 && hint_move != NULL
      && g_str_has_prefix (get_move (self, n_moves - 1), hint_move))
    return _ ("Hint");
  return NULL;
}

static void
update_caption (RecreReplay *self, guint n_moves)
{
  g_autofree char *place = n_moves == 0 ? g_strdup (_ ("Before the first move"))
                                        : g_strdup_printf (_ ("Move %u of %u"), n_moves,
                                                           recre_game_get_n_moves (self->whole));
  g_autofree char *text = g_strjoin (" · ", place, get_remark (self, n_moves), NULL);

  gtk_label_set_text (GTK_LABEL (self->caption), text);
  recre_compat_announce (GTK_WIDGET (self), text);
}

/* The game is loaded anew, since playing could refuse a move that a record may hold. */
static void
jump (RecreReplay *self, guint n_moves)
{
  g_autoptr (RecreRecord) record = recre_record_copy (recre_game_get_record (self->whole));

  g_ptr_array_set_size (record->moves, (int) n_moves);

  g_autoptr (RecreGame) game = recre_catalog_load (record, NULL);

  self->page->show_replay (self->board, game, NULL);
  g_set_object (&self->shown, game);
}

static void
follow_slider (RecreReplay *self)
{
  guint n_moves = lround (gtk_range_get_value (GTK_RANGE (self->slider)));

  if (self->shown != NULL && n_moves == recre_game_get_n_moves (self->shown) + 1
      && recre_game_play (self->shown, get_move (self, n_moves - 1), NULL))
    self->page->show_replay (self->board, self->shown, get_move (self, n_moves - 1));
  else
    jump (self, n_moves);
  update_caption (self, n_moves);
}

static void
activate_step (GtkWidget *widget, const char *action, GVariant *n_moves)
{
  GtkRange *slider = GTK_RANGE (RECRE_REPLAY (widget)->slider);

  gtk_range_set_value (slider, gtk_range_get_value (slider) + g_variant_get_int32 (n_moves));
}

static void
activate_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreReplay *self = RECRE_REPLAY (widget);

  self->page->review (widget, self->context, self->whole);
}

static void
fill (RecreReplay *self)
{
  guint n_moves = recre_game_get_n_moves (self->whole);

  self->board = self->page->new_replay ();
  gtk_widget_set_vexpand (self->board, TRUE);
  gtk_box_prepend (GTK_BOX (self), self->board);
  gtk_widget_set_visible (self->review, self->page->review != NULL
                                            && (self->page->can_review == NULL
                                                || self->page->can_review (self->whole)));
  gtk_range_set_adjustment (GTK_RANGE (self->slider),
                            gtk_adjustment_new (n_moves, 0, n_moves, 1, MOVES_PER_LEAP, 0));
  g_signal_connect_object (self->slider, "value-changed", G_CALLBACK (follow_slider), self,
                           G_CONNECT_SWAPPED);
  follow_slider (self);
}

static void
recre_replay_finalize (GObject *object)
{
  RecreReplay *self = RECRE_REPLAY (object);

  g_object_unref (self->shown);
  g_object_unref (self->whole);
  g_object_unref (self->context);
  G_OBJECT_CLASS (recre_replay_parent_class)->finalize (object);
}

static void
recre_replay_class_init (RecreReplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_replay_finalize;
  gtk_widget_class_install_action (widget_class, "replay.step", "i", activate_step);
  gtk_widget_class_install_action (widget_class, "replay.review", NULL, activate_review);
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/app/statistics/recre-replay.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreReplay, caption);
  gtk_widget_class_bind_template_child (widget_class, RecreReplay, slider);
  gtk_widget_class_bind_template_child (widget_class, RecreReplay, review);
}

static void
recre_replay_init (RecreReplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_replay_present (GtkWidget *parent, RecreContext *context, const RecrePage *page,
                      const char *title, const RecreResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreGame) game = recre_catalog_load (result->record, &error);

  if (game == NULL || !recre_game_check_outcome (game, result->outcome, &error))
    {
      recre_compat_present (
          recre_compat_new_alert (_ ("This Game Cannot Be Replayed"), error->message, _ ("_Close")),
          parent);
      return;
    }

  RecreReplay *self = g_object_new (RECRE_TYPE_REPLAY, NULL);

  self->context = g_object_ref (context);
  self->page = page;
  self->outcome = result->outcome;
  self->whole = g_steal_pointer (&game);
  fill (self);
  recre_compat_present_dialog (parent, title, GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (self->slider);
}
