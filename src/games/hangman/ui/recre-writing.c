/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-writing.h"

#include "games/hangman/recre-correction.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-text.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_DRAFT (2L * RECRE_HANGMAN_MAX_LETTERS)

static RecreHangman *
get_game (const RecreWriting *self)
{
  return RECRE_HANGMAN (recre_view_get_game (RECRE_VIEW (self->view)));
}

static void
announce (const RecreWriting *self)
{
  recre_compat_announce (GTK_WIDGET (self->view),
                         recre_writing_slate_get_state (RECRE_WRITING_SLATE (self->slate)));
}

/* Looking again wipes the slate, so that the word is always written from memory. */
static void
toggle_word (RecreWriting *self)
{
  if (!recre_hangman_shows_word (get_game (self)))
    return;

  self->is_hidden = !self->is_hidden;
  g_string_truncate (self->draft, 0);
  recre_view_say (RECRE_VIEW (self->view), "");
  recre_writing_show (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  announce (self);
}

static void
check (RecreWriting *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (self->draft->len == 0)
    recre_view_refuse (RECRE_VIEW (self->view), _ ("Write the word first"));
  else if (!recre_hangman_propose_word (get_game (self), self->draft->str, &error))
    recre_view_refuse (RECRE_VIEW (self->view), error->message);
}

static GtkWidget *
add_button (RecreWriting *self, const char *label, GCallback clicked, GtkPackType side)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE,
                                    "visible", FALSE, NULL);

  recre_word_view_add_tool (self->view, button, side);
  gtk_widget_remove_css_class (button, "flat");
  gtk_widget_add_css_class (button, "round");
  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

void
recre_writing_init (RecreWriting *self, RecreWordView *view)
{
  *self = (RecreWriting){ view, recre_writing_slate_new (), .draft = g_string_new (NULL) };
  self->hide = add_button (self, "", G_CALLBACK (toggle_word), GTK_PACK_END);
  self->check = add_button (self, _ ("Check"), G_CALLBACK (check), GTK_PACK_END);
  gtk_widget_add_css_class (self->check, "suggested-action");
  recre_word_view_add_board (view, self->slate);
}

void
recre_writing_clear (RecreWriting *self)
{
  g_string_free (self->draft, TRUE);
  g_free (self->heading);
  g_free (self->picture);
}

void
recre_writing_begin (RecreWriting *self, const char *heading, const char *picture)
{
  g_free (self->heading);
  g_free (self->picture);
  self->heading = g_strdup (heading);
  self->picture = g_strdup (picture);
  self->is_hidden = !recre_hangman_shows_word (get_game (self));
  g_string_truncate (self->draft, 0);
  gtk_widget_set_visible (self->hide, FALSE);
  gtk_widget_set_visible (self->check, FALSE);
  if (recre_hangman_is_written (get_game (self)))
    {
      recre_writing_show (self);
      announce (self);
    }
}

void
recre_writing_take_over (RecreWriting *self, const RecreWriting *old)
{
  if (!recre_hangman_is_written (get_game (self)))
    return;

  self->is_hidden = old->is_hidden;
  g_string_assign (self->draft, old->draft->str);
  recre_writing_show (self);
}

static void
update_keyboard (const RecreWriting *self, gboolean lower_case)
{
  RecreKeyboard *keyboard = recre_word_view_get_keyboard (self->view);
  RecreSpelling spelling = { recre_hangman_get_spelling (get_game (self)).conventions, TRUE };
  g_autofree char *letters = recre_spelling_dup_alphabet (spelling);
  g_autofree char *extra = recre_correction_list_extra_keys (
      recre_hangman_get_bare_word (get_game (self)), spelling.conventions);

  recre_keyboard_set_extra_row (keyboard, extra);
  recre_keyboard_set_lower_case (keyboard, lower_case);
  for (const char *c = letters; *c != '\0'; c = g_utf8_next_char (c))
    recre_keyboard_set_tone (keyboard, g_utf8_get_char (c), RECRE_TONE_UNKNOWN, NULL);
}

void
recre_writing_show (RecreWriting *self)
{
  RecreHangman *game = get_game (self);
  gboolean playing = !recre_game_is_over (RECRE_GAME (game));
  RecreWritingStyle style = {
    .heading = self->heading,
    .picture = self->picture,
    .draft = self->is_hidden ? self->draft->str : NULL,
    .lower_case =
        recre_hangman_dealer_is_lower_case (recre_view_get_context (RECRE_VIEW (self->view)),
                                            recre_game_get_record (RECRE_GAME (game))),
  };

  recre_writing_slate_update (RECRE_WRITING_SLATE (self->slate), game, &style);
  update_keyboard (self, style.lower_case);
  gtk_button_set_label (GTK_BUTTON (self->hide),
                        self->is_hidden ? _ ("Look Again") : _ ("Hide the Word"));
  recre_widget_set_class (self->hide, "suggested-action", !self->is_hidden);
  gtk_widget_set_visible (self->hide, playing && recre_hangman_shows_word (game));
  gtk_widget_set_visible (self->check, playing && self->is_hidden);
}

static void
edit (RecreWriting *self, gunichar key)
{
  GString *draft = self->draft;

  if (key == RECRE_KEY_ERASE && draft->len > 0)
    g_string_truncate (draft, g_utf8_prev_char (draft->str + draft->len) - draft->str);
  else if (g_unichar_isprint (key) && g_utf8_strlen (draft->str, -1) < LONGEST_DRAFT
           && (key != ' ' || draft->len > 0))
    g_string_append_unichar (draft, key);
  else
    return;

  recre_view_say (RECRE_VIEW (self->view), "");
  recre_view_play_sound (RECRE_VIEW (self->view), RECRE_SOUND_TAP, 0);
  recre_writing_show (self);
  recre_compat_announce (GTK_WIDGET (self->view), draft->str);
}

/* The first letter hides the word, as Enter does. */
void
recre_writing_press (RecreWriting *self, gunichar key)
{
  gboolean was_hidden = self->is_hidden;

  if (!was_hidden && key != RECRE_KEY_ERASE)
    toggle_word (self);

  if (key != RECRE_KEY_ENTER)
    edit (self, key);
  else if (was_hidden)
    check (self);
}
