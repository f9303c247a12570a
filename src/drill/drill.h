/* Drills: positions in which the player is to name one certain cell, or the
   best guess.  */

#ifndef DRILL_DRILL_H
#define DRILL_DRILL_H

#include "board/match.h"
#include "drill/dilemma.h"
#include "drill/subject.h"

enum
{
  DRILL_LEVELS = 3,
  DRILL_TURNS = 8,
  MIN_DRILL_ROWS = 6,
  MAX_OWN_DRILLS = 30, /* Of one game.  */
  /* A fresh drill is no larger, so that it fits 80x24 with its reply.  */
  FRESH_DRILL_ROWS = 8,
  FRESH_DRILL_COLUMNS = 20
};

/* Every flag of VIEW can be proved.  No mine is in sight, except that a drill
   in guessing keeps those that slips have shown.  */
struct drill
{
  struct view view;
  enum subject subject;
  /* Where to look: a hidden cell that the pattern settles, as proof_of_cell
     shows.  From here proof_of_tip gives a tip of that pattern too, unless the
     drill is from a move and had something simpler left elsewhere.  In
     guessing, this is one of the best guesses.  */
  cell_id near;
  /* Whether it is from a mistake of the player's; and the cell that was opened
     then, or NO_CELL if that is not known.  */
  bool own;
  cell_id played;
};

/* A fresh drill from real play, by SEED alone.  It is harder as LEVEL grows
   from 0.  In guessing, it has the idea SEED modulo IDEAS.  This always
   succeeds, in a bounded expected time.  */
struct drill drill_make (enum subject subject, int level, uint64_t seed);

/* Store in *DRILL the position in which the event INDEX of MATCH was a
   mistake.  It has that mistake's pattern.  Return false if no drill can be
   made.  */
bool drill_from_move (struct drill *drill, struct match const *match,
                      idx_t index);

struct own_drill
{
  struct drill drill;
  idx_t move; /* As the prompt counts.  */
};

/* Store in DRILLS those of the latest mistakes and poor guesses of MATCH, and
   return how many.  Mistakes in one place make one drill: of the last in the
   subject PREFERRED, or else of the last.  MATCH is played again from its
   start.  */
int drills_from_game (struct own_drill drills[MAX_OWN_DRILLS],
                      struct match *match, enum subject preferred);

/* A new drill that is DRILL turned or mirrored.  TURN 0 is as it is, and any
   other is not.  A board that would get too few rows or too many by being
   transposed is mirrored instead.  */
struct drill drill_turned (struct drill const *drill, int turn);

void drill_free (struct drill *drill);

enum answer
{
  ANSWER_RIGHT,
  ANSWER_UNCERTAIN,
  ANSWER_WRONG
};

/* Judge, by proof only, the claim that the hidden CELL is a MINE, or safe.  */
enum answer drill_judge (struct solved const *solved, cell_id cell, bool mine);

/* For an uncertain claim: store in *LAYOUT a new one that fits every number
   and flag of VIEW and its total, and in which the claim fails.  It has few
   mines around CELL, to be easy to read.  Return false past the budget.  */
bool drill_refute (struct layout *layout, struct view const *view,
                   cell_id cell, bool mine);

/* Whether an answer solves its drill, and if it is right, why not.  */
enum credit
{
  CREDIT_NONE,
  CREDIT_SOLVED,
  CREDIT_TIPPED,
  CREDIT_TOO_SIMPLE,
  CREDIT_ELSEWHERE /* It is not about the place of the mistake.  */
};

/* The player's claim that CELL is a MINE, or safe, or the best guess; and what
   it comes to.  */
struct claim
{
  cell_id cell;
  bool mine;
  bool tipped; /* Whether the player had a tip first.  */
  enum answer answer;
  enum credit credit;
  struct proof proof; /* Of what CELL is, if that is certain.  */
  /* Otherwise: a layout in which the claim fails, if one was found, and the
     part of it that shows so.  */
  bool refuted;
  struct layout layout;
  struct rectangle area;
  struct contrast contrast; /* In guessing, instead of all those.  */
};

/* Fill in CLAIM from its first three members.  SOLVED is the position of
   DRILL, and TIP the proof of its cell.  The caller frees CLAIM's layout.  */
void drill_assess (struct claim *claim, struct drill const *drill,
                   struct solved const *solved, struct proof const *tip);

/* Likewise for a drill in guessing, which is DILEMMA.  */
void drill_assess_guess (struct claim *claim, struct dilemma const *dilemma);

#endif
