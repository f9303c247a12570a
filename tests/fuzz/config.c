/* Fuzz the configuration file.  A fault there ends the program, so here exit
   is made to return to the fuzzer.  */

#include <config.h>

#include <setjmp.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/buffer.h"
#include "common/message.h"
#include "fuzz.h"
#include "options/config-file.h"

static jmp_buf refused;

/* The linker's --wrap asks for these names. */
void real_reader_open (struct reader *reader,
                       char const *name) __asm__("__real_reader_open");
void wrapped_reader_open (struct reader *reader,
                          char const *name) __asm__("__wrap_reader_open");
void real_buffer_open (struct buffer *buffer) __asm__("__real_buffer_open");
void wrapped_buffer_open (struct buffer *buffer) __asm__("__wrap_buffer_open");
_Noreturn void real_exit (int status) __asm__("__real_exit");
_Noreturn void wrapped_exit (int status) __asm__("__wrap_exit");
static bool reading;

/* What a refusal leaves open, and the line of that buffer. */
static struct reader *open_reader;
static struct buffer *open_buffer;
static intmax_t buffer_line;

void
wrapped_reader_open (struct reader *reader, char const *name)
{
  real_reader_open (open_reader = reader, name);
  open_buffer = NULL;
}

void
wrapped_buffer_open (struct buffer *buffer)
{
  real_buffer_open (open_buffer = buffer);
  buffer_line = open_reader->line;
}

void
wrapped_exit (int status)
{
  if (!reading)
    real_exit (status);
  CHECK (status == EXIT_USAGE || status == EXIT_FAILURE);
  if (open_buffer && status == EXIT_USAGE && buffer_line == open_reader->line)
    buffer_close (open_buffer);
  reader_close (open_reader);
  longjmp (refused, 1);
}

static void
accept_any (enum option_id id, char const *value)
{
  CHECK (OPTION_RESUME <= id && id < OPTION_END);
  CHECK (option_specs[id].argument == optional_argument
         || (option_specs[id].argument == required_argument)
                == (value != NULL));
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  mkdir (".config", S_IRWXU);
  mkdir (".config/" PACKAGE, S_IRWXU);
  setenv ("HOME", ".", true);
  unsetenv ("XDG_CONFIG_HOME");
  FILE *file = fopen (".config/" PACKAGE "/config", "w");
  CHECK (file);
  CHECK (fwrite (data, 1, size, file) == size && fclose (file) == 0);

  reading = true;
  if (setjmp (refused) == 0)
    {
      struct defaults const defaults = config_file_read (accept_any);
      for (int id = 0; id < OPTION_END; id++)
        free (defaults.values[id]);
      free (defaults.file);
    }
  reading = false;
  return 0;
}
