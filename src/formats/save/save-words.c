/* What the writer and the reader of saves agree on.  */

#include <config.h>

#include "formats/save/save-words.h"

#include "crc.h"

char const *const save_rule_names[RULES + 1] = {
  [RULE_PRACTICE] = "practice", [RULE_GUARD_FLAGS] = "guard-flags",
  [RULE_ASSIST] = "assist",     [RULE_FLAGS_STOP] = "flags-stop",
  [RULE_FAIR] = "fair",         [RULE_STRICT] = "strict",
};

char const *const save_past_names[PASTS + 1] = {
  [PAST_CHOSEN_SEED] = "chosen-seed", [PAST_CHOSEN_BOARD] = "chosen-board",
  [PAST_FROM_FILE] = "from-file",     [PAST_PIPED] = "piped",
  [PAST_RETRIED] = "retried",         [PAST_EXPOSED] = "exposed",
};

char const *const save_event_names[EVENT_KINDS + 1] = {
  [EVENT_OPEN] = "open",   [EVENT_FLAG] = "flag",
  [EVENT_CHORD] = "chord", [EVENT_OBVIOUS] = "obvious",
  [EVENT_SLIP] = "slip",   [EVENT_ADVICE] = "advice",
  [EVENT_RULE] = "rule",
};

char const *const save_preference_names[PREFERENCES + 1] = {
  [PREFER_NO_DEBRIS] = "no-debris", [PREFER_RULER] = "ruler",
  [PREFER_BRIEF] = "brief",         [PREFER_COUNTER] = "counter",
  [PREFER_FAST] = "fast",
};

char const save_digits[] = "0123456789abcdef";

void
save_add_to_check (struct save_mark *mark, struct span line)
{
  mark->checksum = crc32_update (
      crc32_update (mark->checksum, line.text, line.length), "\n", 1);
  mark->lines++;
}
