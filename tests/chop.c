/* chop FIRST REST COMMAND...: run COMMAND so that its first read of standard
   input gets FIRST bytes of ours, and each later read REST bytes.  A packet
   socket keeps the pieces apart, where a pipe would join them.  The status is
   77 on a system that has none, such as macOS.  */

#include <config.h>

#include <sys/socket.h>
#include <unistd.h>

#include "check.h"

enum
{
  MAX_PIECE = 4096,
  NO_SOCKET_STATUS = 77
};

int
main (int argc, char **argv)
{
  int ends[2];
  CHECK (argc > 3);
  if (socketpair (AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
    return NO_SOCKET_STATUS;
  pid_t const child = fork ();
  CHECK (child >= 0);
  if (child > 0)
    {
      dup2 (ends[0], STDIN_FILENO);
      close (ends[0]);
      close (ends[1]);
      execvp (argv[3], argv + 3);
      return EXIT_FAILURE;
    }

  close (ends[0]);
  for (char const *size = argv[1];; size = argv[2])
    {
      char piece[MAX_PIECE];
      size_t const wanted = strtoul (size, NULL, 10);
      CHECK (wanted <= sizeof piece);
      size_t const length = fread (piece, 1, wanted, stdin);
      if (length == 0 || write (ends[1], piece, length) < 0)
        _exit (EXIT_SUCCESS);
    }
}
