#!/bin/sh
# EVF: its versions, modes and events, and what is refused.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"
# shellcheck source=tests/formats/replay/show-record.sh
. "$abs_top_srcdir/tests/formats/replay/show-record.sh"

# reads VERSION TEXT...
reads() {
  evf "$1" >replay && shift
  show replay
  is_silent
  shows "$@"
}

# refused FILE CAUSE: by every way to read it.
refused() {
  expect 1 mineswip --review "$1"
  complains "$2"
  expect 1 mineswip --board=- <"$1"
  complains "$2"
}

# refuses VERSION CAUSE
refuses() {
  evf "$1" >replay
  refused replay "$2"
}

# spoil OFFSET BYTE: make "bad" and "bad.evf" of the last replay.
spoil() {
  { first_bytes "$1" replay && bytes "$2" && tail -c +$(($1 + 2)) replay; } >bad
  cp bad bad.evf
}

click() {
  lines "L $*" "l $*"
}

early=
{ click 4 3 0 && click 1 2 10 && click 1 4 20 && click 1 5 300000; } >won
click 1 1 0 >lost
click 2 2 0 >unfinished

# With 4 mines, versions 0 to 2 have the level of an AVF file in its place.
cp won game
for version in 0 1 2 3 4; do
  reads $version '6 by 5, mines 4' 'won after 300000 ms, clicks 4.'
  moves_are '0 x 4 3' '10 x 1 2' '20 x 1 4' '300000 x 1 5'
  for length in 8 20 $(($(wc -c <replay) - 40)) $(($(wc -c <replay) - 1)); do
    head -c "$length" replay >bad
    refused bad 'this EVF replay is cut short'
  done
done
flags=136
reads 4 'won after'
flags=128
evf 4 >replay

spoil 6 5
refused bad 'its count of mines is 5, but its board has 4'
spoil 1 129
show bad
spoil 7 4
expect 1 mineswip --review bad.evf
complains 'the size of its cells, 4, is too small'
spoil 0 5
expect 1 mineswip --review bad.evf
complains 'EVF version 5 is not supported'
expect 1 mineswip --review bad
complains 'nor an AVF, RMV or EVF replay'

# This begins like an EVF file, but is a flawless MBF.
bytes 3 8 0 4 1 0 0 5 0 6 0 7 >board.mbf
play --board=board.mbf
bytes 2 8 1 1 0 1 5 >bad
refused bad 'cut short'

for mode in 0 1 4 5 6 7 8 9 10; do
  reads 4 'won after'
done
for mode in 2 3 11 256 65535; do
  refuses 3 "mode $mode, which has other rules"
done
cp lost game && flags=0
for mode in 6 7; do
  refuses 4 "mode $mode, which adds a mine"
done
mode=8
reads 4 'lost after'
mode=0

# The summary, and in version 4 an event, state the result.
for truth in lost unfinished; do
  cp $truth game
  flags=128
  refuses 3 'states a win, but'
  flags=0
  reads 3 "$truth after"
done
for closing in '81 0 7' '99 0 7'; do
  reads 4 'unfinished after'
done
closing='82 0'
refuses 4 'states a win, but'
closing='83 0'
refuses 4 'states a loss, but'
cp lost game
reads 4 'lost after'
cp won game
closing=255
refuses 2 'states that the game was not won'
flags=128
reads 2 'won after'
closing='82 0'
reads 4 'won after'
closing=

# An early flag is set once.  The second button changes no mark.  The codes
# from 10 on press or release.
lines '8 1 1 0' '8 1 1 0' '8 9 9 0' 'l 1 1 0' '10 2 2 0' '10 2 2 0' \
  'L 1 5 10' '9 1 5 10' 'r 1 5 10' 'l 1 5 10' '11 1 3 20' '11 1 3 20' \
  'R 2 2 30' '9 2 2 30' '10 2 2 30' '11 2 2 30' \
  '11 4 5 40' '11 4 5 40' 'M 2 3 50' '12 2 3 50' '12 9 9 60' 'm 9 9 60' \
  '12 2 4 70' '12 2 4 80' >game
for version in 3 4; do
  reads $version 'clicks 8.'
  moves_are '0 ? 1 1' '0 x 2 2' '20 ? 1 3' '30 c 2 2' '40 ? 4 5' '50 c 2 3' '80 c 2 4'
done
refuses 2 'unknown kind 10'

# Events that are skipped still take time.
flags=0
lines "$(click 2 2 0)" 'raw 100 1 7 7' 'raw 121 2 7 7' 'raw 200 4 0 0 1 2 3 4 5 6 7 8' \
  'raw 201 8 0 0 65 66 0' "$(click 1 2 0)" >game
reads 4 '15 x 1 2'
for code in 108 110 111 114 116 118 120; do
  lines "$(click 2 2 0)" "raw $code 1 7 7" "$(click 1 2 0)" >game
  reads 4 '1 x 1 2'
done
for code in 13 80 84 109 112 117 119 122 202; do
  lines "raw $code 0 0 0 0 0 0 0" >game
  refuses 3 "unknown kind $code"
  refuses 4 "unknown kind $code"
done

# Before the first open, a left click on a flag leaves that button down, so the
# next right click sets no flag.  A file that needs that flag is read too.
stuck() {
  lines 'R 1 1 0' 'r 1 1 0' "$(click 1 1 0)" "R $* 0" "r $* 0"
}
flags=128
for case in 3:Metasweeper 4:Metasweeper 3:Arbiter; do
  version=${case%:*} program=${case#*:}
  { stuck 4 3 && cat won; } >game
  reads "$version" 'won after'
  moves_are '0 ? 1 1' '0 x 4 3' '10 x 1 2' '20 x 1 4' '300000 x 1 5'
  { stuck 1 3 && click 4 3 0 && lines 'M 2 2 0' 'm 2 2 0' && sed 1,4d won; } >game
  reads "$version" 'won after' '0 ? 1 3' '0 c 2 2'
done
# Where both readings fit, only Metasweeper's own button sticks.
{ stuck 1 3 && click 4 3 0 && stuck 4 5 | sed 1,2d; } >game
for case in 0:Arbiter 0:Viennasweeper 8:Metasweeper; do
  flags=${case%:*} program=${case#*:}
  reads 4 '0 ? 1 3'
done
flags=0
reads 4 'unfinished after'
moves_are '0 ? 1 1' '0 x 4 3' '0 ? 4 5'

# Only Arbiter has question marks, which take a third click to remove.
lines 'R 1 1 0' 'r 1 1 0' 'R 1 1 0' 'r 1 1 0' 'R 1 1 0' 'r 1 1 0' >game
for case in '128 Arbiter 2' '0 Arbiter 3' '128 Arbiters 3' '128 Another 3'; do
  # shellcheck disable=SC2086 # One word for each.
  set -- $case
  settings=$1 program=$2
  reads 4 'clicks 3.'
  [ "$(grep -c '^0 ? 1 1' out)" = "$3" ] || give_up "wrong marks for $case"
done

# Rows are not padded, the high bytes count, and a place can be negative.
rows=21 columns=255 mines='2 1 21 254 21 255' size=54
{ click 20 255 0 && click 0 0 5 && click 2 1 17000; } >game
for version in 3 4; do
  reads $version '21 by 255, mines 3' 'lost after 17000 ms, clicks 2.'
  moves_are '0 x 20 255' '17000 x 2 1'
done

# The smallest cells, and a board with no safe one.
rows=1 columns=2 mines='1 1 1 2' size=5
click 1 2 0 >game
reads 4 '1 by 2, mines 2' 'lost after'

Exit 0
