/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-lesson.h"

#include "games/hangman/recre-hangman-dealer.h"
#include "words/recre-theme.h"

#include <glib/gi18n.h>

RecreLesson
recre_lesson_find (const RecreRecord *record)
{
  const RecreTheme *theme = recre_theme_find (recre_record_get_option (record, RECRE_OPTION_THEME));
  const char *thing = recre_record_get_option (record, RECRE_OPTION_THING);

  if (theme == NULL || thing == NULL)
    return (RecreLesson){ 0 };

  RecreLesson lesson = { recre_theme_dup_picture (thing) };

  if (record->language == recre_language_get_current ())
    return lesson;

  g_autoptr (GArray) their_words = recre_theme_load (theme, record->language, NULL);
  g_autoptr (GArray) own_words = recre_theme_load (theme, recre_language_get_current (), NULL);
  const RecreRatedWord *theirs = recre_rated_words_find (their_words, thing);
  const RecreRatedWord *own = recre_rated_words_find (own_words, thing);

  if (theirs != NULL && own != NULL)
    {
      lesson.clue = g_strdup (own->clue);
      /* Translators: a foreign word, then the same in your language, each with its article. */
      lesson.translation =
          g_strdup_printf (_ ("“%s” means “%s”."), theirs->with_article, own->with_article);
    }
  return lesson;
}

void
recre_lesson_clear (RecreLesson *self)
{
  g_clear_pointer (&self->picture, g_free);
  g_clear_pointer (&self->clue, g_free);
  g_clear_pointer (&self->translation, g_free);
}
