/* A cell is a 50/50 for good if it decides some cells either way, and turning
   those over would change neither the total nor any number that another cell
   could show.  The two layouts then differ only to someone who guesses.  */

#include <config.h>

#include "judge/fifty-fifty.h"

#include "solver/deduce.h"
#include "solver/guess/toss.h"

enum
{
  MAX_LINKED = 64
};

/* The cells that follow from one being a mine; +1 for a mine, -1 for safe.  */
struct linked
{
  int count;
  cell_id cells[MAX_LINKED];
  int signs[MAX_LINKED];
};

static int
sign_of (struct knowledge const *known, cell_id cell)
{
  enum state const state = known->facts[cell].state;
  return (state == STATE_MINE) - (state == STATE_SAFE);
}

/* The cells that CELL decides, in opposite ways as a mine and as safe.  */
static struct linked
find_linked (struct knowledge *known, cell_id cell)
{
  struct linked linked = { 0 };
  idx_t const mark = known->trail.length;
  knowledge_settle (known, cell, STATE_MINE);
  deduce_all (known);
  for (idx_t i = mark; i < known->trail.length && linked.count < MAX_LINKED;
       i++)
    {
      linked.cells[linked.count] = known->trail.items[i].cell;
      linked.signs[linked.count++]
          = sign_of (known, known->trail.items[i].cell);
    }
  knowledge_undo (known, mark);

  knowledge_settle (known, cell, STATE_SAFE);
  deduce_all (known);
  int kept = 0;
  for (int i = 0; i < linked.count; i++)
    if (sign_of (known, linked.cells[i]) == -linked.signs[i])
      {
        linked.cells[kept] = linked.cells[i];
        linked.signs[kept++] = linked.signs[i];
      }
  linked.count = kept;
  knowledge_undo (known, mark);
  return linked;
}

bool
fifty_fifty_is_endless (struct knowledge *known, cell_id cell)
{
  deduce_all (known);
  struct linked const linked = find_linked (known, cell);
  idx_t const mark = known->trail.length;
  for (int i = 0; i < linked.count; i++)
    knowledge_settle (known, linked.cells[i],
                      linked.signs[i] > 0 ? STATE_MINE : STATE_SAFE);
  bool const unseen = toss_flips_unseen (known, linked.cells, linked.count);
  knowledge_undo (known, mark);
  return unseen;
}
