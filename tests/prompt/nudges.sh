#!/bin/sh
# Help in steps: n, and t about one cell.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

lines '.*.*.' ..... ..... >wall
play '--board=wall --brief' 'x 3 3' n
shows '(2,'
lacks '(1,' 'attern'
play '--board=wall --brief' 'x 3 3' n i n
shows 'attern'
lacks '(1,' 'is safe.'
play '--board=wall --brief' 'x 3 3' n n n
shows 'is safe.  Pattern:'
# A move begins the steps anew.
play '--board=wall --brief' 'x 3 3' n n '? 1 2' n
lacks 'is safe.'

play '--board=wall --brief' 'x 3 3' 't 1 3' 't 1 2' 't 2 2'
shows 'Row 1, column 3 is safe.  Pattern: 1-2-1.' 'Row 1, column 2 is a mine.' 'already open'
lines '*..' ... ... >corner
play '--board=corner --brief' 'x 2 2' n 't 1 1'
shows 'the next move is a guess' 'its chance of a mine is 12.5%'
lacks 'fair play'
play '--board=corner --brief --fair' n 'x 2 2' n
shows 'the first cell that you open is safe' 'this guess is free'
play '--board=wall --brief --fair=strict' 'x 3 3' t
lacks free
lines '*.*.....*....*' >row
play '--board=row --brief --fair=strict' 'x 1 6' 't 1 1' 'x 1 10' 'p 1 2'
shows 'a guess there is free' 'it would explode'

# A nudge is advice, so its game sets no record.
sit 0 '1 1 0' n 'x 1 1'
play --scores
shows 'no scores'

play --board=wall 'x 3 3' 's game'
sit 0 --board=wall 'x 3 3; x 1 2'
play --review
tail -n 1 out | grep -qF 'mineswip --train=1-2-1' || give_up 'no pattern to train'

# The second nudge says how flags change the numbers, or which way the proof goes.
lines '.*.*.' '*....' ..... ..... >flagged
play '--board=flagged --brief' 'x 4 4; ? 2 1' n n
words_are 2 <<'END'
2 >>   Look at the 2 at (2,2), the 2 at (2,3) and the 1 at (2,4).
2 >>   Look at the 2 at (2,2), the 2 at (2,3) and the 1 at (2,4).
  Pattern: 1-2-1.
  Along a wall of hidden cells, the mines of a 1-2-1 face the 1s.
    The other cells that the three numbers touch are safe.
  Subtract the flags around the 2 at (2,2), and it counts as 1.
2 >>
END
play '--start=opening --seed=168 --brief' 'x 4 4; x 3 6' 'n; n'
words_are 2 <<'END'
2 >>   Look at the 1 at (6,4), the 2 at (5,5) and the 2 at (6,5).
  Look at the 1 at (6,4), the 2 at (5,5) and the 2 at (6,5).
  Pattern: 1-2.
  A 2 gets at most one mine from the cells that it shares with a 1.
    If it has only one other cell, that is a mine.
    The 1's other cells are then safe.
  Begin with the 1 at (6,4), and work toward the 2 at (5,5).
2 >>
END
play '--start=opening --seed=77 --brief' 'x 4 4' 'n; n'
words_are 1 <<'END'
1 >>   Look at the 1 at (5,4), the 3 at (5,3) and the 1 at (4,3).
  Look at the 1 at (5,4), the 3 at (5,3) and the 1 at (4,3).
  Pattern: chain.
  A number limits the mines in the cells that it shares with the next.
    Go on from number to number, until a cell is certain.
1 >>
END
lines '*..*..' >row
play '--board=row --brief' 'x 1 2' 'x 1 3; ? 1 1 1 4' n t
words_are 4 <<'END'
4 >>   Look at how many mines are left: 0.
4 >>   Row 1, column 5 is safe.  Pattern: count.
  The board has 2 mines in total.  Flags mark 2 mines.  No mine is left.
  So (1,5) is safe.
  Also safe: (1,6).
4 >>
END

# A tip points out a wrong flag, wherever that is.
play '--board=board --brief' 'x 4 3; ? 1 2; ? 6 1' 't 3 5'
shows 'The flag at row 1, column 2 is wrong'

# A flag that is right is proved like any other mine.
play '--board=board --brief' 'x 4 3; ? 6 1' 't 6 1'
shows 'Row 6, column 1 is a mine.  Pattern: single.' 'only one unopened neighbor'

# A single number is not worked out for the player.
lines '.*..' .... '.**.' .... '..*.' >rows
play --board=rows 'x 1 1' 'x 4 2' '? 3 2 3 3 5 3' 'c 4 2' n n
shows 'If a number already has its mines'
lacks Subtract

Exit 0
