/* The record of a game, and the rules that a match may add to the usual ones.
 */

#include <config.h>

#include "board/match.h"

#include <stdlib.h>
#include <string.h>

/* An event while it is carried out.  */
struct action
{
  struct match *match;
  struct witness witness;
  struct ruling ruling;
  int64_t plays; /* The plain moves that it has taken so far.  */
};

static struct move
move_of (struct event event)
{
  static enum move_kind const kinds[EVENT_KINDS] = {
    [EVENT_OPEN] = MOVE_OPEN,
    [EVENT_FLAG] = MOVE_FLAG,
    [EVENT_CHORD] = MOVE_CHORD,
  };
  return (struct move){ kinds[event.kind], event.cell };
}

static enum refusal
check_event (struct match const *match, struct event event)
{
  struct game const *game = &match->game;
  if (game->status != GAME_PLAYING)
    return REFUSAL_GAME_OVER;
  if (event.kind == EVENT_SLIP)
    return match->dealt && layout_has_mine (&game->layout, event.cell)
               ? REFUSAL_NONE
               : REFUSAL_NO_MINE;
  if (event.kind == EVENT_OPEN && match->rules[RULE_GUARD_FLAGS]
      && game->view.faces[event.cell] == FACE_FLAG)
    return REFUSAL_GUARDED;
  return event_has_cell (event.kind) ? game_check (game, move_of (event))
                                     : REFUSAL_NONE;
}

/* Place MATCH's mines, unless they are, as its cell FIRST is about to open. */
static enum refusal
place_mines (struct match *match, cell_id first)
{
  struct game *game = &match->game;
  if (match->dealt)
    return REFUSAL_NONE;
  if (game->view.mines > layout_room (&game->view.grid, match->start, first))
    return REFUSAL_NO_ROOM;

  struct rng rng = rng_make (match->seed);
  if (match->start < START_NO_GUESS)
    layout_scatter (&game->layout, game->view.mines, match->start, first,
                    &rng);
  else if (!match->deal
           || !match->deal (game, match->start, first, match->seed))
    return REFUSAL_NOT_DEALT;
  match->dealt = true;
  return REFUSAL_NONE;
}

static struct blast
blast_of (struct game const *game, struct move move)
{
  struct blast blast = { .mine = game_mine_hit (game, move) };
  for (int i = 0; move.kind == MOVE_CHORD && i < NEIGHBORS; i++)
    {
      cell_id const cell = move.cell + game->view.grid.step[i];
      if (game->view.faces[cell] == FACE_FLAG
          && !layout_has_mine (&game->layout, cell))
        blast.wrong_flags[blast.wrong_count++] = cell;
    }
  return blast;
}

static void
note_change (void *context, cell_id cell)
{
  struct action *action = context;
  struct match *match = action->match;
  if (obvious_is_tracking (&match->agenda))
    obvious_note (&match->agenda, &match->game.view, cell);
  if (action->witness.changed)
    action->witness.changed (action->witness.context, cell);
}

/* Make the valid MOVE, as all or part of ACTION.  */
static void
play (struct action *action, struct move move)
{
  struct game *game = &action->match->game;
  if (move.kind != MOVE_FLAG && action->witness.opening)
    action->witness.opening (action->witness.context, move);

  game->manner.opened
      = action->witness.changed || obvious_is_tracking (&action->match->agenda)
            ? note_change
            : NULL;
  game->manner.context = action;
  uncovered_add (&action->ruling.uncovered, game_play (game, move));
  game->manner.opened = NULL;
  game->manner.context = NULL;
  action->plays++;

  if (move.kind == MOVE_FLAG)
    note_change (action, move.cell);
  if (game->status == GAME_LOST)
    {
      action->ruling.blast = blast_of (game, move);
      action->ruling.blast.midway = action->plays > 1;
    }
}

static void
do_the_obvious (struct action *action)
{
  struct match *match = action->match;
  struct view const *view = &match->game.view;
  while (match->game.status == GAME_PLAYING)
    {
      struct chore const chore
          = obvious_next (&match->agenda, view, match->rules[RULE_FLAGS_STOP]);
      if (chore.number == NO_CELL)
        break;
      if (!chore.flag)
        play (action, (struct move){ MOVE_CHORD, chore.number });
      for (int i = 0; chore.flag && i < NEIGHBORS; i++)
        if (view->faces[chore.number + view->grid.step[i]] == FACE_HIDDEN)
          play (action,
                (struct move){ MOVE_FLAG, chore.number + view->grid.step[i] });
    }
}

