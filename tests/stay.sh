#!/bin/sh
# --stay: several games in one sitting.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# A loss gives away one mine, until the whole board is asked for.
play '--stay --board=board' 'x 4 3' 'x 1 1'
shows '1 | X . . . . |' '6 | . 1 _ _ _ |' 'g for a new game'
play '--stay --board=board' 'x 4 3' 'x 1 1' v ''
shows 'Lost at move 2.' 'type: r 2'
lacks '6 | X'
play '--stay --board=board' 'x 4 3' 'x 1 1' b
shows '1 | X 2 X 1 _ |'
play '--stay --board=board' 'x 4 3' 'x 1 1' 'x 1 2' t 'r 3' 'r x' h
shows 'This game is over.' 'is move 2.' 'number of a move' 'review the game'
lacks '3 >>'
play '--stay --board=board' 'x 4 3' 'x 1 1' b r 'x 1 2'
shows 'as it stood before move 2' '1 | . 2 . . . |'
play '--stay --board=board' 'x 4 3; g'
shows 'when this game is over'
play --board=board 'x 4 3' g 'r 1'
shows "'g' is not a command" "'r 1' is not a command"

# Each game is stored and scored by itself, and a retry is not scored.
sit 0 '--stay --assist 1 2 0' 'x 1 1' g 'x 1 2' r 'x 1 1' g q
[ "$(lines state/mineswip/games/*.save | wc -l)" = 3 ] || give_up 'not three games'
lacks --resume
play --scores
grep -q 'any, assisted  *- *2 *2$' out || give_up 'not two games scored'
[ "$(grep -h '^board' state/mineswip/games/*.save | sort -u | wc -l)" = 2 ] ||
  give_up 'a new game needs a new seed'

# The next game is of the same kind, even after a retry from the start.
play '--stay --seed=1 --start=safe --fair 1 2 1' 'x 1 1' 'r 1' 'x 1 1' g h
shows ' --start=safe --fair 1 2 1'

sit 0 --seed=1 '? 4 3' q
shows 'mineswip --resume goes on'
sit 0 '9 9 10' '? 1 1' q
lacks --resume
play --seed=1 '? 4 3' q
lacks --resume

Exit 0
