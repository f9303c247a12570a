/* Checking every claim of an English proof, sentence by sentence, against the
   board and what the sentences before have shown.  A sentence that is not in
   the table below is a fault.  */

#ifndef TESTS_PROOF_SENTENCES_H
#define TESTS_PROOF_SENTENCES_H

#include <regex.h>

#include "c-ctype.h"
#include "names.h"
#include "solver/proof/proof.h"

enum
{
  MAX_PARTS = 8,
  MAX_SUPPOSITIONS = 8,
  MAX_SENTENCE = 1024
};

/* What a reader has been shown under some suppositions.  */
struct shown
{
  char signs[MAX_EXTENT]; /* o, * or 0.  */
  int claims;             /* Those of the argument that came before.  */
  cell_id supposed;
};

struct proofreader
{
  struct view const *view;
  struct solver const *solver;
  struct picture const *picture;
  cell_id goal;
  bool unfollowed; /* Whether a proof admits to a gap.  */
  struct argument argument;
  int depth;
  struct shown shown[MAX_SUPPOSITIONS];
  bool mentioned[MAX_EXTENT];

  /* The numbers that the present step is about, and the cells that it has
     dealt with.  */
  struct named numbers;
  bool accounted[MAX_EXTENT];
  struct named shared; /* By the numbers of a 1-2.  */
  int shared_mines;
  int8_t known[MAX_EXTENT]; /* The mines that each number was said to touch. */
  bool broken;  /* What was last supposed has been shown impossible.  */
  bool refuted; /* The next conclusion is the opposite of that.  */

  /* For the count: the mines left and those summed, and the cells of these. */
  bool counting;
  int left, sum;
  bool given[MAX_EXTENT], summed[MAX_EXTENT];
  bool exhausted; /* Whether the sum has every cell.  */
  char rest;      /* The sign of all the other cells, once that is shown.  */

  char parts[MAX_PARTS][MAX_SENTENCE]; /* What the pattern's groups matched. */
};

static inline bool
is_unopened (struct view const *view, cell_id cell)
{
  return face_is_covered (view->faces[cell]) || view->faces[cell] == FACE_MINE;
}

/* The unopened neighbors of the step's number.  */
static inline struct cell_list
unopened_around (struct proofreader const *r)
{
  struct cell_list list = { 0 };
  for (int i = 0; i < NEIGHBORS; i++)
    if (is_unopened (r->view, r->numbers.cells[0] + r->view->grid.step[i]))
      list_push (&list, r->numbers.cells[0] + r->view->grid.step[i]);
  return list;
}

static inline char
sign_at (struct proofreader const *r, cell_id cell)
{
  return (char) (r->view->faces[cell] == FACE_MINE || r->given[cell]
                     ? '*'
                     : r->shown[r->depth].signs[cell]);
}

static inline void
learn (struct proofreader *r, cell_id cell, bool mine)
{
  r->shown[r->depth].signs[cell] = mine ? '*' : 'o';
  grant (&r->argument, (struct assertion){ 1, { cell }, mine, mine });
}

static inline int
value_of (struct proofreader const *r)
{
  return r->view->faces[r->numbers.cells[0]];
}

/* Begin a step about the number that PART names.  */
static inline void
take_number (struct proofreader *r, int part)
{
  r->numbers.count
      = read_cells (r->parts[part], &r->view->grid, r->numbers.cells, 1);
  CLAIM (value_of (r)
         == (r->parts[part][0] == 'b' ? 0 : read_count (r->parts[part])));
  memset (r->accounted, 0, sizeof r->accounted);
}

static inline int
count_touching (struct proofreader const *r, cell_id cell)
{
  int count = 0;
  for (int i = 0; i < r->numbers.count; i++)
    count += grid_adjacent (&r->view->grid, r->numbers.cells[i], cell);
  return count;
}

