#!/bin/sh
# The replays of other programs.  This writes its own.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# shellcheck source=tests/formats/replay/show-record.sh
. "$abs_top_srcdir/tests/formats/replay/show-record.sh"
avf >a && rmv 1 16 12 56 >b && rmv 2 24 0 0 >c && evf 3 >d && evf 4 >e

# An early flag at (3,1) stops the opening, and a click on it.  It turns into a
# question mark, and a chord on a blank opens it.
for file in a b c d e; do
  play "--review --format=tsv $file"
  cut -f 1-5,8 out | tr '\t' ' ' >moves && mv moves out
  output_is '2 0.000 x 4 3 start' '7 1.810 c 3 2 safe' '8 300.120 c 2 1 safe' \
    '9 300.250 x 1 5 safe' ''
  play "--review $file"
  shows 'Won at move 9' 'Time 300.25 s' 'clicks 13,' '3BV 3,'
  lacks_data SECRET
  play "--board=$file --no-debris" 'x 1 1'
  shows '1 | X 2 X 1 _ |' '6 | X 1 _ _ _ |'
  expect 0 mineswip --review - <$file
  shows 'Won at move 9'
  expect 0 mineswip --board=- --first=4,3 <$file
  shows '4 | _ _ _ 1 . |'
  play "--retry=2 $file" 'x 4 3' 's saved'
  shows '3 | ? _ _ 1 . |'
  play --resume=saved '? 3 1' a
  shows '3 | . _ _ 1 . |' 'You win'

  length=$(wc -c <$file)
  while [ $((length -= 7)) -gt 0 ]; do
    head -c $length $file >bad
    expect 1 mineswip --review bad
    [ $length -lt 8 ] || complains 'cut short'
  done
done

# spoil FILE OFFSET BYTE CAUSE
spoil() {
  { first_bytes "$2" "$1" && bytes "$3" && tail -c +$(($2 + 2)) "$1"; } >bad
  expect 1 mineswip --review bad a
  complains "$4"
  shows 'Won at move 9'
}
spoil a 0 0 'not supported'
spoil a 10 7 'row 7, column 1 is off the board'
spoil a 13 1 'listed twice'
spoil a 21 0 'no summary'
spoil a 50 2 'unknown kind 2'
spoil b 5 3 'RMV version 3 is not supported'
spoil b 38 0 'cannot hold'
spoil b 41 9 'ends too soon'
spoil b 52 9 'flag at row 3, column 10'
spoil c 62 0 'no size'
spoil c 63 28 'unknown kind 28'
bytes 17 77 1 2 3 4 5 6 >bad
cp bad bad.mvf
for file in bad bad.mvf; do
  expect 1 mineswip --review $file
  complains 'not supported'
done
size=$(wc -c <a)
{ cat a && head -c $((16777216 - size)) /dev/zero; } >large
play '--review large'
bytes 0 >>large
expect 1 mineswip --review large
complains 'at most 16 MiB'

# Chords of either kind are clicks only after the first open.
chords() {
  lines "L 1 2 $1" "R 1 2 $1" "r 1 2 $1" "l 1 2 $1" "M 1 2 $1" "m 1 2 $1"
}
{ chords 0 && lines 'L 2 2 0' 'l 2 2 0' && chords 10; } >game
avf >a && rmv 1 16 12 56 >b
for file in a b; do
  show $file
  shows 'clicks 4.'
done

Exit 0
