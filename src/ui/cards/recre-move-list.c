/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-move-list.h"

#include "config.h"
#include "ui/cards/recre-narration.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

#define WIDTH 420
#define HEIGHT 520

static GtkWidget *
new_line (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
}

/* Lines that still hold are kept, so that a move costs the layout of one sentence. */
void
recre_move_list_fill (GtkBox *box, RecreMatch *match, guint viewer, guint limit)
{
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (box));
  GtkWidget *previous = NULL;
  guint you = recre_narration_find_you (match, viewer);
  guint n_moves = recre_match_count_round_moves (match);

  for (guint age = 0; age < MIN (n_moves, limit); age++)
    {
      guint n_events;
      const RecreEvent *events = recre_match_get_past_events (match, age, &n_events);
      g_autofree char *story =
          recre_story_tell (events, n_events, recre_match_get_setup (match), you);

      if (*story == '\0')
        continue;
      if (line == NULL || !g_str_equal (story, gtk_label_get_text (GTK_LABEL (line))))
        {
          line = new_line (story);
          gtk_box_insert_child_after (box, line, previous);
        }
      previous = line;
      line = gtk_widget_get_next_sibling (line);
    }
  while (line != NULL)
    {
      GtkWidget *spare = line;

      line = gtk_widget_get_next_sibling (line);
      gtk_box_remove (box, spare);
    }
}

void
recre_move_list_present (GtkWidget *parent, RecreMatch *match, guint viewer)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/ui/cards/recre-move-list.ui");
  GtkWidget *moves = GTK_WIDGET (gtk_builder_get_object (builder, "moves"));

  recre_move_list_fill (GTK_BOX (moves), match, viewer, G_MAXUINT);
  recre_compat_present_dialog (parent, _ ("Last Moves"),
                               GTK_WIDGET (gtk_builder_get_object (builder, "page")), WIDTH,
                               HEIGHT);
}
