/* terminal SCRIPT COMMAND...: run COMMAND on a pseudo-terminal, and copy what
   that shows to standard output.  The exit status is COMMAND's, as a shell
   gives it, or 77 if this system has no pseudo-terminal.

   Each line of SCRIPT waits for a prompt and is then typed, unless it is one
   of these, which do not wait:
     !await TEXT   wait until TEXT is shown
     !type TEXT    type TEXT and a newline
     !key N        type the byte N
     !kill N       send the signal N, or STOP, TSTP or CONT
     !sleep N      wait N microseconds
     !run COMMAND  run a shell command
     !hangup       close the terminal

   The terminal tells its size only if SCREEN gives one, such as "24 80".  */

#include <config.h>

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

enum
{
  PATIENCE_SECONDS = 90,
  LINE_SIZE = 1024,
  NO_TERMINAL_STATUS = 77,
  SIGNAL_STATUS = 128
};

static pid_t
start (int master, char **command)
{
  char const *name = ptsname (master);
  CHECK (name);
  /* The child has the terminal from its birth, so that its death shows.  */
  int const inherited = open (name, O_RDWR | O_NOCTTY);
  pid_t const child = fork ();
  CHECK (inherited >= 0 && child >= 0);
  if (child > 0)
    {
      close (inherited);
      return child;
    }

  setsid ();
  int const slave = open (name, O_RDWR);
  /* On the BSDs, opening a terminal does not make it the controlling one.  */
  CHECK (ioctl (slave, TIOCSCTTY, 0) == 0);
  struct termios modes;
  CHECK (tcgetattr (slave, &modes) == 0);
  modes.c_oflag &= ~(tcflag_t) ONLCR;
  CHECK (tcsetattr (slave, TCSANOW, &modes) == 0);
  char *size = getenv ("SCREEN");
  if (size)
    {
      struct winsize window = { .ws_row = strtol (size, &size, 10) };
      window.ws_col = strtol (size, NULL, 10);
      CHECK (ioctl (slave, TIOCSWINSZ, &window) == 0);
    }
  for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
    dup2 (slave, descriptor);
  close (slave);
  close (inherited);
  close (master);
  signal (SIGINT, SIG_DFL);
  signal (SIGHUP, SIG_DFL);
  execvp (command[0], command);
  _exit (EXIT_FAILURE);
}

/* If a program writes and exits while Linux is serving a read, that read can
   report the end too soon.  The next one then gets the last bytes.  */
static bool
read_byte (int master, char *byte)
{
  for (int tries = 0; tries < 2; tries++)
    if (read (master, byte, 1) == 1)
      return true;
  return false;
}

/* Copy the screen until TEXT has appeared; return false if it ends first.  */
static bool
await (int master, char const *text)
{
  char recent[LINE_SIZE] = "";
  size_t const length = strlen (text);
  for (char byte; read_byte (master, &byte);)
    {
      putchar (byte);
      memmove (recent, recent + 1, length);
      recent[length - 1] = byte;
      if (strcmp (recent, text) == 0)
        return true;
    }
  return false;
}

static void
type (int master, char const *text)
{
  CHECK (dprintf (master, "%s\n", text) > 0);
}

static int
signal_named (char const *name)
{
  if (strcmp (name, "STOP") == 0)
    return SIGSTOP;
  if (strcmp (name, "TSTP") == 0)
    return SIGTSTP;
  return strcmp (name, "CONT") == 0 ? SIGCONT : (int) strtol (name, NULL, 10);
}

/* Return false if that closed the terminal.  */
static bool
obey (int master, pid_t child, char const *line)
{
  char const *space = strchr (line, ' ');
  char const *argument = space ? space + 1 : "";
  long const number = strtol (argument, NULL, 10);
  if (line[0] != '!')
    {
      CHECK (await (master, ">> "));
      type (master, line);
    }
  else if (strncmp (line, "!await", 6) == 0)
    CHECK (await (master, argument));
  else if (strncmp (line, "!type", 5) == 0)
    type (master, argument);
  else if (strncmp (line, "!key", 4) == 0)
    CHECK (write (master, &(char){ (char) number }, 1) == 1);
  else if (strncmp (line, "!kill", 5) == 0)
    CHECK (kill (child, signal_named (argument)) == 0);
  else if (strncmp (line, "!sleep", 6) == 0)
    nanosleep (&(struct timespec){ number / 1000000, number % 1000000 * 1000 },
               NULL);
  else if (strncmp (line, "!run", 4) == 0)
    CHECK (system (argument) == 0); /* NOLINT(cert-env33-c): as asked.  */
  else
    return close (master) != 0;
  return true;
}

int
main (int argc, char **argv)
{
  CHECK (argc > 2);
  alarm (PATIENCE_SECONDS);
  int const master = posix_openpt (O_RDWR | O_NOCTTY);
  if (master < 0 || grantpt (master) != 0 || unlockpt (master) != 0)
    return NO_TERMINAL_STATUS;
  FILE *script = fopen (argv[1], "r");
  CHECK (script);
  pid_t const child = start (master, argv + 2);

  bool connected = true;
  for (char line[LINE_SIZE]; connected && fgets (line, sizeof line, script);)
    {
      line[strcspn (line, "\n")] = '\0';
      connected = obey (master, child, line);
    }
  fclose (script);
  while (connected && await (master, "\n"))
    continue;

  int status;
  CHECK (waitpid (child, &status, 0) == child);
  return WIFEXITED (status) ? WEXITSTATUS (status)
                            : SIGNAL_STATUS + WTERMSIG (status);
}