/* The cells that PART names, which must touch the step's number.  */
static inline struct named
take_cells (struct proofreader *r, int part, bool touches)
{
  cell_id const number = r->numbers.count == 1 ? r->numbers.cells[0] : NO_CELL;
  struct named named
      = read_name (r->parts[part], r->view, r->picture, number, touches);
  for (int i = 0; i < named.count; i++)
    {
      cell_id const cell = named.cells[i];
      CLAIM (is_unopened (r->view, cell));
      CLAIM (number == NO_CELL
             || grid_adjacent (&r->view->grid, number, cell));
      r->accounted[cell] = r->mentioned[cell] = true;
    }
  return named;
}

/* Likewise for cells already known as SIGN says; return how many there are.  A
   flag is enough only if it is called one, and is certain.  */
static inline int
take_known (struct proofreader *r, int part, bool touches, char sign)
{
  struct named const named = take_cells (r, part, touches);
  for (int i = 0; i < named.count; i++)
    {
      cell_id const cell = named.cells[i];
      CLAIM (sign_at (r, cell) == sign
             || (sign == '*' && r->view->faces[cell] == FACE_FLAG
                 && strstr (r->parts[part], "flag")
                 && solver_chance (r->solver, cell).mine));
      learn (r, cell, sign == '*');
    }
  return named.count;
}

static inline int
count_unaccounted (struct proofreader const *r)
{
  int count = 0;
  struct cell_list const around = unopened_around (r);
  for (int i = 0; i < around.count; i++)
    count += !r->accounted[around.cells[i]];
  return count;
}

/* Likewise, less those that are known to be safe: the cells that are left.  */
static inline int
count_left (struct proofreader const *r)
{
  int count = 0;
  struct cell_list const around = unopened_around (r);
  for (int i = 0; i < around.count; i++)
    count += !r->accounted[around.cells[i]]
             && sign_at (r, around.cells[i]) != 'o';
  return count;
}

/* Check that CELLS hold from FEWEST to MOST mines, by what is shown so far and
   WITH_NUMBERS of this step or not.  From now on that is shown too.  */
static inline void
deduce (struct proofreader *r, struct named const *cells, int fewest, int most,
        bool with_numbers)
{
  struct assertion claim
      = { .count = cells->count, .fewest = fewest, .most = most };
  int const before = r->argument.count;
  CLAIM (cells->count <= NEIGHBORS);
  memcpy (claim.cells, cells->cells, cells->count * sizeof (cell_id));
  for (int i = 0; with_numbers && i < r->numbers.count; i++)
    grant_number (&r->argument, r->numbers.cells[i]);
  CLAIM (entails (&r->argument, claim));
  r->argument.count = before;
  grant (&r->argument, claim);
}

/* The number of the step cannot be met.  */
static inline void
read_break (struct proofreader *r)
{
  grant_number (&r->argument, r->numbers.cells[0]);
  CLAIM (r->depth > 0 && !has_layout (&r->argument));
  r->broken = true;
}

static inline void
read_need (struct proofreader *r)
{
  take_number (r, 1);
  int const known = *r->parts[3] ? take_known (r, 3, true, '*') : 0;
  CLAIM (read_count (r->parts[4]) == value_of (r) - known);
  r->known[r->numbers.cells[0]] = (int8_t) known;
}

static inline void
read_none_from (struct proofreader *r)
{
  take_known (r, 1, false, 'o');
}

static inline void
read_at_most_from (struct proofreader *r)
{
  struct named const cells = take_cells (r, 2, false);
  deduce (r, &cells, 0, read_count (r->parts[1]), false);
}

static inline void
read_other_cells (struct proofreader *r)
{
  CLAIM (count_unaccounted (r) == read_count (r->parts[1]));
}

static inline void
read_count_left (struct proofreader *r)
{
  CLAIM (count_left (r) == read_count (r->parts[1]));
}

static inline void
read_too_few (struct proofreader *r)
{
  CLAIM (count_left (r) == 0);
  read_break (r);
}

static inline void
read_not_enough (struct proofreader *r)
{
  take_cells (r, 1, false);
  read_too_few (r);
}

