#!/bin/sh
# The screens of a round of drills.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# Each pattern opens with its rule and an example.
for pattern in single 1-1 1-2 1-2-1 1-2-2-1 chain cases count; do
  sit 0 "--train=$pattern --seed=1" q
  sed -n '/^$/d; /^ *---/q; p' out | sed '$d' >>lessons
done
mv lessons out
screen_is <<'END'
  single: If a number already has its mines, its other neighbors are safe.
    If it has just enough unopened neighbors, they are all mines.
    1 2 3 4      The 1 at (1,1) has only one unopened neighbor.  So * is a mine.
1 : 1 * 1 o :    The 1 at (1,3) already has its mine: *.
2 : 1 1 1 o :      So the o cells are safe.
  1-1: When every hidden neighbor of a 1 also touches a second 1,
    the second 1's other neighbors are safe.  Other equal numbers work alike.
    1 2 3      The 1 at (2,1) touches only the A cells, so they hold one mine.
1 : A A o :    The 1 at (2,2) needs one mine.
2 : 1 1 1 :      It touches the A cells, which already hold one.  So o is safe.
  1-2: A 2 gets at most one mine from the cells that it shares with a 1.
    If it has only one other cell, that is a mine.
    The 1's other cells are then safe.
    1 2 3 4
1 : o A A * :
2 : o 1 2 1 :
  The 1 at (2,2) allows at most one mine in the A cells.
  The 2 at (2,3) needs two mines.  It can get at most one from the A cells.
    It has only one other cell.  So * is a mine.
    The 2 at (2,3) needs one more mine, which must be in the A cells.
  That gives the 1 at (2,2) all its mines.  So the o cells are safe.
  1-2-1: Along a wall of hidden cells, the mines of a 1-2-1 face the 1s.
    The other cells that the three numbers touch are safe.
    1 2 3 4 5      The 2 at (2,3) needs two mines in A, B and o.
1 : . A o B . :    The 1 at (2,2) allows at most one mine in A and o.
2 : 1 1 2 1 1 :      So the 2 at (2,3) has its other mine at B.
                   The 1 at (2,4) allows at most one mine in B and o.
                     So the 2 at (2,3) has its other mine at A.
                   That gives the 1 at (2,2) all its mines.  So o is safe.
  1-2-2-1: Along a wall of hidden cells, the mines of a 1-2-2-1 face the 2s.
    The other cells that the four numbers touch are safe.
    1 2 3 4      The 2 at (2,2) needs two mines in A, B and o.
1 : o A B C :    The 1 at (2,1) allows at most one mine in A and o.
2 : 1 2 2 1 :      So the 2 at (2,2) has its other mine at B.
                 The 2 at (2,3) needs two mines in A, B and C.
                 The 1 at (2,4) allows at most one mine in B and C.
                   So the 2 at (2,3) has its other mine at A.
                 That gives the 1 at (2,1) all its mines.  So o is safe.
  chain: A number limits the mines in the cells that it shares with the next.
    Go on from number to number, until a cell is certain.
    1 2 3 4 5      The 1 at (2,5) allows at most one mine in the A cells.
1 : o o B A A :    The 2 at (2,4) needs two mines.
2 : o 1 B 2 1 :      It can get at most one from the A cells.
                     So the B cells must hold at least one mine.
                   The 1 at (2,2) needs one mine.
                     It touches the B cells, which already hold one.
                     So the o cells are safe.
  cases: Suppose that a cell is a mine, or is safe, and see what follows.
    If a number then gets too many mines or too few, the opposite is true.
    1 2 3 4      Suppose that o were a mine.
1 : . . . . :    The 1 at (2,1) would have its mine: o.
2 : 1 o . . :      So the S cells would be safe.
3 : S S 1 . :    The 1 at (3,3) would have its mine: o.  So T would be safe.
4 : 1 T . . :    The 1 at (4,1) needs one mine.
                   But its remaining cells would all be safe.
                 That is impossible.  So o is safe.
  count: Compare the mines that are left with what the numbers need.
    If the numbers need all of them, every other hidden cell is safe.
    1 2 3 4 5 6 7      The board has 2 mines in total.
