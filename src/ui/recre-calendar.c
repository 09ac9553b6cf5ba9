/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-calendar.h"

#include "store/recre-statistics.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-dates.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define DAYS_IN_WEEK 7
#define MOST_WEEKS 6
#define DAY_SIZE 36
#define GAP 4

#define RECRE_TYPE_CALENDAR_DAY (recre_calendar_day_get_type ())
G_DECLARE_FINAL_TYPE (RecreCalendarDay, recre_calendar_day, RECRE, CALENDAR_DAY, GtkButton)

struct _RecreCalendarDay
{
  GtkButton parent_instance;

  GDate date;
  RecreTone tone;
  gboolean is_today;
};

struct _RecreCalendar
{
  GtkBox parent_instance;

  RecreStore *store;
  char *game;
  char *mode;
  RecreLanguage language;
  GDate first;
  GDate today;
  gboolean playable;

  GDate cursor; /* its month is shown, and its day alone can take the focus */
  GtkWidget *title;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *grid;
  GtkWidget *days[31];
};

G_DEFINE_FINAL_TYPE (RecreCalendarDay, recre_calendar_day, GTK_TYPE_BUTTON)
G_DEFINE_FINAL_TYPE (RecreCalendar, recre_calendar, GTK_TYPE_BOX)

static guint day_activated_signal;

static void
recre_calendar_day_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const RecreColor inks[] = {
    [RECRE_TONE_UNKNOWN] = RECRE_COLOR_INK,
    [RECRE_TONE_MISS] = RECRE_COLOR_ON_MISS,
    [RECRE_TONE_NEAR] = RECRE_COLOR_ON_NEAR,
    [RECRE_TONE_HIT] = RECRE_COLOR_ON_HIT,
  };
  const RecreCalendarDay *self = RECRE_CALENDAR_DAY (widget);
  g_autofree char *number = g_strdup_printf ("%u", g_date_get_day (&self->date));
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  if (gtk_widget_get_sensitive (widget))
    recre_paint_letter (cr, widget, "", self->tone, width, height);
  recre_paint_rgba (cr, recre_palette_get (inks[self->tone]),
                    gtk_widget_get_sensitive (widget) ? 1 : 0.45);
  recre_paint_text (cr, widget, number, width / 2, height * 0.54, 14);
  if (self->is_today)
    {
      recre_paint_rounded (cr, 1, 1, width - 2, height - 2, MIN (width, height) * 0.17 - 1);
      recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_INK), 2);
    }
  cairo_destroy (cr);
}

static void
recre_calendar_day_class_init (RecreCalendarDayClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = recre_calendar_day_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "key");
}

static void
recre_calendar_day_init (RecreCalendarDay *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), DAY_SIZE, DAY_SIZE);
  recre_palette_watch (GTK_WIDGET (self));
}

static RecreTone
choose_tone (const RecreDay *day)
{
  if (day->won > 0)
    return RECRE_TONE_HIT;
  if (day->played > 0)
    return RECRE_TONE_MISS;
  return day->has_daily ? RECRE_TONE_NEAR : RECRE_TONE_UNKNOWN;
}

static char *
describe_results (const RecreDay *day)
{
  if (day->has_daily)
    return g_strdup (day->daily_outcome == RECRE_OUTCOME_WON       ? _ ("won")
                     : day->daily_outcome == RECRE_OUTCOME_PLAYING ? _ ("unfinished")
                                                                   : _ ("lost"));
  if (day->played == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u game won out of %u", "%u games won out of %u", day->won),
                          day->won, day->played);
}

static void
label_day (RecreCalendarDay *widget, const RecreDay *day)
{
  g_autofree char *date = recre_date_format (&widget->date);
  g_autofree char *results = describe_results (day);
  g_autofree char *label = widget->is_today ? g_strjoin (", ", date, _ ("today"), results, NULL)
                                            : g_strjoin (", ", date, results, NULL);

  recre_widget_set_label (widget, label);
  if (results != NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (widget), label);
}

