/* What stands above the first row of a drawing: its labels, and a border.  */

#ifndef FORMATS_POSITION_HEADING_H
#define FORMATS_POSITION_HEADING_H

#include "input/scan.h"

enum border
{
  BORDER_NONE,
  BORDER_FRAME,
  BORDER_CHART,
  BORDER_CUT_CHART
};

/* A zeroed one has no line.  */
struct heading
{
  intmax_t first, last; /* The numbers of its lines.  */
  int lines;            /* Of labels.  */
  /* Its first label, the step to the next on a line, and how many the last
     line has.  */
  int32_t label, step, labels;
  enum border border;
};

/* The functions below take a LINE that is a string.  */

/* Whether LINE has nothing but what could be column labels, or a border.  */
bool heading_is_labels (struct span line);
bool heading_is_border (struct span line);

/* Add LINE, numbered NUMBER, to HEADING or begin that anew, if it can be part
   of one.  Of drawings side by side, only the first counts.  */
void heading_add (struct heading *heading, struct span line, intmax_t number);

/* The number of the first of so many COLUMNS under HEADING, or 0 if it does
   not tell.  */
int32_t heading_first_column (struct heading const *heading, idx_t columns);

#endif
