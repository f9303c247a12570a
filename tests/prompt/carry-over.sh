#!/bin/sh
# What carries over from one line, or one game, to the next.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# The clock runs from the first move to the last, and counts each wait once.
sit 0 '--stay 1 1 0' '!await >> ' '!sleep 50000' '!type x 1 1' '!await >> ' \
  '!sleep 50000' '!type s instant' q
[ "$(milliseconds instant)" = 0 ] || fail_ 'the clock ran outside the game'
sit 0 '--brief 1 1 0' '? 1 1' '!await >> ' '!sleep 200000' '!type i' \
  i i i i i i i i i i i i i i i i i i i i 's waited' q
time=$(milliseconds waited)
if [ "$time" -lt 200 ] || [ "$time" -ge 4000 ]; then
  fail_ "the wait counts as $time ms"
fi
rm -r state

# A save says what it is good for.
play '--stay --board=board' 's -' 's begun' 'x 1 1' 's lost' 'r 0' 'r 1 1'
words_are 0 <<'END'
0 >>
  Cannot read 's -': give the name of a file, as in: s game.save
0 >>
  Saved as 'begun'; go on later with --resume=FILE.
0 >>
  KA-BOOOOOOM
  You hit a mine.
  Type g (new game), r (retry), v (review), d (drills), h (help) or q (quit).
1 >>
  Saved as 'lost', for --review and --retry.
1 >>
  Cannot read 'r 0': give the number of a move, as in: r 3
1 >>
  Cannot read 'r 1 1': give the number of a move, as in: r 3
1 >>
END

# The next game has the rules and the first cell of this one.
play '--seed=1 --fair --guard-flags 2 2 3' 's fair'
play '--stay --resume=fair' g '? 2 2; x 2 2' 'x 1 1' g 'x 1 2' g 'x 2 1' g 'x 2 2'
[ "$(grep -c 'You win' out)" = 4 ] || give_up 'a game is not fair'
shows 'That cell has a flag'
play '--stay --first=1,1 1 1 0' g
[ "$(grep -c 'You win' out)" = 2 ] || give_up 'the first cell is not opened again'
play '--stay --color --seed=1 --start=opening' 'x 5 5; g'
keep sed -n "/^0 >>/,\$p"
lacks_data "$(printf '\033')"
# In a replay a flag stops a flood, but not in the games after it.
lines 'board 1 3 0 any 1' layout 0 'rule flags-stop 0' | seal save 4 >replay
play '--stay --resume=replay' '? 1 3; x 1 1' g '? 1 3; x 1 1'
[ "$(grep -c 'You win' out)" = 1 ] || give_up 'not just the second game is won'

# A resumed or retried game looks as it did.
play '--stay --board=board --brief' 'x 4 3' 's begun' 'x 1 1' 's lost'
for option in --resume=begun '--retry lost'; do
  play "$option" q
  shows 'Safe cells to open: 5.'
done

# A game is in the history as soon as it ends, and the drills lead back to it.
sit 0 '--stay --board=board --brief' 'x 4 3' 'x 1 1' '!await >> ' '!type v; d' \
  '!await Drill 1' '!run test -s state/mineswip/history' g q q
shows 'Verdict: ' "'g' is not a command"
lacks 'mineswip --review'
[ "$(tail -n 2 out | grep -c 'g (new game)')" = 1 ] || give_up 'the choices are not told again'

# Each drill begins the nudges anew.
play '--stay --board=board' 'x 4 3' 'x 1 1' 's game'
sit 0 '--train --modern --color=never game' n n '? 1 1' n t q
sed -n '/Drill 2/,/>> t/p' out >second
! grep 'Pattern:' second || give_up 'the first nudge tells too much'

# A drill has no counter, even on a board that is tall enough for one.
write_field
play '--stay --modern --board=field' 'x 1 1' 'x 3 3' 's tall'
shows 'Left :'
sit 0 '--train --modern --color=never tall' q
shows 'your game before move 2'
lacks 'Left :'

