/* test-mistake [GAMES]: a mistake has one pattern, whoever names it and
   whatever flags were set.  Print how many mistakes of each were checked.  */

#include <config.h>

#include "../boards.h"
#include "../solver/proof/classifier.h"
#include "../text/proof/sentences.h"
#include "common/buffer.h"
#include "drill/drill.h"
#include "stats/summary.h"
#include "text/proof/move-worth.h"

enum
{
  QUICK_GAMES = 1200
};

struct trial
{
  struct match match;
  struct rng *rng;
  int mistakes[PATTERNS];
};

static struct
{
  int patterns[PATTERNS];
  int slips, obvious, reflagged, drills;
} met;

/* The account of HINDSIGHT names PATTERN and no other, and every sentence of
   its proof follows, LETTERED or not.  */
static void
check_words (struct hindsight const *hindsight, struct solver const *solver,
             enum pattern pattern, enum blunder_account account, bool lettered)
{
  struct diagram diagram = { .view = &hindsight->seen, .lettered = lettered };
  struct buffer text;
  buffer_open (&text);
  worth_say (text.stream, hindsight, account);
  char const *named = strstr (buffer_text (&text), "Pattern: ");
  char name[32];
  snprintf (name, sizeof name, "Pattern: %s.\n", pattern_name (pattern));
  CHECK (named && named == strstr (text.text, name)
         && !strstr (named + 1, "Pattern: "));

  size_t const verdict = text.length;
  worth_prove (text.stream, &diagram, hindsight, account);
  check_sentences (buffer_text (&text) + verdict, &diagram, solver,
                   hindsight->proof.cell);
  if (lettered && account == BLUNDER_WITH_BETTER_MOVE
      && hindsight->safe != NO_CELL)
    {
      char const glyph = diagram_mark (&diagram, hindsight->safe)->glyph;
      CHECK (glyph == '+' || glyph == 'o');
    }
  met.obvious += hindsight->reflagged;
  buffer_close (&text);
  diagram_clear (&diagram);
}

/* DRILL is what was SEEN, with flags on just the mines that single numbers
   prove, but for the cell of MISTAKE.  Its pattern settles its cell.  */
static void
check_drill (struct drill const *drill, struct view const *seen,
             struct judgement const *mistake)
{
  struct view bare = view_clone (seen);
  for (cell_id cell = 0; cell < grid_extent (&bare.grid); cell++)
    if (bare.faces[cell] == FACE_FLAG)
      bare.faces[cell] = FACE_HIDDEN;
  struct sheet singles = sheet_make (&bare, NULL, 0);
  sheet_apply (&singles, SKILL_SINGLE);
  for (cell_id cell = 0; cell < singles.extent; cell++)
    CHECK (drill->view.faces[cell]
           == (singles.found[cell] == FOUND_MINE && cell != mistake->cell
                   ? FACE_FLAG
                   : bare.faces[cell]));
  view_free (&bare);

  bool const blunder = mistake->grade == GRADE_BLUNDER;
  CHECK (drill->subject == subject_of (mistake->pattern));
  CHECK (rectangle_has (
      rectangle_around (&seen->grid, mistake->cell, blunder ? 0 : 2),
      &seen->grid, drill->near));
  CHECK (mistake->pattern == PATTERN_COUNT
         || classify_cell (&drill->view, (enum skill) mistake->pattern,
                           drill->near)
                == (blunder ? FOUND_MINE : FOUND_SAFE));
  met.drills++;
}

/* MISTAKE, which is an x, has the same pattern after any change of flags.  */
static void
check_other_flags (struct trial *trial, struct judgement const *mistake)
{
  struct match copy = match_copy (&trial->match, mistake->index);
  for (int i = 0; i < grid_area (&copy.game.view.grid); i++)
    match_apply (
        &copy,
        (struct event){ EVENT_FLAG,
                        { random_cell (trial->rng, &copy.game.view.grid) },
                        0 },
        NULL);
  struct hindsight *hindsight
      = hindsight_new (&copy, copy.events.length, mistake->event);
  CHECK (hindsight->judgement.pattern == mistake->pattern);
  hindsight_free (hindsight);
  match_free (&copy);
  met.reflagged++;
}

