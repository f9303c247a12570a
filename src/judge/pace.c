/* Speed and efficiency. */

#include <config.h>

#include "judge/pace.h"

double
pace_speed (struct match const *match, struct measures measures)
{
  return match->moves - match->counts[EVENT_FLAG] > 1
                 && match->milliseconds >= PACE_LEAST_MILLISECONDS
             ? 1000.0 * measures.cleared / (double) match->milliseconds
             : 0;
}

double
pace_efficiency (struct match const *match, struct measures measures,
                 int64_t clicks)
{
  return clicks > 0 && !match_is_assisted (match)
             ? measures.cleared / (double) clicks
             : 0;
}
