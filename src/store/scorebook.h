/* The scores.  They are the ranked games of the history, on top of the table
   that releases up to 1.2 kept.  That table is no longer written.  */

#ifndef STORE_SCOREBOOK_H
#define STORE_SCOREBOOK_H

#include "formats/save/scores.h"
#include "store/history.h"

/* Read them into the empty SCORES.  Report a fault and return false; SCORES
   then has the rest.  */
bool scorebook_read (struct scores *scores);

/* Whether the ranked MATCH, which is the latest to be stored, set a best time.
 */
bool scorebook_is_best (struct match const *match);

/* Rank or unrank each old game of HISTORY that the old table does not count.
 */
void scorebook_vet (struct history *history);

#endif
