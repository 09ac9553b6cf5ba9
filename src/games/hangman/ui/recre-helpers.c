/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-helpers.h"

#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *button;
  GtkWidget *top; /* the picture, and the cost */
  GtkWidget *picture;
  GtkWidget *name;
} Helper;

struct _RecreHelpers
{
  GtkBox parent_instance;

  Helper clue;
};

G_DEFINE_FINAL_TYPE (RecreHelpers, recre_helpers, GTK_TYPE_BOX)

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* @sentence is the @name in full, for the tooltip and for screen readers. */
static void
describe (const Helper *helper, const char *picture, const char *name, const char *sentence)
{
  gtk_label_set_text (GTK_LABEL (helper->picture), picture);
  gtk_label_set_text (GTK_LABEL (helper->name), name);
  gtk_widget_set_tooltip_text (helper->button, sentence);
  recre_widget_set_label (helper->button, sentence);
}

static Helper
add_helper (RecreHelpers *self, const char *action)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Helper helper = {
    .button = g_object_new (GTK_TYPE_BUTTON, "child", face, "action-name", action, "focus-on-click",
                            FALSE, "hexpand", TRUE, NULL),
    .top = g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL),
    .picture = new_label ("", "emoji"),
    .name = new_label ("", "name"),
  };

  gtk_box_append (GTK_BOX (face), helper.top);
  gtk_box_append (GTK_BOX (face), helper.name);
  gtk_box_append (GTK_BOX (helper.top), helper.picture);
  gtk_label_set_ellipsize (GTK_LABEL (helper.name), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (self), helper.button);
  return helper;
}

static void
recre_helpers_class_init (RecreHelpersClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "helpers");
}

static void
recre_helpers_init (RecreHelpers *self)
{
  Helper picture = add_helper (self, "pendu.picture");

  self->clue = add_helper (self, "pendu.clue");

  Helper letter = add_helper (self, "pendu.reveal");
  Helper word = add_helper (self, "pendu.guess");

  describe (&picture, "🖼️", C_ ("helper", "Picture"), _ ("Show the Picture"));
  recre_helpers_set_translates (self, FALSE);
  describe (&letter, "🎁", C_ ("helper", "A Letter"), _ ("Reveal a Letter, for One Chance"));
  gtk_box_append (GTK_BOX (letter.top), new_label (_ ("−1 chance"), "cost"));
  describe (&word, "✏️", C_ ("helper", "Whole Word"), _ ("Try the Whole Word"));
  gtk_box_set_spacing (GTK_BOX (self), 4);
}

GtkWidget *
recre_helpers_new (void)
{
  return g_object_new (RECRE_TYPE_HELPERS, NULL);
}

void
recre_helpers_set_translates (RecreHelpers *self, gboolean translates)
{
  if (translates)
    describe (&self->clue, "💬", C_ ("helper", "Translate"), _ ("Translate the Clue"));
  else
    describe (&self->clue, "💡", C_ ("helper", "Clue"), _ ("Show the Clue"));
}
