/* The player's time, which stands while the program is suspended.  */

#ifndef PROMPT_STOPWATCH_H
#define PROMPT_STOPWATCH_H

#include <stdint.h>

/* Begin to measure.  This takes over SIGTSTP and SIGCONT.  */
void stopwatch_start (void);

/* The milliseconds since the start or the last call.  */
int64_t stopwatch_lap (void);

#endif
