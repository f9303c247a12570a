#!/bin/sh
# Whole tips, chosen to hold every kind of step and sentence.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# listed MINES ROW...: the tip for a screen of the game with these rows, in a
# pipe.  An X is a mine in sight.
listed() {
  mines=$1
  shift
  { lines "$@" | awk '{ print NR "|" $0 "|" }' && lines ---; } >position
  # shellcheck disable=SC2086 # One word for each argument.
  expect 0 ${runner-} mineswip --analyze --mines="$mines" position
  keep awk -v RS= 'NR > 2'
}
# drawn MINES ROW...: the same on a terminal.
drawn() {
  runner='terminal /dev/null'
  listed "$@"
  runner=
}

# The pattern single.
drawn 8 ....2_ ..7.3_ 3.4.2_
screen_is <<'END'
  Row 1, column 2 is a mine.  Pattern: single.
    2 3 4      The 7 at (2,3) has only seven unopened neighbors.
1 : * * * :      So the * cells are mines.
2 : * 7 * :
3 : * 4 * :
END
drawn 11 ..... .1.5. ..... '??3..' 24... '_2?4.'
screen_is <<'END'
  Row 5, column 3 is a mine.  Pattern: single.
    1 2 3      The 2 at (6,2) has only two unopened neighbors, flags included.
5 : 2 4 * :      So * is a mine.
6 : _ 2 ? :
END
drawn 14 X.2____122 3.2_1111X. 111_1.113. 111_11112. 2.312123X. 2.3X2.2XX.
screen_is <<'END'
  Row 2, column 10 is a mine.  Pattern: single.
    8  10      The 2 at (1,9) has only two unopened neighbors.  So * is a mine.
      9
1 : 1 2 2 :
2 : 1 X * :
END
drawn 7 ...32. ....32 ....2.
screen_is <<'END'
  Row 3, column 4 is safe.  Pattern: single.
    4 5 6      The 2 at (2,6) has only two unopened neighbors.
1 : 3 2 * :      So the * cells next to it are mines.
2 : * 3 2 :    The 2 at (1,5) has only two unopened neighbors.
3 : o 2 * :      So the * cells next to it are mines.
               The 2 at (3,5) already has all its mines: the * cells next to it.
                 So o is safe.
END
listed 19 .......... '3..?11..5.' .._._..... .......... .....21... ...311..._
screen_is <<'END'
  Row 2, column 2 is safe.  Pattern: single.
  The blank at (3,3) has no mine around it.  So (2,2) is safe.
  The flag at row 2, column 4 is wrong: that cell cannot be a mine.
  Also safe: (2,3), (2,4), (3,2), (3,4), (4,2), (4,3) and (4,4).
END
drawn 9 2.21 .54. '?...' .... .22. ..1.
screen_is <<'END'
  Row 3, column 4 is safe.  Pattern: single.
    1 2 3 4      The 5 at (2,2) has only five unopened neighbors,
1 : 2 * 2 1 :      flags included.  So the * cells next to it are mines.
2 : * 5 4 * :    The 1 at (1,4) has only one unopened neighbor.
3 : ? * * o :      So the * next to it is a mine.
                 The 4 at (2,3) already has all its mines:
                   the * cells next to it.  So o is safe.
END

# The pattern 1-1.
listed 6 ...1_ .2.42 .3XXX ..X5X
screen_is <<'END'
  Row 1, column 1 is safe.  Pattern: 1-1.
  The 1 at (1,4) touches only (1,3) and (2,3), so they hold one mine.
  The 2 at (2,2) touches the mine at (3,3), so it needs one more mine.
    It touches (1,3) and (2,3), which already hold one.  So (1,1) is safe.
  Also safe: (1,2), (2,1) and (3,1).
END
drawn 7 ...... .1.... 1..... '..??21' 2.421_ ..1___
screen_is <<'END'
  Row 4, column 1 is safe.  Pattern: 1-1.
    1 2 3 4      The 4 at (5,3) touches two flags, so it needs two more mines.
4 : o A ? ? :      Only the A cells are left for it, so they hold two mines.
5 : 2 A 4 2 :    The 2 at (5,1) needs two mines.
6 : o A 1 _ :      It touches the A cells, which already hold two.
                   So the o cells are safe.
