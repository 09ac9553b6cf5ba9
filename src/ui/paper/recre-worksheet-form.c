/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/recre-worksheet-form.h"

#include "config.h"
#include "paper/recre-handout.h"
#include "paper/recre-worksheet.h"
#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/paper/recre-print-dialog.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

/* How many words to take. A theme has too many for one sheet, whereas a list is wanted whole. */
static const guint counts[] = { G_MAXUINT, 8, 12, 16, 20 };
#define COUNT_FOR_LIST 0
#define COUNT_FOR_THEME 2

struct _RecreWorksheetForm
{
  GtkBox parent_instance;

  RecreContext *context;
  GStrv sources; /* the UUID or the id of each item of the row */
  guint64 seed;
  RecreWordList *words; /* those of the sheet in sight, or NULL */

  AdwPreferencesGroup *choices;
  AdwComboRow *kind;
  AdwComboRow *source;
  AdwComboRow *count;
  GtkLabel *notice;
};

G_DEFINE_FINAL_TYPE (RecreWorksheetForm, recre_worksheet_form, GTK_TYPE_BOX)

static const char *
get_source (const RecreWorksheetForm *self)
{
  return self->sources[adw_combo_row_get_selected (self->source)];
}

static RecreWordList *
load_words (const RecreWorksheetForm *self, RecreLanguage *language, GError **error)
{
  const RecreTheme *theme = recre_theme_find (get_source (self));

  *language = recre_context_get_word_language (self->context);
  if (theme != NULL)
    return recre_handout_load_theme (theme, *language, error);

  RecreWordList *words =
      recre_lists_load (recre_context_get_store (self->context), get_source (self), NULL, language);

  if (words == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("This list has been deleted"));
  return words;
}

static RecreWorksheet *
make_worksheet (RecreWorksheetForm *self, GError **error)
{
  RecreRandom random = recre_random_seeded (self->seed);
  RecreLanguage language;
  g_autoptr (RecreWordList) all = load_words (self, &language, error);
  GtkStringObject *title = adw_combo_row_get_selected_item (self->source);

  g_clear_pointer (&self->words, recre_word_list_free);
  if (all == NULL)
    return NULL;

  self->words = recre_handout_pick (all, counts[adw_combo_row_get_selected (self->count)], &random);
  return recre_worksheet_new (adw_combo_row_get_selected (self->kind),
                              gtk_string_object_get_string (title), self->words, language, &random,
                              error);
}

static void
show_notice (RecreWorksheetForm *self, const char *text)
{
  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), *text != '\0');
  if (*text != '\0' && gtk_widget_get_mapped (GTK_WIDGET (self)))
    recre_compat_announce (GTK_WIDGET (self), text);
}

static RecrePrintout *
compose (RecrePaper paper, gpointer data)
{
  RecreWorksheetForm *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreWorksheet) sheet = make_worksheet (self, &error);

  if (sheet == NULL)
    {
      show_notice (self, error->message);
      return NULL;
    }

  g_auto (GStrv) omissions = recre_worksheet_describe_omissions (sheet);
  g_autofree char *notice = g_strjoinv ("\n", omissions);

  show_notice (self, notice);
  return recre_worksheet_print (sheet, paper);
}

static void
refresh (RecreWorksheetForm *self)
{
  GtkWidget *dialog = gtk_widget_get_ancestor (GTK_WIDGET (self), RECRE_TYPE_PRINT_DIALOG);

  if (dialog != NULL)
    recre_print_dialog_refresh (RECRE_PRINT_DIALOG (dialog));
}

static void
follow_source (RecreWorksheetForm *self)
{
  guint count = recre_theme_find (get_source (self)) != NULL ? COUNT_FOR_THEME : COUNT_FOR_LIST;

  if (adw_combo_row_get_selected (self->count) != count)
    adw_combo_row_set_selected (self->count, count);
  else
    refresh (self);
}

static void
activate_shuffle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreWorksheetForm *self = RECRE_WORKSHEET_FORM (widget);

  self->seed = recre_random_next (recre_context_get_random (self->context));
  refresh (self);
}

