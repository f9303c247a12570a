#!/bin/sh
# Play without the chores: several commands, a, --assist, i and the counter.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

frames() {
  [ "$(grep -c '^1 |' out)" -eq "$1" ] || give_up "not $1 frames"
}

# One frame for a line, and a move for each command.
play --board=board 'x 4 3' '? 1 1' 'c 2 1'
last_screen >expected
for line in 'x 4 3; ? 1 1; c 2 1' 'ㅌ (4,3)；？ 1 1;;ㅊ 2 1;' \
  'x 4 3; x 3 3; ? 2 2; ? 1 1; c 2 1' 'x 4 3; ? 1 1; c 2 1; q; x 1 3'; do
  play --board=board "$line"
  frames 2
  lacks 'Not done'
  shows '1 | ? 2 . . . |'
  [ "${line#*q}" != "$line" ] || shows '3 >> '
done

# A malformed command spoils its line; a refused one stops it.
play --board=board 'x 4 3; z' 'x 4 3; x 7 1' 'x 4; x 4 3' 'x 4 3; s'
shows "'z' is not a command" "'x 7 1' is off the board" "cannot read 'x 4'" \
  'as in: s game.save'
lacks '1 >> '
play --board=board 'x 4 3' '? 1 1; x 3 3; ? 1 3; ? 6 1' '? 1 3; c 1 1'
shows 'already open' "Not done: 'x 3 3' and the 2 commands after it." \
  "Not done: 'c 1 1'." '3 >> '
play --board=board 'x 1 1; x 4 3'
shows KA-BOOOOOOM
[ "$(tail -n 1 out)" = "  Not done: 'x 4 3'." ] || give_up 'that does not follow the loss'
play '1 2 0' 'x 1 1; i'
sed -n '/You win/,$p' out | grep -q "Not done: 'i'" || give_up 'that does not follow the win'
play '--board=board --practice' 'x 1 1; x 4 3'
shows 'taken back' "Not done: 'x 4 3'."
lacks '1 >> '
play --board=board 'x 4 3; s a; b'
expect 0 mineswip '--resume=a; b'
shows '1 >> '

# The obvious is one move, and invalid if there is none.
lines '4 4' ...'*' .... '*...' '..*.' >small
play --board=small a 'x 1 1' 'ㅁ' a i 'ㅑ' 's saved'
[ "$(grep -c 'Nothing is obvious' out)" -eq 3 ] || give_up 'not three refusals'
lacks '2 >> '
play --board=board 'x 4 3' 'x 1 2' '? 6 1' a
shows 'You win' 'moves 4'
play --board=board 'x 4 3' '? 1 2' a
shows KA-BOOOOOOM
play '--board=board --practice' 'x 4 3' '? 1 2' a
shows 'The flag at (1,2) is wrong' '1 | X ? . . . |' '6 | . 1 _ _ _ |'
lacks '3 >> '

# Assistance follows x and c but not ?, and is kept by a save.
play '--board=board --assist' '? 2 5' '? 2 5' 's saved'
play --resume=saved 'x 4 3'
shows 'You win' 'moves 3'
play '--seed=3 --level=expert --start=opening' 'x 8 15' a 's saved'
last_screen >expected
play --resume=saved
last_screen >after
same expected after
sit 0 '--assist 2 2 0' 'x 1 1'
sit 0 '2 2 0' 'x 1 1'
play --scores
shows '2 2 0  any, assisted  ' '2 2 0  any            '

play --board=board 'x 4 3; ? 1 1; i'
shows 'Mines not flagged: 3.  Cells still hidden: 8.  Time: 0 s.'
play '--counter --level=expert --ruler' '? 1 1' 's saved'
shows '. |  Left : 98' '. |  Time : 0'
awk 'length > 80 { exit 1 }' out || give_up 'expert does not fit'
play --resume=saved
shows 'Left : 98'
play '--counter --board=board' '? 3 3; ? 1 1; x 4 3'
shows '  Mines not flagged: 3.  Time: 0 s.'

# --modern is its parts, and yields to any option beside it.
for other in '' --start=safe --no-guess --color; do
  play "--start=opening --guard-flags --no-debris --ruler --counter --seed=5 $other" \
    '? 1 1' 'x 1 1' 'x 5 5'
  sed 's/Time.*//' out >expected
  for options in "--modern $other" "$other --modern"; do
    play "$options --seed=5" '? 1 1' 'x 1 1' 'x 5 5'
    sed 's/Time.*//' out >after
    same expected after
  done
done
play '--modern --board=board' 'x 1 1'
shows '1 | X 2 X 1 _ |'
TERM=xterm sit 0 '--modern --seed=5' 'x 5 5' q
shows "$(printf '\033')"
play '' q
shows --modern

for level in 초급:10 중급:40 고급:99 "$(printf '\260\355\261\336'):99" \
  "$(printf '\301\337\261\336'):40" "$(printf '\303\312\261\336'):10"; do
  play "--level=${level%:*}"
  shows "Mines : ${level#*:}"
done

# Two lines that do what they say, though perhaps not what was meant.
play --board=board 's game; q'
shows "nothing after ';' was done"
[ -f 'game; q' ] || fail_ 'the save has another name'
lines '*..*..' >row
play --board=row 'x 1 2; x 1 3; ? 1 4'
lacks 'took that flag off'
lines '*...*..' >row
play '--board=row --assist' 'x 1 3; ? 1 1' '? 1 7; ? 1 7'
shows 'had flagged (1,1), so ? took that flag off'
lacks '(1,7)'

Exit 0