END

# The pattern 1-2.
drawn 11 ....1 34..2 ..... '?3...' '13.?2' _1.21
screen_is <<'END'
  Row 4, column 3 is a mine.  Pattern: 1-2.
    1 2 3      The 1 at (6,2) allows at most one mine in the A cells.
4 : ? 3 * :    The 3 at (5,2) touches one flag, so it needs two more mines.
5 : 1 3 A :      It can get at most one from the A cells.
6 : _ 1 A :      It has only one other cell.  So * is a mine.
END
listed 20 ...3....... ..5..4.3... ........... 1.......4.2 .2....213.2 ......1_1..
screen_is <<'END'
  Row 6, column 11 is safe.  Pattern: 1-2.
  The 2 at (5,11) allows at most two mines in (4,10), (5,10) and (6,10).
  The 3 at (5,9) needs three mines.
    It can get at most two from (4,10), (5,10) and (6,10).
    It has only one other cell.  So (4,8) is a mine.
    The 3 at (5,9) needs two more mines, which must be in (4,10), (5,10) and
    (6,10).
  That gives the 2 at (5,11) all its mines.  So (6,11) is safe.
END
drawn 21 ...2....... ..........2 ......2.... ....3...... ..42....... ..1..2.....
screen_is <<'END'
  Row 5, column 5 is safe.  Pattern: 1-2.
    2 3 4 5      The 1 at (6,3) allows at most one mine in the A and B cells.
4 : * * * 3 :    The 4 at (5,3) needs four mines.
5 : A 4 2 o :      It can get at most one from the A and B cells.
6 : A 1 B o :      It has only three other cells.  So the * cells are mines.
                 The 2 at (5,4) already has all its mines:
                   the * cells next to it.  So the B and o cells are safe.
END
drawn 27 ..3..433.1 2.......31 ....4.7.41 1..4.4..5. 25.......3 ...323...2
screen_is <<'END'
  Row 4, column 5 is safe.  Pattern: 1-2.
    5 6 7 8      The 7 at (3,7) has only seven unopened neighbors.
2 : . * * * :      So the * cells next to it are mines.
3 : 4 * 7 * :    The 4 at (4,6) touches the mines in the * cells,
4 : o 4 * * :      so it allows at most two more mines in the A cells.
5 : A A A . :    The 3 at (6,6) needs three mines.
6 : 2 3 * . :      It can get at most two from the A cells.
                   It has only one other cell.  So the * next to it is a mine.
                   The 3 at (6,6) needs two more mines,
                   which must be in the A cells.
                 That gives the 4 at (4,6) all its mines.  So o is safe.
END

# The pattern 1-2-1.
drawn 9 '?.1__' 22111 __12. '123?4' '...??' .3...
screen_is <<'END'
  Row 5, column 2 is safe.  Pattern: 1-2-1.
    1 2 3 4      The 2 at (4,2) needs two mines in A, B and o.
3 : _ _ 1 2 :    The 1 at (4,1) allows at most one mine in A and o.
4 : 1 2 3 ? :      So the 2 at (4,2) has its other mine at B.
5 : A o B ? :    The 3 at (4,3) touches two flags,
                   so it allows at most one more mine in B and o.
                   So the 2 at (4,2) has its other mine at A.
                 That gives the 1 at (4,1) all its mines.  So o is safe.
END

# The pattern 1-2-2-1.
drawn 9 _1121 '12?3?' '2?34?' '?22?3' '2333?' .....
screen_is <<'END'
  Row 6, column 5 is safe.  Pattern: 1-2-2-1.
    1 2 3 4 5
4 : ? 2 2 ? 3 :
5 : 2 3 3 3 ? :
6 : D A B C o :
  The 3 at (5,3) touches one flag, so it needs two more mines in A, B and C.
  The 3 at (5,4) touches two flags, so it allows at most one more mine in B and
    C.  So the 3 at (5,3) has its other mine at A.
  The 3 at (5,2) touches one flag, so it needs two more mines in A, B and D.
  The 2 at (5,1) touches one flag, so it allows at most one more mine in A and
    D.  So the 3 at (5,2) has its other mine at B.
  That gives the 3 at (5,4) all its mines.  So o is safe.
END

