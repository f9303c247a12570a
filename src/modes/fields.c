/* --fields: numbering minefields.  */

#include <config.h>

#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "formats/numbering.h"
#include "setup/settings.h"

static void
print (MAYBE_UNUSED void *context, struct span text)
{
  fwrite (text.text, 1, text.length, stdout);
  flush_output ();
}

/* A fault ends the run, since the fields after it would get wrong numbers.  */
static bool
number_files (struct numbering job, char const *const *files)
{
  bool failed = false;
  job.kernel
      = getenv ("MINESWIP_PORTABLE") ? count_portable : count_fastest ();
  for (; *files && !failed; files++)
    {
      struct reader reader;
      reader_open (&reader, *files);
      if (numbering_run (&job, &reader) == HEADER_TERMINATOR
          && reader.source.descriptor == STDIN_FILENO && isatty (STDIN_FILENO))
        fprintf (stderr, "%s\n", _ ("finished normally"));
      failed = reader_report (&reader);
      reader_close (&reader);
    }
  numbering_free (&job);
  return !failed;
}

int
fields_run (struct settings const *settings)
{
  /* The numbering gathers its output; stdio would only copy it again.  */
  setvbuf (stdout, NULL, _IONBF, 0);
  struct numbering const job
      = { .bare = settings->format == FORMAT_BARE, .deliver = print };
  return number_files (job, settings->files) ? EXIT_SUCCESS : EXIT_FAILURE;
}
