/* The record of a game: a board, its rules, and all that happened, in order.

   Everything that plays, loads or replays a game does it through match_apply,
   so the same events always give the same game.  */

#ifndef BOARD_MATCH_H
#define BOARD_MATCH_H

#include "board/game.h"
#include "board/obvious.h"
#include "board/vector.h"

/* A rule holds from the event that adopts it to the end of the match.  */
enum rule
{
  RULE_PRACTICE,    /* A move that explodes is taken back.  */
  RULE_GUARD_FLAGS, /* A cell with a flag cannot be opened directly.  */
  RULE_FLAGS_STOP,  /* Nor does a flood open it.  */
  RULE_ASSIST,      /* A move that opens also does all that is obvious.  */
  /* match_apply ignores these two.  The judge carries them out, by moving the
     mines.  The last layout fits every move, so it replays the whole game.  */
  RULE_FAIR,   /* The first cell and a forced guess never explode. */
  RULE_STRICT, /* Beside RULE_FAIR: any other guess explodes.  */
  RULES
};

enum fairness
{
  FAIR_OFF,
  FAIR_ON,
  FAIR_STRICT,
  FAIRNESSES
};

/* Facts about a match that its events do not show.  */
enum past
{
  PAST_CHOSEN_SEED,
  PAST_CHOSEN_BOARD,
  PAST_FROM_FILE, /* It was resumed from a file that the player named.  */
  PAST_PIPED,     /* Some of it was not played on a terminal.  */
  PAST_RETRIED,
  /* It was retried from before its first cell.  The mines were placed by then,
     so its start promises nothing.  */
  PAST_RESTARTED,
  PAST_EXPOSED, /* Its board could be seen elsewhere while it was played. */
  PASTS
};

enum event_kind
{
  EVENT_OPEN,
  EVENT_FLAG,
  EVENT_CHORD,
  EVENT_OBVIOUS,
  EVENT_SLIP,   /* A move was taken back.  Its cell is the mine it hit.  */
  EVENT_ADVICE, /* The player had a nudge, a tip or the odds.  */
  EVENT_RULE,
  EVENT_KINDS
};

enum
{
  NO_TIME = -1
};

struct event
{
  enum event_kind kind;
  union
  {
    cell_id cell;
    enum rule rule;
  };
  int64_t milliseconds; /* On the match's clock, or NO_TIME.  */
};

/* Place the mines of GAME as START promises for the cell FIRST, for which
   there is room, or return false.  */
typedef bool dealer (struct game *game, enum start start, cell_id first,
                     uint64_t seed);

struct match
{
  struct game game;
  enum start start;
  uint64_t seed;
  bool dealt;   /* Whether the mines are placed.  The first x places them.  */
  dealer *deal; /* Places them for a no-guess board.  It may be null.  */
  idx_t layout_changes; /* How often the mines have moved since then.  */
  bool past[PASTS];
  int64_t milliseconds;
  int64_t finished_at; /* In seconds since 1970, or 0 if not known. */
  VECTOR (struct event) events;

  /* These follow from the events.  */
  bool rules[RULES];
  idx_t counts[EVENT_KINDS];
  idx_t moves;
  struct agenda agenda;
};

/* The mine that a move set off, and the wrong flags that led a chord to it. */
struct blast
{
  cell_id mine; /* NO_CELL if none.  */
  bool midway;  /* Whether an automatic step of the move set it off.  */
  int wrong_count;
  cell_id wrong_flags[NEIGHBORS];
};

/* What came of an event.  If the game survives a blast, that was a slip.  */
struct ruling
{
  enum refusal refusal;
  struct uncovered uncovered;
  struct blast blast;
};

/* Callbacks that follow a move step by step.  Either one may be null.  */
struct witness
{
  /* The valid MOVE, which opens cells, is about to be made.  */
  void (*opening) (void *context, struct move move);
  /* CELL has opened, or got or lost a flag.  */
  void (*changed) (void *context, cell_id cell);
  void *context;
};

/* Carry out EVENT and record it, or refuse it and change nothing.  WITNESS may
   be null.  */
struct ruling match_apply (struct match *match, struct event event,
                           struct witness const *witness);

/* Adopt each of RULES that does not hold yet.  */
void match_adopt (struct match *match, bool const rules[RULES]);

/* Keep only the first COUNT events.  The mines and the clock stay.  */
void match_rewind (struct match *match, idx_t count);

/* Return a new match that is MATCH as it stood after COUNT events. */
struct match match_copy (struct match const *match, idx_t count);

/* Go back to just before the move NUMBER, from 1, to play on from there under
   the same rules.  */
void match_retry (struct match *match, idx_t number);

/* Whether MATCH has as many flags as mines, and no obvious move left.  An
   EVENT_OBVIOUS would then open the rest.  */
bool match_awaits_finish (struct match const *match);

/* The cell that MATCH's first x opened, or NO_CELL. */
cell_id match_first_cell (struct match const *match);

/* The moves made, including those that practice took back.  */
idx_t match_actions (struct match const *match);

/* Whether MATCH adopted RULE only after its first cell was opened.  */
bool match_adopted_late (struct match const *match, enum rule rule);

/* Whether MATCH may count in the scores, and for streaks and best times.  */
bool match_is_ranked (struct match const *match);

/* Whether MATCH's time says how fast it was played.  It does not if one move
   ended the game, or if the player could have seen the mines elsewhere.  */
bool match_is_timed (struct match const *match);

/* Whether the program did obvious moves for the player.  */
bool match_is_assisted (struct match const *match);

/* Whether LATER begins with all the moves and slips of EARLIER.  The two must
   also have the same board, except for mines that fair play moved.  */
bool match_leads_to (struct match const *earlier, struct match const *later);

void match_free (struct match *match);

static inline enum fairness
rules_fairness (bool const rules[RULES])
{
  return !rules[RULE_FAIR]    ? FAIR_OFF
         : rules[RULE_STRICT] ? FAIR_STRICT
                              : FAIR_ON;
}

/* Whether MATCH was played in another program.  Only there does a flag stop a
   flood.  */
static inline bool
match_is_replay (struct match const *match)
{
  return match->rules[RULE_FLAGS_STOP] && !match->past[PAST_RETRIED];
}

/* Whether the prompt counts an event of this KIND.  */
static inline bool
event_is_move (enum event_kind kind)
{
  return kind == EVENT_OPEN || kind == EVENT_FLAG || kind == EVENT_CHORD
         || kind == EVENT_OBVIOUS;
}

static inline bool
event_has_cell (enum event_kind kind)
{
  return kind == EVENT_OPEN || kind == EVENT_FLAG || kind == EVENT_CHORD
         || kind == EVENT_SLIP;
}

/* The letter that is typed for a move of KIND, which opens cells.  */
static inline char
event_verb (enum event_kind kind)
{
  return (char) (kind == EVENT_OPEN ? 'x' : kind == EVENT_CHORD ? 'c' : 'a');
}

#endif
