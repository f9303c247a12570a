#!/bin/sh
# A drill is solved only by what it is there to teach.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# The guess at (8,1) missed a 1-1, while (3,4) is safe by a single number.
write_field
play --board=field 'x 1 1' 'x 8 1' 's game'

# Print the move that the last output advises.
tipped() {
  sed -n 's/^  Row \([0-9]*\), column \([0-9]*\) is safe.*/x \1 \2/p' out
}
solves() {
  play '--train game' "$@"
  shows 'Right.' 'Score: 1 of 1.' 'you opened (8,1), which was a guess.'
  lacks 'does not count'
}
# fails REASON LINE...
fails() {
  reason=$1
  shift
  play '--train game' "$@"
  shows 'Right.' 'Score: 0 of 1.' "does not count, because $reason"
}
solves 'x 6 3'
solves n n 'x 6 3'
solves 't 1 1' 'x 6 3'
fails 'this drill is about another part' 'x 3 4'
fails 'this drill is for a harder pattern, 1-1.' 'x 4 3'
fails 'you had a tip' t 'x 6 3'
fails 'you had a tip' 't 6 3' 'x 6 3'
fails 'you had a tip' n n n 'x 6 3'

# The tip of one drill does not spoil the next.
play '--train=1-1 --seed=1' t
first=$(tipped)
play '--train=1-1 --seed=1' "$first" t
second=$(tipped)
play '--train=1-1 --seed=1' t "$first" "$second"
shows 'Score: 1 of 2.'

# An answer that does not count is not kept as solved.  The drill comes back
# turned, and so does the cell that was played.
sit 0 '--train game' 'x 3 4' q
play --stats
grep -q '^1-1 .* 0/1$' out || give_up 'it is kept as solved'
for seed in 1 2 3 4; do
  play "--train --seed=$seed" t
  play "--train --seed=$seed" "$(tipped)"
  shows 'missed before' 'Score: 1 of 1.'
  grep -q 'you opened ([18],[18])' out || give_up 'the played cell is no corner'
  grep 'you opened' out >>played
done
[ "$(sort -u played | wc -l)" -gt 1 ] || fail_ 'the played cell is not turned'

# It is not set twice in a round, though it is both in the file and unsolved.
play '--train game' 'x 6 3'
shows 'Drill 2 (1-1):'

# A mistake earns progress only once.
sit 0 '--train game' 'x 6 3' q
sit 0 '--train game' 'x 6 3' q
shows 'Score: 1 of 1.'
play --stats
grep -q '^1-1 .* 1/2$' out || give_up 'it is not solved just once'

# Mistakes in one place make one drill, which is of the last of them.
rm -r state
lines '*......*.....*' '.*.*.*..*.*.*.' .............. .............. \
  .............. .............. >wide
play --board=wide 'x 6 1' 'x 1 2' 'x 1 4' 'x 1 12' 's several'
play '--review --format=tsv several'
[ "$(grep -c missed out)" = 3 ] || give_up 'not three mistakes'
play '--train several' 'x 1 8' 'x 1 8'
shows '(your game before move 4)' '(your game before move 3)'
lacks 'Drill 3 (your'

# But a pattern that is asked for is not lost among them.
play '--stay --board=field' 'x 1 1' 'x 8 1' 'x 6 2' 's both'
play '--train both'
shows 'before move 3'
play '--train=1-1 both'
shows 'before move 2'

# A slip makes a drill too.
play '--practice --board=board' 'x 4 3' 'x 1 1' 's slip'
play '--train slip' '? 1 1'
shows 'your game before move 2' 'you opened (1,1), which is certainly a mine' 'Score: 1 of 1'

Exit 0