static inline void
read_cells_left (struct proofreader *r)
{
  take_cells (r, 1, false);
  CLAIM (count_left (r) == 0);
}

static inline void
read_room (struct proofreader *r)
{
  int const cells = take_cells (r, 1, false).count;
  CLAIM (cells == read_count (r->parts[3])
         && cells == read_count (r->parts[5]));
}

static inline void
read_no_spare (struct proofreader *r)
{
  take_number (r, 1);
  CLAIM (count_unaccounted (r) == value_of (r)
         && read_count (r->parts[2]) == value_of (r));
}

/* The cells of the first part are all that the number has left.  */
static inline void
read_only_cells (struct proofreader *r)
{
  bool const begins = *r->parts[2];
  if (begins)
    take_number (r, 2);
  struct named const cells = take_cells (r, 3, begins);
  CLAIM ((begins ? count_unaccounted (r) : count_left (r)) == 0);
  deduce (r, &cells, read_count (r->parts[5]), read_count (r->parts[5]), true);
}

static inline void
read_bound (struct proofreader *r)
{
  struct named const cells = take_cells (r, 1, false);
  int const mines = read_count (r->parts[3]);
  bool const lower = strstr (r->parts[2], "least");
  deduce (r, &cells, lower ? mines : 0, lower ? NEIGHBORS : mines, true);
}

static inline int
still_needs (struct proofreader const *r)
{
  return value_of (r) - r->known[r->numbers.cells[0]];
}

static inline void
read_allows (struct proofreader *r)
{
  read_need (r);
  struct named const cells = take_cells (r, 5, false);
  deduce (r, &cells, 0, still_needs (r), true);
}

static inline void
read_full (struct proofreader *r)
{
  take_number (r, 1);
  CLAIM (value_of (r) == 0 || take_known (r, 4, false, '*') == value_of (r));
}

static inline void
read_too_many (struct proofreader *r)
{
  take_number (r, 1);
  CLAIM (take_known (r, 2, false, '*') > value_of (r));
  read_break (r);
}

static inline void
read_holding (struct proofreader *r)
{
  struct named const cells = take_cells (r, 2, true);
  int const mines = read_count (r->parts[5]);
  CLAIM (*r->parts[1] == 'B'
         || (cells.count == 1) == (strstr (r->parts[3], "holds") != NULL));
  deduce (r, &cells, mines, NEIGHBORS, false);
  if (*r->parts[1] == 'B')
    read_break (r);
  else if (!*r->parts[4])
    deduce (r, &cells, mines, mines, true);
}

/* A 1-2 goes back to its first number, by the cells that the two share.  */
static inline void
read_still_needs (struct proofreader *r)
{
  take_number (r, 1);
  r->shared = take_cells (r, 3, false);
  r->shared_mines = read_count (r->parts[2]);
  deduce (r, &r->shared, r->shared_mines, r->shared_mines, true);
}

/* The step's number has all its mines, with SHARED more than are known.  */
static inline void
check_satisfied (struct proofreader *r, int shared)
{
  struct cell_list const around = unopened_around (r);
  for (int i = 0; i < around.count; i++)
    shared += !r->accounted[around.cells[i]]
              && sign_at (r, around.cells[i]) == '*';
  CLAIM (shared == value_of (r));
}

static inline void
read_gives (struct proofreader *r)
{
  take_number (r, 1);
  for (int i = 0; i < r->shared.count; i++)
    {
      CLAIM (count_touching (r, r->shared.cells[i]) == 1);
      r->accounted[r->shared.cells[i]] = true;
    }
  check_satisfied (r, r->shared_mines);
}

