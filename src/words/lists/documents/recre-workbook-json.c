/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-text.h"
#include "words/lists/documents/recre-workbook-formats.h"
#include "words/lists/documents/recre-workbook.h"
#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-sheet.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define MAX_VALUES (6 * RECRE_LIST_MAX_ENTRIES)
#define ESCAPE_SIZE 6 /* \u00e9 */

typedef struct
{
  RecreTranscript *transcript;
  GPtrArray *fields; /* the names of the columns, in the order of their first use */
} Reader;

static gboolean
refuse_broken (const char *text, const char *place, RecreListFault *fault)
{
  fault->line = 1;
  for (const char *c = text; c < place; c++)
    fault->line += *c == '\n';
  return recre_list_fault_set (fault, RECRE_LIST_ERROR_BROKEN_JSON);
}

/* @digits are those that may follow the D of its code. */
static gboolean
is_surrogate (const char *escape, const char *digits)
{
  return g_ascii_strncasecmp (escape, "\\ud", 3) == 0 && escape[3] != '\0'
         && strchr (digits, g_ascii_tolower (escape[3])) != NULL && g_ascii_isxdigit (escape[4])
         && g_ascii_isxdigit (escape[5]);
}

/* The closing quote, or else where the string goes wrong. */
static const char *
skip_string (const char *opening)
{
  const char *c = opening + 1;

  for (; *c != '"' && *c != '\0'; c++)
    if (*c != '\\')
      continue;
    else if (is_surrogate (c, "89ab") && is_surrogate (c + ESCAPE_SIZE, "cdef"))
      c += 2 * ESCAPE_SIZE - 1;
    else if (c[1] == '\0' || is_surrogate (c, "89abcdef")
             || (c[1] == 'u' && strspn (c + 2, "0123456789abcdefABCDEF") < 4))
      break;
    else
      c++;
  return c;
}

/* json-glib 1.6 recurses without a limit, and aborts on half a surrogate pair. The comments and
 * single quotes that it allows would hide both, and are not JSON. */
static gboolean
check_limits (const char *text, RecreListFault *fault)
{
  guint depth = 0;
  guint n_values = 0;

  for (const char *c = text; *c != '\0'; c++)
    {
      gboolean is_quote = *c == '"';

      if (is_quote)
        c = skip_string (c);
      if (is_quote ? *c != '"' : strchr ("'/#", *c) != NULL)
        return refuse_broken (text, c, fault);

      depth += *c == '[' || *c == '{';
      depth -= depth > 0 && (*c == ']' || *c == '}');
      n_values += *c == '[' || *c == '{' || *c == ',';
      if (depth > RECRE_WORKBOOK_MAX_DEPTH)
        return recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_COMPLEX);
      if (n_values > MAX_VALUES)
        return recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_MANY_ENTRIES);
      if (depth == 0 && !g_ascii_isspace (*c) && c[1 + strspn (c + 1, " \t\n")] != '\0')
        return refuse_broken (text, c + 1 + strspn (c + 1, " \t\n"), fault);
    }
  return depth == 0 || refuse_broken (text, text + strlen (text) - 1, fault);
}

static const char *
get_string (JsonNode *node)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

static void
write_string (const Reader *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  recre_transcript_add_text (self->transcript, valid, strlen (valid));
}

/* Of several translations or definitions, the first stands for all. */
static void
write_cell (const Reader *self, JsonNode *node)
{
  if (node != NULL && JSON_NODE_HOLDS_ARRAY (node)
      && json_array_get_length (json_node_get_array (node)) > 0)
    node = json_array_get_element (json_node_get_array (node), 0);

  if (node != NULL && get_string (node) != NULL)
    write_string (self, get_string (node));
  else if (node != NULL && JSON_NODE_HOLDS_VALUE (node)
           && json_node_get_value_type (node) == G_TYPE_INT64)
    {
      g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));

      write_string (self, number);
    }
  recre_transcript_end_cell (self->transcript, 1);
}

static void
note_field (JsonObject *object, const char *name, JsonNode *node, gpointer data)
{
  GPtrArray *fields = data;

  if (fields->len < RECRE_SHEET_MAX_COLUMNS
      && !g_ptr_array_find_with_equal_func (fields, name, g_str_equal, NULL))
    g_ptr_array_add (fields, (gpointer) name);
}

/* @key is its name in an object, which is then the word, or NULL. */
static void
write_entry (const Reader *self, const char *key, JsonNode *entry)
{
  recre_transcript_begin_row (self->transcript);
  if (key != NULL)
    {
      /* The keys have a column with no name. */
      note_field (NULL, "", NULL, self->fields);
      write_string (self, key);
      recre_transcript_end_cell (self->transcript, 1);
    }

  if (JSON_NODE_HOLDS_OBJECT (entry))
    {
      JsonObject *object = json_node_get_object (entry);

      json_object_foreach_member (object, note_field, self->fields);
      for (guint i = key != NULL; i < self->fields->len; i++)
        write_cell (self, json_object_get_member (object, g_ptr_array_index (self->fields, i)));
    }
  else if (JSON_NODE_HOLDS_ARRAY (entry))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (entry)); i++)
      write_cell (self, json_array_get_element (json_node_get_array (entry), i));
  else
    write_cell (self, entry);
  recre_transcript_end_row (self->transcript, 1);
}

