/* The day on which a replay was played.  No time zone comes into it: a file
   that counts from 1970 is taken in UTC, and one with a text at its word.  */

#ifndef FORMATS_REPLAY_DATE_H
#define FORMATS_REPLAY_DATE_H

#include "input/scan.h"

/* Zeroed if the file tells none, or an impossible one.  */
struct play_date
{
  int year, month, day; /* From 1970 to 9999, from 1, and from 1.  */
  int32_t second;       /* Of the day.  */
};

/* The date SECONDS after 1970 began; 0 stands for none.  */
struct play_date play_date_from_seconds (uint64_t seconds);

/* The date that TEXT begins with, as DAY.MONTH.YEAR.HOUR:MINUTE:SECOND.  If
   only the time is missing or impossible, it is the day's start.  */
struct play_date play_date_from_text (struct span text);

/* The seconds from the start of 1970 to DATE, which is not zeroed. */
int64_t play_date_seconds (struct play_date date);

#endif
