/* test-drill [COUNT]: so many fresh drills of each pattern against the tests'
   own classifier, with their turns, answers and refutations.  */

#include <config.h>

#include "../boards.h"
#include "../check.h"
#include "../solver/proof/classifier.h"
#include "drill/bounds.h"
#include "drill/drill.h"

enum
{
  QUICK_COUNT = 30
};

static struct solved
solve (struct view const *view)
{
  struct solved solved = { .view = view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, view);
  CHECK (solved.solution == SOLUTION_EXACT);
  return solved;
}

static bool
same_view (struct view const *a, struct view const *b)
{
  return a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns
         && a->mines == b->mines
         && memcmp (a->faces, b->faces, grid_extent (&a->grid)) == 0;
}

/* The mines of LAYOUT around CELL, or else the hidden cells of VIEW.  */
static int
count_around (struct view const *view, struct layout const *layout,
              cell_id cell)
{
  int count = 0;
  for (int i = 0; i < NEIGHBORS; i++)
    count += layout ? layout_has_mine (layout, cell + view->grid.step[i])
                    : view->faces[cell + view->grid.step[i]] == FACE_HIDDEN;
  return count;
}

/* The hidden cells that SHEET has settled.  */
static int
count_settled (struct sheet const *sheet)
{
  int count = 0;
  for (cell_id cell = 0; cell < sheet->extent; cell++)
    count += sheet->view->faces[cell] == FACE_HIDDEN
             && sheet->found[cell] != FOUND_NOTHING;
  return count;
}

static bool
gets_anywhere (struct view const *view, enum skill skill)
{
  struct sheet sheet = sheet_make (view, NULL, 0);
  sheet_apply (&sheet, skill);
  return count_settled (&sheet) > 0;
}

/* In VIEW, two numbers help only as the ends of TIP's 1-2-1 or 1-2-2-1:
   without either number of each end, none do.  */
static void
check_only_by_sight (struct view const *view, struct proof const *tip)
{
  for (int first = 0; first < 2; first++)
    for (int last = tip->number_count - 2; last < tip->number_count; last++)
      {
        struct sheet sheet = sheet_make (view, NULL, 0);
        sheet.heeded[tip->numbers[first]] = false;
        sheet.heeded[tip->numbers[last]] = false;
        sheet_apply (&sheet, SKILL_1_2);
        CHECK (count_settled (&sheet) == 0);
      }
}

static void
check_bounds (struct view const *view)
{
  struct view trusted = view_clone (view);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] == FACE_FLAG)
      trusted.faces[cell] = FACE_MINE;
  struct knowledge known = { 0 };
  knowledge_load (&known, &trusted);
  CHECK (bounds_settle_any (&known) == gets_anywhere (view, SKILL_CHAIN));
  knowledge_free (&known);
  view_free (&trusted);
}

static void
check_pattern (struct drill const *drill, struct proof const *tip)
{
  struct view const *view = &drill->view;
  enum skill const skill = (enum skill) drill->subject;
  bool const by_sight = skill == SKILL_1_2_1 || skill == SKILL_1_2_2_1;
  for (enum skill simpler = SKILL_SINGLE; simpler < skill; simpler++)
    CHECK ((by_sight && simpler == SKILL_1_2)
           || !gets_anywhere (view, simpler));
  if (by_sight)
    check_only_by_sight (view, tip);
  if (skill >= SKILL_CHAIN)
    check_bounds (view);
  CHECK (classify_proof (view, tip->numbers, tip->number_count, tip->cell)
         == skill);
  CHECK (classify_cell (view, skill, tip->cell) == FOUND_SAFE);
}