static bool
has_all_flags (struct match const *match)
{
  struct game const *game = &match->game;
  return game->status == GAME_PLAYING && game->marked == game->view.mines
         && game_hidden (game) > 0;
}

bool
match_awaits_finish (struct match const *match)
{
  return has_all_flags (match) && !obvious_any (&match->game.view);
}

/* Open every hidden cell, in reading order, on the word of the flags.  Stop if
   a flood takes one of those away.  */
static enum refusal
open_the_rest (struct action *action)
{
  struct match *match = action->match;
  struct view const *view = &match->game.view;
  cell_id const extent = grid_extent (&view->grid);
  for (cell_id cell = 0; cell < extent && has_all_flags (match); cell++)
    if (view->faces[cell] == FACE_HIDDEN)
      {
        enum refusal const refusal = place_mines (match, cell);
        if (refusal != REFUSAL_NONE)
          return refusal;
        play (action, (struct move){ MOVE_OPEN, cell });
      }

  struct blast *blast = &action->ruling.blast;
  for (cell_id cell = 0; blast->mine != NO_CELL && cell < extent
                         && blast->wrong_count < NEIGHBORS;
       cell++)
    if (view->faces[cell] == FACE_FLAG
        && !layout_has_mine (&match->game.layout, cell))
      blast->wrong_flags[blast->wrong_count++] = cell;
  return REFUSAL_NONE;
}

/* Undo the move of ACTION, which exploded at TIME, and record the slip.  */
static void
take_back (struct action *action, int64_t time)
{
  struct match *match = action->match;
  /* The plain move that explodes changes nothing else.  */
  match->game.status = GAME_PLAYING;
  if (action->ruling.blast.midway)
    match_rewind (match, match->events.length);
  action->ruling.uncovered = NOTHING_UNCOVERED;
  match_apply (
      match, (struct event){ EVENT_SLIP, { action->ruling.blast.mine }, time },
      &action->witness);
}

struct ruling
match_apply (struct match *match, struct event event,
             struct witness const *witness)
{
  struct action action
      = { .match = match, .ruling.uncovered = NOTHING_UNCOVERED };
  struct ruling *ruling = &action.ruling;
  if (witness)
    action.witness = *witness;

  ruling->refusal = check_event (match, event);
  if (ruling->refusal == REFUSAL_NONE && event.kind == EVENT_OPEN)
    ruling->refusal = place_mines (match, event.cell);
  if (ruling->refusal != REFUSAL_NONE)
    return *ruling;

  switch (event.kind)
    {
    case EVENT_OPEN:
    case EVENT_FLAG:
    case EVENT_CHORD:
      play (&action, move_of (event));
      if (event.kind != EVENT_FLAG && match->rules[RULE_ASSIST])
        do_the_obvious (&action);
      break;
    case EVENT_OBVIOUS:
      do_the_obvious (&action);
      if (action.plays == 0)
        ruling->refusal = has_all_flags (match) ? open_the_rest (&action)
                                                : REFUSAL_NOTHING_OBVIOUS;
      break;
    case EVENT_SLIP:
      game_show_mine (&match->game, event.cell);
      note_change (&action, event.cell);
      break;
    case EVENT_RULE:
      match->rules[event.rule] = true;
      obvious_forget (&match->agenda);
      match->game.manner.stops_at_flags = match->rules[RULE_FLAGS_STOP];
      break;
    case EVENT_ADVICE:
    case EVENT_KINDS:
      break;
    }

  if (ruling->blast.mine != NO_CELL && match->rules[RULE_PRACTICE])
    take_back (&action, event.milliseconds);
  else if (ruling->refusal == REFUSAL_NONE)
    {
      VECTOR_PUSH (match->events, event);
      match->counts[event.kind]++;
      match->moves += event_is_move (event.kind);
    }
  return *ruling;
}

void
match_adopt (struct match *match, bool const rules[RULES])
{
  for (enum rule rule = 0; rule < RULES; rule++)
    if (rules[rule] && !match->rules[rule])
      match_apply (
          match,
          (struct event){ EVENT_RULE, { .rule = rule }, match->milliseconds },
          NULL);
}