static gboolean
is_list_of_words (const char *name, JsonNode *node)
{
  return !JSON_NODE_HOLDS_VALUE (node) && !JSON_NODE_HOLDS_NULL (node)
         && recre_cue_get_role (name) >= RECRE_ROLE_MAYBE_WORD;
}

static gboolean
is_list_of_objects (const char *name, JsonNode *node)
{
  return JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node)) > 0
         && JSON_NODE_HOLDS_OBJECT (json_array_get_element (json_node_get_array (node), 0));
}

static gboolean
is_list (const char *name, JsonNode *node)
{
  return JSON_NODE_HOLDS_ARRAY (node);
}

static gboolean
is_string (const char *name, JsonNode *node)
{
  return get_string (node) != NULL;
}

typedef gboolean (*MemberTest) (const char *name, JsonNode *node);

/* The name of the first member of @node that passes @test, or NULL. */
static const char *
find_member (JsonNode *node, MemberTest test)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return NULL;

  json_object_iter_init_ordered (&iter, json_node_get_object (node));
  while (json_object_iter_next_ordered (&iter, &name, &member))
    if (test (name, member))
      return name;
  return NULL;
}

static gboolean
is_word (const char *name, JsonNode *node)
{
  return is_string (name, node) && recre_cue_get_role (name) == RECRE_ROLE_WORD;
}

/* Such as { "theme": "Ferme", "mots": […] }, unlike { "mot": "chat", "synonymes": […] }. */
static gboolean
is_group (const char *name, JsonNode *node)
{
  return find_member (node, is_list_of_words) != NULL && find_member (node, is_word) == NULL;
}

static void
write_heading (const Reader *self, const char *heading)
{
  recre_transcript_begin_paragraph (self->transcript, RECRE_PARAGRAPH_HEADING);
  write_string (self, heading);
  recre_transcript_end_paragraph (self->transcript);
}

static void write_list (const Reader *self, JsonNode *node);

/* An object holds its lists under the likeliest names. With none, it maps words to their clues. */
static void
write_object (const Reader *self, JsonNode *node)
{
  static const MemberTest tests[] = { is_list_of_words, is_group, is_list_of_objects, is_list,
                                      NULL };
  const MemberTest *test = tests;
  JsonObject *object = json_node_get_object (node);
  g_autoptr (GList) names = json_object_get_members (object);
  const char *title = find_member (node, is_string);
  guint n_lists = 0;

  while (*test != NULL && find_member (node, *test) == NULL)
    test++;
  for (const GList *name = names; name != NULL && *test != NULL; name = name->next)
    n_lists += (*test) (name->data, json_object_get_member (object, name->data));
  if (n_lists > 0 && title != NULL)
    write_heading (self, json_object_get_string_member (object, title));

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *member = json_object_get_member (object, name->data);

      if (*test == NULL)
        write_entry (self, name->data, member);
      else if ((*test) (name->data, member))
        {
          if (n_lists > 1)
            write_heading (self, name->data);
          write_list (self, member);
        }
    }
}

static void
write_list (const Reader *self, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      write_object (self, node);
      return;
    }

  JsonArray *array = json_node_get_array (node);

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonNode *element = json_array_get_element (array, i);

      if (is_group (NULL, element))
        write_object (self, element);
      else
        write_entry (self, NULL, element);
    }
}

/* As an Anki export does, so that nothing is guessed of the separator or of the header. */
static void
declare_columns (RecreWorkbookTab *tab, const GPtrArray *fields)
{
  GString *text = g_string_new ("#separator:tab\n");

  for (guint i = 0; i < fields->len; i++)
    {
      g_autofree char *name = recre_text_tidy_name (g_ptr_array_index (fields, i));

      g_string_append_printf (text, "%s%s%s", i == 0 ? "#columns:" : "\t",
                              g_strdelimit (name, "\"", '\''), i + 1 == fields->len ? "\n" : "");
    }
  g_string_append (text, tab->text);
  g_free (tab->text);
  tab->text = g_string_free (text, FALSE);
}

static void
note_line (JsonParser *parser, const GError *error, RecreListFault *fault)
{
  fault->line = json_parser_get_current_line (parser);
}

gboolean
recre_workbook_read_json (GArray *tabs, const char *text, RecreListFault *fault)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (RecreTranscript) transcript = recre_transcript_new (tabs);
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  const Reader self = { transcript, fields };

  if (!check_limits (text, fault))
    return FALSE;
  g_signal_connect (parser, "error", G_CALLBACK (note_line), fault);
  if (!json_parser_load_from_data (parser, text, -1, NULL))
    return recre_list_fault_set (fault, RECRE_LIST_ERROR_BROKEN_JSON);

  write_list (&self, json_parser_get_root (parser));
  recre_transcript_end_tab (transcript);
  if (!recre_transcript_check (transcript, fault))
    return FALSE;

  declare_columns (&g_array_index (tabs, RecreWorkbookTab, 0), fields);
  return TRUE;
}
