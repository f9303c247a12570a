/* The three standard boards.  */

#ifndef BOARD_LEVELS_H
#define BOARD_LEVELS_H

#include <stdint.h>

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

#endif
