/* seal KIND VERSION: make a file of mineswip's own from the lines of standard
   input, by adding its first line and its checksums.  KIND is "save",
   "history" or "drills".  */

#include <config.h>

#include <string.h>

#include "check.h"
#include "crc.h"

int
main (int argc, char **argv)
{
  static char text[1 << 20];
  size_t const length = fread (text, 1, sizeof text - 1, stdin);
  CHECK (argc == 3 && feof (stdin));
  printf ("mineswip %s %s\n", argv[1], argv[2]);
  if (strcmp (argv[1], "save") == 0)
    {
      int lines = 0;
      for (size_t i = 0; i < length; i++)
        lines += text[i] == '\n';
      printf ("check %d %lu\n%s", lines, (unsigned long) crc32 (text, length),
              text);
    }
  else
    for (char *line = strtok (text, "\n"); line; line = strtok (NULL, "\n"))
      printf ("%lu %s\n", (unsigned long) crc32 (line, strlen (line)), line);
  return 0;
}
