/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-word-view.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-letter-input.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define KEY_LAYOUT "keyboard-layout"

#define MARGIN 10
#define MIN_WIDTH 340
#define MIN_HEIGHT 440
#define MIN_FOOTER_HEIGHT 140
#define FOOTER_SHARE 0.26
#define FOOTER_ASPECT 3.5
#define STATUS_HEIGHT 46
#define LARGE_SIDE 760
#define HUGE_SIDE 920
#define HELPERS_WIDTH 390
#define HELPERS_GAP 6

typedef struct
{
  GtkWidget *board;
  GtkWidget *helpers; /* or NULL */
  GtkWidget *status_line;
  GtkWidget *footer;
  GtkWidget *keyboard;
  GtkWidget *result;
  GtkWidget *cover; /* or NULL */
  gboolean board_edits;
} RecreWordViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreWordView, recre_word_view, RECRE_TYPE_VIEW)

static RecreWordViewPrivate *
get_private (RecreWordView *self)
{
  return recre_word_view_get_instance_private (self);
}

static gboolean
shows_result (RecreWordView *self)
{
  const RecreWordViewPrivate *priv = get_private (self);

  return gtk_stack_get_visible_child (GTK_STACK (priv->footer)) == priv->result;
}

/* The keys that trail the last move, such as an Enter after a whole word, must not dismiss a result
 * that nobody has seen. */
static gboolean
is_result_unread (RecreWordView *self)
{
  return !shows_result (self)
         || recre_session_has_just_ended (recre_view_get_session (RECRE_VIEW (self)));
}

