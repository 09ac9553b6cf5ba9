/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-word-prompt.h"

#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-seat-row.h"
#include "ui/recre-widgets.h"
#include "words/lists/recre-entry.h"

#include <glib/gi18n.h>

#define WIDTH 440
#define KEYBOARD_HEIGHT 164

struct _RecreWordPrompt
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkLabel *advice;
  GtkWidget *answer;
  GtkWidget *secret;
  GtkWidget *clue;
  GtkWidget *refusal;
  GtkButton *button;
  GtkWidget *word; /* the answer or the secret */
  RecreDuel duel;
  RecreSeatRow *seats[2]; /* while the two are chosen */
};

G_DEFINE_FINAL_TYPE (RecreWordPrompt, recre_word_prompt, GTK_TYPE_BOX)

static guint submitted_signal;

static void
submit (RecreWordPrompt *self)
{
  if (*recre_word_prompt_get_word (self) == '\0')
    recre_word_prompt_refuse (self, _ ("Type a word first"));
  else
    g_signal_emit (self, submitted_signal, 0);
}

static void
recre_word_prompt_class_init (RecreWordPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-word-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, heading);
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, advice);
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, answer);
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, secret);
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, clue);
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, refusal);
  gtk_widget_class_bind_template_child (widget_class, RecreWordPrompt, button);
  gtk_widget_class_bind_template_callback (widget_class, submit);
  submitted_signal = g_signal_new ("submitted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_word_prompt_init (RecreWordPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->clue), RECRE_ENTRY_MAX_CLUE_LENGTH);
}

static RecreWordPrompt *
present (RecreWordPrompt *self, GtkWidget *parent, const char *title, const char *verb)
{
  gtk_widget_set_visible (self->answer, self->word == self->answer);
  gtk_widget_set_visible (self->secret, self->word == self->secret);
  gtk_widget_set_visible (self->clue, self->word == self->secret);
  gtk_button_set_label (self->button, verb);
  recre_compat_present_dialog (parent, title, GTK_WIDGET (self), WIDTH, -1);
  gtk_widget_grab_focus (self->word);
  return self;
}

/* A drawn key does to the answer what a real one would. */
static void
on_key_pressed (RecreWordPrompt *self, gunichar key)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->answer)));
  char letter[8] = { 0 };

  g_unichar_to_utf8 (key, letter);
  if (key == RECRE_KEY_ENTER)
    submit (self);
  else if (key == RECRE_KEY_ERASE)
    g_signal_emit_by_name (text, "backspace");
  else
    {
      gtk_editable_delete_selection (GTK_EDITABLE (text));
      g_signal_emit_by_name (text, "insert-at-cursor", letter);
    }
}

RecreWordPrompt *
recre_word_prompt_present_guess (GtkWidget *parent, const char *pattern, const char *spoken,
                                 RecreKeyboard *keyboard)
{
  RecreWordPrompt *self = g_object_new (RECRE_TYPE_WORD_PROMPT, NULL);

  self->word = self->answer;
  gtk_widget_set_size_request (GTK_WIDGET (keyboard), -1, KEYBOARD_HEIGHT);
  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (keyboard), self->refusal);
  g_signal_connect_swapped (keyboard, "pressed", G_CALLBACK (on_key_pressed), self);
  gtk_label_set_text (GTK_LABEL (self->heading), pattern);
  gtk_widget_add_css_class (self->heading, "word-pattern");
  recre_widget_set_label (self->heading, spoken);
  gtk_label_set_text (self->advice, _ ("A wrong word costs one chance."));
  return present (self, parent, _ ("Try the Whole Word"), _ ("Try"));
}

static void
address_duelists (RecreWordPrompt *self)
{
  g_autofree char *hider = recre_duel_dup_name (&self->duel, self->duel.hider);
  g_autofree char *guesser = recre_duel_dup_name (&self->duel, !self->duel.hider);
  g_autofree char *heading = g_strdup_printf (_ ("%s, hide a word"), hider);
  g_autofree char *advice = g_strdup_printf (_ ("%s, look away!"), guesser);

  gtk_label_set_text (GTK_LABEL (self->heading), heading);
  gtk_label_set_text (self->advice, advice);
}

static RecreWordPrompt *
present_secret (RecreWordPrompt *self, GtkWidget *parent)
{
  self->word = self->secret;
  gtk_widget_add_css_class (self->heading, "title-3");
  address_duelists (self);
  return present (self, parent, _ ("Two Players"), _ ("Hide the Word"));
}

RecreWordPrompt *
recre_word_prompt_present_secret (GtkWidget *parent, const RecreDuel *duel)
{
  RecreWordPrompt *self = g_object_new (RECRE_TYPE_WORD_PROMPT, NULL);

  self->duel = *duel;
  return present_secret (self, parent);
}

static void
read_seats (RecreWordPrompt *self)
{
  for (guint seat = 0; seat < G_N_ELEMENTS (self->seats); seat++)
    {
      const RecreProfile *player = recre_seat_row_get_profile (self->seats[seat]);
      g_autofree char *guest = recre_seat_row_dup_guest (self->seats[seat]);

      recre_duel_seat (&self->duel, seat, player != NULL ? player->id : NULL,
                       player != NULL ? player->name : guest);
    }
  address_duelists (self);
}

static void
add_seats (RecreWordPrompt *self, RecreRoster *roster)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  self->seats[0] = recre_seat_row_add (group, roster, 0, _ ("Hides first"), NULL);
  self->seats[1] = recre_seat_row_add (group, roster, 1, _ ("Guesses first"), NULL);
  recre_seat_row_keep_apart (self->seats[0], self->seats[1]);
  recre_seat_row_set_player (self->seats[1], recre_roster_get_next (roster)->id);
  recre_seat_row_set_player (self->seats[0], recre_roster_get_current (roster)->id);
  for (guint seat = 0; seat < G_N_ELEMENTS (self->seats); seat++)
    g_signal_connect_swapped (self->seats[seat], "chosen", G_CALLBACK (read_seats), self);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (group));
  read_seats (self);
}

RecreWordPrompt *
recre_word_prompt_present_first_secret (GtkWidget *parent, RecreRoster *roster)
{
  RecreWordPrompt *self = g_object_new (RECRE_TYPE_WORD_PROMPT, NULL);

  if (recre_roster_list (roster)->len > 1)
    add_seats (self, roster);
  return present_secret (self, parent);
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
