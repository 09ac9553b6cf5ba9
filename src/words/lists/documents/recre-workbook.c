/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-workbook.h"

#include "core/recre-text.h"
#include "words/lists/documents/recre-foreign-format.h"
#include "words/lists/documents/recre-workbook-formats.h"
#include "words/lists/recre-entry.h"
#include "words/lists/recre-list-decode.h"

#include <string.h>

#define ZIP_SIGNATURE "PK\3\4"

struct _RecreWorkbook
{
  GArray *tabs;
};

/* "[ch] : chat, niche" and "[[chat]]" are lists as people type them. */
static gboolean
is_json (const char *start)
{
  const char *content = start + strspn (start, "[{ \t\n");

  return content != start && (*content == '"' || *content == '\0');
}

/* JSON that is copied from a chat comes between fences, or under a comment. */
static const char *
skip_wrapping (const char *text)
{
  const char *line = text + strspn (text, " \t\n");

  while (recre_text_begins_with (line, "```") || recre_text_begins_with (line, "//"))
    {
      line = strchrnul (line, '\n');
      line += strspn (line, " \t\n");
    }
  return line;
}

/* Line ends stay, so that a fault has the number of its line. */
static void
blank_wrapping (char *text)
{
  const char *start = skip_wrapping (text);
  char *fence = strstr (start, "\n```");

  for (char *c = text; c < start; c++)
    *c = *c == '\n' ? '\n' : ' ';
  if (fence != NULL && *skip_wrapping (fence) == '\0')
    *fence = '\0';
}

static gboolean
read_text (RecreWorkbook *self, const char *data, gsize size, RecreListFault *fault)
{
  g_autofree char *text = recre_list_decode (data, size, fault);

  if (text == NULL || !recre_foreign_format_check_text (text, fault))
    return FALSE;
  if (is_json (skip_wrapping (text)))
    {
      blank_wrapping (text);
      return recre_workbook_read_json (self->tabs, text, fault);
    }

  RecreWorkbookTab tab = { g_strdup (""), g_steal_pointer (&text) };

  g_array_append_val (self->tabs, tab);
  return TRUE;
}

static gboolean
read_tabs (RecreWorkbook *self, const char *data, gsize size, RecreListFault *fault)
{
  if (size == 0)
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_EMPTY);
  if (!recre_foreign_format_check_bytes (data, size, fault))
    return FALSE;
  if (size > RECRE_LIST_MAX_BYTES)
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_LARGE);
  if (size >= strlen (ZIP_SIGNATURE) && memcmp (data, ZIP_SIGNATURE, strlen (ZIP_SIGNATURE)) == 0)
    return recre_workbook_read_office (self->tabs, data, size, fault);
  return read_text (self, data, size, fault);
}

static void
clear_tab (gpointer data)
{
  RecreWorkbookTab *tab = data;

  g_free (tab->name);
  g_free (tab->text);
}

RecreWorkbook *
recre_workbook_parse (const char *data, gsize size, RecreListFault *fault)
{
  g_autoptr (RecreWorkbook) self = g_atomic_rc_box_new0 (RecreWorkbook);

  self->tabs = g_array_new (FALSE, FALSE, sizeof (RecreWorkbookTab));
  g_array_set_clear_func (self->tabs, clear_tab);
  if (!read_tabs (self, data, size, fault))
    return NULL;
  if (self->tabs->len > 0)
    return g_steal_pointer (&self);

  recre_list_fault_set (fault, RECRE_LIST_ERROR_EMPTY);
  return NULL;
}

RecreWorkbook *
recre_workbook_ref (RecreWorkbook *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_workbook (gpointer data)
{
  RecreWorkbook *self = data;

  g_array_unref (self->tabs);
}

void
recre_workbook_unref (RecreWorkbook *self)
{
  g_atomic_rc_box_release_full (self, clear_workbook);
}

guint
recre_workbook_get_n_tabs (const RecreWorkbook *self)
{
  return self->tabs->len;
}

const RecreWorkbookTab *
recre_workbook_get_tab (const RecreWorkbook *self, guint position)
{
  g_return_val_if_fail (position < self->tabs->len, NULL);

  return &g_array_index (self->tabs, RecreWorkbookTab, position);
}