/* Learn that CELLS are MINES, or safe, for whatever reason was just given.  */
static inline void
conclude (struct proofreader *r, struct named const *cells, bool mines)
{
  bool fresh = false;
  for (int i = 0; i < cells->count; i++)
    {
      cell_id const cell = cells->cells[i];
      fresh |= !sign_at (r, cell);
      if (r->refuted)
        CLAIM (cell == r->shown[r->depth + 1].supposed
               && r->shown[r->depth + 1].signs[cell] == (mines ? 'o' : '*'));
      else if (r->rest && !sign_at (r, cell))
        CLAIM (r->rest == (mines ? '*' : 'o') && !r->summed[cell]);
      else
        deduce (r, &(struct named){ 1, { cell } }, mines, mines, true);
      learn (r, cell, mines);
    }
  CLAIM (fresh || r->depth > 0);
  r->refuted = false;
  r->rest = 0;
}

static inline void
read_conclusion (struct proofreader *r)
{
  struct named const cells = take_cells (r, 1, false);
  CLAIM (strcmp (r->parts[2], r->depth > 0      ? "would be"
                              : cells.count > 1 ? "are"
                                                : "is")
         == 0);
  bool const mines = strstr (r->parts[3], "mine");
  conclude (r, &cells, mines);
  /* A cell that would be safe never looks like one that would be a mine.  */
  for (int i = 0; r->picture && r->depth > 0 && i < cells.count; i++)
    CLAIM (r->picture->glyphs[cells.cells[i]] != (mines ? 'S' : 'M'));
}

static inline void
read_other_mine (struct proofreader *r)
{
  take_number (r, 1);
  struct named const cell = take_cells (r, 2, false);
  CLAIM (cell.count == 1 && still_needs (r) == 2);
  conclude (r, &cell, true);
}

static inline void
read_supposition (struct proofreader *r)
{
  r->numbers.count = 0;
  struct named const cell = take_cells (r, 2, false);
  CLAIM (cell.count == 1 && !sign_at (r, cell.cells[0])
         && (r->depth > 0) == (*r->parts[1] != 0));
  CLAIM (++r->depth < MAX_SUPPOSITIONS);
  r->shown[r->depth] = r->shown[r->depth - 1];
  r->shown[r->depth].claims = r->argument.count;
  r->shown[r->depth].supposed = cell.cells[0];
  learn (r, cell.cells[0], strstr (r->parts[3], "mine"));
}

static inline void
read_impossible (struct proofreader *r)
{
  CLAIM (r->broken);
  r->argument.count = r->shown[r->depth--].claims;
  r->numbers.count = r->sum = 0;
  memset (r->summed, 0, sizeof r->summed);
  r->broken = false;
  r->refuted = true;
}

static inline void
read_total (struct proofreader *r)
{
  r->counting = true;
  r->left = read_count (r->parts[1]);
  r->numbers.count = 0;
  CLAIM (r->left == r->view->mines);
}

static inline void
read_marked (struct proofreader *r)
{
  int marked = 0;
  for (cell_id cell = 0; cell < grid_extent (&r->view->grid); cell++)
    {
      enum face const face = r->view->faces[cell];
      r->given[cell] = face == FACE_MINE
                       || (face == FACE_FLAG && cell != r->goal
                           && solver_chance (r->solver, cell).mine);
      marked += r->given[cell];
      CLAIM (face != FACE_MINE || *r->parts[2] == 'X');
      CLAIM (face != FACE_FLAG || r->given[cell] || *r->parts[1] != 'F');
      if (r->given[cell])
        grant_mine (&r->argument, cell);
    }
  CLAIM (marked == read_count (r->parts[3]));
  r->left -= marked;
}

static inline void
read_left (struct proofreader *r)
{
  CLAIM (r->left == read_count (r->parts[1]));
}

static inline void
read_none_left (struct proofreader *r)
{
  /* "The last mine" has no figure.  */
  int const said = *r->parts[2]   ? read_count (r->parts[2])
                   : *r->parts[1] ? 1
                                  : 0;
  CLAIM (r->left == r->sum && r->left == said);
  r->numbers.count = 0;
  r->rest = 'o';
}

/* Add CELLS, which hold so many MINES, to the sum.  */
static inline void
add_to_sum (struct proofreader *r, struct named const *cells, int mines)
{
  for (int i = 0; i < cells->count; i++)
    {
      CLAIM (!r->summed[cells->cells[i]] && !r->given[cells->cells[i]]);
      r->summed[cells->cells[i]] = true;
    }
  r->sum += mines;
}

