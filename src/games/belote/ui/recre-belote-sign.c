/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-sign.h"

#include "games/belote/ui/recre-belote-narration.h"
#include "ui/cards/recre-suit-token.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreBeloteSign
{
  GtkBox parent_instance;

  GtkWidget *token;
  GtkWidget *heading;
  GtkWidget *taker;
  GtkWidget *held;
};

G_DEFINE_FINAL_TYPE (RecreBeloteSign, recre_belote_sign, GTK_TYPE_BOX)

static void
recre_belote_sign_class_init (RecreBeloteSignClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "contract");
}

static void
recre_belote_sign_init (RecreBeloteSign *self)
{
  self->token = recre_suit_token_new (RECRE_SUIT_COEUR, -1);
  self->heading = recre_label_new ("", "trumps");
  self->taker = recre_label_new ("", NULL);
  self->held = recre_label_new ("", "held");

  gtk_widget_add_css_class (self->token, "token");
  g_object_set (self->taker, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  gtk_box_append (GTK_BOX (self), self->token);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->taker);
  gtk_box_append (GTK_BOX (self), self->held);
}

RecreBeloteSign *
recre_belote_sign_new (void)
{
  return g_object_new (RECRE_TYPE_BELOTE_SIGN, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                       GTK_ALIGN_CENTER, NULL);
}

/* Its lines are NULL where there is nothing to say. */
typedef struct
{
  char *heading;
  char *taker;
  char *held;
} Wording;

static void
wording_clear (Wording *self)
{
  g_free (self->heading);
  g_free (self->taker);
  g_free (self->held);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wording, wording_clear)

static Wording
wording_new (RecreMatch *match, const RecreBeloteTable *table)
{
  gboolean is_taken = table->taker != RECRE_NO_SEAT;

  return (Wording){
    is_taken ? recre_belote_narrate_trumps (table) : g_strdup (recre_belote_narrate_round (table)),
    is_taken ? recre_belote_narrate_taker (match, table) : NULL,
    table->held > 0
        ? g_strdup_printf (ngettext ("%u point held", "%u points held", table->held), table->held)
        : NULL,
  };
}

static void
show_line (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

void
recre_belote_sign_show (RecreBeloteSign *self, RecreMatch *match, const RecreBeloteTable *table)
{
  g_auto (Wording) wording = wording_new (match, table);

  recre_suit_token_set_suit (RECRE_SUIT_TOKEN (self->token), table->trump);
  gtk_widget_set_visible (self->token, table->taker != RECRE_NO_SEAT);
  show_line (self->heading, wording.heading);
  show_line (self->taker, wording.taker);
  show_line (self->held, wording.held);
}

char *
recre_belote_sign_describe (RecreMatch *match, const RecreBeloteTable *table)
{
  g_auto (Wording) wording = wording_new (match, table);
  GString *text = g_string_new (wording.heading);

  if (wording.taker != NULL)
    g_string_append_printf (text, ". %s", wording.taker);
  if (wording.held != NULL)
    g_string_append_printf (text, ". %s", wording.held);
  return g_string_free (g_string_append_c (text, '.'), FALSE);
}
