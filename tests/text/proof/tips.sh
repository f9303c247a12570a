#!/bin/sh
# Tips are proofs: complete, short, and within the screen in both languages.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# tip_is 'OPTION...' LINE TIP...: the reply to the LINE, less its frame.
tip_is() {
  play "$1" "$2" t
  shift 2
  sed -n '/^  Row /,$p' out | sed '$d' >tip
  printf '  %s\n' "$@" >expected
  same expected tip
}
tip_is '--start=opening --seed=168' 'x 4 4; x 3 6' \
  'Row 7, column 6 is safe.  Pattern: 1-2.' \
  'The 1 at (6,4) has only one unopened neighbor.  So (7,5) is a mine.' \
  'The 2 at (6,5) touches the mine at (7,5),' \
  '  so it allows at most one more mine in (5,6) and (6,6).' \
  'The 2 at (5,5) needs two mines.  It can get at most one from (5,6) and (6,6).' \
  '  It has only one other cell.  So (4,6) is a mine.' \
  '  The 2 at (5,5) needs one more mine, which must be in (5,6) and (6,6).' \
  'That gives the 2 at (6,5) all its mines.  So (7,6) is safe.' \
  'Also mines: (4,6) and (7,5).'
tip_is '--start=opening --seed=168' 'x 4 4; x 3 6; x 7 6' \
  'Row 7, column 5 is a mine.  Pattern: single.' \
  'The 1 at (6,4) has only one unopened neighbor.  So (7,5) is a mine.'
tip_is '--start=opening --seed=77' 'x 4 4' \
  'Row 3, column 2 is safe.  Pattern: chain.' \
  'The 1 at (5,4) allows at most one mine in (6,3) and (6,4).' \
  'The 3 at (5,3) needs three mines.' \
  '  It can get at most one from (6,3) and (6,4).' \
  '  The rest must come from (6,2), (4,2) and (5,2).' \
  '  As (6,2) is just one cell, it can hold only one mine.' \
  '  So (4,2) and (5,2) must hold at least one mine.' \
  'The 1 at (4,3) needs one mine.' \
  '  It touches (4,2) and (5,2), which already hold one.  So (3,2) is safe.' \
  'Also safe: (6,5).  A mine: (6,2).'
tip_is '--start=opening --seed=152' 'x 4 4; ? 3 2' \
  'Row 2, column 2 is safe.  Pattern: single.' \
  'The 1 at (3,3) already has its mine: the flag at (3,2).  So (2,2) is safe.'

# Of equally simple tips, the one nearest the last move; but a simpler one
# wins even from afar.
play '--start=opening --seed=152' 'x 4 4; ? 3 2; ? 6 5' t
shows 'Row 7, column 5 is safe.'
play '--start=opening --seed=152' 'x 4 4; ? 6 5; ? 3 2' t
shows 'Row 2, column 2 is safe.'
play '--seed=7 --no-guess 6 12 12' 'x 4 4; ? 6 5; ? 6 5' t
shows 'Row 2, column 2 is safe.'

# Color marks the cell and its numbers, and nothing else.
play '--start=opening --seed=152 --color' 'x 4 4; ? 3 2' t
escape=$(printf '\033')
grep -q "^2 | \. $escape\[1;4;7m\.$escape" out || give_up 'the cell is unmarked'
[ "$(grep -c "$escape\[7m1" out)" -eq 1 ] || give_up 'not one number is marked'

analysis() {
  wanted_text=$1
  shift
  play --analyze "$@"
  tr -s ' \n' ' ' <out >joined && mv joined out
  shows "$wanted_text"
}
analysis 'The 1 at (1,3) already has its mine: (1,2). So (1,4) is safe.' 4x1x1 1H1H
analysis 'The 1 at (2,1) touches only (1,1) and (1,2), so they hold one mine.' 4x2x2 HHHH 11HH
analysis 'The board has 1 mine in total. The 1 at (1,2) needs one mine in' 4x1x1 H1HH
# An earlier step may leave a number just one cell.
lines '#1#' '#2#' '1##' '##1' '1##' >position
play '--analyze position'
shows 'Only (4,1) is left for it' 'which already holds one.'
# Or it may leave a number no mine to allow.
lines '##2##' '#44##' '#####' '##4##' '22#2#' >position
play '--analyze position'
lacks zero
analysis 'Also safe: all 13 others that no number above touches.' 17x1x1 H1HHHHHHHHHHHHHHH
analysis 'The blank at (1,1) has no mine around it' 3x1x1 0HH
analysis 'The X cells and the flags that are certainly right mark 1 mine. No mine is left.' \
  3x1x1 FHH
analysis 'all that are left are mines' 2x1x2 HH

# Every tip of many games, checked from its words alone.
follow() {
  expect 0 follow-tips "$1"
  awk '$(NF - 1) + 0 < 98 { exit 1 } END { exit NR != 3 }' out ||
    give_up 'too few tips are short'
  awk '$(NF - 3) > 3 { exit 1 }' out || give_up 'the proofs have too many coordinates'
}
follow 4500
need_korean
LC_ALL=ko_KR.UTF-8 follow 1500

Exit 0