/* The hidden cells that are not in the sum, and not supposed to be safe.  */
static inline int
count_unsummed (struct proofreader const *r)
{
  int count = 0;
  for (cell_id cell = 0; cell < grid_extent (&r->view->grid); cell++)
    count += face_is_covered (r->view->faces[cell]) && !r->summed[cell]
             && !r->given[cell] && (r->depth == 0 || sign_at (r, cell) != 'o');
  return count;
}

static inline void
read_all_mines (struct proofreader *r)
{
  CLAIM (count_unsummed (r) == r->left);
  r->rest = '*';
}

static inline void
read_share (struct proofreader *r)
{
  read_need (r);
  struct named const cells = take_cells (r, 5, false);
  deduce (r, &cells, still_needs (r), still_needs (r), true);
  if (r->counting)
    add_to_sum (r, &cells, still_needs (r));
}

static inline void
read_placed (struct proofreader *r)
{
  r->numbers.count = 0;
  struct named const cells = take_cells (r, 2, false);
  CLAIM (cells.count == take_known (r, 2, false, '*')
         && cells.count == read_count (r->parts[1]));
  add_to_sum (r, &cells, cells.count);
}

static inline void
read_untouched (struct proofreader *r)
{
  int const count = count_unsummed (r);
  r->numbers.count = 0;
  CLAIM (count == MAX (0, read_count (r->parts[3])));
  if (*r->parts[2])
    {
      struct named const cells = take_cells (r, 2, false);
      add_to_sum (r, &cells, 0);
      CLAIM (cells.count == count && count_unsummed (r) == 0);
    }
  r->sum += count;
  r->exhausted = true;
}

static inline void
read_sum (struct proofreader *r)
{
  int terms = 0;
  for (char *term = strtok (r->parts[3], " +"); term;
       term = strtok (NULL, " +"))
    terms += read_count (term);
  CLAIM (read_count (r->parts[4]) == r->sum
         && (terms == 0 || terms == r->sum));
  CLAIM (read_count (r->parts[6]) == r->left);
  CLAIM (*r->parts[1] ? r->exhausted && r->sum < r->left : r->sum > r->left);
  r->exhausted = false;
  r->broken = true;
}

static inline void
read_left_out (struct proofreader *r)
{
  struct named flags;
  flags.count
      = read_cells (r->parts[1], &r->view->grid, flags.cells, MAX_NAMED);
  for (int i = 0; i < flags.count; i++)
    CLAIM (r->view->faces[flags.cells[i]] == FACE_FLAG
           && r->picture->glyphs[flags.cells[i]] != '?');
}

static inline void
read_wrong_flag (struct proofreader *r)
{
  cell_id const cell = grid_cell (&r->view->grid, read_count (r->parts[1]),
                                  read_count (r->parts[2]));
  CLAIM (r->view->faces[cell] == FACE_FLAG
         && solver_chance (r->solver, cell).safe);
}

/* The picture has one +, which is safe if any cell is.  */
static inline void
read_better (struct proofreader *r)
{
  struct named better = { 0 };
  CLAIM (add_marked (&better, r->picture, &r->view->grid, '+', NO_CELL) == 1);
  CLAIM (solver_has_safe_cell (r->solver)
         == solver_chance (r->solver, better.cells[0]).safe);
  CLAIM (solver_has_safe_cell (r->solver) == !strstr (r->parts[1], "guess"));
  r->mentioned[better.cells[0]] = true;
}

/* A proof that is not followed through is checked only as a whole.  */
static inline void
read_unfollowed (struct proofreader *r)
{
  r->unfollowed = true;
}

#define NUMBER "([0-8] at \\([0-9]+,[0-9]+\\))"
#define CELLS "(.+)"
#define COUNT "([0-9a-z]+)"

