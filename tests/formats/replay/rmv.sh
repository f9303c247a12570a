#!/bin/sh
# RMV: wide boards, and the files that are read with a warning.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"
# shellcheck source=tests/formats/replay/show-record.sh
. "$abs_top_srcdir/tests/formats/replay/show-record.sh"

for layout in '1 16 12 56' '2 24 0 0'; do
  for mode in 1 2 11 0; do
    # shellcheck disable=SC2086 # One word for each number.
    rmv $layout >game.rmv
    show game.rmv
    shows 'won after 300250 ms'
    if [ $mode = 0 ]; then
      is_silent
    else
      complains "game.rmv: warning: this game was played in RMV's mode $mode,"
    fi
  done
done

# Each stated result against each true one.
mv game won
lines 'L 1 1 0' 'l 1 1 0' >lost
lines 'L 2 2 0' 'l 2 2 0' >unfinished
for truth in won lost unfinished; do
  cp $truth game
  for case in '16 won a win' '15 lost a loss' '17 unfinished that the game was given up'; do
    ending=${case%% *} words=${case#* }
    rmv 2 16 0 0 >game.rmv
    show game.rmv
    shows "$truth after"
    if [ "${words%% *}" = $truth ]; then
      is_silent
    else
      complains "game.rmv: warning: the replay states ${words#* }, but"
    fi
  done
done

# Both at once leave the review's status alone.
mode=2 ending=16
rmv 1 16 12 56 >game.rmv
play '--review game.rmv'
complains 'mineswip: game.rmv: warning: this game was played'
complains 'mineswip: game.rmv: warning: the replay states a win'

show "$abs_top_srcdir/tests/fixtures/save-2"
is_silent

rows=40 columns=70 mines='40 70 39 69'
lines 'L 40 69 0' 'l 40 69 0' 'R 17 33 70000' >game
rmv 1 16 12 56 >a && rmv 2 24 0 0 >b
for file in a b; do
  show $file
  shows '40 by 70, mines 2'
  moves_are '0 ? 3 1' '0 x 40 69' '70000 ? 17 33'
done

# Version 1 may have time stamps among its events, and version 2 may not.
rows=6 columns=5 mines='1 1' mode=0 ending='0 1 2 3 4 27 0 0 1 0 0 0 0 0 0 0 0 17'
lines 'L 2 2 0' 'l 2 2 0' >game
rmv 1 16 12 56 >a && rmv 2 24 0 0 >b
show a
is_silent
expect 1 mineswip --review b
complains 'unknown kind 0'

Exit 0
