/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "session/recre-roster.h"
#include "ui/cards/recre-felt.h"
#include "ui/cards/recre-pile-view.h"

/* The table of a match: seats round the game's own piles, and a line of status above the near one.
 * It shows a position and plays nothing. It emits "card-used" (guint card, gboolean dropped) for a
 * card of the near hand or of any seat's stack. */
#define RECRE_TYPE_MATCH_BOARD (recre_match_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreMatchBoard, recre_match_board, RECRE, MATCH_BOARD, RecreFelt)

/* Who looks at the table. */
typedef struct
{
  guint near;    /* the seat at the bottom */
  guint face_up; /* the seats whose hands are shown, one bit each */
  RecreSortOrder order;
  RecreCardMarks marks; /* of the near hand */
} RecreViewpoint;

struct _RecreMatchBoardClass
{
  RecreFeltClass parent_class;

  RecreValue lowest_value; /* hands sort from it */
  gboolean has_tricks;     /* the middle is tall, for a card before each seat */

  /* Adds the game's piles to a row of equal columns. */
  void (*build_middle) (RecreMatchBoard *self, GtkGrid *middle, gboolean interactive);
  void (*show_middle) (RecreMatchBoard *self, RecreMatch *match, guint near);

  /* What the middle shows, in sentences. */
  char *(*describe_middle) (RecreMatch *match);

  /* Optional. For a game whose players hold a face-down stack in place of a hand. */
  RecrePile (*get_stack) (RecreMatch *match, guint seat);

  /* Optional. For a game whose suits have an order of their own. */
  void (*sort_by_suit) (RecreMatch *match, RecrePile *hand);

  /* Optional. The cards of a hidden hand that everybody may see. */
  RecreCardSet (*get_exposed) (RecreMatch *match, guint seat);

  /* Optional. The tag of a seat, such as its title, or NULL. */
  char *(*describe_seat) (RecreMatch *match, guint seat);

  /* Optional. The same for what the seat was in the last round, shown faintly for want of a tag. */
  char *(*describe_past) (RecreMatch *match, guint seat);
};

/* Without @status, the board is for a replay: it takes no input. */
RecreMatchBoard *recre_match_board_new (GType type, GtkWidget *status);

/* Gives the players at the table their faces. @roster must outlive the board. */
void recre_match_board_set_roster (RecreMatchBoard *self, RecreRoster *roster);

/* For subclasses: the pile of the middle that lights up while a playable card is dragged. */
void recre_match_board_set_target (RecreMatchBoard *self, RecrePileView *target);

/* The pile of the near seat. */
RecrePileView *recre_match_board_get_hand (RecreMatchBoard *self);

/* That of @seat if it is a stack, which its holder reaches from anywhere, or else the near one. */
RecrePileView *recre_match_board_get_pile_at_hand (RecreMatchBoard *self, guint seat);

/* Lays @content on a tray over the middle, or with NULL takes the tray away. */
void recre_match_board_set_tray (RecreMatchBoard *self, GtkWidget *content);

/* Comes after recre_felt_prepare (). */
void recre_match_board_show (RecreMatchBoard *self, RecreMatch *match,
                             const RecreViewpoint *viewpoint);

/* What everyone can see, in sentences. */
char *recre_match_board_describe_middle (RecreMatchBoard *self, RecreMatch *match);
char *recre_match_board_describe_seats (RecreMatchBoard *self, RecreMatch *match, guint viewer);

/* The show_replay () of every match's page: all hands are face up. */
void recre_match_board_show_replay (GtkWidget *board, RecreGame *game, const char *move);

/* Those of @cards that were laid face up in this round, in the order of play. */
RecrePile recre_match_list_laid (RecreMatch *match, RecreCardSet cards);
