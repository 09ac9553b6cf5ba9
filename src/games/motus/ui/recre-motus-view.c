/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-view.h"

#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus-today.h"
#include "games/motus/ui/recre-countdown.h"
#include "games/motus/ui/recre-motus-cursor.h"
#include "games/motus/ui/recre-motus-ending.h"
#include "games/motus/ui/recre-motus-grid.h"
#include "games/motus/ui/recre-motus-hint-button.h"
#include "games/motus/ui/recre-motus-legend.h"
#include "games/motus/ui/recre-motus-mode-menu.h"
#include "games/motus/ui/recre-motus-state.h"
#include "games/motus/ui/recre-tile.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-dates.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreMotusView
{
  RecreWordView parent_instance;

  RecreMotusGrid *grid;
  RecreCountdown *countdown;
  GtkWidget *accept_button;
  RecreMotusEnding ending;
};

G_DEFINE_FINAL_TYPE (RecreMotusView, recre_motus_view, RECRE_TYPE_WORD_VIEW)

static RecreMotus *
get_game (RecreMotusView *self)
{
  return RECRE_MOTUS (recre_view_get_game (RECRE_VIEW (self)));
}

static const RecreRecord *
get_record (RecreMotusView *self)
{
  return recre_game_get_record (recre_view_get_game (RECRE_VIEW (self)));
}

static RecreMotusSession *
get_session (gpointer self)
{
  return RECRE_MOTUS_SESSION (recre_view_get_session (self));
}

static const RecreMotusDraft *
get_draft (RecreMotusView *self)
{
  return recre_motus_session_get_draft (get_session (self));
}

static GSettings *
get_settings (gpointer self)
{
  return recre_session_get_settings (recre_view_get_session (self));
}

static RecreMotusLook
get_look (RecreMotusView *self)
{
  return recre_motus_look_read (get_settings (self));
}

static void
show_time_left (RecreMotusView *self)
{
  recre_countdown_set_seconds (self->countdown,
                               recre_motus_session_get_seconds (get_session (self)));
}

static void
refresh_result (RecreMotusView *self)
{
  if (recre_game_is_over (RECRE_GAME (get_game (self))))
    recre_motus_ending_show (&self->ending, RECRE_WORD_VIEW (self));
}

static void
show_key (RecreMotusView *self, gunichar key)
{
  RecreKeyboard *keyboard = recre_word_view_get_keyboard (RECRE_WORD_VIEW (self));
  RecreMotus *game = get_game (self);
  char letter = recre_alphabet_pack_letter (recre_motus_get_alphabet (game), key);
  gboolean has_grids = recre_motus_form_has_grids (recre_motus_get_form (game));
  g_autofree char *meaning = has_grids ? recre_motus_describe_letter (game, letter) : NULL;

  if (meaning == NULL)
    {
      RecreMark mark = recre_motus_get_letter_mark (game, letter);

      recre_keyboard_set_tone (keyboard, key, recre_mark_to_key_tone (mark, get_look (self)),
                               recre_mark_get_name (mark));
      return;
    }

  RecreKeyParts parts = { .n_parts = recre_motus_get_n_targets (game),
                          .n_columns = recre_motus_grid_get_n_columns (self->grid) };

  for (guint i = 0; i < parts.n_parts; i++)
    parts.tones[i] =
        recre_mark_to_key_tone (recre_motus_get_grid_mark (game, i, letter), get_look (self));
  recre_keyboard_set_parts (keyboard, key, &parts, meaning);
}

static void
show_keys (RecreMotusView *self)
{
  g_autofree char *letters =
      recre_alphabet_dup_letters (recre_motus_get_alphabet (get_game (self)));

  for (const char *c = letters; *c != '\0'; c = g_utf8_next_char (c))
    show_key (self, g_utf8_get_char (c));
}

/* The keys and the result wait for the tiles, so as not to give the marks away. */
static void
catch_up_with_grid (RecreMotusView *self)
{
  show_keys (self);
  if (recre_game_is_over (RECRE_GAME (get_game (self))))
    recre_motus_ending_show (&self->ending, RECRE_WORD_VIEW (self));
  else
    recre_word_view_show_keyboard (RECRE_WORD_VIEW (self));
}

