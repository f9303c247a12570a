/* Fuzz the prompt: its lines, and the moves that they make.  */

#include <config.h>

#include "fuzz.h"
#include "prompt/command.h"
#include "prompt/line.h"
#include "setup/setup.h"

/* Saving would write files under random names.  */
static bool
saves (struct span line, struct grid const *grid, bool *mistaken)
{
  bool found = false;
  do
    {
      struct command const command = command_take (&line, grid);
      CHECK (command.cell == NO_CELL
             || grid_contains (grid, ROW_COLUMN (grid, command.cell)));
      *mistaken |= command.mistake != MISTAKE_NONE;
      found |= command.verb == VERB_SAVE;
    }
  while (line.length > 0);
  return found && !*mistaken;
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct grid const grid = grid_make (5, 7);
  struct session session
      = { .match = { .game = game_make (&grid, 7),
                     .start = size % STARTS,
                     .deal = setup_deal },
          .stays = size % 2,
          .display.prefers
          = { [PREFER_FAST] = true, [PREFER_BRIEF] = size % 3 == 0 } };
  match_adopt (&session.match,
               (bool[RULES]){ [RULE_PRACTICE] = size % 5 < 3,
                              [RULE_ASSIST] = size % 7 < 2,
                              [RULE_GUARD_FLAGS] = size % 11 < 4,
                              [RULE_FAIR] = size % 13 < 6,
                              [RULE_STRICT] = size % 13 < 2 });
  if (session.match.rules[RULE_FAIR])
    {
      session.judge = judge_new (&session.match, DETAIL_GRADES);
      judge_enforce (session.judge);
    }
  struct reader reader;
  reader_open_memory (&reader, data, size);

  struct span line;
  while ((session.match.game.status == GAME_PLAYING || session.stays)
         && session.sequel == SEQUEL_NONE
         && reader_line (&reader, MAX_LINE, &line))
    {
      idx_t const events = session.match.events.length;
      bool mistaken = false;
      if (saves (line, &grid, &mistaken))
        continue;
      struct reply reply;
      reply_begin (&reply, session_scene (&session));
      line_obey (&session, &reply, line);
      reply_send (&reply, session_scene (&session));
      CHECK (!mistaken || session.match.events.length == events);
    }
  reader_close_checked (&reader, true);
  session_end (&session);
  return 0;
}
