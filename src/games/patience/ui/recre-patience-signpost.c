/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/ui/recre-patience-signpost.h"

#include "config.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

/* In milliseconds. Most searches are over by then, so that the sign does not blink at each move. */
#define PATIENCE 300

static const struct
{
  const char *css_class;
  const char *icon;
  const char *word;
  const char *sentence;
} looks[] = {
  [RECRE_PATIENCE_SIGN_OFF] = { "off" },
  [RECRE_PATIENCE_SIGN_THINKING] = { "thinking", NULL, NC_ ("sign", "Thinking…") },
  [RECRE_PATIENCE_SIGN_WINNABLE] = { "winnable", "object-select-symbolic", NC_ ("sign", "Winnable"),
                                     N_ ("This game can be won.") },
  [RECRE_PATIENCE_SIGN_LOST] = { "lost", "dialog-warning-symbolic", NC_ ("sign", "Lost"),
                                 N_ ("There is no way to win from here.") },
  [RECRE_PATIENCE_SIGN_UNKNOWN] = { "unknown", "dialog-question-symbolic",
                                    NC_ ("sign", "Not Known"),
                                    N_ ("It is not known whether this game can be won.") },
};

struct _RecrePatienceSignpost
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *word;
  RecrePatienceSign shown;
  RecrePatienceSign told;
  guint delay;
};

G_DEFINE_FINAL_TYPE (RecrePatienceSignpost, recre_patience_signpost, GTK_TYPE_BOX)

const char *
recre_patience_sign_describe (RecrePatienceSign sign)
{
  return looks[sign].sentence != NULL ? _ (looks[sign].sentence) : NULL;
}

static void
paint (RecrePatienceSignpost *self, RecrePatienceSign sign)
{
  const char *sentence = recre_patience_sign_describe (sign);

  g_clear_handle_id (&self->delay, g_source_remove);
  gtk_widget_remove_css_class (GTK_WIDGET (self), looks[self->shown].css_class);
  gtk_widget_add_css_class (GTK_WIDGET (self), looks[sign].css_class);
  self->shown = sign;
  gtk_widget_set_visible (GTK_WIDGET (self), sign != RECRE_PATIENCE_SIGN_OFF);
  if (sign == RECRE_PATIENCE_SIGN_OFF)
    return;

  gtk_image_set_from_icon_name (self->icon, looks[sign].icon);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), looks[sign].icon != NULL);
  gtk_label_set_text (self->word, g_dpgettext2 (NULL, "sign", looks[sign].word));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), sentence);

  if (sentence != NULL && sign != self->told)
    {
      recre_compat_announce (GTK_WIDGET (self), sentence);
      self->told = sign;
    }
}

static gboolean
on_delay_over (gpointer data)
{
  RecrePatienceSignpost *self = data;

  self->delay = 0;
  paint (self, RECRE_PATIENCE_SIGN_THINKING);
  return G_SOURCE_REMOVE;
}

static void
recre_patience_signpost_dispose (GObject *object)
{
  g_clear_handle_id (&RECRE_PATIENCE_SIGNPOST (object)->delay, g_source_remove);
  G_OBJECT_CLASS (recre_patience_signpost_parent_class)->dispose (object);
}

static void
recre_patience_signpost_class_init (RecrePatienceSignpostClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_patience_signpost_dispose;
  gtk_widget_class_set_css_name (widget_class, "signpost");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/patience/ui/recre-patience-signpost.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceSignpost, icon);
  gtk_widget_class_bind_template_child (widget_class, RecrePatienceSignpost, word);
}

static void
recre_patience_signpost_init (RecrePatienceSignpost *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->told = RECRE_PATIENCE_SIGN_WINNABLE;
}

void
recre_patience_signpost_show (RecrePatienceSignpost *self, RecrePatienceSign sign)
{
  if (sign != RECRE_PATIENCE_SIGN_THINKING || self->shown != RECRE_PATIENCE_SIGN_WINNABLE)
    paint (self, sign);
  else if (self->delay == 0)
    self->delay = g_timeout_add (PATIENCE, on_delay_over, self);
}
