/* The 50/50s that nothing can ever settle.  */

#ifndef JUDGE_FIFTY_FIFTY_H
#define JUDGE_FIFTY_FIFTY_H

#include "solver/knowledge.h"

/* Whether the unknown CELL is one.  KNOWN has settled every certain cell, and
   is left as it was.  */
bool fifty_fifty_is_endless (struct knowledge *known, cell_id cell);

#endif