static void
press (RecreWordView *self, gunichar key)
{
  if (!recre_game_is_over (recre_view_get_game (RECRE_VIEW (self))))
    RECRE_WORD_VIEW_GET_CLASS (self)->press (self, key);
  else if ((key == ' ' || key == RECRE_KEY_ENTER) && !is_result_unread (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "view.new-game", NULL);
}

static gboolean
guard_result (RecreWordView *self, guint keyval)
{
  return (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
         && is_result_unread (self);
}

/* Typing takes the focus back from any button, so that the Enter that follows goes to the word. */
static void
on_typed (GtkWidget *widget, gunichar key)
{
  gtk_widget_grab_focus (widget);
  press (RECRE_WORD_VIEW (widget), key);
}

static void
apply_layout (RecreWordView *self)
{
  GSettings *settings = recre_context_get_own_settings (recre_view_get_context (RECRE_VIEW (self)));

  recre_keyboard_set_layout (
      recre_word_view_get_keyboard (self), g_settings_get_enum (settings, KEY_LAYOUT),
      recre_game_get_record (recre_view_get_game (RECRE_VIEW (self)))->language,
      RECRE_WORD_VIEW_GET_CLASS (self)->edits || get_private (self)->board_edits);
}

static void
measure_content (GtkWidget *content, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static int
fit_height (GtkWidget *child, int width, int wanted)
{
  int needed;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  return MAX (needed, wanted);
}

/* Text and buttons grow with the board, by steps that the style sheet sets. */
static void
choose_text_size (GtkWidget *content, int side)
{
  recre_widget_set_class (content, "large", side >= LARGE_SIDE && side < HUGE_SIDE);
  recre_widget_set_class (content, "huge", side >= HUGE_SIDE);
}

/* Puts the status and the helpers in the middle of @width, down to @bottom, and returns their top.
 * They share a line where there is room, and else the helpers have one above. */
static int
place_status (const RecreWordViewPrivate *priv, int width, int line_width, int bottom)
{
  gboolean has_helpers = priv->helpers != NULL && gtk_widget_get_visible (priv->helpers);
  int helpers_width = MIN (width - 2 * MARGIN, MAX (HELPERS_WIDTH, line_width / 2));
  int beside = has_helpers && width >= 2 * (helpers_width + MARGIN) ? helpers_width : 0;
  int helpers_height = has_helpers ? fit_height (priv->helpers, helpers_width, 0) : 0;

  line_width = MAX (line_width, 2 * beside);

  int x = (width - line_width) / 2;
  int height = fit_height (priv->status_line, line_width - beside,
                           beside > 0 ? helpers_height + 2 * HELPERS_GAP : STATUS_HEIGHT);
  int top = bottom - height;

  recre_widget_place (priv->status_line, x, top, line_width - beside, height);
  if (beside > 0)
    recre_widget_place (priv->helpers, x + line_width - beside, top + (height - helpers_height) / 2,
                        beside, helpers_height);
  else if (has_helpers)
    {
      top -= helpers_height;
      recre_widget_place (priv->helpers, (width - helpers_width) / 2, top + HELPERS_GAP,
                          helpers_width, helpers_height);
    }
  return top;
}

static void
allocate_content (GtkWidget *content, int width, int height, int baseline)
{
  const RecreWordViewPrivate *priv =
      get_private (RECRE_WORD_VIEW (gtk_widget_get_ancestor (content, RECRE_TYPE_WORD_VIEW)));
  int footer_height =
      fit_height (priv->footer, width - MARGIN, MAX (MIN_FOOTER_HEIGHT, height * FOOTER_SHARE));
  int footer_top = height - MARGIN - footer_height;
  int board_height = place_status (
      priv, width, MIN (width - 2 * MARGIN, footer_height * FOOTER_ASPECT), footer_top);

  choose_text_size (content, MIN (width, height));
  recre_widget_place (priv->board, MARGIN, 0, width - 2 * MARGIN, board_height);
  recre_widget_place (priv->footer, MARGIN / 2, footer_top, width - MARGIN, footer_height);
}

static gboolean
recre_word_view_grab_focus (GtkWidget *widget)
{
  RecreWordView *self = RECRE_WORD_VIEW (widget);

  if (get_private (self)->cover != NULL)
    return gtk_widget_grab_focus (get_private (self)->cover);
  return gtk_widget_grab_focus (shows_result (self) ? get_private (self)->result
                                                    : get_private (self)->board);
}

static void
recre_word_view_constructed (GObject *object)
{
  GSettings *settings =
      recre_context_get_own_settings (recre_view_get_context (RECRE_VIEW (object)));

  G_OBJECT_CLASS (recre_word_view_parent_class)->constructed (object);
  g_signal_connect_object (settings, "changed::" KEY_LAYOUT, G_CALLBACK (apply_layout), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (recre_view_get_session (RECRE_VIEW (object)), "changed",
                           G_CALLBACK (apply_layout), object, G_CONNECT_SWAPPED);
  apply_layout (RECRE_WORD_VIEW (object));
}

static void
recre_word_view_class_init (RecreWordViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = recre_word_view_constructed;
  GTK_WIDGET_CLASS (klass)->grab_focus = recre_word_view_grab_focus;
}

static void
recre_word_view_init (RecreWordView *self)
{
  RecreWordViewPrivate *priv = get_private (self);
  GtkEventController *guard = gtk_event_controller_key_new ();

  priv->status_line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_set_hexpand (recre_view_get_status (RECRE_VIEW (self)), TRUE);
  gtk_box_append (GTK_BOX (priv->status_line), recre_view_get_status (RECRE_VIEW (self)));

  priv->keyboard = recre_keyboard_new ();
  priv->result = recre_ending_new ();
  priv->footer = GTK_WIDGET (recre_stack_new ());
  gtk_stack_add_child (GTK_STACK (priv->footer), priv->keyboard);
  gtk_stack_add_child (GTK_STACK (priv->footer), priv->result);
  gtk_widget_set_visible (priv->result, FALSE);
  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (guard, "key-pressed", G_CALLBACK (guard_result), self);
  gtk_widget_add_controller (priv->result, guard);

  adw_header_bar_pack_start (
      recre_view_get_header_bar (RECRE_VIEW (self)),
      recre_icon_button_new ("view-refresh-symbolic", _ ("New Word"), "view.new-game"));
  g_signal_connect_swapped (priv->keyboard, "pressed", G_CALLBACK (press), self);
  recre_letter_input_attach (GTK_WIDGET (self), on_typed);
}

void
recre_word_view_set_board (RecreWordView *self, GtkWidget *board)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  get_private (self)->board = board;
  gtk_widget_add_css_class (content, "word-page");
  gtk_widget_set_focusable (board, TRUE);
  gtk_box_append (GTK_BOX (content), board);
  gtk_box_append (GTK_BOX (content), get_private (self)->status_line);
  gtk_box_append (GTK_BOX (content), get_private (self)->footer);
  gtk_widget_set_layout_manager (content,
                                 gtk_custom_layout_new (NULL, measure_content, allocate_content));
  recre_view_set_content (RECRE_VIEW (self), content, board);
}

void
recre_word_view_set_helpers (RecreWordView *self, GtkWidget *helpers)
{
  RecreWordViewPrivate *priv = get_private (self);

  priv->helpers = helpers;
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (priv->status_line)), helpers,
                              priv->status_line);
}

void
recre_word_view_add_tool (RecreWordView *self, GtkWidget *button, GtkPackType side)
{
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  (side == GTK_PACK_START ? gtk_box_prepend
                          : gtk_box_append) (GTK_BOX (get_private (self)->status_line), button);
}

RecreKeyboard *
recre_word_view_get_keyboard (RecreWordView *self)
{
  return RECRE_KEYBOARD (get_private (self)->keyboard);
}

RecreEnding *
recre_word_view_get_ending (RecreWordView *self)
{
  return RECRE_ENDING (get_private (self)->result);
}

/* Asks the window, since widgets forget their focus child while a dialog covers it. */
static gboolean
holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

void
recre_word_view_add_board (RecreWordView *self, GtkWidget *board)
{
  g_object_set (board, "focusable", TRUE, "visible", FALSE, NULL);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (get_private (self)->board)), board);
}

