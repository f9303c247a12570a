/* measure RUNS COMMAND...: run COMMAND so many times, with its output going to
   a pipe that is drained.  Print its median processor time and elapsed time
   in milliseconds, and its peak memory in KiB.  */

#include <config.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "error.h"
#include "sort.h"

enum
{
  MAX_RUNS = 99,
  DRAIN_SIZE = 128 * 1024
};

static double
milliseconds (struct timeval time)
{
  return 1e3 * (double) time.tv_sec + 1e-3 * (double) time.tv_usec;
}

static struct rusage
run (char **command)
{
  static char drain[DRAIN_SIZE];
  int ends[2];
  pid_t const child = pipe (ends) == 0 ? fork () : -1;
  if (child == 0)
    {
      /* Each run gets the whole input, if that is a file.  */
      lseek (STDIN_FILENO, 0, SEEK_SET);
      dup2 (ends[1], STDOUT_FILENO);
      execvp (command[0], command);
    }
  if (child <= 0)
    {
      error (0, errno, "%s", command[0]);
      exit (EXIT_FAILURE);
    }

  close (ends[1]);
  while (read (ends[0], drain, sizeof drain) > 0)
    continue;
  close (ends[0]);
  int status;
  struct rusage usage;
  if (wait4 (child, &status, 0, &usage) != child || status != 0)
    error (EXIT_FAILURE, 0, "%s failed", command[0]);
  return usage;
}

static double
median (double *values, long count)
{
  sort_ascending (values, count);
  return values[count / 2];
}

/* In milliseconds.  */
static double
now (void)
{
  struct timespec time;
  clock_gettime (CLOCK_MONOTONIC, &time);
  return 1e3 * (double) time.tv_sec + 1e-6 * (double) time.tv_nsec;
}

int
main (int argc, char **argv)
{
  long const runs = argc > 2 ? strtol (argv[1], NULL, 10) : 0;
  if (runs < 1 || runs > MAX_RUNS)
    {
      fputs ("Usage: measure RUNS COMMAND...\n", stderr);
      return EXIT_FAILURE;
    }

  double processor[MAX_RUNS];
  double elapsed[MAX_RUNS];
  long memory = 0;
  for (long i = 0; i < runs; i++)
    {
      double const start = now ();
      struct rusage const usage = run (argv + 2);
      elapsed[i] = now () - start;
      processor[i]
          = milliseconds (usage.ru_utime) + milliseconds (usage.ru_stime);
      if (usage.ru_maxrss > memory)
        memory = usage.ru_maxrss;
    }
  printf ("%.3f %.3f %ld\n", median (processor, runs), median (elapsed, runs),
          memory);
  return 0;
}
