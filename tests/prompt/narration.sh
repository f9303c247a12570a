#!/bin/sh
# --brief says all that a move changed, and l reads the board out.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play '--board=board --brief --practice' '? 3 3; ? 5 5' 'x 4 3' '? 6 1; ? 6 1' 'x 1 2' \
  'x 1 1' 'l 1; l 1 2; l 6 2; l 2 1' '? 1 3; c 2 3' 'c 2 3' i 'c 2 4'
screen_is <<'END'

Let the game begin
  Rows: 6.  Columns: 5.  Mines: 4.  Safe cells to open: 26.
0 >>   Row 3, column 3 has a flag.
  Row 5, column 5 has a flag.
2 >>   Row 4, column 3 is blank.
  21 cells opened, in rows 2 to 6 and columns 1 to 5.
  Row 2: column 1 shows 1, column 2 shows 2, column 3 shows 1, column 4 shows 1.
  Row 3: columns 1 to 3 are blank, column 4 shows 1.
  Row 4: columns 1 to 3 are blank, column 4 shows 1.
  Row 5: column 1 shows 1, column 2 shows 1, column 3 is blank,
    column 4 shows 1, column 5 shows 1.
  Row 6: column 2 shows 1, columns 3 to 5 are blank.
  2 flags stood on what opened, and are gone.
  Only these cells are still hidden:
  Row 1: columns 1 to 5 are hidden.
  Row 2: column 5 is hidden.
  Row 3: column 5 is hidden.
  Row 4: column 5 is hidden.
  Row 6: column 1 is hidden.
3 >>   Row 6, column 1 has a flag.
  The flag at row 6, column 1 is taken off.
5 >>   Row 1, column 2 shows 2.
6 >>   You hit a mine.  That move is taken back, as slip 1.
  That was a blunder: row 1, column 1 had to be a mine.  Pattern: single.
  A better move was row 1, column 4, which was safe.
  The 1 at (2,1) has only one unopened neighbor.  So (1,1) is a mine.
6 >>   Row 1: column 1 is a mine, column 2 shows 2, columns 3 to 5 are hidden.
  Row 1, column 2 shows 2.
  Left: mine.  Right: hidden.
  Below, from the left: 1, 2, 1.
  Row 6, column 2 shows 1.
  Above, from the left: 1, 1, blank.
  Left: hidden.  Right: blank.
  Row 2, column 1 shows 1.
  Above, from the left: edge, mine, 2.
  Left: edge.  Right: 2.
  Below, from the left: edge, blank, blank.
6 >>   Row 1, column 3 has a flag.
  Row 1, column 4 shows 1.
8 >>   Nothing was left to open there.
9 >>   Mines not flagged: 2.  Cells still hidden: 5.  Time: T s.
9 >>   3 cells opened, in column 5, rows 1 to 3.
  Row 1: column 5 is blank.
  Row 2: column 5 is blank.
  Row 3: column 5 shows 1.
  You cleared the board.  You win!
  Time T s, moves 10, 3BV 3
  Slips in practice: 1
END

# A chord that opens one cell, or several numbers.
lines '*..*' .... '*..*' >posts
play '--board=posts --brief' 'x 2 2; ? 1 1 3 1; c 2 2' '? 1 4; c 1 3'
screen_is 0 <<'END'
0 >>   Row 2, column 2 shows 2.
  Row 1, column 1 has a flag.
  Row 3, column 1 has a flag.
  6 cells opened, in rows 1 to 3 and columns 1 to 3.
  Row 1: column 2 shows 1, column 3 shows 1.
  Row 2: column 1 shows 2, column 3 shows 2.
  Row 3: column 2 shows 1, column 3 shows 1.
4 >>   Row 1, column 4 has a flag.
  Row 2, column 4 shows 2.
  You cleared the board.  You win!
  Time T s, moves 6, 3BV 8
END

# A sweep tells only what still matters, and a single cell is no sweep.
lines '*...*..*.' '....*....' '........*' '*.*......' >sweep
play '--board=sweep --brief --assist' 'x 4 9' '? 1 9' 'x 2 3'
screen_is 0 <<'END'
0 >>   Row 4, column 9 shows 1.
1 >>   Row 1, column 9 has a flag.
2 >>   Row 3, column 9 is a mine.
  KA-BOOOOOOM
  You hit a mine.
END
play '--board=sweep --brief' 'x 2 3' a a
screen_is 1 <<'END'
1 >>   Cells opened: 15.  Flags set: 4.
  What is new where cells are still hidden:
  Row 1: column 8 has a flag.
  Row 2: column 8 shows 2.
  Row 3: column 8 shows 1.
  Row 4: column 2 shows 2, column 3 has a flag, column 8 shows 1.
  Only these cells are still hidden:
  Row 1: column 1 is hidden, column 9 is hidden.
  Row 2: column 1 is hidden, column 9 is hidden.
  Row 3: column 1 is hidden, column 9 is hidden.
  Row 4: column 1 is hidden, column 9 is hidden.
2 >>   Nothing is obvious now; open a cell with x, or type t for a tip.
2 >>
END

# told ROWS COLUMNS AWK-CONDITION LINE...: play on the board that has mines there.
told() {
  awk "BEGIN { for (r = 1; r <= $1; r++) {
    for (c = 1; c <= $2; c++) printf ($3) ? \"*\" : \".\"; print \"\" } }" >made
  shift 3
  play '--board=made --brief' "$@"
}
# Up to 100 numbers are told.
told 4 100 'r == 3' 'x 1 1'
shows 'columns 1 to 100 are blank' 'column 100 shows 2.'
lacks 'only a part'
told 4 101 'r == 3' 'x 1 1'
shows 'only a part of 101 new numbers and 0 new flags'
lacks 'are blank'
# Blanks are told only if all can be, and the numbers in any case.
told 60 20 'r == 50' 'x 1 1'
shows 'Row 49: column 1 shows 2,' 'column 20 shows 2.'
lacks 'are blank' 'only a part' 'still hidden'
# What is left is told after a move that opens more cells than a chord can.
told 1 11 'c == 9' 'x 1 1'
lacks 'still hidden'
told 1 12 'c == 10' 'x 1 1'
shows 'Only these cells are still hidden:' 'columns 10 to 12 are hidden'

# p sums the odds up, and names the first of the safest cells.
lines '**...' '*....' ..... ..... '....*' >risky
play '--board=risky --brief' 'x 2 2' p
shows 'Certainly safe: 0.  Certainly mines: 0.  Uncertain: 24.' 'Row 1, column 4 has a mine with'
play '--board=board --brief' 'x 4 3' p
shows 'Certainly safe: 5.  Certainly mines: 4.  Uncertain: 0.' 'Row 1, column 2 is safe'

# An a that does just one thing still says so.
lines '*.*.' >row
play '--board=row --brief' 'x 1 4' a
shows 'Cells opened: 0.  Flags set: 1.'

play '--board=row --brief --assist' 'x 1 4'
shows 'Row 1, column 4 shows 1.' 'Cells opened: 1.  Flags set: 1.'

Exit 0
