/* A tip in sentences, and the nudge that stops short of its answer.  Each
   function adds what it names to a DIAGRAM of the position.  */

#ifndef TEXT_PROOF_TIP_H
#define TEXT_PROOF_TIP_H

#include <stdio.h>

#include "player/advice.h"
#include "text/board/diagram.h"

enum
{
  NUDGE_NUMBERS = 1,
  NUDGE_PATTERN,
  NUDGE_TIP
};

/* Name the certain cell of TIP with its proof, or else the best guess.  After
   a proof, point out a flag that is on a safe cell, if any.  Without letters,
   then list the other cells that the same numbers settle.  */
void tip_say (FILE *out, struct diagram *diagram, struct solved const *solved,
              struct tip const *tip);

/* Likewise for the covered CELL: its proof, or else how good a guess it is.
 */
void tip_say_cell (FILE *out, struct diagram *diagram,
                   struct solved const *solved, cell_id cell,
                   struct tip const *tip);

/* Tell PROOF, which has a cell, with no fact twice.  Point out a wrong flag if
   SOLVED is not null.  If LISTS_REST, list the other cells that PROOF has.  */
void tip_say_once (FILE *out, struct diagram *diagram,
                   struct solved const *solved, struct proof const *proof,
                   bool lists_rest);

/* Say only the first line of a tip, or only its PROOF, which has a cell.  */
void tip_say_headline (FILE *out, struct grid const *grid,
                       struct proof const *proof);
void tip_say_reasons (FILE *out, struct diagram *diagram,
                      struct proof const *proof);

/* Name the numbers of PROOF, and no hidden cell.  If TEACH, add its pattern
   and how that works.  */
void nudge_say (FILE *out, struct diagram *diagram, struct proof const *proof,
                bool teach);

#endif
