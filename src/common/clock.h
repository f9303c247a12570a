/* A clock for measuring, which no change of the date disturbs.  */

#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

#include <stdint.h>

#include "gethrxtime.h"

static inline int64_t
clock_milliseconds (void)
{
  return gethrxtime () / (XTIME_PRECISION / 1000);
}

#endif
