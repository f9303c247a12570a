/* When a replay was played.  Each function returns that in seconds since 1970,
   or 0 if the file tells no date, or an impossible one.  */

#ifndef FORMATS_REPLAY_DATE_H
#define FORMATS_REPLAY_DATE_H

#include "input/scan.h"

/* For a file that tells the instant, as SECONDS since 1970.  */
int64_t date_from_seconds (uint64_t seconds);

/* For a file that tells a local time, which is taken to be ours.  It counts
   the SECONDS since 1970 as if that time were UTC.  */
int64_t date_from_local_seconds (uint64_t seconds);

/* Likewise, but TEXT begins with DAY.MONTH.YEAR.HOUR:MINUTE:SECOND.  If only
   the time is missing or impossible, it is noon.  */
int64_t date_from_text (struct span text);

#endif
