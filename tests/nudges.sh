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

lines '#####' 11211 >position
play '--analyze position'
shows 'Row 1, column 1 is safe.  Pattern:' 'Odds need the number of mines'
lines '#1#' >position
play '--analyze position'
shows 'No cell is certain.'

play --board=wall 'x 3 3' 's game'
sit 0 --board=wall 'x 3 3; x 1 2'
play --review
tail -n 1 out | grep -qF 'mineswip --train=1-2-1' || give_up 'no pattern to train'

Exit 0