/* NULL unless the game is the puzzle of another day than today. */
static char *
dup_other_day (RecreMotusView *self)
{
  GDate date = recre_motus_today_get_other_date (recre_view_get_context (RECRE_VIEW (self)),
                                                 get_record (self));

  return g_date_valid (&date) ? recre_date_format (&date) : NULL;
}

/* Such as "Word of the Day no. 12", which never breaks before its number. */
static char *
name_puzzle (RecreMotusView *self)
{
  g_autofree char *name =
      recre_motus_name_deal (recre_view_get_context (RECRE_VIEW (self)), get_record (self));
  g_autoptr (GString) number = g_string_new (NULL);
  GDate date;

  if (get_record (self)->daily_date == NULL
      || !recre_daily_parse_date (get_record (self)->daily_date, &date, NULL))
    return g_steal_pointer (&name);

  g_string_printf (number, _ ("no. %d"), recre_daily_get_number (&date));
  g_string_replace (number, " ", "\u00a0", 0);
  return g_strjoin (" ", name, number->str, NULL);
}

static void
update_subtitle (RecreMotusView *self)
{
  g_autofree char *day = dup_other_day (self);
  g_autofree char *name = name_puzzle (self);
  g_autoptr (GString) subtitle = g_string_new (day != NULL ? day : name);

  if (recre_motus_get_form (get_game (self)) == RECRE_MOTUS_FORM_SERIES)
    g_string_append_printf (subtitle, " · %u/%u", recre_motus_get_current (get_game (self)) + 1,
                            recre_motus_get_n_targets (get_game (self)));
  if (recre_motus_get_rules (get_game (self)) & RECRE_MOTUS_HARD)
    g_string_append_printf (subtitle, " · %s", recre_motus_name_difficulty (get_game (self)));
  recre_word_view_set_subtitle (RECRE_WORD_VIEW (self), subtitle->str);
}

static void
follow_date (RecreMotusView *self)
{
  update_subtitle (self);
  refresh_result (self);
}

static void
show_grid (RecreMotusView *self, gboolean animate)
{
  recre_motus_grid_set_look (self->grid, get_look (self));
  recre_motus_grid_update (self->grid, get_game (self), get_draft (self), animate);
}

/* A series goes on to its next word once the last has been seen. */
static void
on_revealed (RecreMotusView *self)
{
  show_grid (self, TRUE);
  catch_up_with_grid (self);
}

/* The best marks of the last guess, in any grid. Returns their number. */
static guint
get_last_marks (RecreMotus *game, RecreMark *marks)
{
  guint length = 0;

  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    if (recre_motus_took_last_guess (game, i))
      {
        const RecreMotusTarget *target = recre_motus_get_target (game, i);

        for (length = 0; length < target->length; length++)
          marks[length] = MAX (marks[length], target->rows[target->n_rows - 1].marks[length]);
      }
  return length;
}

/* Each mark sounds as its tile turns. Returns how long they take, in milliseconds. */
static guint
sound_last_row (RecreMotusView *self)
{
  static const RecreSound sounds[] = {
    [RECRE_MARK_ABSENT] = RECRE_SOUND_MISS,
    [RECRE_MARK_MISPLACED] = RECRE_SOUND_NEAR,
    [RECRE_MARK_PLACED] = RECRE_SOUND_HIT,
  };
  RecreMark marks[RECRE_WORD_MAX_LENGTH] = { RECRE_MARK_NONE };
  guint length = get_last_marks (get_game (self), marks);

  for (guint i = 0; i < length; i++)
    recre_view_play_sound (RECRE_VIEW (self), sounds[marks[i]],
                           RECRE_TILE_FLIP_MILLISECONDS / 2 + i * RECRE_TILE_FLIP_STAGGER);
  return RECRE_TILE_FLIP_MILLISECONDS + length * RECRE_TILE_FLIP_STAGGER;
}

