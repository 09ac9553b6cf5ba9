/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-preview.h"

#include "config.h"
#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-column-chooser.h"
#include "ui/lists/recre-draft-text.h"
#include "ui/lists/recre-draft-words.h"
#include "ui/lists/recre-lazy-list.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/lists/recre-list-name.h"
#include "ui/lists/recre-way-chooser.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-language-row.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreListPreview
{
  GtkBox parent_instance;

  RecreContext *context;
  RecreListDraft *draft;
  RecreColumnChooser *columns;
  char *origin;  /* NULL if the words join a list */
  char *summary; /* the last that was said */
  gboolean awaits_saving;

  RecreListName *name;
  GtkWidget *choices_frame;
  AdwPreferencesGroup *choices;
  AdwComboRow *language; /* NULL if the words join a list, as are the next three */
  RecreWayChooser *way;
  GtkWidget *groups;
  GtkSwitch *apart;
  GtkToggleButton *words_tab;
  GtkToggleButton *skipped_tab;
  GtkToggleButton *text_tab;
  RecreDraftWords *words;
  RecreLazyList *skipped;
  RecreDraftText *text;
  GtkLabel *refusal;
  GtkWidget *accept;
};

G_DEFINE_FINAL_TYPE (RecreListPreview, recre_list_preview, GTK_TYPE_BOX)

static void
describe_skipped (gpointer owner, guint position, char **title, char **detail)
{
  const RecreListPreview *self = owner;
  const RecreSkippedLine *skipped = &g_array_index (
      recre_list_draft_get_import (self->draft)->skipped, RecreSkippedLine, position);

  /* Translators: a line number, and the text of that line. */
  *title = g_strdup_printf (_ ("Line %u: %s"), skipped->line, skipped->text);
  *detail = recre_skip_reason_describe (skipped->reason);
}

static guint
count_words (const RecreListPreview *self)
{
  const RecreImport *import = recre_list_draft_get_import (self->draft);

  return import != NULL && import->list != NULL ? recre_word_list_get_length (import->list) : 0;
}

static guint
count_skipped (const RecreListPreview *self)
{
  const RecreImport *import = recre_list_draft_get_import (self->draft);

  return import != NULL ? import->skipped->len : 0;
}

static gboolean
has_choices (const RecreListPreview *self)
{
  const RecreWordTable *table = recre_list_draft_get_table (self->draft);

  return self->language != NULL || (table != NULL && recre_word_table_get_n_columns (table) > 1)
         || recre_workbook_get_n_tabs (recre_list_draft_get_workbook (self->draft)) > 1;
}

/* Only the list in sight has rows, since making them takes longer than anything else here. */
static void
show_tab (RecreListPreview *self)
{
  gboolean shows_words = gtk_toggle_button_get_active (self->words_tab);
  gboolean shows_skipped = gtk_toggle_button_get_active (self->skipped_tab);
  gboolean shows_text = gtk_toggle_button_get_active (self->text_tab);

  recre_draft_words_show (self->words, shows_words ? self->draft : NULL);
  recre_lazy_list_reset (self->skipped, shows_skipped ? count_skipped (self) : 0);
  if (shows_text)
    recre_draft_text_load (self->text, self->draft);
  gtk_widget_set_visible (GTK_WIDGET (self->words), shows_words);
  gtk_widget_set_visible (GTK_WIDGET (self->skipped), shows_skipped);
  gtk_widget_set_visible (GTK_WIDGET (self->text), shows_text);
  gtk_widget_set_visible (self->choices_frame, has_choices (self) && !shows_text);
  if (self->way != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->way), !shows_text);
}

static void
on_tab_toggled (RecreListPreview *self, GtkToggleButton *tab)
{
  if (self->draft == NULL || !gtk_toggle_button_get_active (tab))
    return;

  recre_compat_close_popovers (self);
  show_tab (self);
  if (tab == self->text_tab)
    gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static void
label_accept (RecreListPreview *self)
{
  const GArray *groups = recre_list_preview_get_groups (self);
  guint n_lists = groups != NULL ? groups->len : 1;
  g_autofree char *several =
      g_strdup_printf (ngettext ("Save %u List", "Save %u Lists", n_lists), n_lists);

  if (self->origin == NULL)
    gtk_button_set_label (GTK_BUTTON (self->accept), _ ("Add to the List"));
  else
    gtk_button_set_label (GTK_BUTTON (self->accept), n_lists > 1 ? several : _ ("Save the List"));
}

static void
offer_groups (const RecreListPreview *self)
{
  const RecreImport *import = recre_list_draft_get_import (self->draft);
  guint n_groups = import != NULL ? import->groups->len : 0;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < n_groups; i++)
    {
      const RecreWordGroup *group = &g_array_index (import->groups, RecreWordGroup, i);

      g_string_append_printf (names, "%s%s (%u)", i > 0 ? ", " : "",
                              *group->name != '\0' ? group->name : "…",
                              recre_word_list_get_length (group->list));
    }
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->groups), names->str);
  gtk_widget_set_visible (self->groups, n_groups > 0);
}

