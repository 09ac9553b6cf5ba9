/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-word-prompt.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"
#include "words/lists/recre-entry.h"

#include <glib/gi18n.h>

#define WIDTH 400
#define MARGIN 18

struct _RecreWordPrompt
{
  GtkBox parent_instance;

  GtkWidget *word;
  GtkWidget *clue;
  GtkWidget *refusal;
  RecreDuel duel;
};

G_DEFINE_FINAL_TYPE (RecreWordPrompt, recre_word_prompt, GTK_TYPE_BOX)

static guint submitted_signal;

static void
recre_word_prompt_class_init (RecreWordPromptClass *klass)
{
  submitted_signal = g_signal_new ("submitted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_word_prompt_init (RecreWordPrompt *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "margin-top", MARGIN,
                "margin-bottom", MARGIN, "margin-start", MARGIN, "margin-end", MARGIN, NULL);
}

static void
submit (RecreWordPrompt *self)
{
  if (*recre_word_prompt_get_word (self) == '\0')
    recre_word_prompt_refuse (self, _ ("Type a word first"));
  else
    g_signal_emit (self, submitted_signal, 0);
}

static GtkWidget *
add_text (RecreWordPrompt *self, const char *text, const char *css_class)
{
  GtkWidget *label = recre_label_new (text, css_class);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 36);
  gtk_box_append (GTK_BOX (self), label);
  return label;
}

static GtkWidget *
add_entry (RecreWordPrompt *self, GtkWidget *entry, const char *label)
{
  g_object_set (entry, "placeholder-text", label, NULL);
  recre_widget_set_label (entry, label);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (submit), self);
  gtk_box_append (GTK_BOX (self), entry);
  return entry;
}

static RecreWordPrompt *
present (RecreWordPrompt *self, GtkWidget *parent, const char *title, const char *verb)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", verb, "halign", GTK_ALIGN_CENTER, NULL);

  self->refusal = add_text (self, "", "error");
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (submit), self);
  gtk_box_append (GTK_BOX (self), button);

  recre_compat_present_dialog (parent, title, GTK_WIDGET (self), WIDTH, -1);
  gtk_widget_grab_focus (self->word);
  return self;
}

RecreWordPrompt *
recre_word_prompt_present_guess (GtkWidget *parent, const char *pattern, const char *spoken)
{
  RecreWordPrompt *self = g_object_new (RECRE_TYPE_WORD_PROMPT, NULL);

  recre_widget_set_label (add_text (self, pattern, "word-pattern"), spoken);
  add_text (self, _ ("A wrong word costs one error."), NULL);
  self->word = add_entry (self, gtk_entry_new (), _ ("Your answer"));
  return present (self, parent, _ ("Try the Whole Word"), _ ("Try"));
}

RecreWordPrompt *
recre_word_prompt_present_secret (GtkWidget *parent, const RecreDuel *duel)
{
  RecreWordPrompt *self = g_object_new (RECRE_TYPE_WORD_PROMPT, NULL);
  g_autofree char *heading = g_strdup_printf (_ ("Player %u, hide a word"), 1 + duel->hider);
  g_autofree char *advice = g_strdup_printf (_ ("Player %u, look away!"), 2 - duel->hider);

  self->duel = *duel;
  add_text (self, heading, "title-3");
  add_text (self, advice, NULL);
  self->word =
      add_entry (self, g_object_new (GTK_TYPE_PASSWORD_ENTRY, "show-peek-icon", TRUE, NULL),
                 _ ("Word or phrase"));
  self->clue = add_entry (
      self, g_object_new (GTK_TYPE_ENTRY, "max-length", RECRE_ENTRY_MAX_CLUE_LENGTH, NULL),
      _ ("Clue (optional)"));
  return present (self, parent, _ ("Two Players"), _ ("Hide the Word"));
}

const char *
recre_word_prompt_get_word (RecreWordPrompt *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->word));
}

const char *
recre_word_prompt_get_clue (RecreWordPrompt *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->clue));
}

const RecreDuel *
recre_word_prompt_get_duel (RecreWordPrompt *self)
{
  return &self->duel;
}

void
recre_word_prompt_refuse (RecreWordPrompt *self, const char *reason)
{
  gtk_label_set_text (GTK_LABEL (self->refusal), reason);
  recre_compat_announce (GTK_WIDGET (self), reason);
  gtk_widget_grab_focus (self->word);
}
