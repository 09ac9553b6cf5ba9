/* SPDX-License-Identifier: GPL-3.0-or-later */

/* With no accessibility bus, GTK 4.14 to 4.22 fall back on the context of their own tests, whose
 * class has no function for announcements, and they call it all the same. A toast announces itself
 * from inside libadwaita, so it would not be enough for Récré to keep quiet. GTK_A11Y=none avoids
 * that class, but would have to be set before GTK has looked for the bus. */

#include "ui/compat/recre-compat-private.h"

#if GTK_CHECK_VERSION(4, 14, 0)

static void
do_nothing (void)
{
}

/* The class is private. All that it adds to GObjectClass is functions that return nothing. */
static void
complete_class (GType type)
{
  char *class = g_type_class_peek (type);
  GTypeQuery query;

  g_type_query (type, &query);
  for (gsize offset = sizeof (GObjectClass); offset < query.class_size;
       offset += sizeof (GCallback))
    if (G_STRUCT_MEMBER (GCallback, class, offset) == NULL)
      G_STRUCT_MEMBER (GCallback, class, offset) = do_nothing;
}

void
recre_compat_guard_announcements (void)
{
  g_autoptr (GtkWidget) widget = g_object_ref_sink (adw_bin_new ());
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  if (context != NULL && g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    complete_class (G_OBJECT_TYPE (context));
}

#else

void
recre_compat_guard_announcements (void)
{
}

#endif