static void
check_refutation (struct view const *view, cell_id claimed, bool mine)
{
  struct layout layout;
  CHECK (drill_refute (&layout, view, claimed, mine));
  CHECK (layout_has_mine (&layout, claimed) != mine);
  int32_t mines = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    {
      enum face const face = view->faces[cell];
      mines += layout_has_mine (&layout, cell);
      CHECK (face == FACE_HIDDEN
             || layout_has_mine (&layout, cell) == (face == FACE_FLAG));
      CHECK (!face_is_open (face)
             || count_around (view, &layout, cell) == (int) face);
    }
  CHECK (mines == view->mines && mines == layout.mines);
  layout_free (&layout);
}

/* Judge both claims about each covered cell, and refute some of them.  */
static void
check_answers (struct solved const *solved, enum skill skill, struct rng *rng)
{
  struct view const *view = solved->view;
  struct sheet sheet = sheet_make (view, NULL, 0);
  sheet_apply (&sheet, skill);
  int refuted = 0;
  for (cell_id cell = 0; cell < sheet.extent; cell++)
    for (int mine = 0; face_is_covered (view->faces[cell]) && mine < 2; mine++)
      {
        enum answer const answer = drill_judge (solved, cell, mine);
        if (sheet.found[cell] != FOUND_NOTHING)
          CHECK (answer
                 == ((sheet.found[cell] == FOUND_MINE) == mine
                         ? ANSWER_RIGHT
                         : ANSWER_WRONG));
        else if (answer != ANSWER_UNCERTAIN)
          CHECK (skill != SKILL_COUNT);
        else if (rng_below (rng, 1 + 8 * refuted) == 0)
          {
            check_refutation (view, cell, mine);
            refuted++;
          }
      }
  struct layout layout;
  for (cell_id cell = 0; cell < sheet.extent; cell++)
    if (view->faces[cell] == FACE_HIDDEN && sheet.found[cell] == FOUND_SAFE)
      CHECK (!drill_refute (&layout, view, cell, false));
}

/* A bit for each symmetry that makes TO of FROM, its near cell included.  */
static unsigned
symmetries (struct drill const *from, struct drill const *to)
{
  struct grid const *a = &from->view.grid;
  struct grid const *b = &to->view.grid;
  unsigned found = 0;
  for (int way = 0; way < DRILL_TURNS; way++)
    {
      bool const swap = way >= 4;
      bool fits = b->rows == (swap ? a->columns : a->rows)
                  && grid_area (a) == grid_area (b);
      for (int32_t i = 0; fits && i < grid_area (a); i++)
        {
          int32_t const row = 1 + i / a->columns;
          int32_t const column = 1 + i % a->columns;
          int32_t const down = way & 1 ? a->rows + 1 - row : row;
          int32_t const right = way & 2 ? a->columns + 1 - column : column;
          cell_id const source = grid_cell (a, row, column);
          cell_id const target
              = grid_cell (b, swap ? right : down, swap ? down : right);
          fits = from->view.faces[source] == to->view.faces[target]
                 && (source == from->near) == (target == to->near);
        }
      found |= (unsigned) fits << way;
    }
  return found;
}

/* DRILL is FRESH, or else from a move.  */
static void
check_turns (struct drill const *drill, bool fresh)
{
  struct grid const *grid = &drill->view.grid;
  unsigned seen = 0;
  for (int turn = 0; turn <= DRILL_TURNS; turn++)
    {
      struct drill turned = drill_turned (drill, turn);
      unsigned const ways = symmetries (drill, &turned);
      CHECK (turn == 0 ? ways & 1 : ways > 1);
      seen |= ways;
      CHECK (turned.view.mines == drill->view.mines);
      CHECK (turned.subject == drill->subject);
      CHECK (turned.view.grid.rows >= 6);
      CHECK (turned.view.grid.rows <= 8
             || turned.view.grid.rows <= grid->rows);

      struct solved const solved = solve (&turned.view);
      struct proof proof;
      (fresh ? proof_of_tip : proof_of_cell) (&proof, &solved, turned.near);
      CHECK (subject_of (proof.pattern) == drill->subject);
      CHECK (proof.kind != PROOF_NONE && proof.kind != PROOF_UNEXPLAINED);
      solver_free (solved.solver);
      drill_free (&turned);
    }
  CHECK ((seen & 0xf) == 0xf);
  CHECK (seen == 0xff || grid->columns < 6
         || grid->columns > FRESH_DRILL_ROWS);
}

