/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-draft-text.h"

#include "config.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* Past either, a text view stalls the window. */
#define MAX_SIZE 500000
#define MAX_LINE_SIZE 20000

#define TAB_PIXELS 130

struct _RecreDraftText
{
  GtkBox parent_instance;

  RecreListDraft *draft; /* NULL while the widgets are being filled */
  guint tab;

  AdwPreferencesGroup *choices;
  AdwComboRow *split;
  GtkTextView *view;
  GtkWidget *frame;
  GtkWidget *too_long;
};

G_DEFINE_FINAL_TYPE (RecreDraftText, recre_draft_text, GTK_TYPE_BOX)

static gboolean
fits (const char *text, gsize size, gsize room)
{
  gsize line_size = 0;

  for (gsize i = 0; i < MIN (size, room) && line_size <= MAX_LINE_SIZE; i++)
    line_size = text[i] == '\n' ? 0 : line_size + 1;
  return size <= room && line_size <= MAX_LINE_SIZE;
}

static void
check_insertion (RecreDraftText *self, GtkTextIter *place, const char *text, int size,
                 GtkTextBuffer *buffer)
{
  if (fits (text, size, MAX_SIZE - MIN (gtk_text_buffer_get_char_count (buffer), MAX_SIZE)))
    return;

  g_signal_stop_emission_by_name (buffer, "insert-text");
  recre_widget_toast (self->view, _ ("This text is too long to be edited here"));
}

static void
on_edited (const RecreDraftText *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  if (self->draft == NULL)
    return;

  g_object_get (buffer, "text", &text, NULL);
  recre_list_draft_set_text (self->draft, text);
}

static void
on_split_chosen (const RecreDraftText *self)
{
  guint split = adw_combo_row_get_selected (self->split);

  if (self->draft != NULL && split < RECRE_N_SPLITS)
    recre_list_draft_set_split (self->draft, split);
}

static gboolean
recre_draft_text_grab_focus (GtkWidget *widget)
{
  const RecreDraftText *self = RECRE_DRAFT_TEXT (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->frame) ? GTK_WIDGET (self->view)
                                                                     : GTK_WIDGET (self->split));
}

static void
recre_draft_text_dispose (GObject *object)
{
  g_clear_object (&RECRE_DRAFT_TEXT (object)->draft);
  G_OBJECT_CLASS (recre_draft_text_parent_class)->dispose (object);
}

static void
recre_draft_text_class_init (RecreDraftTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_draft_text_dispose;
  widget_class->grab_focus = recre_draft_text_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-draft-text.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreDraftText, choices);
  gtk_widget_class_bind_template_child (widget_class, RecreDraftText, view);
  gtk_widget_class_bind_template_child (widget_class, RecreDraftText, frame);
  gtk_widget_class_bind_template_child (widget_class, RecreDraftText, too_long);
}

static void
add_split_row (RecreDraftText *self)
{
  const char *const labels[RECRE_N_SPLITS + 1] = {
    [RECRE_SPLIT_GUESS] = C_ ("separator", "Automatic"),
    [RECRE_SPLIT_NONE] = C_ ("separator", "A word a line"),
    [RECRE_SPLIT_TAB] = C_ ("separator", "Tab"),
    [RECRE_SPLIT_COMMA] = C_ ("separator", "Comma"),
    [RECRE_SPLIT_SEMICOLON] = C_ ("separator", "Semicolon"),
    [RECRE_SPLIT_COLON] = C_ ("separator", "Colon"),
    [RECRE_SPLIT_EQUALS] = C_ ("separator", "Equals sign"),
    [RECRE_SPLIT_DASH] = C_ ("separator", "Dash"),
    [RECRE_SPLIT_BAR] = C_ ("separator", "Vertical bar"),
    [RECRE_SPLIT_SPACE] = C_ ("separator", "Space"),
  };

  self->split = recre_rows_add_choice (self->choices, _ ("Separator"), labels, RECRE_SPLIT_GUESS);
  g_signal_connect_object (self->split, "notify::selected", G_CALLBACK (on_split_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
recre_draft_text_init (RecreDraftText *self)
{
  PangoTabArray *tabs = pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, TAB_PIXELS);

  gtk_widget_init_template (GTK_WIDGET (self));
  add_split_row (self);
  recre_widget_set_label (self->view, _ ("Text of the list"));
  gtk_text_view_set_tabs (self->view, tabs);
  pango_tab_array_free (tabs);

  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (check_insertion), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}

void
recre_draft_text_load (RecreDraftText *self, RecreListDraft *draft)
{
  if (self->draft == draft && self->tab == recre_list_draft_get_tab (draft))
    return;

  const char *text = recre_list_draft_get_text (draft);
  gboolean is_editable = fits (text, strlen (text), MAX_SIZE);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter start;

  g_clear_object (&self->draft);
  gtk_text_buffer_set_text (buffer, is_editable ? text : "", -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_widget_set_visible (self->frame, is_editable);
  gtk_widget_set_visible (self->too_long, !is_editable);
  adw_combo_row_set_selected (self->split, recre_list_draft_get_split (draft));
  self->tab = recre_list_draft_get_tab (draft);
  self->draft = g_object_ref (draft);
}
