/* The finished games, side by side: games/1.save, games/2.save, and so on.

   A game is written whole where it was played, and then renamed into the
   archive.  So at every instant it is in just one place.  A "stray" is a
   finished game that is not in yet: its program was killed, or was release
   1.1, which kept one game as the file "last".  That name is now a link to the
   latest game.  */

#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include <stdbool.h>
#include <stdint.h>

#include "store/savefile.h"

struct archived_game
{
  char *name;
  int64_t number; /* 0 for a stray. */
};

/* The earliest first, and the strays last. */
struct archive
{
  VECTOR (struct archived_game) list;
};

struct archive archive_list (void);
void archive_free (struct archive *archive);

/* List them without the strays, for which every unfinished game is read.  */
struct archive archive_list_numbered (void);

/* Whether the player has yet to finish a game.  */
bool archive_is_empty (void);

/* Read GAME into a new *MATCH.  If it is damaged, report that and put it away.
   Report any other fault unless QUIETLY, but pass over a file that is not
   ours.  */
enum savefile_result archive_read (struct archived_game const *game,
                                   bool quietly, struct match *match);

/* Likewise, but keep nothing of what was read.  */
enum savefile_result archive_check (struct archived_game const *game,
                                    bool quietly);

/* Take in any strays, and then the finished game in the file NAME, on which
   the caller holds the lock.  Their numbers are past USED.  If that fails,
   warn and return false.  */
bool archive_add (char const *name, int64_t used);

/* Return the new name of the last finished game, or report that there is none
   or that it is damaged, and return null.  Mention a later game that is
   unfinished.  */
char *archive_last (void);

#endif
