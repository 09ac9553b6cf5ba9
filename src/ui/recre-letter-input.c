/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-letter-input.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-key.h"

typedef struct
{
  GtkWidget *widget;
  RecreCharacterFunc receive;
} Input;

static void
on_commit (const Input *input, const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (const char *c = composed; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    input->receive (input->widget, g_utf8_get_char (c));
}

static gboolean
on_key_pressed (const Input *input, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    input->receive (input->widget, RECRE_KEY_ENTER);
  else if (keyval == GDK_KEY_BackSpace)
    input->receive (input->widget, RECRE_KEY_ERASE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_unrealize (GtkIMContext *method)
{
  gtk_im_context_set_client_widget (method, NULL);
}

static void
follow (GtkIMContext *method, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, method, G_CONNECT_SWAPPED);
}

static void
free_input (gpointer input, GClosure *closure)
{
  g_free (input);
}

void
recre_letter_input_attach (GtkWidget *widget, RecreCharacterFunc receive)
{
  g_autoptr (GtkIMContext) method = recre_compat_new_input_method ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Input *input = g_new (Input, 1);

  *input = (Input){ widget, receive };

  /* The game has nowhere to show unfinished text. */
  gtk_im_context_set_use_preedit (method, FALSE);
  gtk_event_controller_key_set_im_context (GTK_EVENT_CONTROLLER_KEY (keys), method);

  g_signal_connect_data (method, "commit", G_CALLBACK (on_commit), input, free_input,
                         G_CONNECT_SWAPPED);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), input);
  follow (method, widget, "realize", G_CALLBACK (gtk_im_context_set_client_widget));
  follow (method, widget, "unrealize", G_CALLBACK (on_unrealize));
  follow (method, focus, "enter", G_CALLBACK (gtk_im_context_focus_in));
  follow (method, focus, "leave", G_CALLBACK (gtk_im_context_focus_out));

  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}
