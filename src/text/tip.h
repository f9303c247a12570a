/* A tip, in sentences.  */

#ifndef TEXT_TIP_H
#define TEXT_TIP_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "text/render.h"

enum
{
  NUDGE_NUMBERS = 1,
  NUDGE_PATTERN,
  NUDGE_TIP
};

/* Name a certain cell near NEAR with its proof, or else the best guess.  After
   a proof, point out a flag that is on a safe cell, if any, and list the other
   cells that it settles.  Return what was named.  */
struct spotlight tip_say (FILE *out, struct solved const *solved, cell_id near,
                          enum effort effort);

/* Likewise for the covered CELL: its proof, or else its risk.  */
struct spotlight tip_say_cell (FILE *out, struct solved const *solved,
                               cell_id cell);

/* Likewise for PROOF, which was found for VIEW and has a cell.  No flag is
   judged.  */
struct spotlight tip_say_proof (FILE *out, struct view const *view,
                                struct proof const *proof);

/* Give as much of tip_say's tip as LEVEL says.  Below NUDGE_TIP no hidden cell
   is named, and if no cell is safe only that is said.  */
struct spotlight tip_nudge (FILE *out, struct solved const *solved,
                            cell_id near, int level, enum effort effort);

#endif
