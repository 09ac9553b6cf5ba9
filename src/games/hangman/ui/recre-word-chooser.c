/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-word-chooser.h"

#include "config.h"
#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "session/recre-lists.h"
#include "store/recre-store-documents.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"
#include "words/recre-theme.h"

#include <glib/gi18n.h>

struct _RecreWordChooser
{
  GtkBox parent_instance;

  GtkStack *pages;
  GtkWidget *words_page;
  GtkWidget *ways_page;
  GtkWidget *lists_heading;
  RecreWrapBox *lists;
  RecreWrapBox *themes;
  RecreWrapBox *languages;
  GtkBox *ways;

  GtkWidget *view;
  guint n_pictures;
};

G_DEFINE_FINAL_TYPE (RecreWordChooser, recre_word_chooser, GTK_TYPE_BOX)

/* A dialog may be a window of its own, where the actions of the view are out of reach. */
static void
forward (GtkWidget *widget, const char *action, GVariant *detailed_name)
{
  GtkWidget *view = RECRE_WORD_CHOOSER (widget)->view;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (g_variant_get_string (detailed_name, NULL), &name, &target,
                                     NULL))
    g_return_if_reached ();

  recre_compat_close (widget);
  gtk_widget_grab_focus (view);
  gtk_widget_activate_action_variant (view, name, target);
}

static void
on_tab_toggled (RecreWordChooser *self, GtkToggleButton *ways_tab)
{
  recre_stack_show (self->pages,
                    gtk_toggle_button_get_active (ways_tab) ? self->ways_page : self->words_page,
                    GTK_STACK_TRANSITION_TYPE_NONE);
}

static void
recre_word_chooser_class_init (RecreWordChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-word-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, pages);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, words_page);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, ways_page);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, lists_heading);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, lists);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, themes);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, languages);
  gtk_widget_class_bind_template_child (widget_class, RecreWordChooser, ways);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_toggled);
  gtk_widget_class_install_action (widget_class, "chooser.forward", "s", forward);
}

static void
recre_word_chooser_init (RecreWordChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A button that closes the chooser, and activates @action of the view. @target may be NULL. */
static GtkWidget *
new_choice (GtkWidget *face, const char *name, const char *action, const char *target,
            gboolean current)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, NULL);
  g_autoptr (GVariant) value =
      target != NULL ? g_variant_ref_sink (g_variant_new_string (target)) : NULL;
  g_autofree char *detailed_name = g_action_print_detailed_name (action, value);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", detailed_name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chooser.forward");
  gtk_widget_add_css_class (button, "word-choice");
  recre_widget_set_class (button, "current", current);
  recre_widget_set_label (button, name);
  if (current)
    recre_widget_set_description (button, _ ("Current choice"));
  return button;
}

/* Pictures take the tints of the style sheet in turn. */
static GtkWidget *
new_picture (RecreWordChooser *self, const char *emoji)
{
  static const char *const tints[] = { "sand", "sky", "rose", "mint", "lilac" };
  GtkWidget *picture = g_object_new (GTK_TYPE_LABEL, "label", emoji, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (picture, "emoji");
  gtk_widget_add_css_class (picture, tints[self->n_pictures++ % G_N_ELEMENTS (tints)]);
  return picture;
}

static void
add_tile (RecreWordChooser *self, RecreWrapBox *box, const char *emoji, const char *name,
          const char *action, const char *target, gboolean current)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *caption = recre_label_new (name, "name");
  GtkWidget *tile = new_choice (face, name, action, target, current);

  g_object_set (caption, "max-width-chars", 1, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (GTK_BOX (face), new_picture (self, emoji));
  gtk_box_append (GTK_BOX (face), caption);
  gtk_widget_add_css_class (tile, "card");
  gtk_widget_add_css_class (tile, "tile");
  if (box == self->lists)
    gtk_widget_set_tooltip_text (tile, name);
  recre_wrap_box_append (box, tile);
}

static void
add_lists (RecreWordChooser *self, RecreStore *store, const char *current)
{
  g_autoptr (GPtrArray) lists = recre_lists_list_documents (store);
  gboolean has_lists = lists->len > 0;

  for (guint i = 0; i < lists->len; i++)
    {
      const RecreDocument *list = lists->pdata[i];

      add_tile (self, self->lists, "📒", list->name, "pendu.play-list", list->uuid,
                g_strcmp0 (current, list->uuid) == 0);
    }
  add_tile (self, has_lists ? self->lists : self->themes, "📝",
            has_lists ? _ ("Manage Lists…") : _ ("Add a List…"), "win.lists", NULL, FALSE);
  gtk_widget_set_visible (self->lists_heading, has_lists);
  gtk_widget_set_visible (GTK_WIDGET (self->lists), has_lists);
}

static void
add_themes (RecreWordChooser *self, RecreGame *game)
{
  const RecreRecord *record = recre_game_get_record (game);
  const char *current = recre_record_get_option (record, RECRE_OPTION_CHOICE);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  add_tile (self, self->themes, "🎲", _ ("All Themes"), "pendu.play-theme", RECRE_ANY_THEME,
            g_strcmp0 (current, RECRE_ANY_THEME) == 0);
  for (gsize i = 0; i < n_themes; i++)
    add_tile (self, self->themes, themes[i].picture, _ (themes[i].name), "pendu.play-theme",
              themes[i].id, g_strcmp0 (current, themes[i].id) == 0);
  add_tile (self, self->themes, "📚", _ ("Whole Dictionary"), "pendu.play-theme", "",
            current == NULL && recre_record_get_option (record, RECRE_OPTION_LIST) == NULL
                && !recre_duel_is_played (game));
}

static void
add_languages (RecreWordChooser *self, RecreLanguage current)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);
      const char *name = recre_language_get_name (language);
      GtkWidget *chip = new_choice (gtk_label_new (name), name, "pendu.play-language",
                                    recre_language_to_code (language), language == current);

      gtk_widget_add_css_class (chip, "chip");
      recre_wrap_box_append (self->languages, chip);
    }
}

