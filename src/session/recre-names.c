/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/recre-names.h"

#include "core/recre-text.h"
#include "session/recre-roster.h"
#include "words/recre-fold.h"

#include <glib/gi18n.h>
#include <string.h>

#define LINE_ENDS "\r\n"

/* “1. ”, “12) ”, a bullet, or a first cell that is a number. */
#define MARKER "^\\s*(\\d+\\s*[.)\\t;,]|[-–•*]\\s)"
#define CELL_BORDERS "[\\t;,\"]"

/* Folded, in the languages of Récré. */
#define HEADING_WORD                                                                               \
  "(first|last|name|names|pupil|pupils|student|students|prenom|prenoms|nom|noms|eleve|eleves"      \
  "|nombre|apellido|apellidos|alumno|alumnos|vorname|nachname|schuler|nome|cognome|alunno|alunni"  \
  "|aluno|alunos|apelido|sobrenome)"
#define HEADING                                                                                    \
  "^(n[o°º.]* |# )?" HEADING_WORD "([ /-]+(et |and |y |und |e )?" HEADING_WORD ")* ?:?$"

static char *
read_name (const GRegex *noise, const char *line, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (line, (gssize) length);
  g_autofree char *bare = g_regex_replace_literal (noise, valid, -1, 0, " ", 0, NULL);

  return recre_text_tidy_name (bare != NULL ? bare : valid);
}

static gboolean
is_heading (const char *name)
{
  g_autofree char *folded = recre_fold (name);

  return g_regex_match_simple (HEADING, folded, 0, 0);
}

GStrv
recre_names_split (const char *text, guint limit)
{
  g_autoptr (GRegex) noise = g_regex_new (MARKER "|" CELL_BORDERS, 0, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  gboolean is_column = strpbrk (trimmed, LINE_ENDS) != NULL;
  guint n_names = 0;

  for (const char *line = trimmed; *line != '\0' && n_names < limit;)
    {
      gsize length = strcspn (line, is_column ? LINE_ENDS : ",;\t");
      g_autofree char *name = read_name (noise, line, length);

      if (*name != '\0' && !(is_column && line == trimmed && is_heading (name)))
        {
          g_strv_builder_add (names, name);
          n_names++;
        }
      line += length + (line[length] != '\0');
    }
  return g_strv_builder_end (names);
}

const RecreProfile *
recre_names_look_up (const GPtrArray *profiles, const char *name, GError **error)
{
  g_autofree char *tidy = recre_text_tidy_name (name);
  g_autofree char *folded = recre_fold (tidy);
  const RecreProfile *found = *tidy != '\0' ? recre_profiles_find_name (profiles, tidy) : NULL;
  guint n_alike = 0;

  if (found != NULL)
    return found;

  for (guint i = 0; i < profiles->len; i++)
    {
      g_autofree char *label = recre_fold (recre_profile_get_label (profiles->pdata[i]));

      if (g_str_equal (label, folded))
        {
          found = profiles->pdata[i];
          n_alike++;
        }
    }
  if (n_alike == 1)
    return found;

  g_set_error (error, RECRE_ROSTER_ERROR, RECRE_ROSTER_ERROR_UNKNOWN, _ ("Unknown player “%s”"),
               tidy);
  return NULL;
}
