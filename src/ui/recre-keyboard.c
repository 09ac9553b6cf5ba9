/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-keyboard.h"

#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_ROWS RECRE_KEYBOARD_N_ROWS
#define EXTRA_ROW N_ROWS
#define WIDE_KEY 1.5
#define MIN_KEY_SIZE 24

struct _RecreKeyboard
{
  GtkWidget parent_instance;

  GHashTable *keys; /* by character */
  char *rows[N_ROWS + 1];
  RecreLayout layout;
  RecreLanguage language;
  gboolean lower_case;
};

G_DEFINE_FINAL_TYPE (RecreKeyboard, recre_keyboard, GTK_TYPE_WIDGET)

static guint pressed_signal;

static void
on_key_clicked (RecreKeyboard *self, RecreKey *key)
{
  g_signal_emit (self, pressed_signal, 0, recre_key_get_character (key));
}

static GtkWidget *
get_key (RecreKeyboard *self, gunichar character)
{
  GtkWidget *key = g_hash_table_lookup (self->keys, GUINT_TO_POINTER (character));

  if (key == NULL)
    {
      key = g_object_ref_sink (recre_key_new (character));
      recre_key_set_lower_case (RECRE_KEY (key), self->lower_case);
      g_signal_connect_object (key, "clicked", G_CALLBACK (on_key_clicked), self,
                               G_CONNECT_SWAPPED);
      g_hash_table_insert (self->keys, GUINT_TO_POINTER (character), key);
    }
  return key;
}

static double
get_key_width (const char *character)
{
  return g_ascii_iscntrl (*character) ? WIDE_KEY : 1;
}

/* In widths of a letter key. */
static double
get_row_width (const char *row)
{
  double width = 0;

  for (const char *c = row; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    width += get_key_width (c);
  return width;
}

static double
get_widest_row (RecreKeyboard *self)
{
  double widest = 1;

  for (guint row = 0; row < N_ROWS; row++)
    widest = fmax (widest, get_row_width (self->rows[row]));
  return widest;
}

static int
count_rows (const RecreKeyboard *self)
{
  return N_ROWS + (*self->rows[EXTRA_ROW] != '\0');
}

static void
recre_keyboard_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  RecreKeyboard *self = RECRE_KEYBOARD (widget);
  double n_keys =
      orientation == GTK_ORIENTATION_HORIZONTAL ? get_widest_row (self) : count_rows (self);

  *minimum = *natural = n_keys * MIN_KEY_SIZE;
}

static void
recre_keyboard_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreKeyboard *self = RECRE_KEYBOARD (widget);
  int n_rows = count_rows (self);
  double usual_pitch = fmin (width / get_widest_row (self), 1.05 * height / N_ROWS);
  int row_height = fmin ((double) height / n_rows, 1.6 * usual_pitch);
  int gap = fmax (3, round (usual_pitch * 0.1));

  for (int row = 0; row < n_rows; row++)
    {
      /* A long extra row narrows its own keys alone. */
      double pitch = fmin (usual_pitch, width / fmax (1, get_row_width (self->rows[row])));
      double x = (width - get_row_width (self->rows[row]) * pitch + gap) / 2;
      int y = (height - n_rows * row_height + gap) / 2 + row * row_height;

      for (const char *c = self->rows[row]; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
        {
          double next = x + get_key_width (c) * pitch;

          recre_widget_place (get_key (self, g_utf8_get_char (c)), round (x), y,
                              round (next) - round (x) - gap, row_height - gap);
          x = next;
        }
    }
}

static gboolean
recre_keyboard_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RecreKeyboard *self = RECRE_KEYBOARD (widget);

  return recre_widget_focus_as_one (widget, direction,
                                    get_key (self, g_utf8_get_char (self->rows[0])),
                                    recre_keyboard_parent_class);
}

static void
recre_keyboard_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_keyboard_parent_class)->dispose (object);
}

