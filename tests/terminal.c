/* terminal SCRIPT COMMAND...: run COMMAND on a pseudo-terminal, and copy what
   that shows to standard output.  The exit status is COMMAND's, as a shell
   gives it.

   Each line of SCRIPT waits for a prompt and is then typed, unless it is one
   of these, which do not wait:
     !await TEXT   wait until TEXT is shown
     !type TEXT    type TEXT and a newline
     !key N        type the byte N
     !kill N       send the signal N
     !run COMMAND  run a shell command
     !hangup       close the terminal  */

#include <config.h>

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "check.h"

enum
{
  PATIENCE_SECONDS = 300,
  LINE_SIZE = 1024,
  SIGNAL_STATUS = 128
};

static pid_t
start (int master, char **command)
{
  char const *name = ptsname (master);
  pid_t const child = fork ();
  CHECK (name && child >= 0);
  if (child > 0)
    return child;

  setsid ();
  int const slave = open (name, O_RDWR);
  struct termios modes;
  CHECK (tcgetattr (slave, &modes) == 0);
  modes.c_oflag &= ~(tcflag_t) ONLCR;
  CHECK (tcsetattr (slave, TCSANOW, &modes) == 0);
  for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
    dup2 (slave, descriptor);
  close (slave);
  close (master);
  signal (SIGINT, SIG_DFL);
  signal (SIGHUP, SIG_DFL);
  execvp (command[0], command);
  _exit (EXIT_FAILURE);
}

/* Copy the screen until TEXT has appeared; return false if it ends first.  */
static bool
await (int master, char const *text)
{
  char recent[LINE_SIZE] = "";
  size_t const length = strlen (text);
  for (char byte; read (master, &byte, 1) == 1;)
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

/* Return false if that closed the terminal.  */
static bool
obey (int master, pid_t child, char const *line)
{
  char const *space = strchr (line, ' ');
  char const *argument = space ? space + 1 : "";
  char const number = (char) strtol (argument, NULL, 10);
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
    CHECK (write (master, &number, 1) == 1);
  else if (strncmp (line, "!kill", 5) == 0)
    CHECK (kill (child, number) == 0);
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
  FILE *script = fopen (argv[1], "r");
  int const master = posix_openpt (O_RDWR | O_NOCTTY);
  CHECK (script && master >= 0 && grantpt (master) == 0
         && unlockpt (master) == 0);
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
