/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-house-rule.h"
#include "cards/recre-match-round.h"
#include "core/recre-game.h"

#define RECRE_MATCH_ERROR (recre_match_error_quark ())

/* The message of each is a sentence for the player, that says why. */
typedef enum
{
  RECRE_MATCH_ERROR_SEATS,   /* too few or too many players */
  RECRE_MATCH_ERROR_NOT_NOW, /* the cards must be dealt or shuffled first, or must not be */
  RECRE_MATCH_ERROR_NOT_HELD,
  RECRE_MATCH_ERROR_ILLEGAL,
} RecreMatchError;

/* The move that records that a hint was given. It has no event and changes no later move. */
#define RECRE_MOVE_HINT "hint"

/* A card game between seats, over one or several rounds. Until it is over, a front end plays:
 *
 *   - outside RECRE_PHASE_TURN, the move of recre_match_dup_chance_move ();
 *   - on a computer's turn, the action of recre_match_choose_async (), in recre-match-player.h;
 *   - on a person's turn, their action;
 *
 * and after each shows recre_match_get_events (). The outcome and the score are those of the
 * side of the first person seated, or else of the first side. */
#define RECRE_TYPE_MATCH (recre_match_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreMatch, recre_match, RECRE, MATCH, RecreGame)

struct _RecreMatchClass
{
  RecreGameClass parent_class;

  guint min_seats;
  guint max_seats;
  guint default_seats;
  gboolean has_partners;
  gboolean takes_32_cards;
  gboolean needs_32_cards;
  gboolean lowest_score_wins;
  gboolean luck_alone; /* nobody has a hand to look at: no hint, level, sorting or score sheet */
  const RecreHouseRule *house_rules;
  const RecreVerb *const *verbs; /* ends with NULL */

  /* Starts a round from @blank, whose turn is the seat to get the first card. Returns the round,
   * which the subclass keeps. */
  const RecreMatchRound *(*deal) (RecreMatch *self, const RecreMatchRound *blank,
                                  const RecrePile *deck);

  /* Asked when a round has been scored. Without it, a match has one round. */
  gboolean (*is_last_round) (RecreMatch *self);

  /* Optional. Whether the next seat up is on a player's right. */
  gboolean (*is_anticlockwise) (RecreMatch *self);

  /* Optional. Whether play now goes to the next seat down. */
  gboolean (*is_reversed) (RecreMatch *self);

  /* Optional. Whether @seat has finished a round that the others play on. */
  gboolean (*is_out) (RecreMatch *self, guint seat);

  /* For the seat to move. check () is given only the game's verbs and cards that the seat holds,
   * and perform () only what check () accepts. Without check (), all such actions are legal. */
  RecreCardSet (*get_playable) (RecreMatch *self);
  void (*list_actions) (RecreMatch *self, GArray *actions);
  gboolean (*check) (RecreMatch *self, const RecreAction *action, GError **error);
  void (*perform) (RecreMatch *self, const RecreAction *action);

  /* For a game that enters RECRE_PHASE_SHUFFLE. */
  RecreCardSet (*get_discards) (RecreMatch *self);
  void (*restock) (RecreMatch *self, const RecrePile *stock);

  /* Allocates the game's own perspective, which begins with @common. */
  RecrePerspective *(*extend_perspective) (RecreMatch *self, const RecrePerspective *common);

  /* Runs in any thread, and is not given the match: it cannot see a hidden card. */
  RecreMatchDecision (*choose) (const RecrePerspective *perspective, RecrePlayer level,
                                RecreRandom *random);

  /* Optional, and like choose (). The move that a person is advised: by default, that of strong. */
  RecreMatchDecision (*advise) (const RecrePerspective *perspective, RecreRandom *random);

  /* For a game that gives hints. Translated: what to do, then why. */
  char *(*explain) (const RecreMatchDecision *decision);
};

GQuark recre_match_error_quark (void);

gboolean recre_match_class_check_seats (const RecreMatchClass *klass, guint n_seats,
                                        GError **error);

/* The pack that it is played with, unless it takes either. */
RecrePack recre_match_class_get_pack (const RecreMatchClass *klass);