1 : A 1 A B 1 B o :    The 1 at (1,2) needs one mine in the A cells.
                       The 1 at (1,5) needs one mine in the B cells.
                       Those are the last 2 mines, so no other cell has one.
                         So o is safe.
END

# One mistake, and every way to ask about it and to answer it.
lines '.*.*.' ..... ..... ..... '***..' '*....' >wall
play '--stay --board=wall' 'x 3 3' 'x 1 2' 's game'
# answer 'OPTION...' LINE...: the replies, up to the next drill.
answer() {
  options=$1
  shift
  sit 0 "--train $options game" "$@" q
  keep sed "/^  1-2-1: /,\$d; /Drill 2/,\$d"
}
answer '' 'x 1 2'
screen_is <<'END'

    1 2 3 4 5
  -------------
1 | . . . . . |   Flag : ?
2 | 1 1 2 1 1 |   Mine : X
3 | _ _ _ _ _ |   Number : 1-8
4 | 2 3 2 1 _ |   Blank : _
5 | ? ? ? 1 _ |   Hidden : .
6 | . . . 1 _ |   Mines : 6
  -------------
  Drill 1 (your game before move 2): x a safe cell, or ? a mine.
  Look around row 2, column 2.
0 >> x 1 2

    1 2 3 4 5
  -------------
1 | . * A B . |   Flag : ?
2 | 1 1 2 1 1 |   Mine : X
3 | _ _ _ _ _ |   Number : 1-8
4 | 2 3 2 1 _ |   Blank : _
5 | ? ? ? 1 _ |   Hidden : .
6 | . . . 1 _ |   Mines : 6
  -------------
  Wrong.  Row 1, column 2 is a mine.  Pattern: 1-2-1.
  The 2 at (2,3) needs two mines in A, B and *.
  The 1 at (2,2) allows at most one mine in A and *.
    So the 2 at (2,3) has its other mine at B.
  The 1 at (2,4) allows at most one mine in A and B.
    So the 2 at (2,3) has its other mine at *.
  In your game you opened (1,2), which is certainly a mine.
  Press Enter to go on.
1 >> q

  Score: 0 of 1.
  Pattern  Drills  Solved  Time a drill
  1-2-1         1       0         T s
END
answer '' '? 6 1'
screen_is 0 <<'END'
0 >> ? 6 1

  Not certain.  Row 6, column 1 could also be safe.
  No number touches that cell.

    1 2 3 4 5
  -------------
1 | . * A B . |   Flag : ?
2 | 1 1 2 1 1 |   Mine : X
3 | _ _ _ _ _ |   Number : 1-8
4 | 2 3 2 1 _ |   Blank : _
5 | ? ? ? 1 _ |   Hidden : .
6 | . . . 1 _ |   Mines : 6
  -------------
  Row 1, column 2 is a mine.  Pattern: 1-2-1.
  The 2 at (2,3) needs two mines in A, B and *.
  The 1 at (2,2) allows at most one mine in A and *.
    So the 2 at (2,3) has its other mine at B.
  The 1 at (2,4) allows at most one mine in A and B.
    So the 2 at (2,3) has its other mine at *.
  In your game you opened (1,2), which is certainly a mine.
  Press Enter to go on.
1 >> q

  Score: 0 of 1.
  Pattern  Drills  Solved  Time a drill
  1-2-1         1       0         T s
END
answer --brief h 'l 1; l 1 1' 't 6 2' 't 5 1' 'n; n' 'x 5 1' '' 'x 6 2'
screen_is <<'END'
  Drill 1 (your game before move 2): x a safe cell, or ? a mine.
  Look around row 2, column 2.
  Rows: 6.  Columns: 5.  Mines: 6.
  Row 1: columns 1 to 5 are hidden.
  Row 2: column 1 shows 1, column 2 shows 1, column 3 shows 2, column 4 shows 1,
    column 5 shows 1.
  Row 5: column 3 has a flag, column 4 shows 1.
  Row 6: column 3 is hidden, column 4 shows 1.