static void
on_day_clicked (RecreCalendar *self, const RecreCalendarDay *day)
{
  g_autofree char *date =
      g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (&day->date),
                       g_date_get_month (&day->date), g_date_get_day (&day->date));

  g_signal_emit (self, day_activated_signal, 0, date);
}

static GtkWidget *
new_day (RecreCalendar *self, const GDate *date, const RecreDay *results)
{
  gboolean in_range =
      g_date_compare (date, &self->first) >= 0 && g_date_compare (date, &self->today) <= 0;
  RecreCalendarDay *day = g_object_new (
      RECRE_TYPE_CALENDAR_DAY, "accessible-role",
      self->playable ? GTK_ACCESSIBLE_ROLE_BUTTON : GTK_ACCESSIBLE_ROLE_IMG, "sensitive", in_range,
      "focusable", g_date_compare (date, &self->cursor) == 0, NULL);

  day->date = *date;
  day->tone = in_range ? choose_tone (results) : RECRE_TONE_UNKNOWN;
  day->is_today = g_date_compare (date, &self->today) == 0;
  label_day (day, results);
  if (self->playable)
    g_signal_connect_swapped (day, "clicked", G_CALLBACK (on_day_clicked), self);
  return GTK_WIDGET (day);
}

static int
count_months (const GDate *date)
{
  return g_date_get_year (date) * 12 + (int) g_date_get_month (date);
}

static void
show_month (RecreCalendar *self)
{
  GDateYear year = g_date_get_year (&self->cursor);
  GDateMonth month = g_date_get_month (&self->cursor);
  RecreMonth results = recre_store_get_month (
      self->store, &(RecreGroup){ self->game, self->mode, self->language }, year, month);
  g_autofree char *title = recre_date_format_month (&self->cursor);
  GDate date = self->cursor;

  for (guint i = 0; i < G_N_ELEMENTS (self->days); i++)
    g_clear_pointer (&self->days[i], gtk_widget_unparent);

  g_date_set_day (&date, 1);
  for (int i = 0, cell = (int) g_date_get_weekday (&date) - G_DATE_MONDAY;
       i < g_date_get_days_in_month (month, year); i++, cell++)
    {
      g_date_set_day (&date, i + 1);
      self->days[i] = new_day (self, &date, &results.days[i]);
      gtk_grid_attach (GTK_GRID (self->grid), self->days[i], cell % DAYS_IN_WEEK,
                       cell / DAYS_IN_WEEK, 1, 1);
    }
  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_set_sensitive (self->previous, count_months (&date) > count_months (&self->first));
  gtk_widget_set_sensitive (self->next, count_months (&date) < count_months (&self->today));
}

static GtkWidget *
get_cursor_day (const RecreCalendar *self)
{
  return self->days[g_date_get_day (&self->cursor) - 1];
}

static void
move_cursor (RecreCalendar *self, int months, int days)
{
  GtkWidget *old_day = get_cursor_day (self);
  int old_month = count_months (&self->cursor);

  (months < 0 ? g_date_subtract_months : g_date_add_months) (&self->cursor, ABS (months));
  (days < 0 ? g_date_subtract_days : g_date_add_days) (&self->cursor, ABS (days));
  g_date_clamp (&self->cursor, &self->first, &self->today);

  gtk_widget_set_focusable (old_day, FALSE);
  if (count_months (&self->cursor) != old_month)
    show_month (self);
  gtk_widget_set_focusable (get_cursor_day (self), TRUE);
}

static gboolean
on_arrow (GtkWidget *grid, GVariant *months_and_days, gpointer self)
{
  int months, days;

  g_variant_get (months_and_days, "(ii)", &months, &days);
  move_cursor (self, months, days);
  gtk_widget_grab_focus (get_cursor_day (self));
  return TRUE;
}

