/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-help.h"

#include "app/recre-pages.h"
#include "app/recre-shortcuts.h"
#include "ui/cards/recre-card-figure.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

#define WIDTH 520
#define HEIGHT 620

static GtkWidget *
new_figures (const RecreFigure *figures)
{
  GtkWidget *row = recre_wrap_box_new (12);

  for (guint i = 0; i < RECRE_MAX_FIGURES && figures[i].cards != NULL; i++)
    recre_wrap_box_append (RECRE_WRAP_BOX (row),
                           recre_card_figure_new (figures[i].cards, figures[i].caption != NULL
                                                                        ? _ (figures[i].caption)
                                                                        : NULL));
  return row;
}

static void
add_rule (AdwPreferencesPage *content, const RecreRule *rule)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (rule->text), "wrap",
                                               TRUE, "xalign", 0.0, NULL));
  if (rule->new_example != NULL)
    gtk_box_append (GTK_BOX (box), rule->new_example ());
  if (rule->figures[0].cards != NULL)
    gtk_box_append (GTK_BOX (box), new_figures (rule->figures));
  recre_rows_add_card (recre_rows_add_group (content, _ (rule->heading)), box, _ (rule->text));
}

void
recre_help_present_rules (GtkWidget *parent, const RecrePage *page)
{
  AdwPreferencesPage *content = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  g_autofree char *title = g_strdup_printf (_ ("Rules: %s"), recre_page_get_name (page));

  for (const RecreRule *rule = page->rules; rule->heading != NULL; rule++)
    add_rule (content, rule);
  recre_compat_present_dialog (parent, title, GTK_WIDGET (content), WIDTH, HEIGHT);
}

static GtkWidget *
new_keycaps (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, "+", -1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  for (GStrv name = names; *name != NULL; name++)
    {
      GtkWidget *label = gtk_label_new (*name);

      gtk_widget_add_css_class (label, "keycap");
      gtk_box_append (GTK_BOX (box), label);
    }
  return box;
}

static void
add_shortcuts (AdwPreferencesPage *content, const char *title, const RecreShortcut *shortcuts)
{
  AdwPreferencesGroup *group = recre_rows_add_group (content, title);

  for (const RecreShortcut *shortcut = shortcuts; shortcut->keys != NULL; shortcut++)
    if (shortcut->effect != NULL)
      {
        g_autofree char *keys = recre_shortcut_describe_keys (shortcut);

        recre_widget_set_description (
            recre_rows_add (group, _ (shortcut->effect), NULL, new_keycaps (keys)), keys);
      }
}

void
recre_help_present_shortcuts (GtkWidget *parent)
{
  AdwPreferencesPage *content = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_shortcuts (content, _ ("General"), recre_general_shortcuts);
  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    add_shortcuts (content, recre_page_get_name (*page), (*page)->shortcuts);
  recre_compat_present_dialog (parent, _ ("Keyboard Shortcuts"), GTK_WIDGET (content), WIDTH,
                               HEIGHT);
}
