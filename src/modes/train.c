/* --train: a round of drills. */

#include <config.h>

#include "modes/modes.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "prompt/line.h"
#include "prompt/narrate.h"
#include "prompt/quiz.h"
#include "prompt/stopwatch.h"
#include "setup/round.h"
#include "text/lines.h"
#include "text/proof/drill-reply.h"
#include "text/proof/guess-drill.h"
#include "text/proof/lesson.h"
#include "text/proof/tip.h"
#include "text/terminal.h"

struct training
{
  struct round round;
  struct reader *input;
  struct quiz quiz;
  struct course score; /* Of this round alone. */
  int answered;
  bool interactive; /* Whether the results are kept.  */
  /* What stands above the next board: the opening, or the last reply. */
  struct buffer preface;
};

static int32_t
mines_left (struct view const *view)
{
  int32_t left = view->mines;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    left -= view->faces[cell] == FACE_FLAG || view->faces[cell] == FACE_MINE;
  return left;
}

/* Say what TASK, at that PLACE in the round, asks in QUIZ.  Of a mistake, say
   where to look. */
static void
say_task (FILE *out, struct quiz const *quiz, struct task const *task,
          int place)
{
  struct view const *view = quiz->solved.view;
  cell_id const number
      = quiz->tip.number_count > 0 ? quiz->tip.numbers[0] : NO_CELL;
  if (!task->exercise.drill.own)
    say (out,
         task->again
             ? _ ("Drill %d (%s, missed before): x a safe cell, or ? a mine.")
             : _ ("Drill %d (%s): name one certain cell, with x if safe or ? "
                  "if a mine."),
         place, subject_title (task->exercise.drill.subject));
  else if (task->again)
    say (out,
         _ ("Drill %d (from your game, missed before): x a safe cell, or ? a "
            "mine."),
         place);
  else
    say (out,
         _ ("Drill %d (your game before move %td): x a safe cell, or ? a "
            "mine."),
         place, task->move);
  if (task->exercise.drill.own && number != NO_CELL)
    say (out, _ ("Look around row %d, column %d."),
         ROW_COLUMN (&view->grid, number));
  if (quiz->tip.pattern == PATTERN_COUNT)
    say (out, _ ("Mines not flagged: %d."), mines_left (view));
}

/* Likewise for a drill in guessing.  */
static void
say_guess_task (FILE *out, struct quiz const *quiz, struct task const *task,
                int place)
{
  if (!task->exercise.drill.own)
    say (out,
         task->again
             ? _ ("Drill %d (%s, missed before): name the best guess, with x.")
             : _ ("Drill %d (%s): no cell is safe.  Name the best guess, with "
                  "x."),
         place, subject_title (SUBJECT_GUESS));
  else if (task->again)
    say (out,
         _ ("Drill %d (from your game, missed before): name the best guess, "
            "with x."),
         place);
  else
    say (out,
         _ ("Drill %d (your game before move %td): name the best guess, with "
            "x."),
         place, task->move);
  say (out, _ ("Hidden cells: %d.  Mines among them: %d."), quiz->dilemma.size,
       mines_left (quiz->solved.view));
}

/* Draw the example of PATTERN, with its proof.  */
static void
show_example (FILE *out, enum pattern pattern, bool color)
{
  cell_id cell;
  struct view view = lesson_view (pattern, &cell);
  struct solver *solver = solver_new ();
  struct proof proof;
  struct diagram diagram
      = { .view = &view, .lettered = true, .pictured = true, .color = color };
  proof_of_cell (
      &proof, &(struct solved){ &view, solver, solver_solve (solver, &view) },
      cell);
  tip_say_reasons (out, &diagram, &proof);
  diagram_clear (&diagram);
  solver_free (solver);
  view_free (&view);
}

/* Send REPLY under the preface, and begin that anew.  */
static void
send_with_preface (struct training *training, struct reply *reply)
{
  reply->preface = buffer_text (&training->preface);
  reply_send (reply, training->quiz.scene);
  buffer_close (&training->preface);
  buffer_open (&training->preface);
}

/* Print the preface, and then the drill. */
static void
pose (struct training *training, struct task const *task)
{
  struct quiz const *quiz = &training->quiz;
  struct view const *view = quiz->solved.view;
  enum subject const subject = task->exercise.drill.subject;
  bool const guessing = quiz_is_guess (quiz);
  bool const own = task->exercise.drill.own;
  bool const opens = training->answered == 0
                     && (!own || training->round.subject != SUBJECTS);
  if (opens
      || ((!own || guessing)
          && training->round.book.course.subjects[subject].done == 0))
    lesson_say (training->preface.stream, subject);
  if (opens && !guessing && !quiz->scene.brief)
    show_example (training->preface.stream, subject_pattern (subject),
                  quiz->scene.color);

  struct reply reply;
  reply_begin (&reply, quiz->scene);
  if (terminal_measure ().sized)
    reply.backdrop = BACKDROP_EXCERPT;
  /* Part of a board will do only where the player is told where to look, or
     sees all the hidden cells.  */
  if (guessing)
    guess_drill_show (reply_diagram (&reply, quiz->scene));
  else if (own)
    reply.focus
        = quiz->tip.number_count > 0 ? quiz->tip.numbers[0] : quiz->tip.cell;
  (guessing ? say_guess_task : say_task) (reply.out, quiz, task,
                                          training->answered + 1);
  if (quiz->scene.brief)
    {
      say (reply.out, _ ("Rows: %d.  Columns: %d.  Mines: %d."),
           view->grid.rows, view->grid.columns, view->mines);
      /* With the mine count, the answer may touch no number.  */
      narrate_frontier (reply.out, view,
                        guessing || quiz->tip.pattern == PATTERN_COUNT);
    }
  send_with_preface (training, &reply);
}