static void
add_arrows (RecreCalendar *self)
{
  static const int arrows[][3] = {
    { GDK_KEY_Left, 0, -1 },           { GDK_KEY_Right, 0, 1 },    { GDK_KEY_Up, 0, -DAYS_IN_WEEK },
    { GDK_KEY_Down, 0, DAYS_IN_WEEK }, { GDK_KEY_Page_Up, -1, 0 }, { GDK_KEY_Page_Down, 1, 0 },
  };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (arrows[i][0], 0),
                                         gtk_callback_action_new (on_arrow, self, NULL), "(ii)",
                                         arrows[i][1], arrows[i][2]));
  gtk_widget_add_controller (self->grid, shortcuts);
}

static void
on_turn_clicked (RecreCalendar *self, GtkWidget *button)
{
  move_cursor (self, button == self->next ? 1 : -1, 0);
  recre_compat_announce (button, gtk_label_get_text (GTK_LABEL (self->title)));
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (get_cursor_day (self));
}

static GtkWidget *
add_turn_button (RecreCalendar *self, GtkBox *bar, const char *icon_name, const char *label)
{
  GtkWidget *button = recre_icon_button_new (icon_name, label, NULL);

  gtk_widget_add_css_class (button, "flat");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_turn_clicked), self);
  gtk_box_append (bar, button);
  return button;
}

static GtkWidget *
new_weekdays (void)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", GAP, NULL);

  for (GDateWeekday weekday = G_DATE_MONDAY; weekday <= G_DATE_SUNDAY; weekday++)
    {
      GtkWidget *label = gtk_label_new (recre_weekday_get_name (weekday));

      gtk_widget_add_css_class (label, "caption");
      gtk_box_append (GTK_BOX (row), label);
    }
  return row;
}

static gboolean
recre_calendar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_cursor_day (RECRE_CALENDAR (widget)));
}

static void
recre_calendar_finalize (GObject *object)
{
  RecreCalendar *self = RECRE_CALENDAR (object);

  g_object_unref (self->store);
  g_free (self->game);
  g_free (self->mode);
  G_OBJECT_CLASS (recre_calendar_parent_class)->finalize (object);
}

static void
recre_calendar_class_init (RecreCalendarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_calendar_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = recre_calendar_grab_focus;
  day_activated_signal = g_signal_new ("day-activated", RECRE_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
recre_calendar_init (RecreCalendar *self)
{
  GtkBox *bar = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  self->previous = add_turn_button (self, bar, "go-previous-symbolic", _ ("Previous Month"));
  self->title = recre_label_new ("", "heading");
  gtk_widget_set_hexpand (self->title, TRUE);
  gtk_box_append (bar, self->title);
  self->next = add_turn_button (self, bar, "go-next-symbolic", _ ("Next Month"));

  /* Room for six weeks, so that nothing moves from one month to the next. */
  self->grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", GAP, "row-spacing",
                    GAP, "height-request", MOST_WEEKS * (DAY_SIZE + GAP) - GAP, NULL);
  add_arrows (self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (bar));
  gtk_box_append (GTK_BOX (self), new_weekdays ());
  gtk_box_append (GTK_BOX (self), self->grid);
}

GtkWidget *
recre_calendar_new (RecreStore *store, const RecreGroup *group, const GDate *first,
                    const GDate *today)
{
  RecreCalendar *self = g_object_new (RECRE_TYPE_CALENDAR, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", GAP, "hexpand", FALSE, NULL);

  self->store = g_object_ref (store);
  self->game = g_strdup (group->game);
  self->mode = g_strdup (group->mode);
  self->language = group->language;
  self->cursor = self->today = *today;
  if (first != NULL)
    self->first = *first;
  else
    g_date_set_dmy (&self->first, 1, G_DATE_JANUARY, 1970);

  /* A clock that was set back can make today the earlier of the two. */
  g_date_clamp (&self->first, NULL, today);
  show_month (self);
  return GTK_WIDGET (self);
}

void
recre_calendar_set_playable (RecreCalendar *self, gboolean playable)
{
  self->playable = playable;
  show_month (self);
}
