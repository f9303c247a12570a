/* What the writer and the reader of saves agree on.  */

#ifndef FORMATS_SAVE_SAVE_WORDS_H
#define FORMATS_SAVE_SAVE_WORDS_H

#include "formats/save/save.h"

enum
{
  CELLS_PER_DIGIT = 4
};

/* Each is indexed by its enum, and ends with a null.  */
extern char const *const save_rule_names[];
extern char const *const save_past_names[];
extern char const *const save_event_names[];
extern char const *const save_preference_names[];

extern char const save_digits[];

/* Count LINE in MARK's checksum.  */
void save_add_to_check (struct save_mark *mark, struct span line);

#endif
