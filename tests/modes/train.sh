#!/bin/sh
# --train: rounds, answers, and what comes back.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# answer_tip: add to the file "answers" the cell of the last tip in the output.
answer_tip() {
  sed -n 's/^  Row \([0-9]*\), column \([0-9]*\) is \(.\).*Pattern.*/\3 \1 \2/p' out |
    tail -n 1 | tr sa 'x?' >>answers
}

: >answers
for _ in 1 2 3 4 5 6 7 8 9 10; do
  play '--train=1-2 --seed=2' "$(cat answers)" t
  answer_tip
done
play '--train=1-2 --seed=2' "$(cat answers)"
[ "$(grep -c '^  Right\.  Pattern: ' out)" = 10 ] || give_up 'not ten right'
shows '9 >>' 'Score: 10 of 10.' '1 : o A A * :' '2 : o 1 2 1 :'
lacks '10 >>'
[ ! -e state ] || fail_ 'a round in a pipe was kept'

# Each lesson's picture has something certain.
for pattern in single 1-1 1-2-1 1-2-2-1 chain cases count; do
  play "--train=$pattern --seed=1" t
  grep -q '^[0-9] : .*o.* :' out || give_up 'no safe cell in the picture'
  shows "is safe.  Pattern: $pattern."
done
expect 2 mineswip --train=3-3
complains 1-2-2-1

# One mistake: (1,2) could be known to be a mine, and (6,1) is anybody's guess.
lines '.*.*.' ..... ..... ..... '***..' '*....' >wall
sit 0 --board=wall 'x 3 3; ? 1 1; x 1 2'
play --train 'x 9 9' 'x 2 2' p 'x 1 1 1 3' n q
shows 'your game before move 3' 'Look around row 2' 'off the board' 'already open' \
  'not for drills' 'just one cell' 'Look at the' '1 | . . . . . |'
lacks '1 >>' Score
play --train 'c 2 2 3 3'
[ "$(grep -c 'not for drills' out)" = 1 ] || give_up 'not refused just once'
play --train 'ㄹ 1 2'
shows 'Right.  Pattern: 1-2-1.'
play --train 'x 1 2'
shows 'Wrong.  Row 1, column 2 is a mine.'
play --train 'x 6 1'
shows 'Not certain.' 'No number touches that cell.' 'Pattern: 1-2-1.'
lacks_data '[X]'
play '--train --brief' '? 6 1'
shows 'Not certain.  Row 6, column 1 could also be safe.'
lacks ' : ' '|'

# It comes back turned, until it is solved.
sit 0 --train 'x 6 1' q
sed -n '/^1 |/,/^6 |/p' out | head -n 6 >first
play --train
shows 'missed before'
sed -n '/^1 |/,/^6 |/p' out >again
! cmp -s first again || give_up 'it is not turned'
play '--train state/mineswip/games/1.save'
shows 'your game before move 3'
sit 0 '--train state/mineswip/games/1.save' 'x 1 3' q
play --train
lacks 'your game' 'missed before'
shows 'Drill 1 (1-2-1)'
play --stats
grep -q '^1-2-1 .* 1/2  *1/2$' out || give_up 'no progress is shown'
[ "$(lines state/mineswip/games/*)" = state/mineswip/games/1.save ] ||
  fail_ 'a drill counted as a game'

# A damaged line costs only itself.
lines junk >>state/mineswip/drills
sit 0 --train q
shows 'drills:4: warning'
play --stats
grep -q '^1-2-1 .* 1/2  *1/2$' out || give_up 'the progress is lost'

# The mistakes of the last game come first, even if the clock was set back.
rm -r state/mineswip/drills
(cd state/mineswip/games && mv 1.save kept && simulate single 1 1 &&
  mv 1.save 2.save && mv kept 1.save) || framework_failure_
play --train
shows 'your game before move' ' 1 2 3 4 5 6 7 8 9 0 1 2'

# A newcomer starts at the top.
rm -r state
play --train
shows 'single: If a number' 'Drill 1 (single)'

Exit 0
