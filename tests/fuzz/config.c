/* Fuzz the configuration file.  A fault there ends the program, so here exit
   is made to return to the fuzzer.  */

#include <config.h>

#include <config.h>

#include <setjmp.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/message.h"
#include "defaults.h"
#include "fuzz.h"

static jmp_buf refused;

/* The linker's --wrap=exit asks for these names. */
_Noreturn void real_exit (int status) __asm__("__real_exit");
_Noreturn void wrapped_exit (int status) __asm__("__wrap_exit");
static bool reading;

void
wrapped_exit (int status)
{
  if (!reading)
    real_exit (status);
  CHECK (status == EXIT_USAGE || status == EXIT_FAILURE);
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
  int const descriptor = fileno (file);
  CHECK (fwrite (data, 1, size, file) == size && fclose (file) == 0);

  reading = true;
  if (setjmp (refused) == 0)
    {
      struct defaults const defaults = defaults_read (accept_any);
      for (int id = 0; id < OPTION_END; id++)
        free (defaults.values[id]);
    }
  else
    close (descriptor); /* The reader had it next. */
  reading = false;
  return 0;
}
