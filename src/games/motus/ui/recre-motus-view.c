/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-view.h"

#include "games/motus/recre-daily.h"
#include "games/motus/ui/recre-countdown.h"
#include "games/motus/ui/recre-motus-ending.h"
#include "games/motus/ui/recre-motus-grid.h"
#include "games/motus/ui/recre-motus-hint-button.h"
#include "games/motus/ui/recre-motus-modes.h"
#include "games/motus/ui/recre-motus-state.h"
#include "games/motus/ui/recre-tile.h"
#include "store/recre-store-sets.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreMotusView
{
  RecreWordView parent_instance;

  RecreMotusGrid *grid;
  RecreMotusDraft draft;
  RecreCountdown *countdown;
  GtkWidget *accept_button;
  guint clock_source; /* ticks each minute while a word of the day is in sight */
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

static RecreContext *
get_context (RecreMotusView *self)
{
  return recre_view_get_context (RECRE_VIEW (self));
}

static gboolean
has_tv_look (RecreMotusView *self)
{
  return g_settings_get_boolean (
      recre_context_get_settings (get_context (self), RECRE_MOTUS_SETTINGS), "tv-look");
}

static gboolean
has_typed (RecreMotusView *self)
{
  return self->draft.letters[recre_motus_get_guide (get_game (self), 0) != 0] != '\0';
}

/* Only the window's first game, and those of the command line, come from here. */
static RecreRecord *
recre_motus_view_deal (RecreView *view, const RecreRequest *request, GError **error)
{
  RecreContext *context = recre_view_get_context (view);
  RecreLanguage language = recre_context_get_word_language (context);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate today = recre_daily_date_of (now);

  if (request->list != NULL)
    return recre_motus_deal_list (context, request->list, error);
  if (request->word != NULL)
    {
      g_autoptr (RecreRecord) given =
          recre_motus_new_record (request->word, language, RECRE_MOTUS_CLASSIC);

      return recre_motus_deal_again (context, given);
    }
  if (request->seed != NULL)
    {
      g_autoptr (RecreGame) seeded =
          recre_motus_new_default (language, recre_context_get_random (context), error);

      return seeded != NULL ? recre_motus_deal_again (context, recre_game_get_record (seeded))
                            : NULL;
    }
  if (recre_motus_daily_awaits (context, now))
    return recre_motus_deal_daily (context, RECRE_MOTUS_MODE_DAILY, &today, error);
  return recre_motus_deal (context, RECRE_MOTUS_MODE_FREE, error);
}

static RecreGame *
recre_motus_view_load (RecreView *view, const RecreRecord *record, GError **error)
{
  RecreDictionary *dictionary =
      recre_context_get_dictionary (recre_view_get_context (view), record->language, error);

  return dictionary != NULL ? RECRE_GAME (recre_motus_new (record, dictionary, error)) : NULL;
}

/* Whether the game belongs to another day. One that was played stays in sight until the player
 * goes, and is @arriving again. */
static gboolean
is_spent (RecreMotusView *self, GDateTime *now, gboolean arriving)
{
  g_autofree char *today = g_date_time_format (now, "%F");

  if (recre_game_is_over (RECRE_GAME (get_game (self))))
    return arriving && !g_str_equal (get_record (self)->date, today);
  if (has_typed (self))
    return FALSE;
  return recre_motus_is_stale (get_record (self), now)
         || (arriving && recre_motus_is_left_behind (get_context (self), get_record (self), now));
}
static void
follow_date (RecreMotusView *self, gboolean arriving)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  RecreMotusMode mode = recre_motus_modes_get_current (RECRE_VIEW (self));
  gboolean over = recre_game_is_over (RECRE_GAME (get_game (self)));
  gboolean spent = is_spent (self, now, arriving);

  if (spent && recre_motus_mode_is_daily (mode))
    recre_motus_modes_enter (RECRE_VIEW (self), mode);
  else if (spent && recre_motus_daily_awaits (get_context (self), now))
    recre_motus_modes_enter (RECRE_VIEW (self), RECRE_MOTUS_MODE_DAILY);
  else if (over)
    recre_motus_ending_show (RECRE_WORD_VIEW (self));
}

static void wind_clock (RecreMotusView *self);

static gboolean
on_minute (gpointer data)
{
  RecreMotusView *self = data;

  self->clock_source = 0;
  follow_date (self, FALSE);
  wind_clock (self);
  return G_SOURCE_REMOVE;
}

/* The wall clock is read again each minute, since it may be set, and the machine may sleep. */
static void
wind_clock (RecreMotusView *self)
{
  g_clear_handle_id (&self->clock_source, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || get_record (self)->daily_date == NULL)
    return;

  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  self->clock_source =
      g_timeout_add (recre_daily_get_wait (now) % G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND + 1,
                     on_minute, self);
}

