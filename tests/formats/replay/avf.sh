#!/bin/sh
# AVF: every level, and every byte of a record.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"
# shellcheck source=tests/formats/replay/show-record.sh
. "$abs_top_srcdir/tests/formats/replay/show-record.sh"

for arbiter in 35 39 49 69; do
  avf >old
  show old
  shows 'won after 300250 ms'
done

# fill ROWS COLUMNS COUNT: lay that many mines from the top left.
fill() {
  rows=$1 columns=$2
  mines=$(awk -v columns="$2" -v count="$3" 'BEGIN {
    for (i = 0; i < count; i++) print int(i / columns) + 1, i % columns + 1 }')
}

# The last mine and the far corner tell the levels apart.
early=
for case in '3 8 8 10 2 2' '4 16 16 40 3 8' '5 16 30 99 4 9' '6 40 70 300 5 20'; do
  # shellcheck disable=SC2086 # One word for each number.
  set -- $case
  fill "$2" "$3" "$4"
  lines "L $5 $(($6 + 1)) 0" "l $5 $(($6 + 1)) 0" "R $2 $3 255990" "r $2 $3 256000" \
    "L $5 $6 600000" "l $5 $6 600010" >game
  level=$1
  avf >level
  show level
  shows "$2 by $3, mines $4" 'lost after 600010 ms, clicks 3.'
  moves_are "0 x $5 $(($6 + 1))" "255990 ? $2 $3" "600010 x $5 $6"
done

# The first record is found wherever it points, whatever comes before it.
fill 40 200 1
for digits in '3 5 9 3 5' '12 4 11 9 5 3'; do
  for row in 3 16 17 40; do
    for column in 3 16 17 32 33 49 200; do
      lines "L $row $column 0" "l $row $column 0" >game
      avf >first
      show first
      moves_are "0 x $row $column"
    done
  done
done

# A pixel's low byte can be 1 too, and a movement's code is.
pixel=1
for column in 1 17 33 49; do
  lines "R 3 $column 0" >game
  avf >first
  show first
  moves_are "0 ? 3 $column"
done
lines '- 3 3 0' 'R 3 4 0' >game
avf >first
show first
moves_are '0 ? 3 4'

# Shift makes a chord of one left click.  A right click on a number counts as a
# click, and without question marks a third one sets the flag again.
fill 6 5 1
pixel=0 settings=0
lines 'L 2 2 0' 'l 2 2 0' 'R 2 2 0' 'r 2 2 0' >game
for _ in 1 2 3; do
  lines 'R 1 1 3000' 'r 1 1 3000'
done >>game
lines 'L 1 2 4000' 'l 1 2 4000' 'S 1 2 5000' 'l 1 2 5000' >>game
avf >shifted
show shifted
moves_are '0 x 2 2' '3000 ? 1 1' '3000 ? 1 1' '3000 ? 1 1' '4000 x 1 2' '5000 c 1 2'
shows 'clicks 7.'

Exit 0