static void
suggest_name (const RecreListPreview *self, const RecreWordTable *table)
{
  const RecreWorkbook *workbook = recre_list_draft_get_workbook (self->draft);
  const char *title = table != NULL ? recre_word_table_get_title (table) : NULL;
  const RecreWorkbookTab *tab =
      recre_workbook_get_tab (workbook, recre_list_draft_get_tab (self->draft));
  g_autofree char *origin = recre_lists_name_part (
      self->origin, recre_workbook_get_n_tabs (workbook) > 1 ? tab->name : "");
  g_autofree char *name = recre_lists_find_free_name (recre_context_get_store (self->context),
                                                      title != NULL ? title : origin);

  if (!recre_list_name_is_edited (self->name))
    recre_list_name_set (self->name, name);
}

static void
label_tab (GtkToggleButton *tab, const char *label)
{
  gtk_button_set_label (GTK_BUTTON (tab), label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))),
                           PANGO_ELLIPSIZE_END);
}

/* While the player types, only a change of the counts is worth saying. */
static void
show_counts (RecreListPreview *self)
{
  const GArray *doubts = recre_list_draft_get_doubts (self->draft);
  guint n_skipped = count_skipped (self);
  guint n_doubts = doubts != NULL ? doubts->len : 0;
  g_autofree char *words = recre_list_describe_length (count_words (self));
  g_autofree char *skipped =
      g_strdup_printf (ngettext ("%u skipped", "%u skipped", n_skipped), n_skipped);
  g_autofree char *to_check =
      g_strdup_printf (ngettext ("%u to check", "%u to check", n_doubts), n_doubts);
  g_autofree char *refusal = recre_list_draft_get_table (self->draft) == NULL
                                 ? recre_list_draft_describe_refusal (self->draft)
                                 : NULL;
  g_autofree char *summary =
      g_strjoin (", ", words, skipped, n_doubts > 0 ? to_check : refusal, NULL);

  label_tab (self->words_tab, words);
  label_tab (self->skipped_tab, skipped);
  gtk_label_set_text (self->refusal, refusal != NULL ? refusal : "");
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), refusal != NULL);
  if (!gtk_toggle_button_get_active (self->text_tab) || g_strcmp0 (summary, self->summary) != 0)
    recre_compat_announce (GTK_WIDGET (self), summary);
  g_free (self->summary);
  self->summary = g_steal_pointer (&summary);
}

static void
give_way (const RecreListPreview *self)
{
  const RecreImport *import = recre_list_draft_get_import (self->draft);

  if (self->way == NULL || count_words (self) == 0)
    return;

  recre_word_list_set_way (import->list, recre_way_chooser_get_way (self->way));
  for (guint i = 0; i < import->groups->len; i++)
    recre_word_list_set_way (g_array_index (import->groups, RecreWordGroup, i).list,
                             recre_way_chooser_get_way (self->way));
}

static void
request_saving (RecreListPreview *self)
{
  self->awaits_saving = !recre_list_draft_is_ready (self->draft);
  if (self->awaits_saving)
    return;

  give_way (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "lists.accept", NULL);
}

static void
show_draft (RecreListPreview *self)
{
  gboolean has_words = count_words (self) > 0;
  GtkToggleButton *tab =
      has_words || count_skipped (self) == 0 ? self->words_tab : self->skipped_tab;

  if (gtk_toggle_button_get_active (tab) || gtk_toggle_button_get_active (self->text_tab))
    show_tab (self);
  else
    gtk_toggle_button_set_active (tab, TRUE);
  if (!has_words && gtk_widget_is_focus (self->accept))
    gtk_widget_grab_focus (GTK_WIDGET (tab));
  gtk_widget_set_sensitive (self->accept, has_words);
  if (self->origin != NULL)
    {
      offer_groups (self);
      suggest_name (self, recre_list_draft_get_table (self->draft));
    }
  label_accept (self);
  show_counts (self);
  if (self->awaits_saving && gtk_widget_get_mapped (GTK_WIDGET (self)))
    request_saving (self);
}

/* A language whose dictionary is missing only leaves the words unchecked. */
static RecreDictionary *
find_dictionary (const RecreListPreview *self, RecreLanguage language)
{
  return language != RECRE_LANGUAGE_NONE
             ? recre_context_get_dictionary (self->context, language, NULL)
             : NULL;
}

static void
on_language_chosen (const RecreListPreview *self)
{
  recre_list_draft_set_dictionary (self->draft,
                                   find_dictionary (self, recre_language_row_get (self->language)));
}

/* Closing the dialog would lose the edits. */
static gboolean
leave_text (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const RecreListPreview *self = RECRE_LIST_PREVIEW (widget);

  if (!gtk_toggle_button_get_active (self->text_tab))
    return FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (self->words_tab));
  gtk_toggle_button_set_active (self->words_tab, TRUE);
  return TRUE;
}

static gboolean
recre_list_preview_grab_focus (GtkWidget *widget)
{
  const RecreListPreview *self = RECRE_LIST_PREVIEW (widget);

  return gtk_widget_grab_focus (self->origin != NULL ? GTK_WIDGET (self->name) : self->accept);
}