/* The keys and the result wait for the tiles, so as not to give the marks away. */
static void
catch_up_with_grid (RecreMotusView *self)
{
  if (get_game (self) == NULL)
    return;

  gboolean tv_look = has_tv_look (self);

  for (char letter = 'a'; g_ascii_islower (letter); letter++)
    {
      RecreMark mark = recre_motus_get_letter_mark (get_game (self), letter);

      recre_keyboard_set_tone (recre_word_view_get_keyboard (RECRE_WORD_VIEW (self)), letter,
                               recre_mark_to_tone (mark, tv_look), recre_mark_get_name (mark));
    }

  if (recre_game_is_over (RECRE_GAME (get_game (self))))
    recre_motus_ending_show (RECRE_WORD_VIEW (self));
  else
    recre_word_view_show_keyboard (RECRE_WORD_VIEW (self));
}

static void
update_subtitle (RecreMotusView *self)
{
  RecreMotusMode mode = recre_motus_modes_get_current (RECRE_VIEW (self));
  g_autoptr (GString) subtitle = g_string_new (recre_motus_mode_get_name (mode));
  GDate date;

  if (get_record (self)->daily_date != NULL
      && recre_daily_parse_date (get_record (self)->daily_date, &date, NULL))
    g_string_append_printf (g_string_append_c (subtitle, ' '), _ ("no. %d"),
                            recre_daily_get_number (&date));
  if (recre_motus_get_rules (get_game (self)) & RECRE_MOTUS_HARD)
    g_string_append_printf (subtitle, " · %s", _ ("hard mode"));
  recre_word_view_set_subtitle (RECRE_WORD_VIEW (self), subtitle->str);
}

static void
show_grid (RecreMotusView *self, gboolean animate)
{
  recre_motus_grid_set_tv_look (self->grid, has_tv_look (self));
  recre_motus_grid_update (self->grid, get_game (self), &self->draft, animate);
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
  RecreMotus *game = get_game (self);
  const RecreMotusRow *row = recre_motus_get_row (game, recre_motus_get_n_rows (game) - 1);
  guint length = recre_motus_get_length (game);

  for (guint i = 0; i < length; i++)
    recre_view_play_sound (RECRE_VIEW (self), sounds[row->marks[i]],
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
recre_motus_view_update (RecreView *view, const char *move)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);
  RecreMotus *game = get_game (self);
  gboolean is_guess = move != NULL && g_ascii_islower (*move);

  if (move == NULL)
    {
      recre_motus_draft_reset (&self->draft, game);
      recre_countdown_set_seconds (
          self->countdown,
          recre_record_get_number (get_record (self), RECRE_MOTUS_OPTION_SECONDS, 0));
      recre_motus_modes_update (view);
      update_subtitle (self);
      wind_clock (self);
    }
  if (recre_game_is_over (RECRE_GAME (game)))
    recre_countdown_set_seconds (self->countdown, 0);

  gtk_widget_set_visible (self->accept_button, FALSE);
  if (is_guess)
    {
      g_autofree char *row =
          recre_motus_row_describe (recre_motus_get_row (game, recre_motus_get_n_rows (game) - 1));

      recre_compat_announce (GTK_WIDGET (self), row);
    }
  else
    catch_up_with_grid (self);
  show_grid (self, move != NULL);
  if (move != NULL)
    sound_move (self, is_guess);
}

static char *
recre_motus_view_describe (RecreView *view)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);

  return recre_motus_describe_state (get_game (self), &self->draft,
                                     recre_countdown_get_seconds (self->countdown));
}

/* Whether the game can be dealt again with nothing lost. A challenge brings its own terms. */
static gboolean
is_untouched (RecreMotusView *self)
{
  return get_record (self)->moves->len == 0 && !has_typed (self)
         && recre_motus_modes_get_current (RECRE_VIEW (self)) != RECRE_MOTUS_MODE_CHALLENGE;
}

static void
recre_motus_view_take_over (RecreView *view, RecreView *old)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);
  RecreMotusMode mode = recre_motus_modes_get_current (view);

  self->draft = RECRE_MOTUS_VIEW (old)->draft;
  recre_countdown_set_seconds (self->countdown,
                               recre_countdown_get_seconds (RECRE_MOTUS_VIEW (old)->countdown));
  show_grid (self, FALSE);
  if (is_untouched (self) && mode != RECRE_MOTUS_MODE_LIST
      && recre_word_view_is_outdated (RECRE_WORD_VIEW (view)))
    recre_motus_modes_enter (view, mode);
}

static void
note_time_left (RecreMotusView *self)
{
  g_autofree char *seconds = g_strdup_printf ("%u", recre_countdown_get_seconds (self->countdown));

  if (recre_countdown_get_seconds (self->countdown) > 0)
    recre_game_annotate (RECRE_GAME (get_game (self)), RECRE_MOTUS_OPTION_SECONDS, seconds);
}

static void
on_timer_paused (RecreMotusView *self)
{
  if (get_game (self) == NULL)
    return;

  note_time_left (self);
  recre_context_save (get_context (self), RECRE_GAME (get_game (self)));
}