static void
sound_move (RecreMotusView *self, gboolean is_guess)
{
  RecreOutcome outcome = recre_game_get_outcome (RECRE_GAME (get_game (self)));
  guint delay = is_guess ? sound_last_row (self) : 0;

  if (outcome != RECRE_OUTCOME_PLAYING)
    recre_view_play_sound (RECRE_VIEW (self), recre_sound_for_outcome (outcome), delay);
}

static void
tell_guess (RecreMotusView *self)
{
  RecreMotus *game = get_game (self);
  g_autofree char *marks = recre_motus_describe_guess (game);
  guint n_found = recre_motus_count_found (game),
        n_left = recre_motus_get_n_targets (game) - n_found;

  recre_compat_announce (GTK_WIDGET (self), marks);
  for (guint i = 0; i < recre_motus_get_n_targets (game); i++)
    if (recre_motus_took_last_guess (game, i)
        && recre_motus_target_is_found (recre_motus_get_target (game, i))
        && !recre_game_is_over (RECRE_GAME (game)))
      {
        g_autofree char *news = g_strdup_printf (
            ngettext ("You found “%s”! %u word to go.", "You found “%s”! %u words to go.", n_left),
            recre_motus_get_target (game, i)->word, n_left);

        recre_view_say (RECRE_VIEW (self), news);
      }
}

/* The date takes the name's place in the subtitle: a narrow window has no room for both. */
static void
tell_other_day (RecreMotusView *self)
{
  g_autofree char *day = dup_other_day (self);
  g_autofree char *name = name_puzzle (self);
  g_autofree char *text = g_strjoin (" · ", name, day, NULL);

  if (day != NULL)
    recre_view_say (RECRE_VIEW (self), text);
}

static void
explain_deal (RecreMotusView *self)
{
  g_autofree char *text =
      recre_motus_explain_deal (recre_view_get_context (RECRE_VIEW (self)), get_record (self));

  if (text != NULL)
    recre_view_say (RECRE_VIEW (self), text);
}

static void
recre_motus_view_update (RecreView *view, const char *move)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);
  gboolean is_guess = move != NULL && recre_motus_move_is_guess (move);

  if (g_strcmp0 (move, RECRE_MOTUS_MOVE_TIME_UP) == 0)
    recre_view_say (view, "");
  update_subtitle (self);
  show_time_left (self);
  gtk_widget_set_visible (self->accept_button, FALSE);
  if (move == NULL)
    {
      tell_other_day (self);
      explain_deal (self);
    }
  if (is_guess)
    tell_guess (self);
  show_grid (self, move != NULL);
  if (!is_guess)
    catch_up_with_grid (self);
  if (move != NULL)
    sound_move (self, is_guess);
}

static char *
recre_motus_view_describe (RecreView *view)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);

  return recre_motus_describe_state (get_game (self), get_draft (self),
                                     recre_motus_session_get_seconds (get_session (self)));
}

static void
submit (RecreMotusView *self)
{
  g_autoptr (GError) error = NULL;

  if (recre_motus_session_submit (get_session (self), &error))
    return;

  recre_view_refuse (RECRE_VIEW (self), error->message);
  gtk_widget_set_visible (self->accept_button, g_error_matches (error, RECRE_MOTUS_ERROR,
                                                                RECRE_MOTUS_ERROR_UNKNOWN_WORD));
  recre_motus_grid_shake (self->grid);
}

static void
activate_accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (widget);

  if (!gtk_widget_get_visible (self->accept_button))
    return;

  recre_motus_session_accept_draft (get_session (self));
  recre_view_say (RECRE_VIEW (self), _ ("Added to your words. The result will say so."));
  gtk_widget_grab_focus (widget);
  submit (self);
}

static void
erase (RecreMotusView *self)
{
  char erased = recre_motus_session_erase (get_session (self));
  g_autofree char *capital =
      recre_alphabet_dup_capital (recre_motus_get_alphabet (get_game (self)), erased);

  if (erased != '\0')
    recre_compat_announce (GTK_WIDGET (self), capital);
}

