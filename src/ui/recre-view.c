/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-view.h"

#include "sound/recre-speaker.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  RecreSession *session;
  AdwHeaderBar *header_bar;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkWidget *status;
  GtkWidget *focus;
} RecreViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreView, recre_view, GTK_TYPE_BOX)

enum
{
  PROP_SESSION = 1,
};

static RecreViewPrivate *
get_private (RecreView *self)
{
  return recre_view_get_instance_private (self);
}

static void
show_change (RecreView *self, const char *move)
{
  RecreSession *session = get_private (self)->session;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "view.undo", recre_session_can_undo (session));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "view.redo", recre_session_can_redo (session));
  if (move == NULL)
    recre_view_say (self, "");
  RECRE_VIEW_GET_CLASS (self)->update (self, move);
  g_signal_emit_by_name (self, "updated");
}

static void
recre_view_real_new_game (RecreView *self)
{
  g_autoptr (GError) error = NULL;

  recre_session_renew (get_private (self)->session, &error);
  recre_view_report (self, error);
}

static void
activate_new_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RECRE_VIEW_GET_CLASS (widget)->new_game (RECRE_VIEW (widget));
}

/* What the view has said of the position stays in sight. */
static void
mention (RecreView *self, const char *text)
{
  if (*gtk_label_get_text (GTK_LABEL (get_private (self)->status)) == '\0')
    recre_view_say (self, text);
  else
    recre_compat_announce (GTK_WIDGET (self), text);
}

static void
activate_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_session_undo (get_private (RECRE_VIEW (widget))->session);
  mention (RECRE_VIEW (widget), _ ("The last move is undone"));
}

static void
activate_redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_session_redo (get_private (RECRE_VIEW (widget))->session);
  mention (RECRE_VIEW (widget), _ ("The move is played again"));
}

static char *
recre_view_real_describe (RecreView *self)
{
  return g_strdup (gtk_label_get_text (GTK_LABEL (get_private (self)->status)));
}

static void
activate_read_state (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *state = RECRE_VIEW_GET_CLASS (widget)->describe (RECRE_VIEW (widget));

  recre_compat_announce (widget, state);
}

static gboolean
recre_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_private (RECRE_VIEW (widget))->focus);
}

static void
recre_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    get_private (RECRE_VIEW (object))->session = g_value_dup_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recre_view_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (get_private (RECRE_VIEW (object))->session, object);
  G_OBJECT_CLASS (recre_view_parent_class)->dispose (object);
}

static void
recre_view_finalize (GObject *object)
{
  const RecreViewPrivate *priv = get_private (RECRE_VIEW (object));

  g_object_unref (priv->status);
  g_object_unref (priv->session);
  G_OBJECT_CLASS (recre_view_parent_class)->finalize (object);
}

