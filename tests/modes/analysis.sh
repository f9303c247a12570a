#!/bin/sh
# What --analyze tells people of a grid that may be only a part of a board.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# In the game that this was cut from, row 3, column 3 is a mine.
play --analyze '2F###' 'F6###' 'FF###' '4F43#' '2F3##'
screen_is <<'END'
  No hidden cell is certain if the board goes on beyond these cells.
  If this is the whole board, you can tell more.
  What is certain (ok = safe, X = mine):

       1  2  3  4  5
    +---------------
  1 :  2  X  X  .  .
  2 :  X  6  X  .  .
  3 :  X  X ok ok  .
  4 :  4  X  4  3  .
  5 :  2  X  3  X  .

  Row 3, column 3 is safe.  Pattern: single.
  The 3 at (5,3) has only three unopened neighbors.  So (5,4) is a mine.
  The 4 at (4,3) already has all its mines: (3,2), (4,2), (5,2) and (5,4).
    So (3,3) is safe.
  Also safe: (3,4).
  Where the board ends, put | beside the rows, or a line of = above or below.
  Odds need the whole board and its number of mines (--mines=N).

END

# What only the whole board gives is listed, and no step is proved twice.
play --analyze '011##' '01F##' '012##'
screen_is <<'END'
  What is certain (ok = safe, X = mine):

       1  2  3  4  5
    +------------...
  1 :  _  1  1 ok  .
  2 :  _  1  X ok  .
  3 :  _  1  2  .  .

  Row 2, column 4 is safe.  Pattern: single.
  The 1 at (1,3) already has its mine: (2,3).  So (2,4) is safe.
  Also safe: (1,4).
  If this is the whole board, you can tell more.
  Row 3, column 4 is a mine.  Pattern: single.
  As shown above, (1,4) and (2,4) are safe.
  The 2 at (3,3) touches the mine at (2,3), so it needs one more mine.
    It has only one cell left.  So (3,4) is a mine.
  Where the board ends, put | beside the rows, or a line of = above or below.
  Odds need the whole board and its number of mines (--mines=N).

END
expect 0 terminal /dev/null mineswip --analyze keys
screen_is <<'END'
  What is certain (ok = safe, X = mine):

       1  2  3  4  5
    +------------...
  1 :  _  1  1 ok  .
  2 :  _  1  X ok  .
  3 :  _  1  2  .  .

  Row 2, column 4 is safe.  Pattern: single.
    2 3 4      The 1 at (1,3) already has its mine: the X next to it.
1 : 1 1 o :      So the o cells are safe.
2 : 1 X o :
  If this is the whole board, you can tell more.
  Row 3, column 4 is a mine.  Pattern: single.
    2 3 4      As shown above, the o cells are safe.
1 : 1 1 o :    The 2 at (3,3) touches one known mine, so it needs one more mine.
2 : 1 X o :      It has only one cell left.  So * is a mine.
3 : 1 2 * :
  Where the board ends, put | beside the rows, or a line of = above or below.
  Odds need the whole board and its number of mines (--mines=N).

END

# A proof that needs cells which were not typed is left out.
play --analyze '#####' 11211
screen_is <<'END'
  What is certain (ok = safe, X = mine):

       1  2  3  4  5
    +------------...
  1 : ok  . ok  . ok
  2 :  1  1  2  1  1

  Row 1, column 3 is safe.  Pattern: chain.
  This follows from the numbers at (2,2), (2,3) and (2,4).
    To see the proof, also type the cells around those numbers.
  Also safe: (1,1) and (1,5).
  If this is the whole board, you can tell more.
  Row 1, column 2 is a mine.  Pattern: 1-2-1.
  The 2 at (2,3) needs two mines in (1,2), (1,3) and (1,4).
  The 1 at (2,2) allows at most one mine in (1,2) and (1,3).
    So the 2 at (2,3) has its other mine at (1,4).
  The 1 at (2,4) allows at most one mine in (1,3) and (1,4).
    So the 2 at (2,3) has its other mine at (1,2).
  Where the board ends, put | beside the rows, or a line of = above or below.
  Odds need the whole board and its number of mines (--mines=N).

END

# No whole board is like this, and a whole board tells no more than that.
for rows in '0##4' '000 0#0 000'; do
  # shellcheck disable=SC2086 # One word for each row.
  play --analyze $rows
  shows 'is safe.'
  lacks 'whole board,'
done
play --analyze '#1#'
screen_is <<'END'
  No hidden cell from (1,1) to (1,3) is certain.
  Odds need the whole board and its number of mines (--mines=N).

END
lines '####' '#F#2' '##0#' '###F' >bad
expect 1 mineswip --analyze bad
complains 'bad:3: the position is impossible: no layout fits the number at row 3, column 3'

# Only a few cells are proved.  The chart has the others.
play --analyze '_#1*#_#1*#_#1*#_#1*#_'
keep grep -E 'Row|whole board,'
screen_is <<'END'
  Row 1, column 10 is safe.  Pattern: single.
  Row 1, column 7 is safe.  Pattern: single.
  Row 1, column 15 is safe.  Pattern: single.
END
expect 0 terminal /dev/null mineswip --analyze keys
[ "$(grep -c Pattern out)" = 1 ] || give_up 'not one proof on a terminal'

# Many cells that only the whole board gives get a chart of their own.
for cells in 16:1 17:2; do
  play --analyze "$(awk -v n="${cells%:*}" 'BEGIN { printf "#0#"; while (n--) printf "1#"; print "" }')"
  [ "$(grep -c 'X = mine' out)" = "${cells#*:}" ] || give_up 'not so many charts'
done

# A wrong flag is pointed out once.
play --analyze '1 2 3 4 5' --- '1 | _ ? . . _ |' ---
[ "$(grep -c Pattern out):$(grep -c 'is wrong' out)" = 2:1 ] || give_up 'not so'
shows 'Odds need the number of mines'

# With nothing above it, row 1 of a screen may be row 11.
play --analyze '1 | 1 . |' '2 | 1 1 |' ---
shows 'No hidden cell is certain if' 'If this is the whole board'

Exit 0