/* Prompt until there is an answer, or the player quits and this returns false.
 */
static bool
await_answer (struct training *training)
{
  struct quiz *quiz = &training->quiz;
  for (struct span line;
       line_ask (training->input, training->answered, &line);)
    {
      struct reply reply;
      reply_begin (&reply, quiz->scene);
      bool const goes_on = quiz_obey (quiz, &reply, line);
      if (!goes_on || quiz->claim.cell != NO_CELL)
        {
          reply_drop (&reply);
          return goes_on;
        }
      reply_send (&reply, quiz->scene);
      if (ferror (stdout))
        flush_output ();
    }
  return false;
}

static void
mark (struct training *training, struct exercise const *exercise)
{
  struct quiz *quiz = &training->quiz;
  int64_t const milliseconds = stopwatch_lap ();
  if (quiz_is_guess (quiz))
    drill_assess_guess (&quiz->claim, &quiz->dilemma);
  else
    drill_assess (&quiz->claim, quiz->drill, &quiz->solved, &quiz->tip);
  struct attempt const attempt
      = { exercise->drill.subject, quiz->claim.credit == CREDIT_SOLVED,
          milliseconds };
  /* To solve the same mistake again is no progress.  */
  if (!(attempt.right
        && drillbook_has_solved (&training->round.book, exercise->id)))
    {
      if (training->interactive)
        drillbook_add (exercise, attempt);
      course_note (&training->round.book.course, attempt);
    }
  course_note (&training->score, attempt);
  training->answered++;
}

/* Reply to the answer.  On a terminal a failed drill stays until a line is
   typed.  Return false if that quits.  */
static bool
explain (struct training *training)
{
  struct quiz *quiz = &training->quiz;
  struct view const *view = quiz->solved.view;
  drill_reply_doubt (training->preface.stream, view, &quiz->claim,
                     !quiz->scene.brief);
  if (quiz->claim.answer == ANSWER_RIGHT || !training->interactive
      || !terminal_measure ().present)
    {
      struct diagram diagram = scene_picture (quiz->scene, view);
      drill_reply_say (training->preface.stream, &diagram, quiz->drill,
                       &quiz->claim, &quiz->tip);
      diagram_clear (&diagram);
      return true;
    }

  struct reply reply;
  struct span line;
  reply_begin (&reply, quiz->scene);
  reply.waits = true;
  drill_reply_say (reply.out, reply_diagram (&reply, quiz->scene), quiz->drill,
                   &quiz->claim, &quiz->tip);
  say (reply.out, _ ("Press Enter to go on."));
  send_with_preface (training, &reply);
  return line_ask (training->input, training->answered, &line)
         && command_take (&line, &view->grid).verb != VERB_QUIT;
}

/* Set the next drill, and return whether to go on. */
static bool
drill (struct training *training)
{
  struct drill shown;
  struct task task = round_next (&training->round, &shown);
  bool goes_on = true;
  if (quiz_begin (&training->quiz, &shown))
    {
      pose (training, &task);
      stopwatch_lap ();
      goes_on = await_answer (training);
      if (goes_on)
        {
          mark (training, &task.exercise);
          goes_on = explain (training);
        }
    }
  quiz_end (&training->quiz);
  drill_free (&shown);
  drill_free (&task.exercise.drill);
  return goes_on;
}

/* Return a new training, which is shown as DISPLAY and COLOR say, and reads
   INPUT.  It has no round yet.  */
static struct training *
training_new (struct display const *display, bool color, struct reader *input)
{
  struct training *training = xzalloc (sizeof *training);
  training->quiz.scene
      = (struct scene){ .color = color,
                        .ruler = display->prefers[PREFER_RULER],
                        .brief = display->prefers[PREFER_BRIEF] };
  training->interactive = isatty (STDIN_FILENO);
  training->input = input;
  buffer_open (&training->preface);
  return training;
}

/* Set TRAINING's drills until its round ends or the player quits, give the
   score, and release it.  */
static void
run_round (struct training *training)
{
  int const length = training->round.length;
  while (training->answered < length && drill (training))
    continue;
  if (*buffer_text (&training->preface))
    printf ("\n%s", buffer_text (&training->preface));
  if (training->answered > 0)
    {
      putchar ('\n');
      drill_reply_score (stdout, &training->score);
    }
  buffer_close (&training->preface);
  round_free (&training->round);
  free (training);
}

void
train_after_game (struct session const *session, struct reader *input)
{
  struct training *training
      = training_new (&session->display, session->color, input);
  round_begin_after (&training->round, &session->match);
  if (training->round.waiting_count == 0)
    say (training->preface.stream,
         training->round.subject == SUBJECT_GUESS
             ? _ ("This game's guesses would not make good drills, so these "
                  "drills are new.")
             : _ ("This game has no mistake that makes a drill, so these "
                  "drills are new."));
  run_round (training);
}

int
train_run (struct settings const *settings)
{
  setvbuf (stdout, NULL, _IOFBF, 0);
  struct reader input;
  reader_open (&input, "-");
  struct training *training
      = training_new (&settings->display, settings->color, &input);
  round_begin (&training->round, settings);
  bool const sound = training->round.sound;
  stopwatch_start ();
  if (settings->files && training->round.waiting_count == 0)
    say (training->preface.stream, _ ("Those games have no mistake that makes "
                                      "a drill, so these drills are new."));
  run_round (training);

  bool const failed = reader_report (&input);
  reader_close (&input);
  return sound && !failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
