/* The ways to run the program.  */

#ifndef MODES_MODES_H
#define MODES_MODES_H

#include "setup/settings.h"

/* Each returns the exit status.  */
int play_run (struct settings const *settings);
int fields_run (struct settings const *settings);
int generate_run (struct settings const *settings);
int analyze_run (struct settings const *settings);
int autoplay_run (struct settings const *settings);
int review_run (struct settings const *settings);
int stats_run (struct settings const *settings);
int train_run (struct settings const *settings);
int scores_run (struct settings const *settings);

#endif
