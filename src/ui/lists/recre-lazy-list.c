/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-lazy-list.h"

#include "config.h"
#include "ui/lists/recre-lazy-row.h"
#include "ui/lists/recre-row-counter.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreLazyList
{
  AdwBin parent_instance;

  const RecreRowFuncs *funcs;
  gpointer owner;
  GSList *items; /* the GtkListItem that show a row */

  RecreRowCounter *counter;
  GtkWidget *view;
  GtkWidget *placeholder;
};

G_DEFINE_FINAL_TYPE (RecreLazyList, recre_lazy_list, ADW_TYPE_BIN)

static void
activate_row (const RecreLazyList *self, guint position)
{
  self->funcs->activate (self->owner, position);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *position)
{
  const RecreLazyList *self = RECRE_LAZY_LIST (widget);

  self->funcs->remove (self->owner, g_variant_get_uint32 (position));
}

static guint
find_focus (const RecreLazyList *self)
{
  for (const GSList *item = self->items; item != NULL; item = item->next)
    if (gtk_widget_get_parent (gtk_list_item_get_child (item->data))
        == gtk_widget_get_focus_child (self->view))
      return gtk_list_item_get_position (item->data);
  return GTK_INVALID_LIST_POSITION;
}

static gboolean
remove_focused_row (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const RecreLazyList *self = RECRE_LAZY_LIST (widget);
  guint position = find_focus (self);

  if (self->funcs->remove == NULL || position == GTK_INVALID_LIST_POSITION)
    return FALSE;

  /* Or the focus would leave the list with its row. */
  if (!gtk_widget_child_focus (self->view, GTK_DIR_DOWN) || find_focus (self) == position)
    gtk_widget_child_focus (self->view, GTK_DIR_UP);
  self->funcs->remove (self->owner, position);
  return TRUE;
}

static void
set_up_row (const RecreLazyList *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, self->funcs->activate != NULL);
  gtk_list_item_set_child (item, g_object_new (RECRE_TYPE_LAZY_ROW, NULL));
}

static void
bind_row (RecreLazyList *self, GtkListItem *item)
{
  g_autofree char *title = NULL, *detail = NULL;
  g_autofree char *remark =
      self->funcs->remark != NULL
          ? self->funcs->remark (self->owner, gtk_list_item_get_position (item))
          : NULL;

  self->items = g_slist_prepend (self->items, item);
  self->funcs->describe (self->owner, gtk_list_item_get_position (item), &title, &detail);
  recre_lazy_row_show (item, title, detail, remark, self->funcs->remove != NULL);
}

static void
unbind_row (RecreLazyList *self, const GtkListItem *item)
{
  self->items = g_slist_remove (self->items, item);
}

/* Tab would otherwise visit every row. */
static gboolean
recre_lazy_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (is_tab && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  return gtk_widget_child_focus (RECRE_LAZY_LIST (widget)->view,
                                 is_tab ? GTK_DIR_TAB_FORWARD : direction);
}

static void
recre_lazy_list_finalize (GObject *object)
{
  g_slist_free (RECRE_LAZY_LIST (object)->items);
  G_OBJECT_CLASS (recre_lazy_list_parent_class)->finalize (object);
}

static void
recre_lazy_list_class_init (RecreLazyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_lazy_list_finalize;
  widget_class->focus = recre_lazy_list_focus;
  gtk_widget_class_install_action (widget_class, "lazy-list.remove", "u", activate_remove);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, remove_focused_row, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Delete, 0, remove_focused_row, NULL);
  g_type_ensure (RECRE_TYPE_ROW_COUNTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-lazy-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreLazyList, counter);
  gtk_widget_class_bind_template_child (widget_class, RecreLazyList, view);
  gtk_widget_class_bind_template_child (widget_class, RecreLazyList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, activate_row);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
recre_lazy_list_init (RecreLazyList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_lazy_list_set_up (RecreLazyList *self, const char *label, const char *placeholder,
                        const RecreRowFuncs *funcs, gpointer owner)
{
  self->funcs = funcs;
  self->owner = owner;
  recre_widget_set_label (self->view, label);
  gtk_label_set_text (GTK_LABEL (self->placeholder), placeholder);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->view), funcs->activate != NULL);
  if (funcs->activate != NULL)
    recre_widget_set_description (self->view, _ ("Enter changes a word, and Delete removes it"));
}

void
recre_lazy_list_splice (RecreLazyList *self, guint position, guint n_removed, guint n_added)
{
  recre_row_counter_splice (self->counter, position, n_removed, n_added);
  gtk_widget_set_visible (self->placeholder,
                          g_list_model_get_n_items (G_LIST_MODEL (self->counter)) == 0);
}

void
recre_lazy_list_reset (RecreLazyList *self, guint n_rows)
{
  /* In two steps, or GTK would go through every new item in search of the old ones. */
  recre_lazy_list_splice (self, 0, g_list_model_get_n_items (G_LIST_MODEL (self->counter)), 0);
  recre_lazy_list_splice (self, 0, 0, n_rows);
}

void
recre_lazy_list_scroll_to (RecreLazyList *self, guint position)
{
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}