# The pattern chain.
drawn 6 1...2. .4.321 1..1__
screen_is <<'END'
  Row 1, column 2 is a mine.  Pattern: chain.
    1 2 3 4 5      The 1 at (3,1) allows at most one mine in the A cells.
1 : 1 * * . 2 :    The 1 at (3,4) allows at most one mine in the B cells.
2 : A 4 B 3 2 :    The 4 at (2,2) needs four mines.
3 : 1 A B 1 _ :      It can get at most two from the A and B cells.
                     It has only two other cells.  So the * cells are mines.
END
drawn 7 .2..2_ ..5.31 2..2.. ..2111 ..1___
screen_is <<'END'
  Row 2, column 2 is a mine.  Pattern: chain.
    2 3 4      The 1 at (5,3) touches only the A cells, so they hold one mine.
1 : 2 * * :    The 2 at (4,3) needs two mines.
2 : * 5 * :      It touches the A cells, which already hold at least one.
3 : B B 2 :      So the B cells can hold at most one mine.
4 : A 2 1 :    The 5 at (2,3) needs five mines.
5 : A 1 _ :      It can get at most one from the B cells.
                 It has only four other cells.  So the * cells are mines.
END
drawn 9 .4.. ...2 2... 12.2 ...2 .22.
screen_is <<'END'
  Row 3, column 3 is safe.  Pattern: chain.
    1 2 3 4      The 2 at (5,4) needs two mines.
3 : 2 C o . :      It has only the A and B cells left.
4 : 1 2 B 2 :      As A is just one cell, it can hold only one mine.
5 : C C B 2 :      So the B cells must hold at least one mine.
6 : . 2 2 A :    The 1 at (4,1) touches only the C cells, so they hold one mine.
                 The 2 at (4,2) needs two mines.
                   It touches the B and C cells, which already hold two.
                   So o is safe.
END
drawn 4 1...2. .22..1
screen_is <<'END'
  Row 2, column 1 is a mine.  Pattern: chain.
    1 2 3 4 5 6      The 1 at (2,6) allows at most one mine in the A cells.
1 : 1 C C B 2 A :    The 2 at (1,5) needs two mines.
2 : * 2 2 B A 1 :      It can get at most one from the A cells.
                       So the B cells must hold at least one mine.
                     The 2 at (2,3) needs two mines.
                       It touches the B cells, which already hold at least one.
                       So the C cells can hold at most one mine.
                     The 2 at (2,2) needs two mines.
                       It can get at most one from the C cells.
                       It has only one other cell.  So * is a mine.
END
drawn 29 ..X2X12XX111 ..44223X521X ..X3X12XX233 ..4X433322XX .4.X5XX31233 1.....X3X11X
screen_is <<'END'
  Row 3, column 2 is safe.  Pattern: chain.
    1 2 3 4      The 1 at (6,1) allows at most one mine in the A cells.
3 : . o X 3 :    The 4 at (5,2) needs four mines.
4 : B C 4 X :      It can get at most one from the A cells.
5 : A 4 C X :      The rest must come from the B and C cells.
6 : 1 A B . :      As the B cells are just two cells,
                   they can hold only two mines.
                   So the C cells must hold at least one mine.
                 The 4 at (4,3) touches three known mines,
                   so it needs one more mine.
                   It touches the C cells, which already hold one.
                   So o is safe.
END

# The pattern cases.
drawn 7 ... 1.. 1.. '.?1' 3.. ...
screen_is <<'END'
  Row 3, column 2 is safe.  Pattern: cases.
    1 2 3      Suppose that o were a mine.
2 : 1 . . :    The 1 at (3,1) would have its mine: o.
3 : 1 o . :      So the S cells would be safe.
4 : S S 1 :    The 1 at (4,3) would have its mine: o.  So T would be safe.
5 : 3 T . :    The 3 at (5,1) needs three mines.
6 : A A . :      It has only the A cells left, which is not enough.
               That is impossible.  So o is safe.
               The picture leaves out the flag at (4,2),
                 which the proof does not trust.
END
drawn 9 ....2 ..... 2.2.3 .13.. .1..3 .....
screen_is <<'END'
  Row 5, column 1 is safe.  Pattern: cases.
    1 2 3 4      Suppose that o were a mine.
