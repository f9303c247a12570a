/* The 50/50s that nothing can ever settle.  */

#ifndef JUDGE_EVEN_H
#define JUDGE_EVEN_H

#include "solver/knowledge.h"

/* Whether the unknown CELL is one.  KNOWN has settled every certain cell, and
   is left as it was.  */
bool even_for_good (struct knowledge *known, cell_id cell);

#endif
