/* The tables for programs: tab-separated values, the same in every language.
 */

#ifndef TEXT_REPORT_TSV_H
#define TEXT_REPORT_TSV_H

#include <stdio.h>

#include "judge/judge.h"
#include "solver/solver.h"
#include "stats/summary.h"

/* For --analyze: a line for each cell of VIEW that is not open.  SOLVER has
   just solved it, with the result SOLUTION.  BEST is the guess to advise, or
   NO_CELL.  */
void tsv_odds (FILE *out, struct view const *view, struct solver const *solver,
               enum solution solution, cell_id best);

/* For --review: the line of JUDGEMENT, of a move on GRID.  */
void tsv_move (FILE *out, struct grid const *grid,
               struct judgement const *judgement);

/* For --stats: the line of GAME.  FILE is null if it is not kept.  */
void tsv_game (FILE *out, struct past_game const *game, char const *file);

/* For --autoplay: the line of the game with SEED.  */
void tsv_autoplay (FILE *out, uint64_t seed, bool won, int32_t guesses);

#endif
