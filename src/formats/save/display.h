/* How a player wants a game shown and advised.  A save keeps these.  */

#ifndef FORMATS_SAVE_DISPLAY_H
#define FORMATS_SAVE_DISPLAY_H

#include <stdbool.h>

enum preference
{
  PREFER_NO_DEBRIS,
  PREFER_RULER,
  PREFER_BRIEF,
  PREFER_COUNTER,
  PREFER_FAST,
  PREFERENCES
};

struct display
{
  bool prefers[PREFERENCES];
};

#endif
