/* The components of a large position, kept up as its cells open.

   Only those that a move touched are counted again.  The total ties them to
   all the others, but only through the product of their tallies, which is
   kept too.  So the risk of one cell takes no walk along the frontier.  */

#ifndef JUDGE_LEDGER_H
#define JUDGE_LEDGER_H

#include "judge/product.h"
#include "solver/odds.h"

/* What a ledger holds on a component that the frontier has seen.  */
struct entry
{
  bool present; /* Whether it is one of the position's.  */
  idx_t factor; /* Its node in the product, or 0 if its mines are fixed.  */
};

/* Zero it, and set the first two members.  */
struct ledger
{
  struct engine *engine;
  /* Learns what each component proves by itself.  */
  struct knowledge *pupil;

  bool open;                     /* If not, the next update begins anew.  */
  idx_t read;                    /* How far, along ENGINE's trail.  */
  VECTOR (struct entry) entries; /* As the frontier's SEEN.  */
  VECTOR (int32_t) owners;       /* By clue: its entry, from 1.  */
  /* Of all present: their cells, and the bounds on their mines.  */
  int32_t cells, fewest, most;

  double log_tilt;
  struct product product;
  VECTOR (double) weights; /* Of the product's terms; their mean is 1.  */
  double outside_risk;

  /* Scratch space.  */
  VECTOR (cell_id) touched;
  VECTOR (double) layout_weights;
  struct odds_table table;
};

void ledger_free (struct ledger *ledger);

/* The engine's frontier has forgotten what it counted.  If RELOADED, the
   engine has also been given its position anew.  */
void ledger_close (struct ledger *ledger, bool reloaded);

/* Catch up with the engine, to whose position the simple rules have been
   applied.  Return false if that is past the budget or memory runs short.  */
bool ledger_update (struct ledger *ledger);

/* After an update, get ready to give risks; the pupil then knows all that is
   certain.  Return false instead if the total might itself settle a cell, or
   is too unlikely, or if memory runs short.  */
bool ledger_balance (struct ledger *ledger);

/* The risk of CELL, which the engine has not settled, once LEDGER is balanced.
 */
double ledger_risk (struct ledger *ledger, cell_id cell);

/* Have PUPIL settle the cells that TABLE proves.  */
void ledger_teach (struct knowledge *pupil, struct odds_table const *table);

/* The risk of CELL of GRID, which is in one of TABLE's groups.  */
double ledger_look_up (struct odds_table const *table, struct grid const *grid,
                       cell_id cell);

#endif
