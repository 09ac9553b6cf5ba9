/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-word-chooser.h"

#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "session/recre-lists.h"
#include "store/recre-store-documents.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"
#include "words/recre-theme.h"

#include <glib/gi18n.h>

#define CHOICE "recre-choice"

/* A dialog may be a window of its own, where the actions of the view are out of reach. */
static void
on_chosen (GtkWidget *view, GtkWidget *button)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  g_variant_get (g_object_get_data (G_OBJECT (button), CHOICE), "(sm@s)", &action, &target);
  recre_compat_close (button);
  gtk_widget_grab_focus (view);
  gtk_widget_activate_action_variant (view, action, target);
}

/* @target may be NULL. */
static GtkWidget *
add_choice (RecreView *view, RecreWrapBox *box, const char *text, const char *action,
            const char *target)
{
  GtkWidget *button = gtk_button_new_with_label (text);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 32, NULL);
  gtk_widget_add_css_class (button, "word-choice");
  g_object_set_data_full (G_OBJECT (button), CHOICE,
                          g_variant_ref_sink (g_variant_new ("(sms)", action, target)),
                          (GDestroyNotify) g_variant_unref);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_chosen), view, G_CONNECT_SWAPPED);
  recre_wrap_box_append (box, button);
  return button;
}

static void
mark_current (GtkWidget *button, gboolean current)
{
  recre_widget_set_class (button, "suggested-action", current);
  if (current)
    recre_widget_set_description (button, _ ("Current choice"));
}

static RecreWrapBox *
add_section (GtkBox *page, const char *title)
{
  GtkWidget *heading = recre_label_new (title, "heading");
  GtkWidget *box = recre_wrap_box_new (6);

  gtk_widget_set_margin_top (heading, 10);
  gtk_box_append (page, heading);
  gtk_box_append (page, box);
  return RECRE_WRAP_BOX (box);
}

static void
add_levels (GtkBox *page, GSettings *settings)
{
  const char *const levels[][2] = {
    { "mixed", C_ ("difficulty", "Mixed") },
    { "easy", C_ ("difficulty", "Easy") },
    { "medium", C_ ("difficulty", "Medium") },
    { "hard", C_ ("difficulty", "Hard") },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (settings, "level");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (box, "chooser", G_ACTION_GROUP (actions));
  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "levels");
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", levels[i][1], "action-target",
                                  g_variant_new_string (levels[i][0]), "action-name",
                                  "chooser.level", NULL));
  recre_wrap_box_append (add_section (page, _ ("Difficulty of the Themes")), box);
}

static void
add_themes (GtkBox *page, RecreView *view)
{
  RecreWrapBox *box = add_section (page, _ ("Themes"));
  const RecreRecord *record = recre_game_get_record (recre_view_get_game (view));
  const char *current = recre_record_get_option (record, RECRE_OPTION_CHOICE);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  mark_current (add_choice (view, box, _ ("All Themes"), "pendu.play-theme", RECRE_ANY_THEME),
                g_strcmp0 (current, RECRE_ANY_THEME) == 0);
  for (gsize i = 0; i < n_themes; i++)
    mark_current (add_choice (view, box, _ (themes[i].name), "pendu.play-theme", themes[i].id),
                  g_strcmp0 (current, themes[i].id) == 0);
  mark_current (add_choice (view, box, _ ("Whole Dictionary"), "pendu.play-theme", ""),
                current == NULL && recre_record_get_option (record, RECRE_OPTION_LIST) == NULL
                    && !recre_duel_is_played (recre_view_get_game (view)));
}

static void
add_lists (GtkBox *page, RecreView *view)
{
  RecreWrapBox *box = add_section (page, _ ("My Lists"));
  const char *current = recre_record_get_option (recre_game_get_record (recre_view_get_game (view)),
                                                 RECRE_OPTION_LIST);
  g_autoptr (GPtrArray) lists = recre_store_list_documents (
      recre_context_get_store (recre_view_get_context (view)), RECRE_LIST_KIND);

  for (guint i = 0; i < lists->len; i++)
    {
      const RecreDocument *list = lists->pdata[i];

      mark_current (add_choice (view, box, list->name, "pendu.play-list", list->uuid),
                    g_strcmp0 (current, list->uuid) == 0);
    }
  gtk_widget_add_css_class (add_choice (view, box,
                                        lists->len > 0 ? _ ("Manage Lists…") : _ ("Add a List…"),
                                        "win.lists", NULL),
                            "outlined");
}

static void
add_modes (GtkBox *page, RecreView *view, gboolean in_class)
{
  RecreWrapBox *box = add_section (page, _ ("Together"));

  mark_current (add_choice (view, box, _ ("Two Players"), "pendu.two-players", NULL),
                recre_duel_is_played (recre_view_get_game (view)));
  mark_current (add_choice (view, box, _ ("Class Mode"), "pendu.class-mode", NULL), in_class);
}

void
recre_word_chooser_present (RecreView *view, gboolean in_class)
{
  GtkBox *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "margin-top", 4, "margin-bottom", 18, "margin-start", 12,
                               "margin-end", 12, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL);

  add_modes (page, view, in_class);
  add_lists (page, view);
  add_levels (page,
              recre_context_get_settings (recre_view_get_context (view), RECRE_HANGMAN_SETTINGS));
  add_themes (page, view);
  recre_compat_present_dialog (GTK_WIDGET (view), _ ("Choose the Words"),
                               g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                             GTK_POLICY_NEVER, "child", viewport, NULL),
                               640, 540);
}