static void
on_timer_expired (RecreMotusView *self)
{
  recre_view_say (RECRE_VIEW (self), "");
  recre_game_play (RECRE_GAME (get_game (self)), RECRE_MOTUS_MOVE_TIME_UP, NULL);
}

static void
submit (RecreMotusView *self)
{
  g_autoptr (GError) error = NULL;

  if (recre_motus_is_own_word (get_context (self), get_record (self), self->draft.letters))
    recre_motus_allow (get_game (self), self->draft.letters);
  note_time_left (self);
  if (recre_motus_draft_submit (&self->draft, get_game (self), &error))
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
  g_autofree char *set = recre_motus_name_own_words (get_record (self)->language);

  if (!gtk_widget_get_visible (self->accept_button))
    return;

  recre_store_add_member (recre_context_get_store (get_context (self)), set, self->draft.letters);
  recre_view_say (RECRE_VIEW (self), _ ("Added to your words"));
  gtk_widget_grab_focus (widget);
  submit (self);
}

static void
erase (RecreMotusView *self)
{
  RecreMotusDraft before = self->draft;

  recre_motus_draft_erase (&self->draft, get_game (self));

  char erased = before.letters[strlen (self->draft.letters)];

  if (erased != '\0')
    recre_compat_announce (GTK_WIDGET (self), (char[]){ g_ascii_toupper (erased), '\0' });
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
  else if (recre_motus_draft_type (&self->draft, get_game (self), typed))
    recre_view_play_sound (RECRE_VIEW (self), RECRE_SOUND_TAP, 0);
}

static void
recre_motus_view_press (RecreWordView *view, gunichar key)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (view);

  if (key == ' ')
    {
      recre_motus_modes_draw_new_word (RECRE_VIEW (self));
      return;
    }

  recre_view_say (RECRE_VIEW (self), "");
  gtk_widget_set_visible (self->accept_button, FALSE);
  recre_countdown_run (self->countdown);
  if (key == RECRE_KEY_ENTER)
    submit (self);
  else
    edit_draft (self, key);
  show_grid (self, TRUE);
}

static void
on_setting_changed (RecreMotusView *self, const char *key)
{
  if (get_game (self) == NULL || g_str_equal (key, "length"))
    return;

  if (g_str_equal (key, "tv-look"))
    {
      show_grid (self, FALSE);
      catch_up_with_grid (self);
    }
  else if (is_untouched (self))
    recre_motus_modes_offer (RECRE_VIEW (self),
                             recre_motus_deal_again (get_context (self), get_record (self)), NULL);
  else
    recre_view_say (RECRE_VIEW (self), _ ("This will apply to the next word"));
}

static void
recre_motus_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_motus_view_parent_class)->map (widget);
  wind_clock (RECRE_MOTUS_VIEW (widget));
}

static void
recre_motus_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_motus_view_parent_class)->unmap (widget);
  g_clear_handle_id (&RECRE_MOTUS_VIEW (widget)->clock_source, g_source_remove);
}

static void
recre_motus_view_resume (RecreView *view)
{
  follow_date (RECRE_MOTUS_VIEW (view), TRUE);
}

static void
recre_motus_view_constructed (GObject *object)
{
  RecreMotusView *self = RECRE_MOTUS_VIEW (object);

  G_OBJECT_CLASS (recre_motus_view_parent_class)->constructed (object);

  adw_header_bar_pack_start (recre_view_get_header_bar (RECRE_VIEW (self)),
                             recre_motus_modes_attach (RECRE_VIEW (self)));
  recre_motus_ending_attach (RECRE_WORD_VIEW (self));
  g_signal_connect_object (recre_context_get_settings (get_context (self), RECRE_MOTUS_SETTINGS),
                           "changed", G_CALLBACK (on_setting_changed), self, G_CONNECT_SWAPPED);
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
  view_class->deal = recre_motus_view_deal;
  view_class->load = recre_motus_view_load;
  view_class->update = recre_motus_view_update;
  view_class->describe = recre_motus_view_describe;
  view_class->new_game = recre_motus_modes_draw_new_word;
  view_class->resume = recre_motus_view_resume;
  view_class->take_over = recre_motus_view_take_over;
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
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), GTK_WIDGET (self->countdown), GTK_PACK_START);
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), self->accept_button, GTK_PACK_END);
  recre_word_view_add_tool (RECRE_WORD_VIEW (self), recre_motus_hint_button_new (RECRE_VIEW (self)),
                            GTK_PACK_END);
  gtk_widget_remove_css_class (self->accept_button, "flat");

  g_signal_connect_object (self->grid, "revealed", G_CALLBACK (catch_up_with_grid), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->countdown, "paused", G_CALLBACK (on_timer_paused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->countdown, "expired", G_CALLBACK (on_timer_expired), self,
                           G_CONNECT_SWAPPED);
}
