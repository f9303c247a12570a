/* What the libFuzzer targets share.  */

#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <sys/mman.h>
#include <unistd.h>

#include "../check.h"
#include "input/reader.h"

int LLVMFuzzerTestOneInput (uint8_t const *data, size_t size);

/* A file in memory, which a reader can open by its name.  */
struct memory_file
{
  int descriptor;
  char name[32];
};

static inline struct memory_file
memory_file_make (void const *data, size_t size)
{
  struct memory_file file = { memfd_create ("fuzz", 0), "" };
  CHECK (write (file.descriptor, data, size) == (ssize_t) size);
  snprintf (file.name, sizeof file.name, "/proc/self/fd/%d", file.descriptor);
  return file;
}

static inline void
reader_open_memory (struct reader *reader, void const *data, size_t size)
{
  struct memory_file const file = memory_file_make (data, size);
  reader_open (reader, file.name);
  reader->name = "fuzz";
  close (file.descriptor);
}

/* Close READER, whose fault must be there unless it SUCCEEDED, and be tame. */
static inline void
reader_close_checked (struct reader *reader, bool succeeded)
{
  CHECK (succeeded || reader_failed (reader));
  for (char const *p = reader->fault; *p; p++)
    CHECK (' ' <= *p && *p <= '~');
  reader_close (reader);
}

#endif
