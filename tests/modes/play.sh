#!/bin/sh
# The default game: its start, its rules at the prompt, and its ends.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play '1 3 0' 'x 1 2'
sed 's/Time [0-9.]* s/Time T/; s/seed [0-9]*/seed S/' out >masked
mv masked out
output_is '' 'Let the game begin' '' '    1 2 3' '  ---------' '1 | . . . |' \
  '  ---------' '0 >> ' '    1 2 3' '  ---------' '1 | _ _ _ |' '  ---------' \
  '  You cleared the board.  You win!' '  Time T, moves 1, 3BV 1, seed S'

# Only a start with no arguments gets the hint.
play '' q
shows 'Mines : 10' 'x ROW COLUMN opens a cell'
play --level=expert q
shows 'Mines : 99'
lacks 'opens a cell'
awk 'length > 80 || (/ $/ && !/>> $/) { exit 1 }' out || give_up 'a bad line'

# The end of input finishes the prompt's line.
expect 0 mineswip 1 1 0
[ "$(tail -n 1 out | wc -c)" -eq 6 ] || give_up 'the prompt is unfinished'
sit 0 '1 1 0' '!await >> ' '!key 4'

play '6 2 99999999999999999999999999' '? 1 1' 'x 1 1'
shows 'Mines : 12' '6 | X X |' KA-BOOOOOOM 'You hit a mine.'
play '--board=board --no-debris' 'x 4 5'
shows '1 | X 2 X 1 _ |' '4 | _ _ _ 1 X |'

# A win shows the mines as flags, and reads no further.
play '--board=board --first=4,3' 'x 1 2' 'x 1 5' nonsense
shows '1 >> ' '1 | ? 2 ? 1 _ |' 'moves 3, 3BV 3'
lacks '0 >> ' 'not a command' seed

# Each bad line gets one message and changes nothing.
play --board=board 'x 4 3'
last_screen >expected
{
  lines 'x 4 3' 'x 4 3' '? 4 3' 'x 1' 'x 7 1' qwerty '%s%n'
  printf '\033[2J\nx 1 1\000\n'
  awk 'BEGIN { while (n++ < 40000) printf "x 1 1     "; print "" }'
} >keys
expect 0 mineswip --board=board <keys
last_screen >after
same expected after
[ "$(grep -c '^  [^ -]' out)" -eq 9 ] || give_up 'not one message each'
shows 'already open' 'to (6,5)' "'%s%n' is not" '\033[2J' '4096 bytes'
! grep -q '[^ -~]' out || give_up 'a control character got through'

# Keys and boards read alike however they were saved.
lines '? 1 1' 'x 4 3' >keys
expect 0 mineswip --board=board <keys
last_screen >expected
variants keys
for variant in variant.*; do
  expect 0 mineswip --board=board <"$variant"
  last_screen >after
  same expected after
done
variants board
for variant in variant.*; do
  expect 0 mineswip --board="$variant" <keys
  last_screen >after
  same expected after
done
cat board keys >both
expect 0 mineswip --board=- <both
last_screen >after
same expected after

# Half a character of UTF-16 spoils one line, however much follows.
if has_converters; then
  printf '\377\376\000\330' >keys
  awk 'BEGIN { while (n++ < 20) printf "x%4000s\n", ""; print "x 1 1" }' |
    iconv -f UTF-8 -t UTF-16LE >>keys
  expect 0 mineswip --brief 1 1 0 <keys
  shows 'You win'
fi

play --seed=18446744073709551615 h
shows 'open a cell' --seed=18446744073709551615
[ ! -e state ] || fail_ 'state was written without a move on a terminal'

# On a terminal, a newcomer is told the commands in any form but the brief's.
rm -rf state
for form in --modern expert '--board=board --ruler'; do
  sit 0 "$form" q
  shows 'h helps'
  lacks 'Try mineswip'
done
for form in '9 9 10' --board=board; do
  sit 0 "$form" q
  lacks 'h helps'
done
play --modern q
lacks 'h helps'
sit 0 '1 1 0' 'x 1 1'
sit 0 --modern q
lacks 'h helps'
sit 0 '' q
shows 'h helps' 'Try mineswip --modern'
mkdir -p .config/mineswip
lines modern >.config/mineswip/config
sit 0 '' q
shows 'h helps'
lacks 'Try mineswip'

# A line may have 4,096 bytes.
play --board=board "$(printf 'x 4 3%4091s' '')" "$(printf 'x 1 2%4092s' '')"
shows '1 >> ' '4096 bytes'
lacks '2 >> '

play '--no-guess 2 9 13' 'x 1 1' 's undealt'
shows 'Found no board that needs no guess from there'
expect 1 mineswip --board=undealt
complains 'saved before its mines were placed'

# The odds may push the board off the screen, but a move brings it back.
SCREEN='24 80' sit 0 '--seed=1 --start=opening expert' 'x 8 8' 'p; ? 1 1' q
keep sed '1,/>> p;/d'
shows '16 | . . .'

Exit 0
