/* One drill at the prompt.  A line that is no answer costs nothing. */

#include <config.h>

#include "prompt/quiz.h"

#include "common/message.h"
#include "minmax.h"
#include "prompt/coach.h"
#include "prompt/command-help.h"
#include "prompt/line.h"
#include "prompt/narrate.h"
#include "text/lines.h"
#include "text/proof/guess-drill.h"
#include "text/proof/tip.h"

bool
quiz_begin (struct quiz *quiz, struct drill const *drill)
{
  quiz->scene.view = &drill->view;
  quiz->solved
      = (struct solved){ .view = &drill->view, .solver = solver_new () };
  quiz->solved.solution = solver_solve (quiz->solved.solver, &drill->view);
  quiz->nudges = 0;
  quiz->drill = drill;
  quiz->claim = (struct claim){ .cell = NO_CELL };
  quiz->tip = (struct proof){ .kind = PROOF_NONE };
  if (quiz_is_guess (quiz))
    return dilemma_study (&quiz->dilemma, &quiz->solved, MAX_DILEMMA_LAYOUTS);
  if (quiz->solved.solution != SOLUTION_IMPOSSIBLE)
    proof_of_cell (&quiz->tip, &quiz->solved, drill->near);
  return quiz->tip.kind != PROOF_NONE;
}

void
quiz_end (struct quiz *quiz)
{
  solver_free (quiz->solved.solver);
  layout_free (&quiz->claim.layout);
}

static bool
is_answer (struct command const *command)
{
  return command->verb == VERB_OPEN || command->verb == VERB_FLAG
         || command->verb == VERB_CLICK;
}

/* Whether COMMANDS name at most one cell as the answer.  If not, say so. */
static bool
check_one_answer (FILE *out, struct commands const *commands)
{
  idx_t answers = 0;
  for (idx_t i = 0; i < commands->list.length; i++)
    answers += is_answer (&commands->list.items[i]);
  if (answers > 1)
    say (out, _ ("Name just one cell."));
  return answers <= 1;
}

/* Whether CELL is hidden.  If not, say so. */
static bool
check_hidden (FILE *out, struct view const *view, cell_id cell)
{
  if (view->faces[cell] == FACE_FLAG)
    say (out, _ ("That cell has a flag, and the flags here are right; name "
                 "another."));
  else
    coach_refuse_open (out, view, cell);
  return view->faces[cell] == FACE_HIDDEN;
}

static void
help (FILE *out, bool guessing)
{
  if (guessing)
    {
      say (out, _ ("Name the hidden cell that gives you the best chance of "
                   "winning."));
      say (out,
           _ ("x ROW COLUMN    guess that cell; ROW COLUMN does the same"));
      say (out, _ ("n               get a nudge: the idea of this drill"));
      say (out, _ ("t [ROW COLUMN]  get the answer as a tip, or ask about one "
                   "cell"));
    }
  else
    {
      say (out,
           _ ("Name one hidden cell that the numbers prove to be safe, or to "
              "be a mine."));
      say (
          out,
          _ ("x ROW COLUMN    say that it is safe; ROW COLUMN does the same"));
      say (out, _ ("? ROW COLUMN    say that it is a mine; f does the same"));
      command_help_of (out, (enum verb const[]){ VERB_NUDGE, VERB_TIP }, 2);
    }
  command_help_of (out, (enum verb const[]){ VERB_LOOK, VERB_REDRAW }, 2);
  say (out, _ ("q               end this round of drills"));
  say (out, _ ("After a tip, a right answer does not count."));
}

static void
give_nudge (struct quiz const *quiz, FILE *out, struct diagram *diagram)
{
  bool const second = quiz->nudges == NUDGE_PATTERN;
  if (quiz_is_guess (quiz))
    {
      guess_drill_show (diagram);
      guess_drill_nudge (out, &quiz->dilemma, dilemma_idea (&quiz->dilemma),
                         second);
    }
  else
    nudge_say (out, diagram, &quiz->tip, second);
}

/* Give the tip about CELL, or the drill's own if that is NO_CELL.  */
static void
give_tip (struct quiz *quiz, FILE *out, struct diagram *diagram, cell_id cell)
{
  struct solved const *solved = &quiz->solved;
  struct tip tip = { .proof = quiz->tip };
  quiz->claim.tipped = true;
  if (quiz_is_guess (quiz) && cell == NO_CELL)
    {
      advice_choose (&tip.advice, solved, EFFORT_BEST, SCOPE_ALL);
      tip_say (out, diagram, solved, &tip);
      return;
    }
  if (quiz_is_guess (quiz))
    tip_about (&tip, solved, cell, EFFORT_BEST, SCOPE_ALL);
  else if (cell != NO_CELL)
    proof_of_cell (&tip.proof, solved, cell);
  tip_say_cell (out, diagram, solved, cell, &tip);
}

static void
advise (struct quiz *quiz, struct reply *reply, struct command const *command)
{
  struct view const *view = quiz->solved.view;
  struct diagram *diagram = reply_diagram (reply, quiz->scene);
  reply->focus = quiz->tip.cell;
  if (command->verb == VERB_NUDGE)
    quiz->nudges = MIN (quiz->nudges + 1, NUDGE_TIP);
  if (command->verb == VERB_NUDGE && quiz->nudges < NUDGE_TIP)
    give_nudge (quiz, reply->out, diagram);
  else if (command->cell == NO_CELL
           || check_hidden (reply->out, view, command->cell))
    give_tip (quiz, reply->out, diagram, command->cell);
}

static void
take (struct quiz *quiz, struct reply *reply, struct command const *command)
{
  struct view const *view = quiz->solved.view;
  if (quiz_is_guess (quiz) && command->verb == VERB_FLAG)
    say (reply->out,
         _ ("No cell here is certainly a mine.  Name your guess with x."));
  else if (is_answer (command))
    {
      quiz->claim.cell = check_hidden (reply->out, view, command->cell)
                             ? command->cell
                             : NO_CELL;
      quiz->claim.mine = command->verb == VERB_FLAG;
    }
  else if (command->verb == VERB_NUDGE || command->verb == VERB_TIP)
    advise (quiz, reply, command);
  else if (command->verb == VERB_LOOK && command->cell == NO_CELL)
    narrate_row (reply->out, view, command->row);
  else if (command->verb == VERB_LOOK)
    narrate_look (reply->out, view, command->cell);
  else if (command->verb == VERB_REDRAW)
    reply->backdrop = BACKDROP_ASKED;
  else if (command->verb == VERB_HELP)
    {
      reply->backdrop = BACKDROP_OPTIONAL;
      help (reply->out, quiz_is_guess (quiz));
    }
  else if (quiz_is_guess (quiz))
    say (reply->out,
         _ ("That is not for drills.  Answer with x, or type n, t, h or q."));
  else
    say (reply->out, _ ("That is not for drills.  Answer with x or ?, or type "
                        "n, t, h or q."));
}

bool
quiz_obey (struct quiz *quiz, struct reply *reply, struct span line)
{
  struct commands commands
      = line_understand (reply->out, line, quiz->solved.view, false);
  bool goes_on = true;
  if (check_one_answer (reply->out, &commands))
    for (idx_t i = 0;
         i < commands.list.length && goes_on && quiz->claim.cell == NO_CELL;
         i++)
      {
        struct command const *command = &commands.list.items[i];
        goes_on = command->verb != VERB_QUIT;
        reply->final = i == commands.list.length - 1;
        /* A chord on several cells is refused once, at its last.  */
        if (goes_on && command->more.length == 0)
          take (quiz, reply, command);
      }
  free (commands.list.items);
  return goes_on;
}