0 >> h
  Name one hidden cell that the numbers prove to be safe, or to be a mine.
  x ROW COLUMN    say that it is safe; ROW COLUMN does the same
  ? ROW COLUMN    say that it is a mine; f does the same
  n               get a nudge: where to look; again for the pattern
  t [ROW COLUMN]  get a tip with its proof, or ask about one cell
  l ROW [COLUMN]  read out a row, or a cell and its neighbors
  Enter alone     draw the board again
  q               end this round of drills
  After a tip, a right answer does not count.
0 >> l 1; l 1 1
  Row 1: columns 1 to 5 are hidden.
  Row 1, column 1 is hidden.
  Left: edge.  Right: hidden.
  Below, from the left: edge, 1, 1.
0 >> t 6 2
  Row 6, column 2 is not certain: its chance of a mine is 50.0%.
0 >> t 5 1
  That cell has a flag, and the flags here are right; name another.
0 >> n; n
  Look at the 1 at (2,2), the 2 at (2,3) and the 1 at (2,4).
  Look at the 1 at (2,2), the 2 at (2,3) and the 1 at (2,4).
  Pattern: 1-2-1.
  Along a wall of hidden cells, the mines of a 1-2-1 face the 1s.
    The other cells that the three numbers touch are safe.
0 >> x 5 1
  That cell has a flag, and the flags here are right; name another.
0 >>

    1 2 3 4 5
  -------------
1 | . . . . . |   Flag : ?
2 | 1 1 2 1 1 |   Mine : X
3 | _ _ _ _ _ |   Number : 1-8
4 | 2 3 2 1 _ |   Blank : _
5 | ? ? ? 1 _ |   Hidden : .
6 | . . . 1 _ |   Mines : 6
  -------------
0 >> x 6 2

  Not certain.  Row 6, column 2 could also be a mine.
  No number touches that cell.
  Row 1, column 2 is a mine.  Pattern: 1-2-1.
  The 2 at (2,3) needs two mines in (1,2), (1,3) and (1,4).
  The 1 at (2,2) allows at most one mine in (1,2) and (1,3).
    So the 2 at (2,3) has its other mine at (1,4).
  The 1 at (2,4) allows at most one mine in (1,3) and (1,4).
    So the 2 at (2,3) has its other mine at (1,2).
  In your game you opened (1,2), which is certainly a mine.
  Press Enter to go on.
1 >> q

  Score: 0 of 1.
  Pattern  Drills  Solved  Time a drill
  1-2-1         1       0         T s
END

# The score has a row for each pattern, with the mean time of its drills.
sit 0 '--train --brief game' '!await >> ' '!sleep 200000' '!type x 1 3' q
keep sed -n "/Score/,\$p"
! grep -q ' 0\.[01] s' out || give_up 'the time is too short'
screen_is <<'END'
  Score: 1 of 1.
  Pattern  Drills  Solved  Time a drill
  1-2-1         1       1         T s
END

# A cell that could be either gets a layout in which the answer fails.
write_field
play '--stay --board=field' 'x 1 1' 'x 8 1' 's game'
for options in '' --brief; do
  for claim in 'x 6 1' '? 3 4' 'x 1 5' '? 2 5'; do
    answer "$options" "$claim"
    sed -En '/^  (Not certain|Wrong)/,/^$|Pattern/p' out | sed '/^$/d' >>doubts
  done
done
mv doubts out
screen_is <<'END'
  Not certain.  Row 6, column 1 could also be a mine.
    1 2 3      Every number fits this layout, in which X is a mine.
4 : _   . :      Your cell is in brackets.
5 : 1 1 . :
6 :[X]. . :
  Wrong.  Row 3, column 4 is safe.  Pattern: single.
  The 1 at (2,3) already has its mine: the flag next to it.  So o is safe.
  In your game you opened (8,1), which was a guess.
  Press Enter to go on.
1 >> q
  Not certain.  Row 1, column 5 could also be a mine.
    3 4 5      Every number fits this layout, in which X is a mine.
1 : _ 1[X]:      Your cell is in brackets.
2 : 1 3 . :
3 : ? . X :
  Not certain.  Row 2, column 5 could also be safe.
    3 4 5      Every number fits this layout, in which X is a mine.
