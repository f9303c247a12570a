/* An entry of the drills done.  The manual describes the format. */

#ifndef FORMATS_SAVE_DRILL_ENTRY_H
#define FORMATS_SAVE_DRILL_ENTRY_H

#include "drill/course.h"
#include "formats/save/entries.h"

/* A drill, as it was first set. */
struct exercise
{
  struct drill drill;
  uint64_t id;
};

struct drill_entry
{
  int64_t date;
  struct attempt attempt;
  /* Its drill has faces only if the attempt failed. */
  struct exercise exercise;
};

extern struct entry_format const drills_format;

void drill_entry_write (FILE *stream, struct drill_entry const *entry);

/* Read TEXT, a line less its checksum, into a new *ENTRY. */
bool drill_entry_read (struct span text, struct drill_entry *entry);

#endif