static void
recre_view_class_init (RecreViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = recre_view_set_property;
  object_class->dispose = recre_view_dispose;
  object_class->finalize = recre_view_finalize;
  widget_class->grab_focus = recre_view_grab_focus;
  klass->describe = recre_view_real_describe;
  klass->new_game = recre_view_real_new_game;

  g_object_class_install_property (
      object_class, PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, RECRE_TYPE_SESSION,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_signal_new ("updated", RECRE_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "view.new-game", NULL, activate_new_game);
  gtk_widget_class_install_action (widget_class, "view.read-state", NULL, activate_read_state);
  gtk_widget_class_install_action (widget_class, "view.undo", NULL, activate_undo);
  gtk_widget_class_install_action (widget_class, "view.redo", NULL, activate_redo);
}

/* The height is that of the narrowest heading. If it followed the width, GTK 4.22 would keep the
 * window wide enough for a subtitle of one line. */
static void
measure_heading (GtkWidget *heading, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *lines = gtk_widget_get_first_child (heading);

  gtk_widget_measure (lines, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (lines, orientation, *minimum, minimum, natural, NULL, NULL);
}

static void
allocate_heading (GtkWidget *heading, int width, int height, int baseline)
{
  recre_widget_place (gtk_widget_get_first_child (heading), 0, 0, width, height);
}

/* Unlike that of an AdwWindowTitle, the subtitle takes a second line before it is cut short. */
static GtkWidget *
new_heading (RecreViewPrivate *priv)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, "css-name", "heading", NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  priv->title = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  priv->subtitle = recre_label_new ("", "subtitle");
  gtk_widget_add_css_class (priv->title, "title");
  g_object_set (priv->subtitle, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "visible", FALSE,
                NULL);
  gtk_box_append (GTK_BOX (lines), priv->title);
  gtk_box_append (GTK_BOX (lines), priv->subtitle);
  gtk_box_append (GTK_BOX (heading), lines);
  gtk_widget_set_layout_manager (heading,
                                 gtk_custom_layout_new (NULL, measure_heading, allocate_heading));
  return heading;
}

static void
recre_view_init (RecreView *self)
{
  RecreViewPrivate *priv = get_private (self);

  priv->header_bar = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", new_heading (priv), NULL);
  priv->status = g_object_ref_sink (recre_label_new ("", "status"));

  adw_header_bar_pack_start (priv->header_bar, recre_icon_button_new ("go-previous-symbolic",
                                                                      _ ("All Games"), "win.home"));
  gtk_widget_add_css_class (GTK_WIDGET (priv->header_bar), "flat");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (priv->header_bar));
}

RecreView *
recre_view_new (GType type, RecreSession *session, const char *title, RecreView *old)
{
  RecreView *self = g_object_new (type, "session", session, NULL);

  gtk_label_set_text (GTK_LABEL (get_private (self)->title), title);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (show_change), self);
  g_signal_connect_swapped (session, "said", G_CALLBACK (recre_view_say), self);
  show_change (self, NULL);
  if (old != NULL)
    g_signal_handlers_disconnect_by_data (recre_view_get_session (old), old);
  if (old != NULL && RECRE_VIEW_GET_CLASS (self)->take_over != NULL)
    RECRE_VIEW_GET_CLASS (self)->take_over (self, old);
  return self;
}

RecreSession *
recre_view_get_session (RecreView *self)
{
  return get_private (self)->session;
}

RecreContext *
recre_view_get_context (RecreView *self)
{
  return recre_session_get_context (get_private (self)->session);
}

RecreGame *
recre_view_get_game (RecreView *self)
{
  return recre_session_get_game (get_private (self)->session);
}

AdwHeaderBar *
recre_view_get_header_bar (RecreView *self)
{
  return get_private (self)->header_bar;
}

void
recre_view_set_content (RecreView *self, GtkWidget *content, GtkWidget *focus)
{
  get_private (self)->focus = focus;
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (self), content);
}

void
recre_view_set_subtitle (RecreView *self, const char *subtitle)
{
  GtkWidget *label = get_private (self)->subtitle;

  gtk_label_set_text (GTK_LABEL (label), subtitle);
  gtk_widget_set_visible (label, *subtitle != '\0');
}

GtkWidget *
recre_view_get_status (RecreView *self)
{
  return get_private (self)->status;
}

void
recre_view_say (RecreView *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (get_private (self)->status), text);
  if (*text != '\0')
    recre_compat_announce (GTK_WIDGET (self), text);
}

void
recre_view_play_sound (RecreView *self, RecreSound sound, guint delay)
{
  GSettings *settings = recre_context_get_settings (recre_view_get_context (self), NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && g_settings_get_boolean (settings, "sounds"))
    recre_speaker_play (sound, delay);
}

void
recre_view_refuse (RecreView *self, const char *reason)
{
  recre_view_say (self, reason);
  recre_view_play_sound (self, RECRE_SOUND_REFUSAL, 0);
}

void
recre_view_report (RecreView *self, const GError *error)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (error != NULL)
    recre_view_say (self, error->message);
}
