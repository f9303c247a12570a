/* A guess in sentences: how often it wins, and one reason.  */

#ifndef TEXT_PROOF_GUESS_H
#define TEXT_PROOF_GUESS_H

#include "player/advice.h"
#include "text/proof/sentence.h"

/* Return the chance of WINS as a new string, such as "67%" or "about 41%".  */
char *guess_chance (struct winning wins);

/* Keep the COUNT CELLS in sight, and return their name.  */
char const *guess_name_cells (struct telling *telling, cell_id const *cells,
                              int count);

/* What the sentences before have spoken of.  */
enum guess_topic
{
  TOPIC_BEST,  /* The guess that advice_choose chose.  */
  TOPIC_ASKED, /* The one that advice_weigh was asked about.  */
  TOPIC_PLAYED /* Likewise, and whether it was the best.  */
};

/* Add to the paragraph the figures of ADVICE, beginning with those of TOPIC,
   and then its reason.  Mark the cells.  */
void guess_tell (struct telling *telling, struct advice const *advice,
                 enum guess_topic topic);

#endif