static void
recre_list_preview_finalize (GObject *object)
{
  RecreListPreview *self = RECRE_LIST_PREVIEW (object);

  g_object_unref (self->draft);
  g_object_unref (self->context);
  g_free (self->origin);
  g_free (self->summary);
  G_OBJECT_CLASS (recre_list_preview_parent_class)->finalize (object);
}

static void
recre_list_preview_dispose (GObject *object)
{
  RecreListPreview *self = RECRE_LIST_PREVIEW (object);

  g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->columns);
  G_OBJECT_CLASS (recre_list_preview_parent_class)->dispose (object);
}

static void
recre_list_preview_class_init (RecreListPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_list_preview_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_list_preview_finalize;
  widget_class->grab_focus = recre_list_preview_grab_focus;
  g_type_ensure (RECRE_TYPE_DRAFT_TEXT);
  g_type_ensure (RECRE_TYPE_DRAFT_WORDS);
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  g_type_ensure (RECRE_TYPE_LAZY_LIST);
  g_type_ensure (RECRE_TYPE_LIST_NAME);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_text, NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-list-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, name);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, choices_frame);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, choices);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, words_tab);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, skipped_tab);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, text_tab);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, words);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, skipped);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, text);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, refusal);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, accept);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_toggled);
  gtk_widget_class_bind_template_callback (widget_class, request_saving);
}

static void
recre_list_preview_init (RecreListPreview *self)
{
  static const RecreRowFuncs skipped_rows = { describe_skipped };

  gtk_widget_init_template (GTK_WIDGET (self));
  recre_lazy_list_set_up (self->skipped, _ ("Skipped lines"), _ ("No line was skipped"),
                          &skipped_rows, self);
}

static RecreListPreview *
new_preview (RecreContext *context, RecreWordTable *table, RecreLanguage language)
{
  RecreListPreview *self = g_object_new (RECRE_TYPE_LIST_PREVIEW, NULL);

  self->context = g_object_ref (context);
  self->draft = recre_list_draft_new (table, find_dictionary (self, language));
  self->columns = recre_column_chooser_new (self->choices, self->draft);
  g_signal_connect_swapped (self->draft, "changed", G_CALLBACK (show_draft), self);
  return self;
}

static void
add_groups_row (RecreListPreview *self)
{
  const char *title = _ ("A list for each group");

  self->apart = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  self->groups = GTK_WIDGET (recre_rows_add (self->choices, title, NULL, GTK_WIDGET (self->apart)));
  g_object_set (self->groups, "activatable-widget", self->apart, "subtitle-lines", 2, "visible",
                FALSE, NULL);
  recre_widget_set_label (self->apart, title);
  g_signal_connect_object (self->apart, "notify::active", G_CALLBACK (label_accept), self,
                           G_CONNECT_SWAPPED);
}

RecreListPreview *
recre_list_preview_new (RecreContext *context, RecreWordTable *table, const char *origin)
{
  RecreLanguage language = recre_context_get_word_language (context);
  RecreListPreview *self = new_preview (context, table, language);

  self->origin = g_strdup (origin);
  add_groups_row (self);
  self->language = recre_list_language_add (self->choices, language);
  g_signal_connect_object (self->language, "notify::selected", G_CALLBACK (on_language_chosen),
                           self, G_CONNECT_SWAPPED);
  self->way = g_object_new (RECRE_TYPE_WAY_CHOOSER, NULL);
  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (self->way), self->choices_frame);
  recre_list_name_set (self->name, "");
  suggest_name (self, table);
  label_accept (self);
  return self;
}

RecreListPreview *
recre_list_preview_new_for (RecreContext *context, RecreWordTable *table, const RecreDocument *list)
{
  RecreListPreview *self = new_preview (context, table, list->language);

  recre_list_name_set (self->name, list->name);
  gtk_editable_set_editable (GTK_EDITABLE (self->name), FALSE);
  label_accept (self);
  return self;
}

const RecreWordList *
recre_list_preview_get_words (RecreListPreview *self)
{
  return recre_list_draft_is_ready (self->draft) && count_words (self) > 0
             ? recre_list_draft_get_import (self->draft)->list
             : NULL;
}

const GArray *
recre_list_preview_get_groups (RecreListPreview *self)
{
  const RecreImport *import = recre_list_draft_get_import (self->draft);

  return self->apart != NULL && gtk_switch_get_active (self->apart) && import != NULL
                 && import->groups->len > 0
             ? import->groups
             : NULL;
}

RecreWordList *
recre_list_preview_steal_words (RecreListPreview *self)
{
  recre_draft_words_show (self->words, NULL);
  return g_steal_pointer (&recre_list_draft_get_import (self->draft)->list);
}

char *
recre_list_preview_dup_name (RecreListPreview *self)
{
  return recre_list_name_dup (self->name);
}

RecreLanguage
recre_list_preview_get_language (RecreListPreview *self)
{
  return self->language != NULL ? recre_language_row_get (self->language) : RECRE_LANGUAGE_NONE;
}
