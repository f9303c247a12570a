/* --fields: numbering minefields, or judging someone else's numbering.  */

#include <config.h>

#include "modes/modes.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "fields/answer.h"
#include "fields/numbering.h"

static void
print (MAYBE_UNUSED void *context, struct span text)
{
  fwrite (text.text, 1, text.length, stdout);
  flush_output ();
}

static void
compare (void *context, struct span text)
{
  answer_compare (context, text);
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

static bool
judge (struct settings const *settings)
{
  struct reader answer;
  reader_open (&answer, settings->answer_file);
  struct answer_check check
      = { .reader = &answer, .bare = settings->format == FORMAT_BARE };
  bool judged = !reader_failed (&answer)
                && number_files ((struct numbering){ .deliver = compare,
                                                     .context = &check },
                                 settings->files);
  if (judged)
    answer_finish (&check);
  judged &= !reader_report (&answer);
  if (judged)
    verdict_print (stdout, &check.flaw);
  reader_close (&answer);
  return judged && check.flaw.kind == FLAW_NONE;
}

int
fields_run (struct settings const *settings)
{
  if (settings->answer_file)
    return judge (settings) ? EXIT_SUCCESS : EXIT_FAILURE;

  /* The numbering gathers its output; stdio would only copy it again.  */
  setvbuf (stdout, NULL, _IONBF, 0);
  struct numbering const job
      = { .bare = settings->format == FORMAT_BARE, .deliver = print };
  return number_files (job, settings->files) ? EXIT_SUCCESS : EXIT_FAILURE;
}
