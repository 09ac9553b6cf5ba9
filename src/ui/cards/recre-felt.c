/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-felt-private.h"

#include "cards/recre-card-set.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-carry.h"
#include "ui/cards/recre-pile-view-private.h"
#include "ui/compat/recre-compat.h"

#include <math.h>

#define LEAST_CARD_WIDTH 16
#define USUAL_ACROSS 4
#define USUAL_DOWN 6

typedef struct
{
  double across, down;
  int drawn_width; /* of the cards in the last frame */
  gboolean has_columns;
  gboolean on_keys;
  GtkEventController *window_keys; /* while it is mapped */
  RecreCardSheet *sheet;           /* or NULL: a felt out of sight keeps no picture */
  RecreOrigins origins;
  RecreCarry carry;
} RecreFeltPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (RecreFelt, recre_felt, GTK_TYPE_BOX)

static RecreFeltPrivate *
get_private (RecreFelt *self)
{
  return recre_felt_get_instance_private (self);
}

static void
collect_piles (GtkWidget *widget, GPtrArray *piles)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (RECRE_IS_PILE_VIEW (widget))
    g_ptr_array_add (piles, widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      collect_piles (child, piles);
}

GPtrArray *
recre_felt_list_piles (RecreFelt *self)
{
  GPtrArray *piles = g_ptr_array_new ();

  collect_piles (GTK_WIDGET (self), piles);
  return piles;
}

/* GTK leaves alone a pile whose area has not changed, although its cards have. */
static gboolean
lay_out_again (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (RECRE_FELT (widget));

  gtk_widget_queue_allocate (widget);
  for (guint i = 0; i < piles->len; i++)
    gtk_widget_queue_allocate (piles->pdata[i]);
  return G_SOURCE_REMOVE;
}

static void
recre_felt_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreFelt *self = RECRE_FELT (widget);
  RecreFeltPrivate *priv = get_private (self);
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self);

  GTK_WIDGET_CLASS (recre_felt_parent_class)->snapshot (widget, snapshot);
  for (RecreLevel level = RECRE_LEVEL_FLYING; level <= RECRE_LEVEL_HELD; level++)
    for (guint i = 0; i < piles->len; i++)
      recre_pile_view_snapshot_aloft (piles->pdata[i], snapshot, level);

  if (priv->drawn_width != recre_felt_get_card_width (self))
    gtk_widget_add_tick_callback (widget, lay_out_again, NULL, NULL);
  priv->drawn_width = recre_felt_get_card_width (self);
}

static void
set_on_keys (RecreFelt *self, gboolean on_keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (get_private (self)->on_keys == on_keys)
    return;

  get_private (self)->on_keys = on_keys;
  if (RECRE_IS_CARD_VIEW (focus))
    recre_card_view_update_focus (RECRE_CARD_VIEW (focus));
}

/* The key that brings the focus to the felt is pressed outside it. */
static gboolean
on_window_key_pressed (GtkEventController *keys, guint key, guint code, GdkModifierType state,
                       RecreFelt *self)
{
  if (!gdk_key_event_is_modifier (gtk_event_controller_get_current_event (keys)))
    set_on_keys (self, TRUE);
  return GDK_EVENT_PROPAGATE;
}

static void
watch_window (RecreFelt *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_window_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  get_private (self)->window_keys = keys;
  if (gtk_window_is_active (window) && gtk_window_get_focus_visible (window))
    set_on_keys (self, TRUE);
}

static gboolean
on_event (RecreFelt *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    set_on_keys (self, FALSE);
  return GDK_EVENT_PROPAGATE;
}

/* Cairo's renderer takes ten times as long to rotate a card as to scale it. */
static void
recre_felt_map (GtkWidget *widget)
{
  get_private (RECRE_FELT (widget))->origins.rotating =
      !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
  GTK_WIDGET_CLASS (recre_felt_parent_class)->map (widget);
  watch_window (RECRE_FELT (widget));
}

static void
recre_felt_unmap (GtkWidget *widget)
{
  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&get_private (RECRE_FELT (widget))->window_keys));
  GTK_WIDGET_CLASS (recre_felt_parent_class)->unmap (widget);
  g_clear_pointer (&get_private (RECRE_FELT (widget))->sheet, recre_card_sheet_free);
}

static void
recre_felt_class_init (RecreFeltClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = recre_felt_snapshot;
  widget_class->map = recre_felt_map;
  widget_class->unmap = recre_felt_unmap;
  gtk_widget_class_set_css_name (widget_class, "felt");
}

static void
recre_felt_init (RecreFelt *self)
{
  GtkEventController *watcher = gtk_event_controller_legacy_new ();

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  recre_felt_set_span (self, USUAL_ACROSS, USUAL_DOWN);
  recre_carry_init (&get_private (self)->carry, self);

  /* Added last, it runs first. */
  gtk_event_controller_set_propagation_phase (watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (watcher, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), watcher);
}

RecreFelt *
recre_felt_find (GtkWidget *widget)
{
  return RECRE_FELT (gtk_widget_get_ancestor (widget, RECRE_TYPE_FELT));
}

