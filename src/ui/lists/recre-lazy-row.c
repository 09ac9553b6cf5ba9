/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-lazy-row.h"

#include "config.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreLazyRow
{
  GtkBox parent_instance;

  GtkListItem *item; /* it owns the row */
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *remark;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (RecreLazyRow, recre_lazy_row, GTK_TYPE_BOX)

static void
request_removal (RecreLazyRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lazy-list.remove", "u",
                              gtk_list_item_get_position (self->item));
}

static void
recre_lazy_row_class_init (RecreLazyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-lazy-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreLazyRow, title);
  gtk_widget_class_bind_template_child (widget_class, RecreLazyRow, detail);
  gtk_widget_class_bind_template_child (widget_class, RecreLazyRow, remark);
  gtk_widget_class_bind_template_child (widget_class, RecreLazyRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, request_removal);
}

static void
recre_lazy_row_init (RecreLazyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_lazy_row_show (GtkListItem *item, const char *title, const char *detail, const char *remark,
                     gboolean has_bin)
{
  RecreLazyRow *self = RECRE_LAZY_ROW (gtk_list_item_get_child (item));
  GtkWidget *focusable = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *removal = g_strdup_printf (_ ("Remove “%s”"), title);
  g_autofree char *description = g_strjoin (*detail != '\0' ? ". " : "", detail, remark, NULL);

  self->item = item;
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), *detail != '\0');
  gtk_label_set_text (self->remark, remark != NULL ? remark : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), remark != NULL);
  gtk_widget_set_visible (self->remove, has_bin);
  recre_widget_set_label (self->remove, removal);
  if (focusable != NULL)
    {
      recre_widget_set_label (focusable, title);
      recre_widget_set_description (focusable, description);
    }
}
