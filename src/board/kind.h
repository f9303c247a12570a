/* The kind of a game.  Only games of one kind can be compared. */

#ifndef BOARD_KIND_H
#define BOARD_KIND_H

#include <stdint.h>

#include "board/match.h"

struct kind
{
  int32_t rows, columns, mines;
  enum start start;
  enum fairness fairness;
  bool assisted;
};

static inline bool
kind_has_size (struct kind const *kind, int32_t rows, int32_t columns,
               int32_t mines)
{
  return kind->rows == rows && kind->columns == columns
         && kind->mines == mines;
}

static inline struct kind
kind_of (struct match const *match)
{
  struct view const *view = &match->game.view;
  return (struct kind){ view->grid.rows,
                        view->grid.columns,
                        view->mines,
                        match->start,
                        rules_fairness (match->rules),
                        match_is_assisted (match) };
}

/* A number that tells kinds apart, and sorts them by size. */
static inline uint64_t
kind_key (struct kind const *kind)
{
  uint64_t const size = (uint64_t) kind->rows * (MAX_SIDE + 1) + kind->columns;
  uint64_t const board = size * (MAX_SIDE * MAX_SIDE + 1) + kind->mines;
  return ((board * STARTS + kind->start) * FAIRNESSES + kind->fairness) * 2
         + kind->assisted;
}

/* The three standard boards.  */

enum level
{
  LEVEL_BEGINNER,
  LEVEL_INTERMEDIATE,
  LEVEL_EXPERT,
  LEVELS
};

struct level_size
{
  int32_t rows, columns, mines;
};

static inline struct level_size
level_size (enum level level)
{
  static struct level_size const sizes[LEVELS] = {
    [LEVEL_BEGINNER] = { 9, 9, 10 },
    [LEVEL_INTERMEDIATE] = { 16, 16, 40 },
    [LEVEL_EXPERT] = { 16, 30, 99 },
  };
  return sizes[level];
}

/* The level that has that size, or LEVELS.  */
static inline enum level
level_of (int64_t rows, int64_t columns, uint64_t mines)
{
  for (enum level level = 0; level < LEVELS; level++)
    {
      struct level_size const size = level_size (level);
      if (rows == size.rows && columns == size.columns
          && mines == (uint64_t) size.mines)
        return level;
    }
  return LEVELS;
}

#endif
