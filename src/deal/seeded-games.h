/* A numbered series of games for players to play.  */

#ifndef DEAL_SEEDED_GAMES_H
#define DEAL_SEEDED_GAMES_H

#include "board/match.h"
#include "deal/deal.h"
#include "player/player.h"

/* Unless DEALT, game I, from 0, is dealt from SEED + I.  */
struct seeded_games
{
  struct view const *view; /* Untouched; it gives the size.  */
  bool dealt;              /* The games come with their mines.  */
  enum start start;
  cell_id first;
  enum effort effort;
  enum fairness fairness;
  uint64_t seed, games;
};

struct outcome
{
  enum deal_result deal;
  bool won;
  int32_t guesses;  /* Including the first cell, if that could be a mine.  */
  int32_t unjudged; /* Those that fair play left to chance. */
};

/* Play SERIES's game number INDEX in GAME, which has its size.  */
struct outcome seeded_games_play (struct seeded_games const *series,
                                  uint64_t index, struct player *player,
                                  struct game *game);

#endif
