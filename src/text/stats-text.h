/* The statistics, for people. */

#ifndef TEXT_STATS_TEXT_H
#define TEXT_STATS_TEXT_H

#include <stdio.h>

#include "drill/course.h"
#include "stats/stats.h"

/* Tell of the kinds of game, the losses and the trends. */
void stats_tell (FILE *out, struct stats const *stats);

/* Tell of the patterns, with the COURSE of their drills, and of the one to
 * train. */
void stats_tell_patterns (FILE *out, struct stats const *stats,
                          struct course const *course);

#endif