/* The first deal of a match between one person and normal computers, by the default rules. */
RecreGame *recre_match_new_default (GType type, const char *id, RecreRandom *random,
                                    GError **error);

/* Its names last as long as the match. */
const RecreSetup *recre_match_get_setup (RecreMatch *self);
guint recre_match_get_n_seats (RecreMatch *self);
guint recre_match_count_people (RecreMatch *self);
gboolean recre_match_is_person (RecreMatch *self, guint seat);

RecrePhase recre_match_get_phase (RecreMatch *self);

/* The seat to move, or RECRE_NO_SEAT outside RECRE_PHASE_TURN. */
guint recre_match_get_turn (RecreMatch *self);

/* How the seats lie, and which way play now goes. */
gboolean recre_match_is_anticlockwise (RecreMatch *self);
gboolean recre_match_goes_clockwise (RecreMatch *self);

/* Whether there are people at the table, and the round goes on without any of them. */
gboolean recre_match_are_people_out (RecreMatch *self);

/* The value of one of the game's house rules. */
guint recre_match_get_rule (RecreMatch *self, const RecreHouseRule *rule);

/* Counted from 0. */
guint recre_match_get_round (RecreMatch *self);

/* A seat's real cards, to lay out the table. What a player is told comes from a perspective. */
RecreCardSet recre_match_get_hand (RecreMatch *self, guint seat);
guint recre_match_count_cards (RecreMatch *self, guint seat);

/* The cards of its hand that @seat drew or was given by its last choice, or since. */
RecreCardSet recre_match_get_received (RecreMatch *self, guint seat);

/* The points of all finished rounds, and those of one: 0 for a round that is not over. */
guint recre_match_get_total (RecreMatch *self, guint side);
guint recre_match_get_points (RecreMatch *self, guint round, guint side);

/* By the totals, from 1. Sides that tie share a place. */
guint recre_match_get_place (RecreMatch *self, guint side);

RecreOutcome recre_match_get_side_outcome (RecreMatch *self, guint side);

/* A side. RECRE_NO_SIDE until the end, and after a tie. */
guint recre_match_get_round_winner (RecreMatch *self);
guint recre_match_get_winner (RecreMatch *self);

/* What the last move brought about, and all of the round so far. Both last until the next move,
 * and hold secrets: see recre_event_seen_by (). */
const RecreEvent *recre_match_get_events (RecreMatch *self, guint *n_events);
const RecreEvent *recre_match_get_round_events (RecreMatch *self, guint *n_events);

/* The same for any move of the round, the deal being one and a hint none. The last has @age 0. */
guint recre_match_count_round_moves (RecreMatch *self);
const RecreEvent *recre_match_get_past_events (RecreMatch *self, guint age, guint *n_events);

/* The cards that the seat to move may use, alone or with others. */
RecreCardSet recre_match_get_playable (RecreMatch *self);

/* Its legal moves, as RecreAction. Of moves that come to the same, a game may list just
 * one. Empty outside RECRE_PHASE_TURN. */
GArray *recre_match_list_actions (RecreMatch *self);

/* Whether the seat to move can do nothing but pass. */
gboolean recre_match_must_pass (RecreMatch *self);

/* Whether recre_match_act () would accept @action, and if not, why. */
gboolean recre_match_check (RecreMatch *self, const RecreAction *action, GError **error);
gboolean recre_match_act (RecreMatch *self, const RecreAction *action, GError **error);

/* The next deal or the reshuffle, for recre_game_play (). NULL on a seat's turn and at the end. */
char *recre_match_dup_chance_move (RecreMatch *self);

/* Undo goes back to before the last move of a person, other than a forced pass. */
gboolean recre_match_can_undo (RecreMatch *self);
guint recre_match_count_undone (RecreMatch *self);

/* In this round: the turns taken, as the game counts them. */
guint recre_match_count_turns (RecreMatch *self);

/* Changes whenever the position does. */
guint recre_match_get_revision (RecreMatch *self);

/* For subclasses: sets RECRE_MATCH_ERROR_ILLEGAL, and returns FALSE. */
gboolean recre_match_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
