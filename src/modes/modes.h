/* The ways to run the program.  */

#ifndef MODES_MODES_H
#define MODES_MODES_H

#include "prompt/session.h"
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

/* Give a few drills for SESSION's finished game, with answers from INPUT.  */
void train_after_game (struct session const *session, struct reader *input);

#endif
