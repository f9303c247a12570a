/* The day on which a replay was played.  gmtime_r will not do: time_t may be
   too narrow, and some time zones make it count leap seconds.  */

#include <config.h>

#include "formats/replay/date.h"

enum
{
  FIRST_YEAR = 1970,
  LAST_YEAR = 9999,
  MONTHS = 12,
  DAY_SECONDS = 24 * 60 * 60
};

static bool
is_leap (int year)
{
  return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int
year_length (int year)
{
  return 365 + is_leap (year);
}

static int
month_length (int year, int month)
{
  static uint8_t const lengths[MONTHS]
      = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 };
  return lengths[month - 1] + (month == 2 && is_leap (year));
}

struct play_date
play_date_from_seconds (uint64_t seconds)
{
  int64_t days = (int64_t) (seconds / DAY_SECONDS);
  int year = FIRST_YEAR;
  while (year <= LAST_YEAR && days >= year_length (year))
    days -= year_length (year++);
  if (seconds == 0 || year > LAST_YEAR)
    return (struct play_date){ 0 };
  int month = 1;
  while (days >= month_length (year, month))
    days -= month_length (year, month++);
  return (struct play_date){ year, month, (int) days + 1,
                             (int32_t) (seconds % DAY_SECONDS) };
}

struct play_date
play_date_from_text (struct span text)
{
  int32_t day, month, year;
  if (!(scan_between (&text, 1, 31, &day) && scan_char (&text, '.')
        && scan_between (&text, 1, MONTHS, &month) && scan_char (&text, '.')
        && scan_between (&text, FIRST_YEAR, LAST_YEAR, &year)
        && day <= month_length (year, month)))
    return (struct play_date){ 0 };
  int32_t hour, minute, second;
  bool const timed
      = scan_char (&text, '.') && scan_between (&text, 0, 23, &hour)
        && scan_char (&text, ':') && scan_between (&text, 0, 59, &minute)
        && scan_char (&text, ':') && scan_between (&text, 0, 59, &second);
  return (struct play_date){ year, month, day,
                             timed ? (hour * 60 + minute) * 60 + second : 0 };
}

int64_t
play_date_seconds (struct play_date date)
{
  int64_t days = date.day - 1;
  for (int year = FIRST_YEAR; year < date.year; year++)
    days += year_length (year);
  for (int month = 1; month < date.month; month++)
    days += month_length (date.year, month);
  return days * DAY_SECONDS + date.second;
}
