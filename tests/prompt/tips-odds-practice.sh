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
shows 'taken back, as slip 1.' 'Row 6, column 1 was the first cell' \
  'its risk of 13.3%' 'a blunder: row 1, column 1' 'A better move was row' 'moves 3' \
  'Slips in practice: 2'
lacks KA-BOOOOOOM

# A slip names the wrong flag.  Its mine stays in sight, and counts as flagged.
play '--practice --start=opening --seed=152' 'x 4 4' '? 2 2' 'c 3 3' 'x 3 2' \
  '? 3 2' '? 2 2' 'c 3 3' 'l 3 3'
shows 'The flag at (2,2) is wrong, and the move trusted it.' '3 | . X 1' \
  'a mine that you have hit' 'Left: mine.' '4 >> '
lacks 'slip 2'

play '--seed=12 --start=opening --assist --practice' 'x 5 5' '? 8 6' 'x 8 7'
shows 'take off the flag at (8,6) first'
lacks 'better move was row'

# A loss on a terminal explains itself, except in the plain game.
sit 0 '--start=opening --seed=152' 'x 4 4' '? 2 2' 'c 3 3'
shows 'a blunder: row 3, column 2' 'The flag at (2,2) is wrong' \
  'mineswip --seed=152 --start=opening --first=4,4 9 9 10' --review --retry
lacks 'The mine was at' 'better move'
lines '*.*.....*..*' >row
sit 0 --board=row 'x 1 6' 'x 1 10' 'x 1 1'
shows 'Farther off, row 1, column 11 was safe'
sit 0 --board=board 'x 1 1'
shows 'the first cell, so its risk of 13.3%'
lacks seed
sit 0 '1 1 1' 'x 1 1'
[ "$(tail -n 1 out)" = '  You hit a mine.' ] || give_up 'the plain game says more'
play --board=board 'x 1 1'
[ "$(tail -n 1 out)" = '  You hit a mine.' ] || give_up 'a script is told more'

sit 0 --level=expert p q
shows '16 : c c c ' '(1,1) 20.6%, (1,2)'

# An opening is best begun a little way in, but a corner has room for more mines.
for case in '3 5 1:Row 2, column 3' '4 4 1:Row 2, column 2' '9 9 72:Row 4, column 4' \
  '9 9 73:Row 1, column 1'; do
  play "--start=opening ${case%:*}" t
  shows "${case#*:} is a good start"
done
# Before the first move, only the whole tip names a cell.
play --start=safe n 't 1 1'
lacks 'good start'

# On expert, these replies fit a terminal of 80 by 24, with the prompt.
fitting() {
  sit 0 '--level=expert --modern --color=never --practice --seed=1' 'x 8 15' \
    h p t 'x 1 2' 'x 16 30' "$slip" q
  awk '/ >> / { lines = 0; next } NF && ++lines > 23 { exit 1 }' out ||
    give_up 'a reply scrolls'
  lines_fit
}
slip=$(mineswip --generate=1 --level=expert --start=opening --seed=1 |
  awk 'NR == 9 { print "x 8", index($0, "*") }')
fitting
shows 'a is under 10%' 'The safest cells: (' 'as slip' 'list these commands'
sit 0 '--level=expert --practice --start=opening --seed=4' 'x 8 15' 'x 1 4' q
shows '1 : . . . X'
need_korean
LC_ALL=ko_KR.UTF-8 fitting

Exit 0