2 : M N . . :    The 1 at (4,2) would have its mine: o.
3 : 2 S 2 P :      So the S cells would be safe.
4 : S 1 3 P :    The 2 at (3,1) needs two mines.  It has only two cells left.
5 : o 1 S Q :      So M and N would be mines.
                 The 3 at (4,3) needs three mines.
                   It has only three cells left.
                   So the P and Q cells would be mines.
                 But the 2 at (3,3) would have too many mines:
                   the N and P cells.
                 That is impossible.  So o is safe.
END

# The pattern count.
drawn 1 1..
screen_is <<'END'
  Row 1, column 3 is safe.  Pattern: count.
    1 2 3      The board has 1 mine in total.
1 : 1 A o :    The 1 at (1,1) needs one mine in A.
               That is the last mine, so no other cell has one.  So o is safe.
END
listed 1 1...
screen_is <<'END'
  Row 1, column 3 is safe.  Pattern: count.
  The board has 1 mine in total.
  The 1 at (1,1) needs one mine in (1,2).
  That is the last mine, so no other cell has one.  So (1,3) is safe.
  Also safe: (1,4).  A mine: (1,2).
END
drawn 1 1X..
screen_is <<'END'
  Row 1, column 3 is safe.  Pattern: count.
    1 2 3 4      The board has 1 mine in total.
1 : 1 X o o :      The X cells and the flags that are certainly right mark 1
                   mine.  No mine is left.
                 So the o cells are safe.
END
drawn 1 ...... 1.1... ......
screen_is <<'END'
  Row 1, column 3 is safe.  Pattern: count.
    1 2 3 4 5 6      The board has 1 mine in total.
1 : A A o o o o :    The 1 at (2,1) needs one mine in the A cells.
2 : 1 A 1 o o o :    That is the last mine, so no other cell has one.
3 : A A o o o o :      So the o cells are safe.
END
listed 14 .2.... ..5... 3.5.5. ....4. .3.34. .2....
screen_is <<'END'
  Row 4, column 3 is safe.  Pattern: count.
  The board has 14 mines in total.
  Suppose that (4,3) were a mine.
    The numbers at (2,3), (3,1), (3,3), (3,5), (5,5) and (6,2) could then not
    all be satisfied.  There are too many cases to show here.
END
listed 4 ..21 2.4X ....
screen_is <<'END'
  Row 1, column 1 is safe.  Pattern: count.
  The board has 4 mines in total.
    The X cells and the flags that are certainly right mark 1 mine.
    That leaves 3 mines.
  The 4 at (2,3) touches the mine at (2,4),
    so it needs three more mines in (1,2), (2,2), (3,2), (3,3) and (3,4).
  Those are the last 3 mines, so no other cell has one.  So (1,1) is safe.
  Also safe: (3,1).
END
drawn 5 _2X3 14.X X3..
screen_is <<'END'
  Row 3, column 4 is safe.  Pattern: count.
    1 2 3 4      The board has 5 mines in total.
1 : _ 2 X 3 :      The X cells and the flags that are certainly right mark 3
2 : 1 4 A X :      mines.  That leaves 2 mines.
3 : X 3 A o :    The 4 at (2,2) touches two known mines,
                   so it needs two more mines in the A cells.
                 Those are the last 2 mines, so no other cell has one.
                   So o is safe.
END
drawn 14 .2.... ..5... 3.5.5. ....4. .3.34. .2....
screen_is <<'END'
  Row 4, column 3 is safe.  Pattern: count.
    1 2 3 4 5 6      The board has 14 mines in total.
1 : . 2 . . . . :    Suppose that o were a mine.
2 : . . 5 . . . :      The numbers at (2,3), (3,1), (3,3), (3,5), (5,5) and
3 : 3 . 5 . 5 . :      (6,2) could then not all be satisfied.
4 : . . o . 4 . :      There are too many cases to show here.
5 : . 3 . 3 4 . :
6 : . 2 . . . . :
END
drawn 2 1.. ..1
screen_is <<'END'
  Row 1, column 2 is safe.  Pattern: count.
    1 2 3      The board has 2 mines in total.
