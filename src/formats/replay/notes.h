/* What a replay tells besides its board and its moves.  */

#ifndef FORMATS_REPLAY_NOTES_H
#define FORMATS_REPLAY_NOTES_H

#include "board/game.h"

/* The modes of a game, as both EVF and RMV number them.  */
enum replay_mode
{
  REPLAY_PLAIN,
  REPLAY_KNOWN_BOARD,
  REPLAY_CHEAT,
  REPLAY_DENSITY,
  REPLAY_OPENING,
  REPLAY_NO_GUESS,
  /* A needless guess loses, by a mine that is added under it.  */
  REPLAY_NO_GUESS_PUNISH,
  REPLAY_PUNISH_OR_SPARE,
  /* Mines move to spare a forced guess, or any.  */
  REPLAY_SPARE_FORCED,
  REPLAY_NO_GUESS_SPARE_ANY,
  REPLAY_SPARE_ANY
};

/* Whether MODE has rules that we do not know.  */
static inline bool
replay_mode_is_foreign (int mode)
{
  return mode == REPLAY_CHEAT || mode == REPLAY_DENSITY
         || mode > REPLAY_SPARE_ANY;
}

/* Reasons to doubt a replay that is read all the same, because release 1.1
   read it.  Zeroed if there is none.  */
struct cautions
{
  int mode;          /* RMV's, unless that is the normal one.  */
  bool other_result; /* Whether the events do not lead to STATED.  */
  enum game_status stated;
};

struct notes
{
  struct cautions cautions;
  int64_t date;     /* In seconds since 1970, or 0 if the file tells none.  */
  enum start start; /* How the board was dealt, or START_ANY if not told.  */
  bool aided;       /* The board was known, or the player had aids.  */
  bool mines_moved; /* Mines could move to spare a guess.  */
};

/* Add to NOTES the kind of game that MODE stands for.  */
void notes_add_mode (struct notes *notes, int mode);

/* Return a sentence, translated, which says that a replay's events do not lead
   to the result STATED.  */
char const *notes_other_result (enum game_status stated);

#endif