static void
edit_draft (RecreMotusView *self, gunichar key)
{
  g_autofree char *typed = g_ucs4_to_utf8 (&key, 1, NULL, NULL, NULL);

  if (key == RECRE_KEY_ERASE)
    {
      erase (self);
      recre_view_play_sound (RECRE_VIEW (self), RECRE_SOUND_ERASE, 0);
    }
  else if (recre_motus_session_type (get_session (self), typed))
    recre_view_play_sound (RECRE_VIEW (self), RECRE_SOUND_TAP, 0);
}

static void
recre_motus_view_press (RecreWordView *view, gunichar key)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);

  if (key == ' ')
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "view.new-game", NULL);
      return;
    }

  recre_view_say (RECRE_VIEW (self), "");
  gtk_widget_set_visible (self->accept_button, FALSE);
  if (key == RECRE_KEY_ENTER)
    submit (self);
  else
    {
      edit_draft (self, key);
      show_grid (self, TRUE);
    }
}

static void
restyle (RecreMotusView *self)
{
  show_grid (self, FALSE);
  catch_up_with_grid (self);
}

static void
recre_motus_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_motus_view_parent_class)->map (widget);
  recre_motus_session_set_in_sight (get_session (widget), TRUE);
  follow_date (RECRE_MOTUS_VIEW (widget));
}

static void
recre_motus_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_motus_view_parent_class)->unmap (widget);
  recre_motus_session_set_in_sight (get_session (widget), FALSE);
}

static void
recre_motus_view_constructed (GObject *object)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (object);

  G_OBJECT_CLASS (recre_motus_view_parent_class)->constructed (object);

  adw_header_bar_pack_start (recre_view_get_header_bar (RECRE_VIEW (self)),
                             recre_motus_mode_menu_new (RECRE_VIEW (self)));
  adw_header_bar_pack_start (
      recre_view_get_header_bar (RECRE_VIEW (self)),
      recre_icon_button_new ("x-office-calendar-symbolic", _ ("Today"), "motus.today"));
  recre_motus_ending_init (&self->ending, RECRE_WORD_VIEW (self));
  recre_motus_look_watch (get_settings (self), G_CALLBACK (restyle), self);
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), recre_motus_legend_new (RECRE_VIEW (self)),
                            GTK_PACK_START);
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), GTK_WIDGET (self->countdown), GTK_PACK_START);
  recre_motus_cursor_attach (RECRE_VIEW (self), self->grid);
  g_signal_connect_swapped (get_session (self), "ticked", G_CALLBACK (show_time_left), self);
  g_signal_connect_swapped (get_session (self), "minute-passed", G_CALLBACK (follow_date), self);
}

static void
recre_motus_view_class_init (RecreMotusViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreViewClass *view_class = RECRE_VIEW_CLASS (klass);
  RecreWordViewClass *word_view_class = RECRE_WORD_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = recre_motus_view_constructed;
  widget_class->map = recre_motus_view_map;
  widget_class->unmap = recre_motus_view_unmap;
  view_class->update = recre_motus_view_update;
  view_class->describe = recre_motus_view_describe;
  word_view_class->edits = TRUE;
  word_view_class->press = recre_motus_view_press;

  gtk_widget_class_install_action (widget_class, "view.accept-word", NULL, activate_accept);
}

static void
recre_motus_view_init (RecreMotusView *self)
{
  self->grid = RECRE_MOTUS_GRID (recre_motus_grid_new ());
  self->countdown = recre_countdown_new ();
  self->accept_button =
      recre_icon_button_new ("list-add-symbolic", _ ("Add to My Words"), "view.accept-word");

  recre_word_view_set_board (RECRE_WORD_VIEW (self), GTK_WIDGET (self->grid));
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), self->accept_button, GTK_PACK_END);
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), recre_motus_hint_button_new (RECRE_VIEW (self)),
                            GTK_PACK_END);
  gtk_widget_remove_css_class (self->accept_button, "flat");

  g_signal_connect_object (self->grid, "revealed", G_CALLBACK (on_revealed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->grid, "rearranged", G_CALLBACK (show_keys), self,
                           G_CONNECT_SWAPPED);
}