1 : _ 1 X :      Your cell is in brackets.
2 : 1 3[.]:
3 : ? . X :
  Not certain.  Row 6, column 1 could also be a mine.
  Every number fits if the only mine nearby, apart from the flags, is (6,1).
  Row 6, column 3 is safe.  Pattern: 1-1.
  Wrong.  Row 3, column 4 is safe.  Pattern: single.
  The 1 at (2,3) already has its mine: the flag at (3,3).  So (3,4) is safe.
  In your game you opened (8,1), which was a guess.
  Press Enter to go on.
1 >> q
  Not certain.  Row 1, column 5 could also be a mine.
  Every number fits if the only mines nearby, apart from the flags,
    are (1,5) and (3,5).
  Row 6, column 3 is safe.  Pattern: 1-1.
  Not certain.  Row 2, column 5 could also be safe.
  Every number fits if the only mines nearby, apart from the flags,
    are (1,5) and (3,5).
  Row 6, column 3 is safe.  Pattern: 1-1.
END

# A drill on the mine count tells it.
play '--stay --seed=12 --start=opening --assist' 'x 5 5' '? 8 6' 'x 8 7' 's game'
answer '' n n
shows 'Mines not flagged: 1.'
words_are 0 <<'END'
0 >> n
  Look at how many mines are left: 1.
  Look at the 2 at (7,8) and the 3 at (8,7).
0 >> n
  Look at how many mines are left: 1.
  Look at the 2 at (7,8) and the 3 at (8,7).
  Pattern: count.
  Compare the mines that are left with what the numbers need.
    If the numbers need all of them, every other hidden cell is safe.
  The board has 10 mines in total.  Flags mark 9 mines.  That leaves 1 mine.
0 >> q
END

# On a small screen, a drill from a game shows the part to look at.
play '--stay --seed=1 --start=opening expert' 'x 8 15' 'x 7 12' 's game'
SCREEN='16 80' answer ''
screen_is <<'END'

     1   3   5   7   9  11  13  15  17  19  21  23  25  27  29
       2   4   6   8  10  12  14  16  18  20  22  24  26  28  30
 4 : . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . :  Flag : ?
 5 : . . . . . . . . . . . . 1 1 2 . . . . . . . . . . . . . . . :  Mine : X
 6 : . . . . . . . . . . . . 1 _ 1 ? . . . . . . . . . . . . . . :  Number : 1-8
 7 : . . . . . . . . . . . . 1 _ 1 2 . . . . . . . . . . . . . . :  Blank : _
 8 : . . . . . . . . . . 2 1 1 _ _ 2 . . . . . . . . . . . . . . :  Hidden : .
 9 : . . . . . . . . . . 1 _ _ _ 1 2 . . . . . . . . . . . . . . :  Mines : 99
10 : . . . . . . . . . . 2 1 _ _ 1 ? . . . . . . . . . . . . . . :
11 : . . . . . . . . . . ? 1 _ _ 1 . . . . . . . . . . . . . . . :
12 : . . . . . . . . . . 2 1 _ _ 1 . . . . . . . . . . . . . . . :
13 : . . . . . . . . . . 1 _ 1 1 2 ? . . . . . . . . . . . . . . :
  (Press Enter to see the whole board.)
  Drill 1 (your game before move 2): x a safe cell, or ? a mine.
  Look around row 8, column 13.
0 >> q
END
SCREEN='8 80' sit 0 --train=1-1 q
shows 'Press Enter to see the whole board.'
lacks '|'

# On any screen with room for a lesson, the drill does not push it off.
for rows in $(seq 10 19); do
  SCREEN="$rows 80" sit 0 '--train=1-1 --seed=1' q
  [ "$(sed '1d; / >> /q' out | wc -l)" -le "$rows" ] || give_up "it passes $rows rows"
done

# A round of new drills begins with an example, and tells no place to look.  That
# holds too if the files that were named have no mistake.
rm -r state
play '--stay --board=board' 'x 4 3' 's sound'
play '--train sound'
grep -q '^[0-9] : .* :    ' out || give_up 'there is no example'
lacks 'Look around'

# In a drill too, the last command of a line gets its proof drawn.
sit 0 '--train=1-1 --seed=1' 'l 1; t' q
keep sed -n "/^0 >>/,\$p"
grep -q '^[0-9] |.* A ' out || give_up 'the proof is not drawn'

Exit 0
