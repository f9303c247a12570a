#!/bin/sh
# Tips, odds and practice at the prompt.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play --board=board t 'x 4 3' '? 2 5' t 'p 1 1' 'p 2 5' 'p 4 3' p
shows 'best guess is row' 13.3% 'Row 2, column 5 is safe.' \
  'Row 1, column 1 is a mine: a 100% chance.' 'Row 2, column 5 is safe' \
  'The flag at row 2, column 5 is wrong' 'already open' '  1 :  X ok  X ok ok'
lacks '3 >> '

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
