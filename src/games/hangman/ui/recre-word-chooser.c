/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-word-chooser.h"

#include "config.h"
#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "session/recre-lists.h"
#include "store/recre-store-documents.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"
#include "words/recre-theme.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreWordChooser
{
  AdwBin parent_instance;

  GtkWidget *two_players;
  GtkWidget *class_mode;
  RecreWrapBox *lists;
  RecreWrapBox *languages;
  RecreWrapBox *themes;
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (RecreWordChooser, recre_word_chooser, ADW_TYPE_BIN)

/* A dialog may be a window of its own, where the actions of the view are out of reach. */
static void
forward (GtkWidget *widget, const char *action, GVariant *target)
{
  GtkWidget *view = RECRE_WORD_CHOOSER (widget)->view;
  g_autoptr (GVariant) kept = target != NULL ? g_variant_ref (target) : NULL;
  g_autofree char *name = g_strconcat (g_str_equal (action, "chooser.lists") ? "win" : "pendu",
                                       strchr (action, '.'), NULL);

  recre_compat_close (widget);
  gtk_widget_grab_focus (view);
  gtk_widget_activate_action_variant (view, name, kept);
}

static void
recre_word_chooser_class_init (RecreWordChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-word-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, two_players);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, class_mode);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, lists);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, languages);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, themes);
  gtk_widget_class_install_action (widget_class, "chooser.two-players", NULL, forward);
  gtk_widget_class_install_action (widget_class, "chooser.class-mode", NULL, forward);
  gtk_widget_class_install_action (widget_class, "chooser.lists", NULL, forward);
  gtk_widget_class_install_action (widget_class, "chooser.play-list", "s", forward);
  gtk_widget_class_install_action (widget_class, "chooser.play-language", "s", forward);
  gtk_widget_class_install_action (widget_class, "chooser.play-theme", "s", forward);
}

static void
recre_word_chooser_init (RecreWordChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mark_current (GtkWidget *button, gboolean current)
{
  recre_widget_set_class (button, "suggested-action", current);
  if (current)
    recre_widget_set_description (button, _ ("Current choice"));
}

/* @target may be NULL. */
static GtkWidget *
add_choice (RecreWrapBox *box, const char *text, const char *action, const char *target,
            gboolean current)
{
  GtkWidget *button = gtk_button_new_with_label (text);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 32, NULL);
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, "word-choice");
  mark_current (button, current);
  recre_wrap_box_append (box, button);
  return button;
}

static void
add_themes (RecreWrapBox *box, RecreGame *game)
{
  const RecreRecord *record = recre_game_get_record (game);
  const char *current = recre_record_get_option (record, RECRE_OPTION_CHOICE);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  add_choice (box, _ ("All Themes"), "chooser.play-theme", RECRE_ANY_THEME,
              g_strcmp0 (current, RECRE_ANY_THEME) == 0);
  for (gsize i = 0; i < n_themes; i++)
    add_choice (box, _ (themes[i].name), "chooser.play-theme", themes[i].id,
                g_strcmp0 (current, themes[i].id) == 0);
  add_choice (box, _ ("Whole Dictionary"), "chooser.play-theme", "",
              current == NULL && recre_record_get_option (record, RECRE_OPTION_LIST) == NULL
                  && !recre_duel_is_played (game));
}

static void
add_languages (RecreWrapBox *box, RecreLanguage current)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);

      add_choice (box, recre_language_get_name (language), "chooser.play-language",
                  recre_language_to_code (language), language == current);
    }
}

static void
add_lists (RecreWrapBox *box, RecreStore *store, const char *current)
{
  g_autoptr (GPtrArray) lists = recre_lists_list_documents (store);
  const char *manage = lists->len > 0 ? _ ("Manage Lists…") : _ ("Add a List…");

  for (guint i = 0; i < lists->len; i++)
    {
      const RecreDocument *list = lists->pdata[i];

      add_choice (box, list->name, "chooser.play-list", list->uuid,
                  g_strcmp0 (current, list->uuid) == 0);
    }
  gtk_widget_add_css_class (add_choice (box, manage, "chooser.lists", NULL, FALSE), "outlined");
}

void
recre_word_chooser_present (RecreView *view, gboolean in_class)
{
  RecreWordChooser *self = g_object_new (RECRE_TYPE_WORD_CHOOSER, NULL);
  RecreGame *game = recre_view_get_game (view);
  g_autoptr (GSimpleActionGroup) settings = g_simple_action_group_new ();
  g_autoptr (GAction) level = g_settings_create_action (
      recre_session_get_settings (recre_view_get_session (view)), "level");

  self->view = GTK_WIDGET (view);
  g_action_map_add_action (G_ACTION_MAP (settings), level);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (settings));
  mark_current (self->two_players, recre_duel_is_played (game));
  mark_current (self->class_mode, in_class);
  add_lists (self->lists, recre_context_get_store (recre_view_get_context (view)),
             recre_record_get_option (recre_game_get_record (game), RECRE_OPTION_LIST));
  add_languages (self->languages, recre_game_get_record (game)->language);
  add_themes (self->themes, game);
  recre_compat_present_dialog (self->view, _ ("Choose the Words"), GTK_WIDGET (self), 640, 600);
}