/* Totals over the drills of one pattern and level.  */
struct census
{
  int area, frontier, at_wall, inland;
};

static void
take_census (struct census *census, struct drill const *drill)
{
  struct view const *view = &drill->view;
  census->area += grid_area (&view->grid);
  int32_t unflagged = view->mines;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    {
      bool beside = false;
      for (int i = 0; view->faces[cell] == FACE_HIDDEN && i < NEIGHBORS; i++)
        beside |= face_is_open (view->faces[cell + view->grid.step[i]]);
      census->frontier += beside;
      unflagged -= view->faces[cell] == FACE_FLAG;
      CHECK (view->faces[cell] != FACE_MINE);
      CHECK (view->faces[cell] != FACE_BLANK
             || count_around (view, NULL, cell) == 0);
    }
  CHECK (unflagged > 0);
  ++*(view_count_around (view, drill->near, FACE_BORDER) ? &census->at_wall
                                                         : &census->inland);
}

static void
check_fresh (enum pattern pattern, int level, int seed, struct census *census)
{
  struct drill drill = drill_make (subject_of (pattern), level, seed);
  struct grid const *grid = &drill.view.grid;
  CHECK (6 <= grid->rows && grid->rows <= 8 && grid->columns <= 20);
  CHECK (drill.subject == subject_of (pattern));

  struct solved const solved = solve (&drill.view);
  struct proof tip;
  proof_of_cell (&tip, &solved, drill.near);
  CHECK (tip.pattern == pattern);
  proof_of_tip (&tip, &solved, drill.near);
  CHECK (tip.pattern == pattern && tip.cell == drill.near);
  CHECK (tip.kind != PROOF_UNEXPLAINED && tip.step_count <= 6);
  CHECK (level > 0 ? tip.given_count >= level
                   : tip.given_count == 0 || pattern >= PATTERN_CASES);
  if (level == 0 && (pattern == PATTERN_1_1 || pattern == PATTERN_1_2))
    CHECK (tip.number_count == 2
           && tip.needs[0] * tip.needs[1] == (pattern == PATTERN_1_1 ? 1 : 2));
  check_pattern (&drill, &tip);
  struct rng rng = rng_make (seed);
  check_answers (&solved, (enum skill) pattern, &rng);
  solver_free (solved.solver);
  check_turns (&drill, true);
  take_census (census, &drill);

  if (seed < DRILL_LEVELS)
    {
      struct drill again = drill_make (subject_of (pattern), level, seed);
      struct drill other = drill_make (subject_of (pattern), level, seed + 1);
      CHECK (same_view (&drill.view, &again.view) && drill.near == again.near);
      CHECK (!same_view (&drill.view, &other.view));
      drill_free (&again);
      drill_free (&other);
    }
  drill_free (&drill);
}

static void
check_levels (enum pattern pattern, int count)
{
  struct census all[DRILL_LEVELS] = { 0 };
  for (int seed = 0; seed < count; seed++)
    check_fresh (pattern, seed % DRILL_LEVELS, seed,
                 &all[seed % DRILL_LEVELS]);
  if (count < QUICK_COUNT)
    return;
  for (int level = 1; level < DRILL_LEVELS; level++)
    CHECK (all[level].area > all[level - 1].area
           && all[level].frontier > all[level - 1].frontier);
  CHECK (all[0].at_wall + all[1].at_wall + all[2].at_wall > 0);
  CHECK (all[0].inland + all[1].inland + all[2].inland > 0);
}

/* Whether a blunder on a board of ROWS by COLUMNS makes a drill.  If so, check
   its turns.  */
