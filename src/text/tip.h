/* A tip in sentences, and the nudge that stops short of its answer.  */

#ifndef TEXT_TIP_H
#define TEXT_TIP_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "solver/proof/tip.h"
#include "text/render.h"

enum
{
  NUDGE_NUMBERS = 1,
  NUDGE_PATTERN,
  NUDGE_TIP
};

/* Name the certain cell of TIP with its proof, or else the best guess.  After
   a proof, point out a flag that is on a safe cell, if any, and list the other
   cells that it settles.  Return what was named.  */
struct spotlight tip_say (FILE *out, struct solved const *solved,
                          struct tip const *tip);

/* Likewise for the covered CELL: its PROOF, or else its risk.  */
struct spotlight tip_say_cell (FILE *out, struct solved const *solved,
                               cell_id cell, struct proof const *proof);

/* Likewise for PROOF, which was found for VIEW and has a cell.  No flag is
   judged.  */
struct spotlight tip_say_proof (FILE *out, struct view const *view,
                                struct proof const *proof);

/* Name the numbers of PROOF, which was found for VIEW, and no hidden cell.  If
   TEACH, add its pattern and how that works.  Return what was named.  */
struct spotlight nudge_say (FILE *out, struct view const *view,
                            struct proof const *proof, bool teach);

#endif