1 : 1 o T :    Suppose that o were a mine.
2 : S S 1 :    The 1 at (1,1) would have its mine: o.
                 So the S cells would be safe.
               The 1 at (2,3) would have its mine: o.  So T would be safe.
               So far, 1 mine would be placed: o.
               No other cell is left for a mine.
               That makes at most 1 mine, but the board has 2 left.
               That is impossible.  So o is safe.
END
drawn 5 ....1.. ...2... .2..... ....... 12..1..
screen_is <<'END'
  Row 1, column 1 is safe.  Pattern: count.
    1 2 3 4 5 6 7      The board has 5 mines in total.
1 : o o A A 1 o o :    The 2 at (2,4) needs two mines in the A cells.
2 : o o A 2 A o o :    The 2 at (5,2) needs two mines in the B cells.
3 : o 2 A A A o o :    The 1 at (5,5) needs one mine in the C cells.
4 : B B B C C C o :    Those are the last 5 mines, so no other cell has one.
5 : 1 2 B C 1 C o :      So the o cells are safe.
END
drawn 4 ..... ...1. 1.... 1.... ..2.1 1....
screen_is <<'END'
  Row 1, column 1 is safe.  Pattern: count.
    1 2 3 4 5      The board has 4 mines in total.
1 : o o B B B :    The 1 at (2,4) needs one mine in the B cells.
2 : C C B 1 B :    The 1 at (3,1) needs one mine in the C cells.
3 : 1 C B B B :    The 1 at (5,5) needs one mine in the A cells.
4 : 1 C o A A :    The 1 at (6,1) needs one mine in the D cells.
5 : D D 2 A 1 :    Those are the last 4 mines, so no other cell has one.
6 : 1 D o A A :      So the o cells are safe.
END
drawn 4 .21.. ...2.
screen_is <<'END'
  Row 2, column 3 is safe.  Pattern: count.
    1 2 3 4 5      The board has 4 mines in total.
1 : A 2 1 B B :    Suppose that o were a mine.
2 : A A o 2 B :    So far, 1 mine would be placed: o.
                   The 2 at (1,2) touches the mine at o,
                     so it needs one more mine in the A cells.
                   The 2 at (2,4) touches the mine at o,
                     so it needs one more mine in the B cells.
                   No other cell is left for a mine.
                   That makes at most 1 + 1 + 1 = 3 mines,
                     but the board has 4 left.
                   That is impossible.  So o is safe.
END
drawn 8 '..3?' '..?3' '13?2' 1232 '1?2?' 1121
screen_is <<'END'
  Row 2, column 2 is safe.  Pattern: count.
    1 2 3 4      The board has 8 mines in total.  Flags mark 5 mines.
1 : A S 3 ? :      That leaves 3 mines.
2 : T o ? 3 :    Suppose that o were a mine.
3 : 1 3 ? 2 :    The 3 at (1,3) would have all its mines: o and two flags.
4 : 1 2 3 2 :      So S would be safe.
5 : 1 ? 2 ? :    The 1 at (3,1) would have its mine: o.  So T would be safe.
6 : 1 1 2 1 :    So far, 1 mine would be placed: o.
                 The only other cell for a mine is A, which can hold 1 mine.
                 That makes at most 1 + 1 = 2 mines, but the board has 3 left.
                 That is impossible.  So o is safe.
END
drawn 5 ..... ...4. ..3..
screen_is <<'END'
  Row 1, column 1 is safe.  Pattern: count.
    1 2 3 4 5      The board has 5 mines in total.
1 : o . A A A :    Suppose that o were a mine.
2 : . B M 4 A :    | Suppose also that B were a mine.
3 : . N 3 M A :    | So far, 2 mines would be placed: B and o.
                   | The 4 at (2,4) needs four mines in the A and M cells.
                   | That makes 2 + 4 = 6 mines, but the board has only 5 left.
                   That is impossible.  So B would be safe.
                   The 3 at (3,3) needs three mines.
                     It has only three cells left.
                     So the M and N cells would be mines.
                   So far, 4 mines would be placed: the M, N and o cells.
                   The 4 at (2,4) touches the mines in the M cells,
                     so it needs two more mines in the A cells.
                   That makes 4 + 2 = 6 mines, but the board has only 5 left.
                   That is impossible.  So o is safe.
END
drawn 3 ... 1.. ..2 '2.?' ..1 ...
screen_is <<'END'
  Row 1, column 1 is safe.  Pattern: count.
    1 2 3      The board has 3 mines in total.
