/* The judge's findings on a move.  Good players guess to save time, so this
   informs and does not scold.  */

#include <config.h>

#include "text/proof/move-worth.h"

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/proof/argument.h"
#include "text/proof/caption.h"
#include "text/proof/guess.h"
#include "text/proof/lesson.h"
#include "text/risk.h"

/* Whether the risk and the fate of a move were those of its riskiest cell.  */
static bool
is_of_one_cell (struct judgement const *judgement)
{
  return !judgement_is_compound (judgement)
         && (judgement->blast.mine == NO_CELL
             || judgement->blast.mine == judgement->cell);
}

static void
say_grade (FILE *out, struct hindsight const *hindsight)
{
  struct judgement const *judgement = &hindsight->judgement;
  int32_t const row = grid_row (&hindsight->seen.grid, judgement->cell);
  int32_t const column = grid_column (&hindsight->seen.grid, judgement->cell);
  double const risk = chance_percent (judgement->danger > 0 ? judgement->danger
                                                            : judgement->risk);

  if (judgement->grade == GRADE_START)
    say_wrapped (out,
                 _ ("Row %d, column %d was the first cell, so its risk of "
                    "%.1f%% was unavoidable."),
                 row, column, risk);
  else if (judgement->grade == GRADE_BLUNDER)
    say_wrapped (out,
                 _ ("That was a blunder: row %d, column %d had to be a mine.  "
                    "Pattern: %s."),
                 row, column, pattern_title (hindsight->proof.pattern));
  else if (judgement_is_pure_chance (judgement))
    say_wrapped (out,
                 _ ("That was bad luck: row %d, column %d was a 50/50 that "
                    "nothing could settle."),
                 row, column);
  else if (!is_of_one_cell (judgement))
    say (out,
         judgement->poor
             ? _ ("That move was a poor guess.  Your risk was %.1f%%.")
         : judgement->grade == GRADE_FORCED
             ? _ ("That move was a forced guess.  Your risk was %.1f%%.")
             : _ ("That move was a needless guess.  Your risk was %.1f%%."),
         risk);
  else
    say_wrapped (
        out,
        judgement->poor
            ? _ ("Row %d, column %d was a poor guess.  Your risk was %.1f%%.")
        : judgement->grade == GRADE_FORCED
            ? _ (
                "Row %d, column %d was a forced guess.  Your risk was %.1f%%.")
            : _ ("Row %d, column %d was a needless guess.  Your risk was "
                 "%.1f%%."),
        row, column, risk);
}

void
worth_say_fair (FILE *out, struct judgement const *judgement)
{
  if (judgement->spared)
    say (out, _ ("That guess was forced, so it was free."));
  if (judgement->unjudged)
    say (out, _ ("The position was past the solver's budget, so that move was "
                 "left to chance."));
}

/* Say why fair play let the move explode. */
static void
say_unspared (FILE *out, struct judgement const *judgement)
{
  if (judgement->unjudged)
    worth_say_fair (out, judgement);
  else if (judgement->grade == GRADE_FORCED)
    say (
        out,
        _ ("A guess is free only if its move opens just one uncertain cell."));
  else if (judgement->grade != GRADE_MISSED && judgement->grade != GRADE_EARLY)
    return;
  else if (judgement->fairness == FAIR_STRICT)
    say (out, _ ("Under --fair=strict such a guess always explodes."));
  else
    say (out, _ ("Fair play leaves such a guess to chance."));
}

static void
say_flags (FILE *out, struct hindsight const *hindsight)
{
  struct grid const *grid = &hindsight->seen.grid;
  struct cell_list const *guessed = &hindsight->guessed_flags;
  struct blast const *blast = &hindsight->judgement.blast;
  struct buffer list;
  if (blast->wrong_count > 0)
    say_wrapped (
        out,
        ngettext ("The flag at %s is wrong, and the move trusted it.",
                  "The flags at %s are wrong, and the move trusted them.",
                  blast->wrong_count),
        list_of_cells (&list, grid, blast->wrong_flags, blast->wrong_count));
  else if (guessed->count > 0)
    say_wrapped (
        out,
        ngettext (
            "The real guess was the flag at %s, which the move trusted.",
            "The real guess was the flags at %s, which the move trusted.",
            guessed->count),
        list_of_cells (&list, grid, guessed->cells, guessed->count));
  else
    return;
  buffer_close (&list);
}

/* Name the better move, if there is anything to say of it.  */
static void
say_better (FILE *out, struct hindsight const *hindsight)
{
  struct judgement const *judgement = &hindsight->judgement;
  struct grid const *grid = &hindsight->seen.grid;
  cell_id const better = hindsight_better_cell (hindsight);

  /* A mistake has one pattern, and a blunder's is that of its mine.  */
  if (hindsight->safe != NO_CELL && judgement->grade == GRADE_BLUNDER)
    say (out, _ ("A better move was row %d, column %d, which was safe."),
         ROW_COLUMN (grid, better));
  else if (hindsight->safe != NO_CELL)
    say (out,
         judgement->midway
             ? _ ("At that point row %d, column %d was safe.  Pattern: %s.")
         : judgement->grade == GRADE_EARLY
             ? _ ("Farther off, row %d, column %d was safe.  Pattern: %s.")
             : _ ("Row %d, column %d was safe.  Pattern: %s."),
         ROW_COLUMN (grid, better), pattern_title (hindsight->proof.pattern));
  /* The move opened other cells too, which made it riskier.  */
  else if (better == judgement->cell)
    say_wrapped (
        out,
        _ ("No cell was safe.  It was best to open only row %d, column %d, "
           "with a risk of %.1f%%."),
        ROW_COLUMN (grid, better), chance_percent (hindsight->guess_risk));
  else if (better != NO_CELL)
    say_wrapped (
        out,
        _ ("No cell was safe.  The best guess was row %d, column %d, with a "
           "risk of %.1f%%."),
        ROW_COLUMN (grid, better), chance_percent (hindsight->guess_risk));
  else if (hindsight->guess != NO_CELL)
    say (out, hindsight->advice.best.wins.basis == BASIS_EXACT
                  ? _ ("No cell was safe, and no guess was better than yours.")
                  : _ ("No cell was safe, and yours was the best guess."));
  else if (judgement->midway && judgement->blast.wrong_count > 0)
    say (out, _ ("A better move was to take off the flag at (%d,%d) first."),
         ROW_COLUMN (grid, judgement->blast.wrong_flags[0]));
}