static struct
{
  char const *pattern;
  void (*read) (struct proofreader *r); /* Null if it claims nothing.  */
} const sentences[] = {
  { "The " NUMBER "()() needs " COUNT " mines?", read_need },
  { "The " NUMBER " (touches) " CELLS ", so it needs " COUNT " more mines?",
    read_need },
  { "It gets none from " CELLS ", which (is|are|would be) safe",
    read_none_from },
  { "It has only " COUNT " cells? left", read_count_left },
  { "But its remaining cells would all be safe", read_too_few },
  { "It has only " CELLS " left, which is not enough", read_not_enough },
  { "It has only " CELLS " left", read_cells_left },
  { "The rest must come from " CELLS, read_cells_left },
  { "As " CELLS " (is|are) just " COUNT
    " cells?, (it|they) can hold only " COUNT " mines?",
    read_room },
  { "It can get at most " COUNT " from " CELLS, read_at_most_from },
  { "It has only " COUNT " other cells?", read_other_cells },
  { "It has no other cell, so it cannot get enough", read_too_few },
  { "The " NUMBER " has only " COUNT " unopened neighbors?(, flags included)?",
    read_no_spare },
  { "(The) " NUMBER " touches only " CELLS "(), so they hold " COUNT " mines?",
    read_only_cells },
  { "(Only)() " CELLS
    " (is left for it, so that holds|are left for it, so they hold) " COUNT
    " mines?",
    read_only_cells },
  { "So " CELLS " (must hold at least|can hold at most) " COUNT " mines?",
    read_bound },
  { "The " NUMBER "()() allows at most " COUNT " mines? in " CELLS,
    read_allows },
  { "The " NUMBER " (touches) " CELLS ", so it allows at most " COUNT
    " more mines? in " CELLS,
    read_allows },
  { "The " NUMBER " (already has|would have) (its mine|all its mines): " CELLS,
    read_full },
  { "The (blank at .*) has no mine around it", read_full },
  { "But the " NUMBER " would have too many mines: " CELLS, read_too_many },
  { "(It|But it) touches " CELLS
    ", which (already holds?|would hold) (at least )?" COUNT,
    read_holding },
  { "The " NUMBER " needs " COUNT " more mines?, which must be in " CELLS,
    read_still_needs },
  { "That gives the " NUMBER " all its mines", read_gives },
  { "So the " NUMBER " has its other mine at " CELLS, read_other_mine },
  { "So " CELLS " (is|are|would be) (safe|a mine|mines)", read_conclusion },
  { "Suppose (also )?that " CELLS " were (safe|a mine)", read_supposition },
  { "That is impossible", read_impossible },
  { "The board has " COUNT " mines? in total", read_total },
  { "(Flags|The flags that are certainly right|The (X) cells and the flags "
    "that are certainly right) mark " COUNT " mines?",
    read_marked },
  { "That leaves ([0-9]+) mines?", read_left },
  { "No mine is left", read_none_left },
  { "(That is the last mine|Those are the last ([0-9]+) mines), "
    "so no other cell has one",
    read_none_left },
  { "The board has just as many hidden cells", read_all_mines },
  { "The " NUMBER "()() needs " COUNT " mines? in " CELLS, read_share },
  { "The " NUMBER " (touches) " CELLS ", so it needs " COUNT
    " more mines? in " CELLS,
    read_share },
  { "So far, " COUNT " mines? would be placed: " CELLS, read_placed },
  { "No other cell is left for a mine", read_untouched },
  { "The only other (cell for a mine is|cells for a mine are) " CELLS
    ", which can hold " COUNT " mines?",
    read_untouched },
  { "The other hidden cells of the board()() can hold at most " COUNT " mines",
    read_untouched },
  { "That makes (at most )?(([0-9 +]+) = )?([0-9]+) mines?, but the board has "
    "(only )?" COUNT " left",
    read_sum },
  { "The picture leaves out the flags? at " CELLS
    ", which the proof does not trust",
    read_left_out },
  { "The flag at row ([0-9]+), column ([0-9]+) is wrong: that cell cannot be "
    "a mine",
    read_wrong_flag },
  { "The numbers at .* could then not all be satisfied", read_unfollowed },
  { "The solver is certain of it, but found no proof .*", read_unfollowed },
  { "There are too many cases to show here", NULL },
  /* What stands around a proof.  */
  { "(Row .*|Pattern: .*|Also .*|A mine: .*|Mines: .*)", NULL },
  { "Obvious mines count as flagged here, even if you did not flag them",
    NULL },
  { "The picture leaves out your wrong flags?", NULL },
  { "The \\+ is the (better move|best guess)", read_better },
};