1 : o S . :    Suppose that o were a mine.
2 : 1 S A :    The 1 at (2,1) would have its mine: o.
3 : S S 2 :      So the S cells would be safe.
4 : 2 B A :    | Suppose also that B were a mine.
5 : C C 1 :    | So far, 2 mines would be placed: B and o.
6 : . . . :    | The 2 at (3,3) touches the mine at B,
               |   so it needs one more mine in the A cells.
               | The 2 at (4,1) touches the mine at B,
               |   so it needs one more mine in the C cells.
               | That makes 2 + 1 + 1 = 4 mines, but the board has only 3 left.
               That is impossible.  So B would be safe.
               So far, 1 mine would be placed: o.
               The 2 at (3,3) needs two mines in the A cells.
               The 2 at (4,1) needs two mines in the C cells.
               That makes 1 + 2 + 2 = 5 mines, but the board has only 3 left.
               That is impossible.  So o is safe.
               The picture leaves out the flag at (4,3),
                 which the proof does not trust.
END
drawn 9 .2...1 ...... .....2 1.2... .21.2. ...1..
screen_is <<'END'
  Row 3, column 1 is safe.  Pattern: count.
    1 2 3 4 5 6      The board has 9 mines in total.
1 : A 2 A . E 1 :    Suppose that o were a mine.
2 : A A A . E E :    The 1 at (4,1) would have its mine: o.
3 : o S F F . 2 :      So the S cells would be safe.
4 : 1 S 2 T B B :    The 2 at (5,2) needs two mines.
5 : S 2 1 T 2 B :      It has only the C and D cells left.
6 : C D D 1 B B :      As C is just one cell, it can hold only one mine.
                       So the D cells must hold at least one mine.
                     The 1 at (5,3) needs one mine.
                       It touches the D cells, which already hold one.
                       So the T cells would be safe.
                     So far, 1 mine would be placed: o.
                     The 2 at (1,2) needs two mines in the A cells.
                     The 1 at (1,6) needs one mine in the E cells.
                     The 2 at (4,3) needs two mines in the F cells.
                     The 2 at (5,2) needs two mines in the C and D cells.
                     The 2 at (5,5) needs two mines in the B cells.
                     That makes 1 + 2 + 1 + 2 + 2 + 2 = 10 mines,
                       but the board has only 9 left.
                     That is impossible.  So o is safe.
END
# With more groups of supposed mines than letters from M to R, none gets an S.
lines '..*.*.' '****..' '.....*' >rows
sit 0 --board=rows 'x 1 1 1 4 1 6 2 6 3 2 3 3; ? 1 3' 't 2 2' q
shows 'So A and R would be mines.'

# No cell is certain.
drawn 14 1.11X2.22. 11122312.3 2212.2_12X .X24X3__11 223X.2__11 __2.31__1X
screen_is <<'END'
  No hidden cell is safe: all that are left are mines.
END
drawn 11 ...... 1...41 ...... ..4.2. .22... ......
screen_is <<'END'
  No cell is known to be safe.
  The best guess is row 1, column 5: its chance of a mine is 46.4%.
    4 5 6      Guessing + wins 40% of such games.
1 : . + . :      The safest cell, A, has a risk of 3.6% and wins 38%.
2 : . 4 1 :
3 : . A . :
4 : . 2 . :
END
drawn 26 113....4.... 2.3.34.5.33. .33222.4233. .32.2222.4.. 24.43.112... ...3.21_13..
screen_is <<'END'
  No cell is known to be safe.
  The best guess is row 1, column 6: its chance of a mine is 50.0%.
    4   6   8  10  12      Guessing + wins 12% of such games.
      5   7   9  11          The safest cell, A, has a risk of 25.0% and wins
1 : . B + . 4 . . . . :      6%.
2 : . 3 4 . 5 . 3 3 . :      One of + and B is a mine,
3 : 2 2 2 . 4 2 3 3 . :      and no number can ever tell you which.
4 : . 2 2 2 2 . 4 . . :      You must take this 50/50 sooner or later,
5 : 4 3 . 1 1 2 . . A :      so waiting gains nothing.
6 : 3 . 2 1 _ 1 3 . . :
END

Exit 0
