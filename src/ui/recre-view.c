/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-view.h"

#include "sound/recre-speaker.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  RecreContext *context;
  const char *id;
  RecreGame *game;
  AdwHeaderBar *header_bar;
  AdwWindowTitle *title;
  GtkWidget *status;
  GtkWidget *focus;
  void (*proceed) (RecreView *self);
} RecreViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreView, recre_view, GTK_TYPE_BOX)

enum
{
  PROP_CONTEXT = 1,
};

static RecreViewPrivate *
get_private (RecreView *self)
{
  return recre_view_get_instance_private (self);
}

static void
on_game_changed (RecreView *self, const char *move)
{
  recre_context_save (recre_view_get_context (self), recre_view_get_game (self));
  RECRE_VIEW_GET_CLASS (self)->update (self, move);
  g_signal_emit_by_name (self, "updated");
}

static void
drop_game (RecreView *self)
{
  RecreViewPrivate *priv = get_private (self);

  if (priv->game != NULL)
    g_signal_handlers_disconnect_by_data (priv->game, self);
  g_clear_object (&priv->game);
}

static void
show_game (RecreView *self, RecreGame *game)
{
  drop_game (self);
  get_private (self)->game = g_object_ref (game);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  recre_view_say (self, "");
  RECRE_VIEW_GET_CLASS (self)->update (self, NULL);
  g_signal_emit_by_name (self, "updated");
}

static gboolean
deal_and_start (RecreView *self, const RecreRequest *request, GError **error)
{
  g_autoptr (RecreRecord) record = RECRE_VIEW_GET_CLASS (self)->deal (self, request, error);

  if (record == NULL)
    return FALSE;
  if (request->word != NULL)
    {
      recre_record_set_mode (record, RECRE_MODE_GIVEN);
      record->counted = FALSE;
    }
  return recre_view_start (self, record, error);
}

static void
recre_view_real_new_game (RecreView *self)
{
  recre_view_confirm_giving_up (self, recre_view_start_over);
}

static void
activate_new_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RECRE_VIEW_GET_CLASS (widget)->new_game (RECRE_VIEW (widget));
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
  if (id == PROP_CONTEXT)
    get_private (RECRE_VIEW (object))->context = g_value_dup_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
recre_view_dispose (GObject *object)
{
  drop_game (RECRE_VIEW (object));
  G_OBJECT_CLASS (recre_view_parent_class)->dispose (object);
}

static void
recre_view_finalize (GObject *object)
{
  const RecreViewPrivate *priv = get_private (RECRE_VIEW (object));

  g_object_unref (priv->status);
  g_object_unref (priv->context);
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
      object_class, PROP_CONTEXT,
      g_param_spec_object ("context", NULL, NULL, RECRE_TYPE_CONTEXT,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_signal_new ("updated", RECRE_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "view.new-game", NULL, activate_new_game);
  gtk_widget_class_install_action (widget_class, "view.read-state", NULL, activate_read_state);
}

static void
recre_view_init (RecreView *self)
{
  RecreViewPrivate *priv = get_private (self);

  priv->title = ADW_WINDOW_TITLE (adw_window_title_new ("", ""));
  priv->header_bar = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", priv->title, NULL);
  priv->status = g_object_ref_sink (recre_label_new ("", "status"));

  adw_header_bar_pack_start (priv->header_bar, recre_icon_button_new ("go-previous-symbolic",
                                                                      _ ("All Games"), "win.home"));
  gtk_widget_add_css_class (GTK_WIDGET (priv->header_bar), "flat");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (priv->header_bar));
}

RecreView *
recre_view_new (GType type, RecreContext *context, const char *id, const char *title)
{
  RecreView *self = g_object_new (type, "context", context, NULL);

  get_private (self)->id = id;

  adw_window_title_set_title (get_private (self)->title, title);
  return self;
}

static gboolean
resume (RecreView *self)
{
  if (RECRE_VIEW_GET_CLASS (self)->resume != NULL)
    RECRE_VIEW_GET_CLASS (self)->resume (self);
  return TRUE;
}

gboolean
recre_view_open (RecreView *self, const RecreRequest *request, GError **error)
{
  if (request->word != NULL || request->seed != NULL || request->list != NULL)
    return deal_and_start (self, request, error);
  if (recre_view_get_game (self) != NULL)
    return resume (self);

  g_autoptr (RecreRecord) saved =
      recre_context_find_saved_game (recre_view_get_context (self), get_private (self)->id);
  g_autoptr (GError) refusal = NULL;

  if (saved != NULL && recre_view_start (self, saved, &refusal))
    return resume (self);
  if (!deal_and_start (self, request, error))
    return FALSE;
  if (refusal != NULL)
    recre_view_say (self, refusal->message);
  return TRUE;
}

void
recre_view_take_over (RecreView *self, RecreView *old)
{
  const RecreViewClass *klass = RECRE_VIEW_GET_CLASS (self);

  g_signal_handlers_disconnect_by_data (recre_view_get_game (old), old);
  show_game (self, recre_view_get_game (old));
  if (klass->take_over != NULL)
    klass->take_over (self, old);
}

RecreContext *
recre_view_get_context (RecreView *self)
{
  return get_private (self)->context;
}

RecreGame *
recre_view_get_game (RecreView *self)
{
  return get_private (self)->game;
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
  adw_window_title_set_subtitle (get_private (self)->title, subtitle);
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

gboolean
recre_view_start (RecreView *self, const RecreRecord *record, GError **error)
{
  g_autoptr (RecreRecord) stamped = recre_record_copy (record);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (stamped->uuid == NULL)
    recre_record_stamp (stamped, now);

  g_autoptr (RecreGame) game = RECRE_VIEW_GET_CLASS (self)->load (self, stamped, error);

  if (game == NULL)
    return FALSE;

  /* Saved at once, so that this is the game that comes back after a restart. */
  recre_context_save (recre_view_get_context (self), game);
  show_game (self, game);
  return TRUE;
}

void
recre_view_start_over (RecreView *self)
{
  g_autoptr (GError) error = NULL;

  if (!deal_and_start (self, &(RecreRequest){ 0 }, &error))
    recre_view_say (self, error->message);
}

gboolean
recre_view_is_under_way (RecreView *self)
{
  RecreGame *game = recre_view_get_game (self);

  return game != NULL && recre_game_get_n_moves (game) > 0 && !recre_game_is_over (game);
}

static void
on_give_up (RecreView *self)
{
  if (recre_view_is_under_way (self))
    recre_context_give_up (recre_view_get_context (self), recre_view_get_game (self));
  get_private (self)->proceed (self);
}

void
recre_view_confirm_giving_up (RecreView *self, void (*proceed) (RecreView *self))
{
  if (!recre_view_is_under_way (self))
    {
      proceed (self);
      return;
    }

  const char *body = recre_game_get_record (recre_view_get_game (self))->counted
                         ? _ ("It will count as a loss.")
                         : _ ("A new game will take its place.");
  GtkWidget *alert = recre_compat_new_alert (_ ("Give Up This Game?"), body, _ ("_Keep Playing"));

  get_private (self)->proceed = proceed;
  recre_compat_add_response (alert, "give-up", _ ("_Give Up"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (alert, "response::give-up", G_CALLBACK (on_give_up), self,
                           G_CONNECT_SWAPPED);
  recre_compat_present (alert, GTK_WIDGET (self));
}
