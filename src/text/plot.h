/* A bar chart in plain characters. */

#ifndef TEXT_PLOT_H
#define TEXT_PLOT_H

#include <stdio.h>

#include "stats/trend.h"

/* Draw the bars of TREND, which has some, over an axis that counts its values.
 */
void plot_print (FILE *out, struct trend const *trend);

#endif