static bool
takes_size (int32_t rows, int32_t columns)
{
  struct grid const grid = grid_make (rows, columns);
  struct match match = { .game = game_make (&grid, 1), .dealt = true };
  cell_id const mine = grid_cell (&grid, 2, 1);
  layout_toggle (&match.game.layout, mine);
  match_apply (
      &match,
      (struct event){ EVENT_OPEN, { grid_cell (&grid, rows, columns) }, 0 },
      NULL);
  match_apply (&match, (struct event){ EVENT_OPEN, { mine }, 0 }, NULL);
  struct drill drill;
  bool const taken = drill_from_move (&drill, &match, 1);
  if (taken)
    {
      check_turns (&drill, false);
      drill_free (&drill);
    }
  match_free (&match);
  return taken;
}

/* A newcomer's chains are not mostly of one shape.  */
static void
check_chain_shapes (void)
{
  int const drills = 90;
  int forks = 0;
  int larger = 0;
  for (int seed = 0; seed < drills; seed++)
    {
      struct drill drill = drill_make (subject_of (PATTERN_CHAIN), 0, seed);
      struct solved const solved = solve (&drill.view);
      struct proof tip;
      proof_of_tip (&tip, &solved, drill.near);
      bool const small = tip.needs[0] * tip.needs[1] * tip.needs[2] == 2;
      larger += !small;
      forks += small && tip.steps[2].handed == 2;
      solver_free (solved.solver);
      drill_free (&drill);
    }
  CHECK (4 * forks > drills && 4 * larger > drills
         && 4 * (drills - forks - larger) > drills);
}

/* How often check_place met each reason for an answer to be in its place.  */
static int by_mistake, by_number, by_count, elsewhere;

/* Take DRILL for a mistake at PLAYED.  A right answer counts only near that,
   or beside a number of the tip, unless the tip is by the mine count.  */
static void
check_place (struct drill drill, cell_id played)
{
  struct grid const *grid = &drill.view.grid;
  struct solved const solved = solve (&drill.view);
  struct proof tip;
  proof_of_cell (&tip, &solved, drill.near);
  drill.own = true;
  drill.played = played;
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    {
      if (drill.view.faces[cell] != FACE_HIDDEN
          || !solver_chance (solved.solver, cell).safe)
        continue;
      bool const near
          = cell_distance (grid, cell, played == NO_CELL ? drill.near : played)
            <= 2;
      bool beside = false;
      for (int i = 0; i < tip.number_count; i++)
        beside |= cell_distance (grid, cell, tip.numbers[i]) == 1;
      int *reason = near                           ? &by_mistake
                    : beside                       ? &by_number
                    : tip.pattern == PATTERN_COUNT ? &by_count
                                                   : &elsewhere;
      struct claim claim = { .cell = cell };
      drill_assess (&claim, &drill, &solved, &tip);
      CHECK ((claim.credit == CREDIT_ELSEWHERE) == (reason == &elsewhere));
      ++*reason;
    }
  solver_free (solved.solver);
}

static void
check_places (void)
{
  struct rng rng = rng_make (1);
  for (int seed = 0; seed < 5 * PATTERNS; seed++)
    {
      struct drill drill = drill_make (subject_of (seed % PATTERNS), 1, seed);
      check_place (drill, NO_CELL);
      for (int i = 0; i < 3; i++)
        check_place (drill, random_cell (&rng, &drill.view.grid));
      drill_free (&drill);
    }
  CHECK (by_mistake > 0 && by_number > 0 && by_count > 0 && elsewhere > 0);
}

int
main (int argc, char **argv)
{
  int const count = argc > 1 ? (int) strtol (argv[1], NULL, 10) : QUICK_COUNT;
  CHECK (takes_size (6, 5) && takes_size (16, 30) && takes_size (30, 40));
  CHECK (!takes_size (5, 9) && !takes_size (31, 9) && !takes_size (9, 41));
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    check_levels (pattern, count);
  check_chain_shapes ();
  check_places ();
  return 0;
}
