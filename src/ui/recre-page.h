/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "session/recre-context.h"
#include "ui/recre-canvas.h"

#include <adwaita.h>

/* The strings of these tables are all to be translated. Each list ends with an empty item. */

#define RECRE_MAX_FIGURES 4

/* Cards drawn under a rule. */
typedef struct
{
  const char *cards;   /* as recre_card_figure_new () reads them, and not to be translated */
  const char *caption; /* optional */
} RecreFigure;

typedef struct
{
  const char *heading;
  const char *text;
  GtkWidget *(*new_example) (void); /* optional */
  RecreFigure figures[RECRE_MAX_FIGURES];
} RecreRule;

/* A line of the help which, if it has an action, is also the binding. */
typedef struct
{
  const char *keys;   /* an accelerator, such as "<Control>n"; without an action, any text */
  const char *effect; /* NULL to leave it out of the help */
  const char *action; /* NULL for keys that the focused widget takes */
} RecreShortcut;

/* clang-format off */
#define RECRE_UNDO_SHORTCUTS \
  { "<Control>z", N_ ("Undo"), "view.undo" }, \
  { "<Control><Shift>z", N_ ("Redo"), "view.redo" }, \
  { "<Control>y", NULL, "view.redo" }
/* clang-format on */

/* The shelves of the home page. */
typedef enum
{
  RECRE_PAGE_GROUP_TOGETHER, /* cards, round a table */
  RECRE_PAGE_GROUP_ALONE,    /* cards, for one player */
  RECRE_PAGE_GROUP_WORDS,
} RecrePageGroup;

/* What the application knows of a game's page. */
typedef struct
{
  const char *id; /* of the model, in the catalog */
  GType (*get_view_type) (void);

  RecrePageGroup group;
  const char *tagline;
  RecrePictureFunc draw_picture;
  const char *picture_label;

  const RecreRule *rules;
  const RecreShortcut *shortcuts;

  /* Optional. Fills the game's group in the preferences. */
  void (*add_preferences) (AdwPreferencesGroup *group, RecreContext *context);

  /* Optional. The translated name of one of the game's modes, or NULL for the free mode. */
  const char *(*name_mode) (const char *mode);

  /* Optional. What the score counts, as the title of its chart, and the scores always charted. */
  const char *score_title;
  guint least_score;
  guint greatest_score;
  char *(*describe_score) (guint score); /* such as "4 tries"; it goes with the title */

  /* For games with a history. A board that takes no input, and the function that shows a position
   * on it and announces it: @move is the one just played, or NULL after a jump. */
  GtkWidget *(*new_replay) (void);
  void (*show_replay) (GtkWidget *board, RecreGame *game, const char *move);

  /* Optional. Presents an analysis of a game of the history. */
  void (*review) (GtkWidget *parent, RecreContext *context, RecreGame *game);
  gboolean (*can_review) (RecreGame *game); /* by default, any can be */

  /* For word games alone. Tells whether --word can be played, before any window opens. */
  gboolean (*check_word) (const char *word, GError **error);
} RecrePage;
