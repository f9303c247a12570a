/* drills COUNT: make so many drills of each subject and level.  Print a line
   for each: its subject, its level, and the processor time of a drill in
   milliseconds: the median, the 99th percentile and the most.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "drill/drill.h"
#include "sort.h"

int
main (int argc, char **argv)
{
  long const count = argc == 2 ? strtol (argv[1], NULL, 10) : 0;
  if (count < 1)
    {
      fputs ("Usage: drills COUNT\n", stderr);
      return EXIT_FAILURE;
    }

  double *times = xinmalloc (count, sizeof *times);
  for (enum subject subject = 0; subject < SUBJECTS; subject++)
    for (int level = 0; level < DRILL_LEVELS; level++)
      {
        for (long seed = 0; seed < count; seed++)
          {
            clock_t const start = clock ();
            struct drill drill = drill_make (subject, level, seed);
            times[seed]
                = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
            drill_free (&drill);
          }
        sort_ascending (times, count);
        printf ("%s %d %.4f %.4f %.4f\n", subject_name (subject), level,
                times[count / 2], times[count * 99 / 100], times[count - 1]);
      }
  free (times);
  return 0;
}
