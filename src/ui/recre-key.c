/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-key.h"

#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreKey
{
  GtkButton parent_instance;

  gunichar character;
  char text[8];
  gboolean lower_case;
  RecreKeyParts parts;
};

G_DEFINE_FINAL_TYPE (RecreKey, recre_key, GTK_TYPE_BUTTON)

static void
draw_symbol (RecreKey *self, cairo_t *cr, double width, double height)
{
  static const char enter[] = "M 31 13 L 31 23 L 10 23 M 16 17 L 10 23 L 16 29";
  static const char space[] = "M 8 20 L 8 27 L 32 27 L 32 20";
  static const char erase[] =
      "M 16 12 L 33 12 L 33 28 L 16 28 L 7 20 Z M 20 17 L 26 23 M 26 17 L 20 23";

  recre_paint_fit (cr, width, height, 44, 44);
  cairo_translate (cr, 2, 2);
  recre_paint_outline (cr, self->character == RECRE_KEY_ENTER ? enter
                           : self->character == ' '           ? space
                                                              : erase);
  recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_INK), 2.2);
}

static void
recre_key_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreKey *self = RECRE_KEY (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  cairo_t *cr = recre_paint_begin (widget, snapshot);
  char small[sizeof self->text] = { 0 };

  if (self->text[0] != '\0')
    g_unichar_to_utf8 (self->character, small);
  recre_paint_split_letter (cr, widget, self->lower_case ? small : self->text, self->parts.tones,
                            self->parts.n_parts, self->parts.n_columns, width, height);
  if (self->text[0] == '\0' || self->character == ' ')
    draw_symbol (self, cr, width, height);
  cairo_destroy (cr);
}

static void
recre_key_class_init (RecreKeyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = recre_key_snapshot;
  gtk_widget_class_set_css_name (widget_class, "key");
}

static void
recre_key_init (RecreKey *self)
{
  self->parts = (RecreKeyParts){ .n_parts = 1, .n_columns = 1 };
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  recre_palette_watch (GTK_WIDGET (self));
}

GtkWidget *
recre_key_new (gunichar character)
{
  RecreKey *self = g_object_new (RECRE_TYPE_KEY, NULL);

  self->character = character;
  if (!g_unichar_iscntrl (character))
    g_unichar_to_utf8 (g_unichar_toupper (character), self->text);

  recre_widget_set_label (self, character == RECRE_KEY_ENTER   ? _ ("Enter")
                                : character == RECRE_KEY_ERASE ? _ ("Erase")
                                : character == ' '             ? _ ("space")
                                                               : self->text);
  return GTK_WIDGET (self);
}

gunichar
recre_key_get_character (RecreKey *self)
{
  return self->character;
}

void
recre_key_set_lower_case (RecreKey *self, gboolean lower_case)
{
  if (self->lower_case != lower_case)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->lower_case = lower_case;
}

void
recre_key_set_tone (RecreKey *self, RecreTone tone, const char *meaning)
{
  recre_key_set_parts (self, &(RecreKeyParts){ { tone }, 1, 1 },
                       tone != RECRE_TONE_UNKNOWN ? meaning : NULL);
}

void
recre_key_set_parts (RecreKey *self, const RecreKeyParts *parts, const char *meaning)
{
  if (memcmp (&self->parts, parts, sizeof *parts) == 0)
    return;

  g_autofree char *label = g_strjoin (", ", self->text, meaning, NULL);

  self->parts = *parts;
  recre_widget_set_label (self, label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
