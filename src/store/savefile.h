/* Saves on disk, under names that the player chose.  */

#ifndef STORE_SAVEFILE_H
#define STORE_SAVEFILE_H

#include "formats/match.h"

enum savefile_result
{
  SAVEFILE_WRITTEN,
  SAVEFILE_FOREIGN, /* Something else has that name.  */
  SAVEFILE_FAILED   /* See errno.  */
};

enum savefile_result savefile_write (char const *name,
                                     struct match const *match);

/* Read NAME into a new *MATCH, as save1_read does, or report why not.  */
bool savefile_read (char const *name, bool growing, struct match *match);

#endif
