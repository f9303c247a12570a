/* The statistics, for people. */

#ifndef TEXT_STANDINGS_H
#define TEXT_STANDINGS_H

#include <stdio.h>

#include "drill/course.h"
#include "stats/stats.h"

/* Tell of the kinds of game, the losses and the trends. */
void standings_tell (FILE *out, struct stats const *stats);

/* Tell of the patterns, with the COURSE of their drills, and of the one to
 * train. */
void standings_tell_patterns (FILE *out, struct stats const *stats,
                              struct course const *course);

#endif
