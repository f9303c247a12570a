#!/bin/sh
# --stay: several games in one sitting.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# The account leaves the commands for a retry and for this board to r and h.
sit 0 '--stay --seed=152 --start=opening' 'x 4 4' 'x 3 2' q
shows 'r (retry)' 'h (help)'
lacks 'To deal' --retry
sit 0 '--stay --seed=152 --start=opening' 'x 4 4' 'x 3 2' h q
shows 'mineswip --seed=152 --start=opening --first=4,4 9 9 10'
lacks 'The seed'
rm -r state

# A loss gives away one mine, until the whole board is asked for.
play '--stay --board=board' 'x 4 3' 'x 1 1'
shows '1 | X . . . . |' '6 | . 1 _ _ _ |' 'g (new game)'
play '--stay --board=board' 'x 4 3' 'x 1 1' v ''
shows 'Lost at move 2.' 'type: r 2'
lacks_data '6 | X'
play '--stay 1 1 0' 'x 1 1' v
shows 'Won at move 1.'
lacks 'To try move'
play '--stay --board=board' 'x 4 3' 'x 1 1' b
shows '1 | X 2 X 1 _ |'
play '--stay --board=board' 'x 4 3' 'x 1 1' 'x 1 2' t 'r 3' 'r x' h
shows 'This game is over.' 'is move 2.' 'number of a move' 'review the game'
lacks '3 >>'
play '--stay --board=board' 'x 4 3' 'x 1 1' b r 'x 1 2'
shows 'as it stood before move 2' '1 | . 2 . . . |'
for command in r v d b; do
  play '--stay --board=board' "x 4 3; $command"
  shows 'when this game is over'
done
play '--stay --board=board' h
shows 'start another game'
play --board=board h
lacks 'start another game'
play --board=board 'x 4 3' g 'r 1' d
shows "'d' is not a command" "'g' is not a command" "'r 1' is not a command"

# d gives three drills: the mistake, and then new ones of its pattern.  The game
# is still there afterwards.
play '--stay --board=board' 'x 4 3' 'x 1 1' ㅇ '? 1 1' t q r 'x 1 2'
shows 'Drill 1 (your game before move 2)' 'Drill 2 (1-2-1)' 'Score: 1 of 1.' \
  'as it stood before move 2'
lacks_data '6 | X'
cells=$(awk 'BEGIN { for (i = 0; i < 160; i++) print "x", i % 8 + 1, int(i / 8) + 1 }')
play '--stay --board=board --brief' 'x 4 3' 'x 1 1' d "$cells" "$cells" "$cells" v
shows 'Drill 3 (1-2-1)' ' of 3.' 'Lost at move 2.'
lacks 'Drill 4'
play '--stay 1 1 0' 'x 1 1' d
shows 'no mistake that makes a drill' 'Drill 1 (single)'

# g in mid-game keeps the game that it leaves.
sit 0 '--stay --board=board' 'x 4 3; g' g q
[ "$(grep -c 'that you gave up is kept' out)" = 1 ] || give_up 'not one game kept'
sit 0 --resume 'x 1 1'
shows '4 | _ _ _ 1 . |' 'You hit a mine'
rm -r state
# Only the last game that is given up is kept, and a paused game outlives them.
sit 0 '--seed=7 expert' '? 1 1' q
for _ in $(seq 11); do lines '? 1 1' g; done >script
lines '? 1 1; ? 1 1; ? 1 1' g q >>script
expect 0 terminal script mineswip --stay 1 1 1
sit 0 --resume 'x 1 1'
shows '3 >> '
play --resume h
shows '--seed=7 '
rm -r state
# A game that is taken up again is no longer given up, unless only through a pipe.
for pair in 'play --resume q:1' 'sit 0 --resume q:2' 'sit 0 --resume=copy q:2'; do
  sit 0 '--stay 1 1 1' '? 1 1' 's copy' g q
  eval "${pair%:*}"
  sit 0 '--stay 1 2 1' '? 1 1' g q
  play '--stats --format=tsv state/mineswip'
  [ "$(wc -l <out)" -eq "${pair#*:}" ] || give_up "not so many games: $pair"
  rm -r state
done
# A file that is not ours keeps its place, and the game is kept beside it.
mkdir -p state/mineswip
lines 'mineswip save 99' | tee newer >state/mineswip/given-up
sit 0 '--stay 1 1 1' '? 1 1' g q
same newer state/mineswip/given-up
play --resume
rm -r state
# A game that is given up can be resumed at once, on another terminal.
lines 'x 1 1' >other
sit 0 '--stay --board=board' 'x 4 3; g' '!await >> ' '!run terminal other mineswip --resume' \
  '!type q'
shows 'You hit a mine'
rm -r state
# Nothing that was drawn on the old board stays on the new one.
sit 0 '--stay --color --board=board' 'x 4 3' 't; g' q
keep sed -n "/^1 >>/,\$p"
[ "$(grep -c '^[0-9] | \. \. \. \. \. |' out)" = 6 ] || give_up 'a mark stays'
rm -r state

# Each game is stored and scored by itself, and a retry is not scored.
sit 0 '--stay --assist 1 2 0' 'x 1 1' g 'x 1 2' r 'x 1 1' g q
[ "$(lines state/mineswip/games/*.save | wc -l)" -eq 3 ] || give_up 'not three games'
lacks --resume
play --scores
grep -q 'any, assisted  *- *2 *2$' out || give_up 'not two games scored'
[ "$(grep -h '^board' state/mineswip/games/*.save | sort -u | wc -l)" -eq 2 ] ||
  give_up 'a new game needs a new seed'

# The next game is of the same kind, even after a retry from the start.
play '--stay --seed=1 --start=safe --fair 1 2 1' 'x 1 1' 'r 1' 'x 1 1' g h
shows ' --start=safe --fair 1 2 1'

# So it is when that retry is resumed.  Its first cell is a risk all the same.
sit 0 '--stay --no-guess=hard --seed=1 --first=5,5' "$(for row in 1 2 3 4 5 6 7 8 9; do
  printf 'x %s 1; x %s 9; ' "$row" "$row"
done | sed 's/; $//')" 'r 1' 'x 5 5' 's restarted' q
sit 0 '--resume --stay' g h q
shows ' --no-guess=hard 9 9 10'
play '--review --format=tsv restarted'
shows '0.123456790'

sit 0 --seed=1 '? 4 3' q
shows 'mineswip --resume goes on'
sit 0 '9 9 10' '? 1 1' q
lacks --resume
play --seed=1 '? 4 3' q
lacks --resume

Exit 0
