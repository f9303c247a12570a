/* What a fresh drill of each subject and level is to be like.  */

#ifndef DRILL_RECIPE_H
#define DRILL_RECIPE_H

#include "board/rng.h"
#include "drill/dilemma.h"

struct range
{
  int least, most;
};

static inline bool
range_has (struct range range, int value)
{
  return range.least <= value && value <= range.most;
}

/* What a chain of three numbers is like.  */
enum shape
{
  SHAPE_ANY,
  SHAPE_FORK,  /* Two 1s each give the 2 a mine.  */
  SHAPE_LINE,  /* A 1 limits a 2, and that limits another 1.  */
  SHAPE_LARGER /* The numbers need more than that.  */
};

/* What a drill of one level is like.  */
struct recipe
{
  enum pattern pattern; /* PATTERNS for a drill in guessing.  */
  struct range rows, columns;
  struct range mine_percent;
  struct range frontier; /* Hidden cells that touch a number.  */
  struct range flags;    /* Those that the tip's numbers touch.  */
  int need;              /* The most that one of those numbers needs.  */
  int steps;             /* The most in the tip.  */
  bool unguessable; /* No cell that touches the fewest numbers may be safe.  */
  enum shape shape;

  /* Only for a drill in guessing.  */
  enum idea idea;
  struct range cells; /* The uncertain ones.  */
  int layouts;        /* The most that there may be.  */
};

/* Where drills are to differ, RNG chooses.  */
struct recipe recipe_for (enum pattern pattern, int level, struct rng *rng);

struct recipe recipe_for_guess (enum idea idea, int level);

/* Whether TIP is as RECIPE wants it.  One that is not followed through has no
   length.  */
bool recipe_takes (struct recipe const *recipe, struct proof const *tip);

bool recipe_takes_dilemma (struct recipe const *recipe,
                           struct dilemma const *dilemma);

#endif
