/* The player's time.

   Ctrl-Z is caught, so the time up to it counts.  No other stop can be seen
   coming, and the time since the last lap is then dropped with it.  */

#include <config.h>

#include "prompt/stopwatch.h"

#include <errno.h>
#include <signal.h>

#include "attribute.h"
#include "common/clock.h"

/* These are touched only while both signals are blocked.  */
static int64_t volatile since;
static int64_t volatile banked;

static sigset_t
stop_signals (void)
{
  sigset_t signals;
  sigemptyset (&signals);
  sigaddset (&signals, SIGTSTP);
  sigaddset (&signals, SIGCONT);
  return signals;
}

static void
handle (int signal_number, void (*handler) (int))
{
  struct sigaction action
      = { .sa_mask = stop_signals (), .sa_flags = SA_RESTART };
  action.sa_handler = handler;
  sigaction (signal_number, &action, NULL);
}

static void
bank (void)
{
  int64_t const now = clock_milliseconds ();
  banked += now - since;
  since = now;
}

static void
on_continue (MAYBE_UNUSED int signal_number)
{
  since = clock_milliseconds ();
}

/* Stop by the signal itself, so that the shell reports it as usual.  */
static void
on_suspend (int signal_number)
{
  int const errnum = errno;
  sigset_t own;
  sigemptyset (&own);
  sigaddset (&own, signal_number);
  bank ();
  handle (signal_number, SIG_DFL);
  raise (signal_number);
  sigprocmask (SIG_UNBLOCK, &own, NULL);
  sigprocmask (SIG_BLOCK, &own, NULL);
  since = clock_milliseconds ();
  handle (signal_number, on_suspend);
  errno = errnum;
}

void
stopwatch_start (void)
{
  struct sigaction old;
  since = clock_milliseconds ();
  handle (SIGCONT, on_continue);
  if (sigaction (SIGTSTP, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
    handle (SIGTSTP, on_suspend);
}

int64_t
stopwatch_lap (void)
{
  sigset_t const signals = stop_signals ();
  sigset_t old;
  sigprocmask (SIG_BLOCK, &signals, &old);
  bank ();
  int64_t const lap = banked;
  banked = 0;
  sigprocmask (SIG_SETMASK, &old, NULL);
  return lap;
}
