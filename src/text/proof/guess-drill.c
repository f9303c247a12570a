/* What is said of a drill in guessing.  */

#include <config.h>

#include "text/proof/guess-drill.h"

#include "common/message.h"
#include "text/lines.h"
#include "text/proof/caption.h"
#include "text/proof/guess.h"

void
guess_drill_show (struct diagram *diagram)
{
  struct view const *view = diagram->view;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] == FACE_HIDDEN || view_is_unfinished (view, cell))
      diagram_show (diagram, cell);
}

void
guess_drill_nudge (FILE *out, struct dilemma const *dilemma, enum idea idea,
                   bool more)
{
  static char const *const ideas[IDEAS + 1] = {
    [IDEA_DEAD]
    = N_ ("Idea: avoid a cell that tells nothing.  If you already know which "
          "number a cell would show, that number cannot help you."),
    [IDEA_SETTLE] = N_ ("Idea: prefer the cell whose number settles the rest. "
                        " For each number that a cell could show, ask whether "
                        "you would have to guess again."),
    [IDEA_COUNT]
    = N_ ("Idea: use the mine count.  List the ways to place the mines that "
          "are left, and find the cell that is a mine least often."),
    [IDEA_TOSS] = N_ ("Idea: a riskier cell can be better when it heads off a "
                      "50/50.  The safest cell here can leave you with a "
                      "50/50.  Look for a cell that never does."),
    [IDEAS]
    = N_ ("Idea: look past the first guess.  For each cell, ask what you "
          "would know if it were safe, and how often you would then win."),
  };
  say_wrapped (out, "%s", _ (ideas[idea]));
  if (more)
    say_wrapped (out,
                 _ ("The mines can lie in %d ways, and the best guess wins in "
                    "%d of them."),
                 dilemma->layout_count, dilemma->most_won);
}

static char const *
name_of (struct telling *t, struct alternative const *alternative)
{
  return guess_name_cells (t, &alternative->cell, 1);
}

static void
tell_risks (struct telling *t, struct contrast const *contrast)
{
  struct alternative const *best = &contrast->best;
  struct alternative const *rival = &contrast->rival;
  if (rival->cell == NO_CELL)
    tell (t,
          _ ("The mines can lie in %d ways, and %s is a mine in %d of them."),
          contrast->layout_count, name_of (t, best), best->mined);
  else if (rival->mined > best->mined)
    tell (t,
          _ ("The mines can lie in %d ways.  %s is a mine in %d of them, and "
             "%s in only %d."),
          contrast->layout_count, name_of (t, rival), rival->mined,
          name_of (t, best), best->mined);
}

static void
tell_aftermath (struct telling *t, struct contrast const *contrast)
{
  struct aftermath const *aftermath = &contrast->aftermath;
  char const *rival = name_of (t, &contrast->rival);
  if (contrast->rival.dead)
    tell (t, _ ("Suppose that you open %s and survive."), rival);
  else
    tell (t, _ ("Suppose that %s shows %d."), rival, aftermath->number);
  tell (t,
        aftermath->count == 2
            ? _ ("You could then be left with a 50/50 between %s.")
        : aftermath->even
            ? _ ("You could then be left with %s, each with a risk of 50%%.")
            : _ ("You could then have to guess again among %s."),
        guess_name_cells (t, aftermath->left, aftermath->count));
}

static void
tell_claim (FILE *out, struct diagram *diagram, void const *context)
{
  struct claim const *claim = context;
  struct contrast const *contrast = &claim->contrast;
  bool const right = claim->answer == ANSWER_RIGHT;
  struct telling t = { .out = out, .diagram = diagram };
  guess_tell (&t, &contrast->advice, right ? TOPIC_BEST : TOPIC_PLAYED);
  tell_risks (&t, contrast);
  if (contrast->aftermath.count > 0)
    {
      tell_aftermath (&t, contrast);
      if (contrast->best.lost_later == 0)
        tell (&t,
              _ ("But if you open %s and survive, you need no further guess."),
              name_of (&t, &contrast->best));
    }
  tell_end_paragraph (&t);
}

void
guess_drill_reply (FILE *out, struct diagram *diagram,
                   struct claim const *claim)
{
  say (out,
       claim->answer == ANSWER_RIGHT ? _ ("Right.") : _ ("Not the best."));
  diagram->subject = claim->contrast.best.cell;
  caption_say (out, diagram, tell_claim, claim);
}