void
match_rewind (struct match *match, idx_t count)
{
  game_restart (&match->game);
  obvious_forget (&match->agenda);
  match->game.manner.stops_at_flags = false;
  memset (match->rules, 0, sizeof match->rules);
  memset (match->counts, 0, sizeof match->counts);
  match->moves = match->events.length = 0;
  /* Each event is recorded again in its own place.  */
  for (idx_t i = 0; i < count; i++)
    match_apply (match, match->events.items[i], NULL);
}

struct match
match_copy (struct match const *match, idx_t count)
{
  struct view const *view = &match->game.view;
  struct match copy = { .game = game_make (&view->grid, view->mines),
                        .start = match->start,
                        .seed = match->seed,
                        .dealt = match->dealt };
  memcpy (copy.past, match->past, sizeof copy.past);
  layout_copy (&copy.game.layout, &match->game.layout);
  for (idx_t i = 0; i < count; i++)
    match_apply (&copy, match->events.items[i], NULL);
  return copy;
}

void
match_retry (struct match *match, idx_t number)
{
  bool rules[RULES];
  memcpy (rules, match->rules, sizeof rules);
  idx_t count = 0;
  match->milliseconds = match->finished_at = 0;
  for (idx_t moves = 0; count < match->events.length; count++)
    {
      struct event const *event = &match->events.items[count];
      if (event_is_move (event->kind) && ++moves == number)
        break;
      if (event->milliseconds != NO_TIME)
        match->milliseconds = event->milliseconds;
    }
  match_rewind (match, count);
  match_adopt (match, rules);
  match->past[PAST_RETRIED] = true;
  match->past[PAST_RESTARTED] |= match->dealt && match->game.opened == 0;
}

cell_id
match_first_cell (struct match const *match)
{
  for (idx_t i = 0; i < match->events.length; i++)
    if (match->events.items[i].kind == EVENT_OPEN)
      return match->events.items[i].cell;
  return NO_CELL;
}

idx_t
match_actions (struct match const *match)
{
  return match->moves + match->counts[EVENT_SLIP];
}

bool
match_adopted_late (struct match const *match, enum rule rule)
{
  bool begun = false;
  for (idx_t i = 0; match->rules[rule] && i < match->events.length; i++)
    {
      struct event const *event = &match->events.items[i];
      if (event->kind == EVENT_RULE && event->rule == rule)
        return begun;
      begun |= event->kind != EVENT_FLAG && event_is_move (event->kind);
    }
  return false;
}

bool
match_is_ranked (struct match const *match)
{
  for (enum past past = 0; past < PASTS; past++)
    if (match->past[past] && past != PAST_EXPOSED)
      return false;
  return !match->rules[RULE_PRACTICE] && match->counts[EVENT_ADVICE] == 0
         && !match_adopted_late (match, RULE_ASSIST)
         && !match_adopted_late (match, RULE_FAIR)
         && !match_adopted_late (match, RULE_STRICT);
}

bool
match_is_timed (struct match const *match)
{
  return match->moves - match->counts[EVENT_FLAG] > 1
         && !match->past[PAST_EXPOSED];
}

bool
match_is_assisted (struct match const *match)
{
  return match->rules[RULE_ASSIST] || match->counts[EVENT_OBVIOUS] > 0;
}

/* The next move or slip of MATCH from *INDEX on, or null.  */
static struct event const *
next_action (struct match const *match, idx_t *index)
{
  while (*index < match->events.length)
    {
      struct event const *event = &match->events.items[(*index)++];
      if (event_is_move (event->kind) || event->kind == EVENT_SLIP)
        return event;
    }
  return NULL;
}

bool
match_leads_to (struct match const *earlier, struct match const *later)
{
  if (earlier->dealt && !later->rules[RULE_FAIR]
      && !layout_equal (&earlier->game.layout, &later->game.layout))
    return false;
  idx_t ours = 0;
  idx_t theirs = 0;
  for (struct event const *event; (event = next_action (earlier, &ours));)
    {
      struct event const *other = next_action (later, &theirs);
      if (!other || other->kind != event->kind || other->cell != event->cell)
        return false;
    }
  return true;
}

void
match_free (struct match *match)
{
  game_free (&match->game);
  obvious_forget (&match->agenda);
  free (match->events.items);
}