static void
recre_keyboard_finalize (GObject *object)
{
  RecreKeyboard *self = RECRE_KEYBOARD (object);

  g_hash_table_unref (self->keys);
  for (guint row = 0; row <= EXTRA_ROW; row++)
    g_free (self->rows[row]);
  G_OBJECT_CLASS (recre_keyboard_parent_class)->finalize (object);
}

static void
recre_keyboard_class_init (RecreKeyboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_keyboard_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_keyboard_finalize;
  widget_class->measure = recre_keyboard_measure;
  widget_class->size_allocate = recre_keyboard_size_allocate;
  widget_class->focus = recre_keyboard_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  pressed_signal = g_signal_new ("pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
recre_keyboard_init (RecreKeyboard *self)
{
  self->keys = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->rows[EXTRA_ROW] = g_strdup ("");
  recre_widget_set_label (self, _ ("Keyboard"));
}

GtkWidget *
recre_keyboard_new (void)
{
  return g_object_new (RECRE_TYPE_KEYBOARD, NULL);
}

static void
adopt_keys (RecreKeyboard *self)
{
  recre_widget_remove_children (self);
  for (guint row = 0; row <= EXTRA_ROW; row++)
    for (const char *c = self->rows[row]; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
      gtk_widget_set_parent (get_key (self, g_utf8_get_char (c)), GTK_WIDGET (self));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Takes @keys, and returns whether the row changed. */
static gboolean
take_row (RecreKeyboard *self, guint row, char *keys)
{
  g_autofree char *old = self->rows[row];

  self->rows[row] = keys;
  return g_strcmp0 (old, keys) != 0;
}

void
recre_keyboard_set_layout (RecreKeyboard *self, RecreLayout layout, RecreLanguage language,
                           gboolean editing)
{
  const RecreConventions *conventions = recre_conventions_get (language);
  gboolean changed = FALSE;

  self->layout = layout;
  self->language = language;
  if (layout == RECRE_LAYOUT_AUTOMATIC)
    layout = conventions->alphabet.own[0] != 0
                 ? conventions->layout
                 : recre_conventions_get (recre_language_get_current_words ())->layout;

  for (guint row = 0; row < N_ROWS; row++)
    {
      g_autofree char *letters = recre_conventions_dup_key_row (conventions, layout, row);

      changed |=
          take_row (self, row,
                    editing && row == N_ROWS - 1
                        ? g_strdup_printf ("%c%s%c", RECRE_KEY_ERASE, letters, RECRE_KEY_ENTER)
                        : g_steal_pointer (&letters));
    }
  if (changed)
    adopt_keys (self);
}

void
recre_keyboard_copy_layout (RecreKeyboard *self, RecreKeyboard *model, gboolean editing)
{
  recre_keyboard_set_layout (self, model->layout, model->language, editing);
}

void
recre_keyboard_set_extra_row (RecreKeyboard *self, const char *letters)
{
  if (take_row (self, EXTRA_ROW, g_strdup (letters)))
    adopt_keys (self);
}

void
recre_keyboard_set_lower_case (RecreKeyboard *self, gboolean lower_case)
{
  GHashTableIter keys;
  gpointer key;

  self->lower_case = lower_case;
  g_hash_table_iter_init (&keys, self->keys);
  while (g_hash_table_iter_next (&keys, NULL, &key))
    recre_key_set_lower_case (key, lower_case);
}

void
recre_keyboard_set_tone (RecreKeyboard *self, gunichar letter, RecreTone tone, const char *meaning)
{
  recre_key_set_tone (RECRE_KEY (get_key (self, letter)), tone, meaning);
}

void
recre_keyboard_set_parts (RecreKeyboard *self, gunichar letter, const RecreKeyParts *parts,
                          const char *meaning)
{
  recre_key_set_parts (RECRE_KEY (get_key (self, letter)), parts, meaning);
}