static void
check_mistake (void *context, struct judgement const *mistake)
{
  struct trial *trial = context;
  if (!judgement_is_mistake (mistake))
    return;
  CHECK (mistake->pattern != PATTERNS);
  trial->mistakes[mistake->pattern]++;
  met.patterns[mistake->pattern]++;
  met.slips += mistake->event.kind == EVENT_SLIP;

  /* A slip was told as the move that was typed.  */
  struct event event = mistake->event;
  bool const assisted = trial->match.rules[RULE_ASSIST];
  if (event.kind == EVENT_SLIP)
    event.kind = EVENT_OPEN;
  struct hindsight *hindsight
      = hindsight_new (&trial->match, mistake->index, event);
  struct solved solved = { .view = &hindsight->seen, .solver = solver_new () };
  CHECK (solver_solve (solved.solver, solved.view) == SOLUTION_EXACT);
  for (int i = 0; i < 4; i++)
    check_words (hindsight, solved.solver, mistake->pattern,
                 i / 2 ? BLUNDER_MINE_ONLY : BLUNDER_WITH_BETTER_MOVE, i % 2);

  struct drill drill;
  if (drill_from_move (&drill, &trial->match, mistake->index))
    {
      check_drill (&drill, &hindsight->seen, mistake);
      struct proof tip;
      solved.view = &drill.view;
      proof_of_cell (&tip, &solved, drill.near);
      CHECK (tip.pattern == mistake->pattern);
      drill_free (&drill);
    }
  if (mistake->event.kind == EVENT_OPEN && !assisted)
    check_other_flags (trial, mistake);
  solver_free (solved.solver);
  hindsight_free (hindsight);
}

/* Open up to COUNT cells of MATCH beside numbers, few of them mines.  */
static void
play_without_flags (struct rng *rng, struct match *match, int count)
{
  struct game const *game = &match->game;
  for (int i = 0; i < count; i++)
    {
      cell_id const cell = random_cell (rng, &game->view.grid);
      if ((game->opened == 0 || view_touches_number (&game->view, cell))
          && (!layout_has_mine (&game->layout, cell)
              || rng_below (rng, 6) == 0))
        match_apply (match, (struct event){ EVENT_OPEN, { cell }, 0 }, NULL);
    }
}

int
main (int argc, char **argv)
{
  long const games = argc > 1 ? strtol (argv[1], NULL, 10) : QUICK_GAMES;
  struct rng rng = rng_make (1);
  for (long i = 0; i < games; i++)
    {
      struct match match
          = { .game = random_game (&rng, 10, 12, 25), .dealt = true };
      match_adopt (
          &match,
          (bool[RULES]){
              [RULE_ASSIST] = i % 3 == 0, [RULE_PRACTICE] = i % 5 < 2 });
      (i % 2 ? random_moves : play_without_flags) (&rng, &match, 90);
      struct trial trial
          = { match_copy (&match, match.events.length), &rng, { 0 } };
      judge_game (&match, DETAIL_MISTAKES, check_mistake, &trial);
      struct summary const summary = summary_of (&match, false);
      for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
        CHECK (summary.mistakes[pattern] == trial.mistakes[pattern]);
      match_free (&trial.match);
      match_free (&match);
    }

  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    {
      printf ("%s %d\n", pattern_name (pattern), met.patterns[pattern]);
      CHECK (met.patterns[pattern] > 0);
    }
  printf ("slips %d, with obvious mines %d, with other flags %d, drills %d\n",
          met.slips, met.obvious, met.reflagged, met.drills);
  CHECK (met.slips && met.obvious && met.reflagged && met.drills);
  return 0;
}