void
recre_worksheet_form_copy_words (GtkWidget *widget, const RecreWordList *words)
{
  g_autofree char *text = recre_handout_to_text (words);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  recre_widget_toast (widget, _ ("The words were copied"));
}

static void
activate_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RecreWorksheetForm *self = RECRE_WORKSHEET_FORM (widget);

  if (self->words != NULL)
    recre_worksheet_form_copy_words (widget, self->words);
}

static void
recre_worksheet_form_finalize (GObject *object)
{
  RecreWorksheetForm *self = RECRE_WORKSHEET_FORM (object);

  g_object_unref (self->context);
  g_strfreev (self->sources);
  g_clear_pointer (&self->words, recre_word_list_free);
  G_OBJECT_CLASS (recre_worksheet_form_parent_class)->finalize (object);
}

static void
recre_worksheet_form_class_init (RecreWorksheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_worksheet_form_finalize;
  gtk_widget_class_install_action (widget_class, "worksheet.shuffle", NULL, activate_shuffle);
  gtk_widget_class_install_action (widget_class, "worksheet.copy", NULL, activate_copy);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/paper/recre-worksheet-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreWorksheetForm, choices);
  gtk_widget_class_bind_template_child (widget_class, RecreWorksheetForm, notice);
}

static void
recre_worksheet_form_init (RecreWorksheetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static AdwComboRow *
add_row (RecreWorksheetForm *self, const char *title, GStrvBuilder *labels, guint selected,
         void (*changed) (RecreWorksheetForm *))
{
  g_auto (GStrv) strings = g_strv_builder_end (labels);
  AdwComboRow *row =
      recre_rows_add_choice (self->choices, title, (const char *const *) strings, selected);

  g_signal_connect_object (row, "notify::selected", G_CALLBACK (changed), self, G_CONNECT_SWAPPED);
  return row;
}

static void
add_kinds (RecreWorksheetForm *self)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (RecreWorksheetKind kind = 0; kind < RECRE_N_WORKSHEET_KINDS; kind++)
    g_strv_builder_add (labels, recre_worksheet_kind_get_name (kind));
  self->kind = add_row (self, C_ ("worksheet", "Sheet"), labels, RECRE_WORKSHEET_COPY, refresh);
}

static void
add_sources (RecreWorksheetForm *self, const char *source)
{
  g_autoptr (GPtrArray) lists =
      recre_lists_list_documents (recre_context_get_store (self->context));
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new (), sources = g_strv_builder_new ();
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);
  guint selected = 0;

  for (guint i = 0; i < lists->len; i++)
    {
      const RecreDocument *list = lists->pdata[i];

      g_strv_builder_add (labels, list->name);
      g_strv_builder_add (sources, list->uuid);
    }
  for (gsize i = 0; i < n_themes; i++)
    {
      g_strv_builder_add (labels, _ (themes[i].name));
      g_strv_builder_add (sources, themes[i].id);
    }

  self->sources = g_strv_builder_end (sources);
  for (guint i = 0; self->sources[i] != NULL; i++)
    if (g_strcmp0 (self->sources[i], source) == 0)
      selected = i;
  self->source = add_row (self, _ ("Words"), labels, selected, follow_source);
}

static void
add_counts (RecreWorksheetForm *self)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  g_strv_builder_add (labels, C_ ("words", "All"));
  for (gsize i = 1; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("%u at random"), counts[i]);

      g_strv_builder_add (labels, label);
    }
  self->count = add_row (self, _ ("How Many"), labels, COUNT_FOR_LIST, refresh);
}

void
recre_worksheet_form_present (GtkWidget *parent, RecreContext *context, const char *source)
{
  RecreWorksheetForm *self = g_object_new (RECRE_TYPE_WORKSHEET_FORM, NULL);

  self->context = g_object_ref (context);
  self->seed = recre_random_next (recre_context_get_random (context));
  add_kinds (self);
  add_sources (self, source);
  add_counts (self);
  follow_source (self);
  recre_print_dialog_present (parent, _ ("Worksheets"), GTK_WIDGET (self), compose, self, NULL);
}
