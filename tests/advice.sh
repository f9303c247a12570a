#!/bin/sh
# Tips, odds and practice at the prompt.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play --board=board t 'x 4 3' '? 2 5' t 'p 1 1' 'p 2 5' 'p 4 3' p
shows 'best guess is row' 13.3% 'has all its mines in other cells' \
  'Row 1, column 1 is a mine: a 100% chance.' 'Row 2, column 5 is safe' \
  'The flag at row 2, column 5 is wrong' 'already open' '  1 :  X ok  X ok ok'
lacks '3 >> '

reason() {
  wanted_text=$1
  shift
  play --analyze "$@"
  shows "$wanted_text"
}
reason 'The number 1 at (1,3) has all its mines' 4x1x1 1H1H
reason 'the numbers at (2,1) and (2,2) leave no mine' 4x2x2 HHHH 11HH
reason 'the numbers at (2,3) and (2,4) leave no mine' 5x3x3 HHHHH H2121 H1000
reason 'total mine count, 1,' 4x1x1 H1HH
reason 'all that are left are mines' 2x1x2 HH

play '--level=expert --seed=1 --start=opening' t p 'x 8 15' p
shows 'first cell that you open is safe' 'Row 4, column 4 is a good start' \
  ' 16 17 18 19'
play --start=safe 'p 2 2'
shows 'first cell that you open is safe'
lacks 'good start'
play '--level=expert --seed=1 --start=opening' t 'x 8 15' p
awk 'length > 80 { exit 1 }' out || give_up 'expert does not fit'

play '--board=board --practice' 'x 6 1' 'x 4 3' 'x 1 1' 'x 1 2' 'x 1 5'
shows 'Row 6, column 1 is a mine.  That move is taken back, as slip 1.' \
  'there was 13.3%' 'there was 100%' 'A better move was row' 'moves 3' \
  'Slips in practice: 2'
lacks KA-BOOOOOOM

Exit 0
