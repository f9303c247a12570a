/* The solver's findings, in sentences.  */

#ifndef TEXT_ADVICE_H
#define TEXT_ADVICE_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "text/render.h"

/* Say what SOLUTION means, unless it is exact.  */
void advice_solution (FILE *out, enum solution solution);

/* Name the COUNT wrong FLAGS, if any, that led a chord to a mine.  */
void advice_misleading_flags (FILE *out, struct grid const *grid,
                              cell_id const *flags, int count);

/* Advise taking off the wrong FLAG.  */
void advice_take_off (FILE *out, struct grid const *grid, cell_id flag);

/* Give the odds of CELL, which is not open.  */
void advice_cell (FILE *out, struct view const *view,
                  struct solver const *solver, cell_id cell);

/* Give the odds of the whole board in a few words.  */
void advice_summary (FILE *out, struct view const *view,
                     struct solver const *solver);

/* Say what the odds of the MINE just hit were, and why if it was certain.  */
struct spotlight advice_odds_were (FILE *out, struct solved const *solved,
                                   cell_id mine);

/* Likewise in short, with no proof, and whether any cell was safe.  */
void advice_in_short (FILE *out, struct solved const *solved, cell_id mine);

/* Say what was better than opening CELL, ALONE or with others: a safe cell,
   within REACH of it if there was one, or else the best guess.  Return what
   was named.  */
struct spotlight advice_better (FILE *out, struct solved const *solved,
                                cell_id cell, bool alone, int32_t reach,
                                enum effort effort);

/* An uncertain RISK in percent, such that one decimal never shows 0 or 100. */
double advice_percent (double risk);

#endif
