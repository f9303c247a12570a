/* Fuzz the prompt: its lines, and the moves that they make.  */

#include <config.h>

#include "fuzz.h"
#include "prompt/turn.h"

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct grid const grid = grid_make (5, 7);
  unsigned const traits[]
      = { 0, TRAIT_PRACTICE, TRAIT_BRIEF | TRAIT_GUARD_FLAGS };
  struct session session
      = { .match = { .game = game_make (&grid, 7),
                     .start = size % 4,
                     .traits = TRAIT_FAST | traits[size % 3] } };
  struct reader reader;
  reader_open_memory (&reader, data, size);

  struct span line;
  while (session.match.game.status == GAME_PLAYING
         && reader_line (&reader, MAX_LINE, &line))
    {
      struct command const command = command_parse (line, &grid);
      idx_t const moves = session.match.moves.length;
      CHECK (command.cell == NO_CELL
             || grid_contains (&grid, ROW_COLUMN (&grid, command.cell)));
      /* Saving would write files under random names.  */
      if (command.mistake != MISTAKE_NONE || command.verb != VERB_SAVE)
        turn_take (&session, &command);
      CHECK (command.mistake == MISTAKE_NONE
             || session.match.moves.length == moves);
    }
  reader_close_checked (&reader, true);
  match_release (&session.match);
  return 0;
}