static void
add_way (RecreWordChooser *self, const char *emoji, const char *name, const char *sentence,
         const char *action, const char *target, gboolean current)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 14);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *labels[] = { recre_label_new (name, "title-4"), recre_label_new (sentence, "body") };
  GtkWidget *way = new_choice (face, name, action, target, current);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_object_set (labels[i], "xalign", 0.0, "justify", GTK_JUSTIFY_LEFT, NULL);
      gtk_box_append (GTK_BOX (texts), labels[i]);
    }
  gtk_box_append (GTK_BOX (face), new_picture (self, emoji));
  gtk_box_append (GTK_BOX (face), texts);
  gtk_widget_add_css_class (way, "card");
  gtk_widget_add_css_class (way, "way");
  gtk_box_append (self->ways, way);
}

static void
add_ways (RecreWordChooser *self, RecreGame *game, gboolean in_class)
{
  RecreExercise exercise = recre_hangman_get_rules (RECRE_HANGMAN (game))->exercise;
  gboolean revises = recre_hangman_dealer_is_revision (recre_game_get_record (game));
  gboolean is_usual = !revises && !recre_duel_is_played (game);

  add_way (self, "🐢", _ ("Hangman"), _ ("One letter at a time"), "class.exercise", "hangman",
           is_usual && exercise == RECRE_EXERCISE_HANGMAN);
  add_way (self, "✏️", _ ("Write the Word"),
           _ ("Look at it, hide it, and write it from memory"), "class.exercise", "write",
           is_usual && exercise == RECRE_EXERCISE_WRITE);
  add_way (self, "🖼️", _ ("Write from the Clue"), _ ("Only its picture or its clue is given"),
           "class.exercise", "write-from-clue",
           is_usual && exercise == RECRE_EXERCISE_WRITE_FROM_CLUE);
  add_way (self, "🗃️", _ ("Revision"), _ ("The words that you missed come back on later days"),
           "class.revision", NULL, revises);
  add_way (self, "🤝", _ ("Two Players"), _ ("One hides a word, and the other looks for it"),
           "pendu.two-players", NULL, recre_duel_is_played (game));
  add_way (self, "🏫", _ ("Class Mode"), _ ("Full screen, for the whole class to see"),
           "pendu.class-mode", NULL, in_class);
  add_way (self, "📋", _ ("Results"), _ ("Who needs to revise what, to see or to print"),
           "class.results", NULL, FALSE);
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
  add_themes (self, game);
  add_lists (self, recre_context_get_store (recre_view_get_context (view)),
             recre_record_get_option (recre_game_get_record (game), RECRE_OPTION_LIST));
  add_languages (self, recre_game_get_record (game)->language);
  add_ways (self, game, in_class);
  recre_compat_present_dialog (self->view, _ ("Choose the Words"), GTK_WIDGET (self), 780, 660);
}
