/* Lists of cells, as a proof writes them.  */

#ifndef TEXT_LIST_H
#define TEXT_LIST_H

#include "common/buffer.h"
#include "solver/proof/proof.h"

/* Open BUFFER, and return in it the COUNT CELLS of GRID as a list.  */
char const *cells_list (struct buffer *buffer, struct grid const *grid,
                        cell_id const *cells, int count);

/* Likewise for mines that PROOF, found for VIEW, counts on.  Those that it
   takes on the word of a flag come last, and are called flags.  */
char const *cells_list_mines (struct buffer *buffer, struct view const *view,
                              struct proof const *proof, cell_id const *cells,
                              int count);

/* How many of the COUNT CELLS are such flags.  */
int cells_count_flags (struct view const *view, struct proof const *proof,
                       cell_id const *cells, int count);

/* What stands before the item at INDEX in a list of COUNT.  */
char const *cells_separator (int index, int count);

#endif
