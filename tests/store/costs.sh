#!/bin/sh
# The statistics have the costs of the guesses in the latest 100 games.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# The last move is a poor guess, which release 1.3 called bad luck.
lines ...... ...... ...... ...... '*.**..' '.*.*..' >three
sit 0 --board=three 'x 1 1; x 5 2; x 6 2'
state=state/mineswip
cp $state/games/1.save poor
entry=$(sed -n '2{s/^[0-9]* 1 //; s/ poor / luck /; s/ guesses.*//; p;}' $state/history)
for game in $(seq 102); do
  cp poor "$state/games/$game.save"
  echo "$game $entry"
done | seal history 2 >old

# Through a pipe they are found anew, and nothing is stored.
cp old $state/history
play --stats
shows 'Why you lost, in your latest 100 games' ' 100 poor guess ' 'guesses: 100 graded, 100 of them poor'
lacks 'bad luck'
same old $state/history
sit 0 '--stats --format=tsv' '!sleep 1'
same old $state/history

# On a terminal they are stored once, by --stats or after a game.
# stored LINES: the history has so many, and needs no game for its figures.
stored() {
  sit 0 --stats '!sleep 1'
  [ "$(wc -l <$state/history)" -eq "$1" ] || give_up "not $1 lines"
  mv $state/games whole
  play --stats
  mv whole $state/games
}
stored 203
shows '6 6 5    102 ' 'guesses: 100 graded, 100 of them poor'
cp old $state/history
sit 0 '--stay 1 1 0' 'x 1 1' q
[ "$(wc -l <$state/history)" -eq 104 ] || give_up 'the prompt waited for old games'
sit 0 '1 1 0' 'x 1 1'
[ "$(wc -l <$state/history)" -eq 203 ] || give_up 'old games were not judged'
stored 203
shows 'guesses: 98 graded, 98 of them poor'

# A retry repeats its original.
rm -r state
sit 0 '--retry poor' 'x 6 2'
play --stats
shows ' 1 poor guess '
lacks 'Forced guesses:'

# Files go by their dates, whatever their names.  The earliest three are poor.
lines ...... ...... ...... ...... '*.**..' '..**..' >other
sit 0 --board=other 'x 1 1; x 5 2; x 6 3'
cp $state/last sound
mkdir files
for game in $(seq 102); do
  if [ "$game" -le 3 ]; then model=poor; else model=sound; fi
  sed "s/^finished .*/finished $((1700000000 + game))/; 1,2d" $model |
    seal save 4 >"files/$((game * 37 % 103))"
done
cp files/8 files/copy
play '--stats files'
shows '6 6 5    102 ' ' 99 bad luck ' ' 1 poor guess ' 'guesses: 100 graded, 1 of them poor' ' 0.3 percentage'
expect 0 mineswip --stats - <poor
shows 'guesses: 1 graded, 1 of them poor.'

Exit 0
