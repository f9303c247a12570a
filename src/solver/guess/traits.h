/* The traits of a move: the measures that its score is made of.

   A cell is "living" unless it is dead (see candidates.h), and "free" if it
   is living and certainly safe.  */

#ifndef SOLVER_GUESS_TRAITS_H
#define SOLVER_GUESS_TRAITS_H

enum trait
{
  /* The cell.  */
  TRAIT_SAFETY,    /* The logarithm of its chance of being safe.  */
  TRAIT_RELIEF,    /* What toss_relief would add to that.  */
  TRAIT_OUTSIDE,   /* It touches no clue.  */
  TRAIT_UNTOUCHED, /* Its unknown neighbors that touch no clue.  */
  TRAIT_MINES,     /* The known mines around it.  */
  TRAIT_INSET,     /* The edges that are one cell away.  */
  TRAIT_CORNER,    /* How near it is to a corner.  */

  /* The number that it shows.  */
  TRAIT_LOWEST,  /* That is the least it could be.  */
  TRAIT_ENTROPY, /* The information in it.  */
  TRAIT_DEAD,    /* It was known beforehand.  */

  /* The position that follows.  */
  TRAIT_ONE_FREE, /* At least so many cells are free.  */
  TRAIT_TWO_FREE,
  TRAIT_THREE_FREE,
  TRAIT_PROMISE,     /* A rough chance that the free cells free another.  */
  TRAIT_REACH,       /* How far they border on cells that touch no clue.  */
  TRAIT_RISK,        /* If none is free, the risk of the safest living cell, */
  TRAIT_SECOND_RISK, /* that of the next,  */
  TRAIT_LEAP,        /* and whether the safest touches no clue.  */
  TRAIT_LATER_RISK,  /* If one is free, the least risk among the rest.  */
  TRAIT_STALL_RISK,  /* If any is, that risk times the lack of promise.  */
  TRAIT_DOUBT,       /* The sum of RISK (1 - RISK) over all cells.  */
  TRAIT_NEARLY_SAFE, /* About how many cells have a slight risk.  */
  TRAIT_PARTS,       /* The components of the frontier.  */

  /* Two of those again, by how much they matter in the real position.  */
  TRAIT_PRESSING_DOUBT, /* Times the least risk of a living cell.  */
  TRAIT_EARLY_PROMISE,  /* Times a measure of the cells still unknown.  */
  TRAITS
};

/* The traits of a move, averaged over what it may show; or their weights.  */
struct traits
{
  double of[TRAITS];
};

enum
{
  /* The most moves that are looked at, the guess itself included.  */
  MAX_DEPTH = 3
};

static inline void
traits_add (struct traits *sum, struct traits const *term, double factor)
{
  for (int i = 0; i < TRAITS; i++)
    sum->of[i] += factor * term->of[i];
}

/* The score of a line of DEPTH MOVES.  It estimates the logarithm of the
   chance of winning, up to a constant for each position and depth.  */
static inline double
traits_score (struct traits const *moves, struct traits const *weights,
              int depth)
{
  double score = 0;
  for (int move = 0; move < depth; move++)
    for (int i = 0; i < TRAITS; i++)
      score += weights[move].of[i] * moves[move].of[i];
  return score;
}

#endif