# A file that is no game costs only itself.
expect 1 mineswip --train game board
shows 'your game'

# A move after a tip takes its marks away, and only the last tip of a line is drawn.
sit 0 '--board=board' 'x 4 3' 't; ? 6 1' 't 1 1; t 1 4' q
screen_is 1 <<'END'
1 >> t; ? 6 1

    1 2 3 4 5
  -------------
1 | . . . . . |   Flag : ?
2 | 1 2 1 1 . |   Mine : X
3 | _ _ _ 1 . |   Number : 1-8
4 | _ _ _ 1 . |   Blank : _
5 | 1 1 _ 1 1 |   Hidden : .
6 | ? 1 _ _ _ |   Mines : 4
  -------------
  Row 3, column 5 is safe.  Pattern: single.
  The 1 at (5,4) has only one unopened neighbor.  So (4,5) is a mine.
  The 1 at (3,4) already has its mine: (4,5).  So (3,5) is safe.
  Also safe: (2,5).  A mine: (4,5).
2 >> t 1 1; t 1 4

    1 2 3 4 5
  -------------
1 | A B C o . |   Flag : ?
2 | 1 2 1 1 . |   Mine : X
3 | _ _ _ 1 . |   Number : 1-8
4 | _ _ _ 1 . |   Blank : _
5 | 1 1 _ 1 1 |   Hidden : .
6 | ? 1 _ _ _ |   Mines : 4
  -------------
  Row 1, column 1 is a mine.  Pattern: 1-2-1.
  The 2 at (2,2) needs two mines in (1,1), (1,2) and (1,3).
  The 1 at (2,1) allows at most one mine in (1,1) and (1,2).
    So the 2 at (2,2) has its other mine at (1,3).
  The 1 at (2,3) allows at most one mine in (1,2) and (1,3).
    So the 2 at (2,2) has its other mine at (1,1).
  Also safe: (1,2) and (1,4).  A mine: (1,3).
  Row 1, column 4 is safe.  Pattern: 1-2-1.
  The 2 at (2,2) needs two mines in A, B and C.
  The 1 at (2,3) allows at most one mine in B and C.
    So the 2 at (2,2) has its other mine at A.
  The 1 at (2,1) allows at most one mine in A and B.
    So the 2 at (2,2) has its other mine at C.
  That gives the 1 at (2,3) all its mines.  So o is safe.
2 >> q
END

# The word on a is said once, after a move, and not in a script's plain game.
lines '.*..' '**..' '....' '....' >walled
moves='x 4 4; x 1 3 1 4 3 1 4 1; f 1 2 2 1 2 2'
sit 0 --board=walled "$moves" i q
[ "$(grep -c 'type a' out)" = 1 ] || give_up 'it is not said once'
play --board=walled "$moves"
lacks 'type a'
sit 0 '--seed=1 2 2 1' '? 1 1' q
lacks 'type a'

# A win by one move suggests a harder tier, if the board has one.
for case in --no-guess:shows --no-guess=easy:shows --start=opening:lacks; do
  play "--seed=1 ${case%:*} 9 9 3" 'x 5 5'
  shows 'You win'
  "${case#*:}" 'The first move won it'
done

# Under fair play, --brief still reads out each move.
lines '2 7' '*...*..' '....*..' >toss
play '--board=toss --fair --brief' 'x 1 3' 'x 1 1' 'x 2 1'
screen_is 0 <<'END'
0 >>   Row 1, column 3 is blank.
  6 cells opened, in rows 1 to 2 and columns 2 to 4.
  Row 1: column 2 shows 1, column 3 is blank, column 4 shows 2.
  Row 2: column 2 shows 1, column 3 is blank, column 4 shows 2.
1 >>   Row 1, column 1 shows 1.
  That guess was forced, so it was free.
2 >>   Row 2, column 1 is a mine.
  KA-BOOOOOOM
  You hit a mine.
END

Exit 0
