/* What the formats of mineswip's own files have in common.  */

#include <config.h>

#include "formats/save/own-file.h"

#include "common/message.h"

char const *const own_file_start_names[] = {
  [START_ANY] = "any",
  [START_SAFE] = "safe",
  [START_OPENING] = "opening",
  [START_NO_GUESS] = "no-guess",
  [START_EASY] = "easy",
  [START_MEDIUM] = "medium",
  [START_HARD] = "hard",
  [START_EVIL] = "evil",
  [STARTS] = NULL,
};

uint64_t
own_file_version (struct span line, char const *kind)
{
  uint64_t version;
  return scan_word (&line, "mineswip") && scan_word (&line, kind)
                 && scan_number (&line, &version) && scan_end (&line)
             ? version
             : 0;
}

bool
own_file_refuse_newer (struct reader *reader, uint64_t version)
{
  return reader_fail (
      reader,
      _ ("this file has format version %ju, and needs a newer mineswip"),
      (uintmax_t) version);
}
