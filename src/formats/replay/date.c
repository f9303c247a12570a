/* When a replay was played.  */

#include <config.h>

#include "formats/replay/date.h"

#include <time.h>

#define START_OF_YEAR_10000 UINT64_C (253402300800)

int64_t
date_from_seconds (uint64_t seconds)
{
  return seconds < START_OF_YEAR_10000 ? (int64_t) seconds : 0;
}

int64_t
date_from_local_seconds (uint64_t seconds)
{
  time_t const time = (time_t) date_from_seconds (seconds);
  struct tm local;
  if (time <= 0 || !gmtime_r (&time, &local))
    return 0;
  local.tm_isdst = -1;
  time_t const instant = mktime (&local);
  return instant > 0 ? instant : 0;
}

int64_t
date_from_text (struct span text)
{
  int32_t day, month, year;
  if (!(scan_between (&text, 1, 31, &day) && scan_char (&text, '.')
        && scan_between (&text, 1, 12, &month) && scan_char (&text, '.')
        && scan_between (&text, 1970, 9999, &year)))
    return 0;
  int32_t hour, minute, second;
  bool const timed
      = scan_char (&text, '.') && scan_between (&text, 0, 23, &hour)
        && scan_char (&text, ':') && scan_between (&text, 0, 59, &minute)
        && scan_char (&text, ':') && scan_between (&text, 0, 59, &second);
  struct tm local = { .tm_year = year - 1900,
                      .tm_mon = month - 1,
                      .tm_mday = day,
                      .tm_hour = timed ? hour : 12,
                      .tm_min = timed ? minute : 0,
                      .tm_sec = timed ? second : 0,
                      .tm_isdst = -1 };
  time_t const seconds = mktime (&local);
  /* mktime makes May 1 of April 31.  */
  return seconds > 0 && local.tm_mon == month - 1 ? seconds : 0;
}