void
recre_felt_set_rules (RecreFelt *self, const RecreDropRules *rules, gpointer data)
{
  get_private (self)->carry.rules = rules;
  get_private (self)->carry.data = data;
}

void
recre_felt_let_go (RecreFelt *self)
{
  recre_carry_put_back (&get_private (self)->carry);
}

gboolean
recre_felt_is_on_keys (RecreFelt *self)
{
  return get_private (self)->on_keys;
}

void
recre_felt_set_span (RecreFelt *self, double across, double down)
{
  RecreFeltPrivate *priv = get_private (self);

  if (priv->across != across || priv->down != down)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  priv->across = across;
  priv->down = down;
}

int
recre_felt_get_card_width (RecreFelt *self)
{
  const RecreFeltPrivate *priv = get_private (self);

  return fmax (fmin (gtk_widget_get_width (GTK_WIDGET (self)) / priv->across,
                     gtk_widget_get_height (GTK_WIDGET (self)) / priv->down),
               LEAST_CARD_WIDTH);
}

void
recre_felt_expect_columns (RecreFelt *self)
{
  get_private (self)->has_columns = TRUE;
}

static RecreFaceStyle
choose_faces (RecreFelt *self)
{
  if (!get_private (self)->has_columns)
    return RECRE_FACE_FOR_HANDS;
  return recre_felt_get_card_width (self) < RECRE_SMALL_CARD_WIDTH ? RECRE_FACE_SMALL
                                                                   : RECRE_FACE_FOR_COLUMNS;
}

void
recre_felt_snapshot_look (RecreFelt *self, GtkSnapshot *snapshot, const RecreCardLook *look)
{
  RecreFeltPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  const RecreSheetFormat format = { recre_felt_get_card_width (self),
                                    recre_compat_get_scale (widget), choose_faces (self),
                                    recre_card_style_has_four_colors () };

  if (priv->sheet == NULL)
    priv->sheet = recre_card_sheet_new (widget);
  recre_card_sheet_set_format (priv->sheet, &format);
  recre_card_sheet_snapshot (priv->sheet, snapshot,
                             gtk_native_get_renderer (gtk_widget_get_native (widget)), look);
}

void
recre_felt_snapshot_card (RecreFelt *self, GtkSnapshot *snapshot, RecreCardId card,
                          const RecrePose *pose)
{
  const RecreCardLook look = { RECRE_LAYER_BIT (pose->face > 0.5 ? card : RECRE_LAYER_BACK),
                               recre_felt_get_card_width (self) };
  const RecrePose at_rest = { look.width / 2.0, recre_card_get_height (look.width) / 2.0,
                              look.width, .face = round (pose->face) };

  gtk_snapshot_save (snapshot);
  recre_pose_transform (pose, &at_rest, snapshot);
  recre_felt_snapshot_look (self, snapshot, &look);
  gtk_snapshot_restore (snapshot);
}

graphene_point_t
recre_felt_locate (RecreFelt *self, GtkWidget *widget)
{
  graphene_point_t corner;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (self), graphene_point_zero (), &corner))
    return *graphene_point_zero ();
  return corner;
}

static void
note_origins (RecreFelt *self, RecrePileView *view)
{
  RecreOrigins *origins = &get_private (self)->origins;
  graphene_point_t corner = recre_felt_locate (self, GTK_WIDGET (view));
  RecrePose poses[RECRE_N_CARDS];

  recre_pile_view_get_poses (view, poses);
  for (guint i = 0; i < view->pile.length; i++)
    {
      poses[i].x += corner.x;
      poses[i].y += corner.y;
      origins->poses[view->pile.cards[i]] = poses[i];
    }
  origins->known |= recre_pile_to_set (&view->pile);
}

void
recre_felt_prepare (RecreFelt *self, gboolean animate)
{
  g_autoptr (GPtrArray) piles = recre_felt_list_piles (self);

  get_private (self)->origins.known = 0;
  get_private (self)->origins.dealing = FALSE;
  for (guint i = 0; animate && i < piles->len; i++)
    note_origins (self, piles->pdata[i]);
}

void
recre_felt_prepare_deal (RecreFelt *self)
{
  RecreOrigins *origins = &get_private (self)->origins;
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));

  recre_felt_let_go (self);
  origins->dealing = TRUE;
  origins->known = gtk_widget_get_mapped (GTK_WIDGET (self)) && height > 0 ? RECRE_ALL_CARDS : 0;
  for (RecreCardId card = 0; card < RECRE_N_CARDS; card++)
    origins->poses[card] =
        (RecrePose){ width / 2, 0.4 * height, recre_felt_get_card_width (self), .buried = TRUE };
}

const RecreOrigins *
recre_felt_get_origins (RecreFelt *self)
{
  return &get_private (self)->origins;
}

GtkWidget *
recre_felt_new_spot (GtkWidget *pile, GtkWidget *caption)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (caption, "spot-caption");
  gtk_label_set_ellipsize (GTK_LABEL (caption), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (box), pile);
  gtk_box_append (GTK_BOX (box), caption);
  return box;
}
