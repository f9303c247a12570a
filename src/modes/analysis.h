/* What --analyze tells people of one position.  */

#ifndef MODES_ANALYSIS_H
#define MODES_ANALYSIS_H

#include "setup/settings.h"
#include "solver/proof/proof.h"

/* Print the chart of SOLVED and the advice.  If WHOLE is not null, SOLVED is
   that grid taken as a part; add what holds if it is the whole board.  */
void analysis_print (struct solved const *solved, struct view const *whole,
                     struct settings const *settings);

#endif
