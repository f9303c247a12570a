#!/bin/sh
# Chords, guarded flags, the ruler, color, and play by ear.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play --board=board 'x 4 3' 'c 1 1' 'c 3 1' 'c 2 1' '? 1 2' 'c 2 1'
shows 'column 1 shows no number' 'as many flags around it, not 0' KA-BOOOOOOM
lacks '3 >> '
play --board=board 'x 4 3' 'x 1 5' '? 1 1' 'c 2 1'
shows 'You win' 'moves 4'

play '--board=board --guard-flags' '? 1 1' 'x 1 1' '? 1 1' 'x 1 1'
shows 'take it off first with: ? 1 1' '2 >> ' KA-BOOOOOOM

play '--ruler --level=expert' q
shows '     1   3   5   7   9  11  13' '       2   4   6   8  10  12' '16 | . '
awk 'length > 80 { exit 1 }' out || give_up 'expert does not fit'

escape=$(printf '\033')
play --board=board 'x 4 3' p
lacks_data "$escape"
mv out expected
play '--board=board --color' 'x 4 3' p
shows "${escape}[38;5;33m1" "${escape}[38;5;33m${escape}[1;4m1"
sed "s/$escape\\[[0-9;]*m//g" out >plain
same expected plain
# A finished number fades, a change is marked just once, and so is the fatal mine.
play '--board=board --color' 'x 4 3' '? 6 1' ''
[ "$(grep -cF "${escape}[1;4m?" out)" = 1 ] || give_up 'the new flag is not marked once'
shows "5 | ${escape}[2m1"
mv out colored
play '--analyze colored'
shows 'is safe.'
play '--board=board --color' 'x 1 3'
[ "$(grep -cF "${escape}[7;38;5;160mX" out)" = 1 ] || give_up 'the mine is not marked'
# Each of the eight numbers has a color of its own.
for mines in 1 2 3 4 5 6 7 8; do
  awk -v left="$mines" 'BEGIN { for (r = 1; r <= 3; r++) { for (c = 1; c <= 4; c++)
    printf (c < 4 && (r != 2 || c != 2) && left-- > 0) ? "*" : "."; print "" } }' >ring
  play '--board=ring --color' 'x 2 2'
  grep -o "38;5;[0-9]*m$escape\[1;4m$mines" out | cut -d m -f 1
done >colors
[ "$(sort -u colors | wc -l)" -eq 8 ] || give_up 'not eight colors'
TERM=xterm play '--board=board --color=auto' 'x 4 3'
lacks_data "$escape"
TERM=xterm sit 0 '--board=board --color=auto' 'x 4 3' q
shows "$escape"
TERM=dumb sit 0 '--board=board --color=auto' 'x 4 3' q
lacks_data "$escape"
TERM=xterm NO_COLOR=1 sit 0 '--board=board --color=auto' 'x 4 3' q
lacks_data "$escape"

play '--board=board --brief' 'x 4 3' '? 1 1' 'l 2 1' 'c 2 1' '? 1 1' t p 'x 1 3'
shows 'Rows: 6.  Columns: 5.  Mines: 4.' \
  '21 cells opened, in rows 2 to 6 and columns 1 to 5.' \
  'Row 1, column 1 has a flag.' 'Above, from the left: edge, flag, hidden.' \
  'Left: edge.  Right: 2.' 'Row 1, column 2 shows 2.' 'is taken off' \
  'Certainly safe: 4.' 'Row 1, column 3 is a mine.' KA-BOOOOOOM
lacks '|' ---
play '--board=board --brief' '? 3 3' 'x 4 3' 'l 5' a
shows 'Row 3: columns 1 to 3 are blank, column 4 shows 1.' \
  'Row 6: column 2 shows 1, columns 3 to 5 are blank.' '1 flag stood on' \
  'Row 5: column 1 shows 1, column 2 shows 1, column 3 is blank,' \
  'Cells opened: 5.  Flags set: 3.' 'Only these cells are still hidden:' \
  'Row 1: columns 1 to 5 are hidden.'
play '--brief --seed=1 --start=opening 60 60 100' 'x 30 30'
[ "$(tr -s ' \n' ' ' <out | grep -o 'shows [1-8]' | wc -l)" -eq 100 ] ||
  give_up 'not 100 numbers'
shows 'only a part of'
play '--board=board --brief' ''
shows '1 | . . . . . |'

# One row or column is no range.
play '--brief 1 5 0' 'x 2 1' 'x 1 1'
shows 'from (1,1) to (1,5)' '5 cells opened, in row 1, columns 1 to 5.'
play '--brief 5 1 0' 'x 1 1'
shows '5 cells opened, in column 1, rows 1 to 5.'

# After a sweep, only what still touches a hidden cell is told.
lines '*...*..' '....*..' >sweep
play '--board=sweep --brief --assist' 'x 1 3'
shows 'Flags set: 2.' 'Row 1: column 2 shows 1.'
lacks 'column 4 shows' 'has a flag'

Exit 0