void
recre_word_view_show_board (RecreWordView *self, GtkWidget *board, gboolean edits)
{
  RecreWordViewPrivate *priv = get_private (self);
  GtkWidget *old = priv->board;

  if (board == old)
    return;

  priv->board = board;
  priv->board_edits = edits;
  gtk_widget_set_visible (board, TRUE);
  if (holds_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (old, FALSE);
  apply_layout (self);
}

void
recre_word_view_cover (RecreWordView *self, GtkWidget *page)
{
  RecreWordViewPrivate *priv = get_private (self);
  GtkWidget *content = gtk_widget_get_parent (priv->board), *old = priv->cover;

  if (page == old)
    return;

  priv->cover = page;
  gtk_widget_set_visible (content, TRUE);
  if (page != NULL)
    gtk_box_append (GTK_BOX (self), page);
  if (holds_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (content, page == NULL);
  if (old != NULL)
    gtk_box_remove (GTK_BOX (self), old);
}

static void
show_footer (RecreWordView *self, GtkWidget *child)
{
  GtkStack *footer = GTK_STACK (get_private (self)->footer);
  gboolean has_focus = holds_focus (GTK_WIDGET (self));

  if (gtk_stack_get_visible_child (footer) == child)
    return;

  recre_stack_show (footer, child, GTK_STACK_TRANSITION_TYPE_CROSSFADE);
  if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
recre_word_view_show_keyboard (RecreWordView *self)
{
  show_footer (self, get_private (self)->keyboard);
}

void
recre_word_view_show_result (RecreWordView *self, const char *heading, const char *detail)
{
  g_autofree char *announcement = g_strjoin (" ", heading, detail, NULL);

  recre_ending_set_text (recre_word_view_get_ending (self), heading, detail);
  if (!shows_result (self))
    recre_compat_announce (GTK_WIDGET (self), announcement);
  show_footer (self, get_private (self)->result);
}

void
recre_word_view_set_subtitle (RecreWordView *self, const char *subtitle)
{
  RecreLanguage language =
      recre_game_get_record (recre_view_get_game (RECRE_VIEW (self)))->language;
  g_autofree char *text = g_strjoin (
      " · ", subtitle,
      language != recre_language_get_current () ? recre_language_get_name (language) : NULL, NULL);

  recre_view_set_subtitle (RECRE_VIEW (self), text);
}
