#!/bin/sh
# --stats finds what is so of a simulated player, and claims nothing else.
# STATS_GAMES sets the length of the longest history.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

export TZ=UTC0
play --stats
shows 'no games yet'
play '--stats --format=tsv'
[ ! -s out ] || give_up 'a line for no game'

for count in 3 50 "${STATS_GAMES-300}"; do
  for player in steady learner; do
    mkdir "$player$count"
    (cd "$player$count" && simulate $player "$count" 1) || framework_failure_
    play "--stats $player$count"
    awk 'length > 80 || NR > 48 { exit 1 }' out || give_up 'too large'
    if [ "$count" = 3 ]; then
      lacks 'play most' 'Your time' 'Your mistakes' 'You make' 'weakest'
      awk 'NR > 23 || / 0 +0 +-/ { exit 1 }' out || give_up 'a few games say too much'
    elif [ $player = steady ]; then
      shows 'Your time has changed no more' 'mistakes have changed no more' 'To work on your'
      lacks weakest
    else
      shows 'getting faster' 'weakest pattern is 1-2' --train=1-2
      [ "$count" = 50 ] || shows 'fewer mistakes'
    fi
  done
done

# The table agrees with the reviews, in the order of the dates, for any --jobs.
play '--stats --format=tsv --jobs=1 learner50'
mv out table
play '--stats --format=tsv --jobs=3 learner50'
same table
[ "$(sed -n 10p table | cut -f 1-4,12)" = "$(printf '2023-11-15\t12\t12\t26\tlearner50/10.save')" ] ||
  fail_ 'the tenth line is not the tenth game'
awk '{ f += $8; e += $9; m += $10; b += $11 } END { print f, e, m, b }' table >expected
play '--review --format=tsv learner50'
awk '{ n[$8]++ } END { print n["forced"] + 0, n["early"] + 0, n["missed"] + 0, n["blunder"] + 0 }' out >graded
same expected graded

# --brief leaves out the plots, and --level the games of other sizes.
play '--stats --brief learner50'
shows 'getting faster'
lacks ' |' ' +-'
play '--seed=1 expert' '? 1 1' 's expert.save'
play '--seed=1 16 30 98' '? 1 1' 's other.save'
play '--stats --level=expert --format=tsv learner3 expert.save other.save'
[ "$(cut -f 12 out)" = expert.save ] || give_up 'not the expert game alone'
play '--stats --level=beginner learner3'
output_is 'There is no game of that level: 9 rows, 9 columns and 10 mines.'
mkdir -p .config/mineswip && lines level=expert >.config/mineswip/config
expect 0 terminal /dev/null mineswip --stats learner3
shows '12 12 26'
rm -r .config

# Kinds are kept apart.  A file that is no game costs only itself.
lines '.*.*.' ..... ..... >wall
play --board=wall 'x 3 3; x 1 3' 's plain'
play '--board=wall' 'x 3 3; t; x 1 3' 's helped'
play '--board=wall --assist' 'x 3 3' 's =sum'
expect 1 mineswip --stats plain wall helped =sum
complains 'wall: '
shows 'any, assisted, unranked' ' any, unranked'
grep -q '^1-2-1  *1  *0 ' out || give_up 'only the move without a tip counts'
cp plain "$(printf 'a\tb\033')"
expect 0 mineswip --stats --format=tsv =sum a?b?
shows './=sum' 'a\011b\033' unfinished

# The longest rules do not widen a table past the screen.
rm -rf state
half=$(awk 'BEGIN { for (i = 0; i < 128; i++) printf " %d %d", 1 + i / 16, 1 + i % 16 }')
long='--no-guess=medium --fair=strict --assist intermediate'
sit 0 "$long" "x $half"
sit 0 "$long --seed=1" "x $half"
for mode in --stats --scores; do
  play $mode
  shows 'no-guess (medium), strict, assisted'
  ! grep -vF /games/ out | grep -q '.\{81\}' || give_up 'a line is too wide'
done

# In the TSV, a name keeps only the characters that have a look of their own.
named() {
  cp plain "./$1"
  expect 0 mineswip --stats --format=tsv -- "$1"
  [ "$(cut -f 12 out)" = "$2" ] || give_up "the name is not $2"
}
named '-a ~가' './-a ~가'
for octets in '\177' '\134' '\302\237' '\342\200\213' '\342\200\250' '\342\200\251' '\357\277\275'; do
  # shellcheck disable=SC2059 # The format is the data.
  named "$(printf "a$octets")" "a$octets"
done

# needed 'COUNT...' BOARD MOVES: so many moves needed single, 1-1, 1-2 and 1-2-1.
needed() {
  play "--stay --board=$2" "$3" 's needs'
  play '--stats needs'
  [ "$(awk '{ n[$1] = $2 } END { print +n["single"], +n["1-1"], +n["1-2"], +n["1-2-1"] }' out)" = "$1" ] ||
    give_up "$3 does not need $1"
}
write_field
needed '1 0 0 0' field 'x 1 1; x 3 4'
lines '*..*' .... .... >ends
needed '0 1 0 0' ends 'x 3 1; x 1 3'
# With a simpler way on within two cells, the move did not need its pattern.
needed '1 0 0 0' field 'x 1 1; x 6 3'
needed '1 0 0 1' wall 'x 3 3; x 1 3; x 1 1'
# Advice spoils only the next move that opens cells.
needed '1 0 0 0' wall 'x 3 3; n; ? 1 2; x 1 3; x 1 1'

# Games that differ in anything are no copies, even a mine that no move reached.
for change in '' s/1.4/1_3/ 's/4 5$/4 6/' s/^80/40/; do
  lines 'board 3 5 2 any 7' layout 08 00 80 'flag 1 4 5' | sed "$change" | tr _ ' ' | seal save 4
done | awk '/^mineswip/ { name = "alike" ++count } { print >name }'
play '--stats --format=tsv alike1 alike2 alike3 alike4 alike1'
[ "$(wc -l <out)" -eq 4 ] || give_up 'not four games'

Exit 0