static bool
names_better (struct hindsight const *hindsight, enum blunder_account account)
{
  return hindsight->judgement.grade != GRADE_BLUNDER
         || account == BLUNDER_WITH_BETTER_MOVE;
}

void
worth_say (FILE *out, struct hindsight const *hindsight,
           enum blunder_account account)
{
  struct judgement const *judgement = &hindsight->judgement;
  cell_id const mine = judgement->blast.mine;
  if (mine != NO_CELL && !is_of_one_cell (judgement))
    say (out, _ ("The mine was at row %d, column %d."),
         ROW_COLUMN (&hindsight->seen.grid, mine));
  say_grade (out, hindsight);
  if (judgement->estimated)
    say (out, _ ("The position was too hard to solve exactly, so that is an "
                 "estimate."));
  if (judgement->fairness != FAIR_OFF && mine != NO_CELL)
    say_unspared (out, judgement);
  if (judgement->fairness != FAIR_OFF
      && hindsight->advice.best.wins.basis != BASIS_NONE)
    say (out, _ ("The figures here are for a game without fair play."));
  say_flags (out, hindsight);
  if (names_better (hindsight, account))
    say_better (out, hindsight);
}

struct retrospect
{
  struct hindsight const *hindsight;
  cell_id better; /* A better move that the proof is not about, or NO_CELL.  */
};

/* Put in sight the move, the flags that it trusted and the better move, and
   say how they are marked.  */
static void
show_moves (struct telling *t, struct hindsight const *hindsight,
            cell_id better)
{
  struct diagram *diagram = t->diagram;
  struct blast const *blast = &hindsight->judgement.blast;
  cell_id const played
      = blast->mine != NO_CELL ? blast->mine : hindsight->judgement.cell;
  struct advice const *advice = &hindsight->advice;
  struct choice const *own = advice_asked (advice);
  bool const proved = played == hindsight->proof.cell;
  if (!proved)
    diagram_show (diagram, played);
  int covered = 0;
  for (int i = 0; i < blast->wrong_count; i++)
    {
      cell_id const flag = blast->wrong_flags[i];
      diagram_draw (diagram, flag, 0);
      covered += diagram_mark (diagram, flag)->glyph
                 || hindsight->seen.faces[flag] != FACE_FLAG;
    }
  for (int i = 0; i < hindsight->guessed_flags.count; i++)
    diagram_draw (diagram, hindsight->guessed_flags.cells[i], 0);
  if (better != NO_CELL)
    {
      diagram_show (diagram, better);
      names_recommend (diagram, better);
    }
  diagram->subject = better != NO_CELL ? better : hindsight->proof.cell;
  diagram->played = diagram->pictured ? played : NO_CELL;

  /* The chance of winning comes with the name of the guess.  */
  if (diagram->pictured && !proved
      && !(diagram->lettered && own->guess.count == 1
           && own->wins.basis != BASIS_NONE))
    tell (t, _ ("Your cell is in brackets."));
  if (advice->best.guess.count > 0)
    guess_tell (t, advice, TOPIC_PLAYED);
  else if (better != NO_CELL
           && diagram_mark (diagram, better)->glyph == SIGN_BETTER)
    tell (t, better == hindsight->safe ? _ ("The + is the better move.")
                                       : _ ("The + is the best guess."));
  if (covered > 0 && (diagram->lettered || diagram->pictured))
    tell (t, ngettext ("The picture leaves out your wrong flag.",
                       "The picture leaves out your wrong flags.", covered));
  if (hindsight->reflagged)
    tell (t, _ ("Obvious mines count as flagged here, even if you did not "
                "flag them."));
  tell_end_paragraph (t);
}

static void
tell_retrospect (FILE *out, struct diagram *diagram, void const *context)
{
  struct retrospect const *retrospect = context;
  struct hindsight const *hindsight = retrospect->hindsight;
  struct blast const *blast = &hindsight->judgement.blast;
  struct telling telling = {
    .out = out, .diagram = diagram, .proof = &hindsight->proof, .terse = true
  };
  show_moves (&telling, hindsight, retrospect->better);
  if (hindsight->proof.kind != PROOF_NONE)
    argument_tell (&telling);
  argument_tell_covered_flags (
      out, diagram,
      (struct cell_set){ blast->wrong_flags, blast->wrong_count });
}

void
worth_prove (FILE *out, struct diagram *diagram,
             struct hindsight const *hindsight, enum blunder_account account)
{
  cell_id const better = hindsight_better_cell (hindsight);
  bool const marked
      = names_better (hindsight, account) && better != hindsight->proof.cell;
  if (hindsight->judgement.grade != GRADE_START)
    caption_say (out, diagram, tell_retrospect,
                 &(struct retrospect){ hindsight, marked ? better : NO_CELL });
}