enum
{
  SENTENCES = sizeof sentences / sizeof *sentences
};

static inline void
read_sentence (struct proofreader *r, char const *sentence)
{
  static regex_t compiled[SENTENCES];
  static int ready;
  regmatch_t parts[MAX_PARTS];
  for (; ready < SENTENCES; ready++)
    {
      char pattern[MAX_SENTENCE];
      snprintf (pattern, sizeof pattern, "^%s$", sentences[ready].pattern);
      CHECK (regcomp (&compiled[ready], pattern, REG_EXTENDED) == 0);
    }
  int kind = 0;
  while (kind < SENTENCES
         && regexec (&compiled[kind], sentence, 0, NULL, 0) != 0)
    kind++;
  CLAIM (kind < SENTENCES
         && regexec (&compiled[kind], sentence, MAX_PARTS, parts, 0) == 0);
  for (int i = 0; i < MAX_PARTS; i++)
    snprintf (r->parts[i], MAX_SENTENCE, "%.*s",
              (int) (parts[i].rm_eo - parts[i].rm_so),
              sentence + MAX (0, parts[i].rm_so));
  if (sentences[kind].read)
    sentences[kind].read (r);
}

/* Every mark of the picture must be one that the sentences have named, and
   each sign must be what they have shown.  Every other cell is as it is, but
   for a flag that is left out.  */
static inline void
check_picture (struct proofreader const *r)
{
  for (cell_id cell = 0; cell < grid_extent (&r->view->grid); cell++)
    {
      char const glyph = r->picture->glyphs[cell];
      enum face const face = r->view->faces[cell];
      if (is_mark (glyph))
        CLAIM (face_is_covered (face) && r->mentioned[cell]
               && (c_isupper (glyph) || glyph == '+'
                   || r->shown[0].signs[cell] == glyph));
      else
        CLAIM (face == FACE_BORDER || glyph == glyph_of (face)
               || (face == FACE_FLAG && glyph == '.'));
    }
}

/* Check TEXT, which has the names of DIAGRAM.  It must show what the cell GOAL
   is.  */
static inline void
check_sentences (char const *text, struct diagram const *diagram,
                 struct solver const *solver, cell_id goal)
{
  static struct proofreader r;
  static char sentence[MAX_SENTENCE];
  in_hand.diagram = diagram;
  in_hand.text = text;
  in_hand.sentence = sentence;
  struct picture const picture = read_picture (diagram);
  r = (struct proofreader){ .view = diagram->view,
                            .solver = solver,
                            .goal = goal,
                            .picture = diagram->lettered ? &picture : NULL,
                            .argument = { .view = diagram->view } };

  /* A sentence may be wrapped, and may have bars before it.  */
  int length = 0;
  for (; *text; text++)
    if (*text == '.')
      {
        sentence[length] = '\0';
        length = 0;
        read_sentence (&r, sentence);
      }
    else if (!strchr (" \n|", *text)
             || (length > 0 && sentence[length - 1] != ' '))
      {
        CLAIM (length < MAX_SENTENCE - 1);
        sentence[length++] = (char) (*text == '\n' ? ' ' : *text);
      }

  if (r.unfollowed)
    return;
  char const sign = solver_chance (solver, goal).mine ? '*' : 'o';
  CLAIM (r.depth == 0 && r.shown[0].signs[goal] == sign);
  CLAIM (!r.picture || picture.glyphs[goal] == sign);
  if (r.picture)
    check_picture (&r);
}

#endif
