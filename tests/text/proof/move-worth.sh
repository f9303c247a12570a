#!/bin/sh
# What a review says of single moves: chords, sweeps, wrong flags and close calls.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# reviewed 'OPTION...' 'ROW...' LINE: review the game on that board.
reviewed() {
  echo "$2" | tr ' ' '\n' >rows
  play "--stay --board=rows $1" "$3" 's game'
  play '--review game'
}
# Keep the account of the first move that is explained.
first_account() {
  keep awk '/^  Move [0-9]/ { n++ } /^$|^  To try/ && n { exit } n'
}

# A proof ends with the step that settles its cell.
reviewed '' '...* *... ...* ....' 'x 3 3; ? 3 4; c 3 3; ? 1 1; a'
first_account
screen_is <<'END'
  Move 5, 'a', hit a mine.
  That was a blunder: row 2, column 1 had to be a mine.  Pattern: single.
  The flag at (1,1) is wrong, and the move trusted it.
  A better move was row 1, column 2, which was safe.
    1 2 3      The + is the better move.
1 : ? + . :    The 1 at (3,1) has only one unopened neighbor.  So * is a mine.
2 :[*]1 2 :
3 : 1 1 1 :
4 : _ _ 1 :
  1 more guess was needless or poor; --format=tsv lists every move.
END

# After a blunder only the mine is proved.  The better move is marked.
reviewed '' '..... ..... .**..' 'x 1 3; x 3 2'
first_account
screen_is <<'END'
  Move 2, 'x 3 2', hit a mine.
  That was a blunder: row 3, column 2 had to be a mine.  Pattern: single.
  A better move was row 3, column 1, which was safe.
    1 2 3 4      The + is the better move.
1 : _ _ _ _ :      Obvious mines count as flagged here,
2 : 1 2 2 1 :      even if you did not flag them.
3 : +[*]? 1 :    The 2 at (2,3) has only two unopened neighbors, flags included.
                   So * is a mine.
END
reviewed --fair '.... .*.. ..*. ....' 'x 4 2; ? 3 3; a; x 2 2'
shows 'Under fair play mines could move.'
lacks 'that were free'
first_account
screen_is <<'END'
  Move 4, 'x 2 2', hit a mine.
  That was a blunder: row 2, column 2 had to be a mine.  Pattern: count.
  A better move was row 2, column 1, which was safe.
    1 2 3 4      The + is the better move.
1 : . A 1 _ :    The board has 2 mines in total.  Flags mark 1 mine.
2 : +[*]2 1 :      That leaves 1 mine.
3 : 1 2 ? 1 :    Suppose that * were safe.
4 : _ 1 1 1 :    The 1 at (1,3) needs one mine in A.
                 The 1 at (3,1) needs one mine in +.
                 That makes 1 + 1 = 2 mines, but the board has only 1 left.
                 That is impossible.  So * is a mine.
  1 more guess was needless or poor; --format=tsv lists every move.
END
reviewed '' '.**..*. .*.**.* .....*. .....*. ..***..' \
  'x 3 5; ? 2 4 2 5 3 6 4 6; c 3 5; x 1 5 1 7 5 4'
first_account
screen_is <<'END'
  Move 6 was 'c 3 5'.
  That move was a poor guess.  Your risk was 98.6%.
  The real guess was the flags at (2,4), (2,5), (3,6) and (4,6),
    which the move trusted.
  No cell was safe.  The best guess was row 1, column 1, with a risk of 30.8%.
    1 2 3 4 5 6 7      Your cell is in brackets.
1 : + . . . . . . :      Your move wins about 0% of such games.
2 : . . . ? ?[.]. :      The best, +, wins about 9%.
3 : . . . . 4 ? . :
4 : . . . . . ? . :
END
reviewed '--fair --assist' '.... .... .... *.*. *... .*..' \
  'x 1 4; x 5 4; ? 4 1 4 3; x 6 1; ? 5 2 5 1; a'
first_account
screen_is <<'END'
  Move 8, 'a', hit a mine.
  That was a blunder: row 6, column 2 had to be a mine.  Pattern: 1-2.
  The flag at (5,2) is wrong, and the move trusted it.
  A better move was row 5, column 2, which was safe.
    1 2 3      The + is the better move.
3 : 1 2 1 :      The picture leaves out your wrong flag.
4 : ? 3 ? :    The 3 at (4,2) touches two flags,
5 : A + 2 :      so it allows at most one more mine in A and +.
6 : 2[*]1 :    The 2 at (6,1) needs two mines.
                 It can get at most one from A and +.
                 It has only one other cell.  So * is a mine.
               The picture leaves out the flag at (5,1),
                 which the proof does not trust.
  2 more guesses were needless or poor; --format=tsv lists every move.
END

# If the picture does not show a wrong flag, it says so.
reviewed '' '.**.*.. ....... ....... .......' 'x 4 3; x 1 1; ? 1 4; c 2 5'
first_account
screen_is <<'END'
  Move 4, 'c 2 5', hit a mine.
  That was a blunder: row 1, column 5 had to be a mine.  Pattern: single.
  The flag at (1,4) is wrong, and the move trusted it.
  A better move was row 1, column 4, which was safe.
    3 4 5 6 7      The + is the better move.
1 : . +[*]1 _ :      The picture leaves out your wrong flag.
2 : 2 2 1 1 _ :    The 1 at (1,6) has only one unopened neighbor.
                     So * is a mine.
END

# A chord is as bad as its worst cell, whichever explodes.
reviewed --fair '......* ..*..** ...**.. ..**...' \
  'x 1 4; x 1 1; x 3 7; ? 2 3; a; ? 3 6 1 6 3 5; c 2 5'
first_account
screen_is <<'END'
  Move 9, 'c 2 5', hit a mine.
  The mine was at row 2, column 6.
  That was a blunder: row 3, column 5 had to be a mine.  Pattern: single.
  The flags at (1,6) and (3,6) are wrong, and the move trusted them.
  A better move was row 3, column 6, which was safe.
    3 4 5 6 7      Your cell is in brackets.  The + is the better move.
1 : 1 1 1 ? . :      The picture leaves out your wrong flag.
2 : ? 3 3[.]. :    The 3 at (2,4) has only three unopened neighbors,
3 : 4 ? * + 2 :      flags included.  So * is a mine.
4 : ? ? . . . :
  1 more guess was needless or poor; --format=tsv lists every move.
END

# A sweep is told by its riskiest step, and by the flag that this trusted.
reviewed '' '..... *..*. *.*.* *.... ..... *...*' 'x 1 3; ? 2 4; c 1 3'
shows 'It was best to open only row 1, column 2, with a risk of 20.0%.'
reviewed '' '..... *..*. *.*.* *.... ..... *...*' 'x 1 3; ? 2 4; c 1 3; ? 2 1 3 1 3 3; a'
first_account
screen_is <<'END'
  Move 7 was 'a'.
  That move was a needless guess.  Your risk was 75.0%.
  The real guess was the flag at (2,1), which the move trusted.
  Farther off, row 1, column 5 was safe.  Pattern: single.
    1 2 3 4 5      Your cell is in brackets.
1 :[.]1 1 1 o :    The 1 at (1,4) already has its mine: the flag next to it.
2 : ? 3 2 ? . :      So o is safe.
  1 more guess was needless or poor; --format=tsv lists every move.
END
reviewed '' '***..* ...... .....* **...* ...*.* *.....' 'x 3 2; x 3 4; ? 4 2 5 4; a'
first_account
screen_is <<'END'
  Move 5 was 'a'.
  That move was a needless guess.  Your risk was 60.8%.
  The real guess was the flag at (4,2), which the move trusted.
  Farther off, row 5, column 3 was safe.  Pattern: 1-2.
    1 2 3 4 5 6      Your cell is in brackets.
1 : . . . . . . :    The 1 at (4,4) allows at most one mine in the A cells.
2 : .[.]2 1 2 . :    The 4 at (4,5) needs four mines.
3 : . 2 1 _ 2 * :      It can get at most one from the A cells.
4 : . ? 2 1 4 * :      It has only three other cells.  So the * cells are mines.
5 : . . o A A * :      The 4 at (4,5) needs one more mine,
                       which must be in the A cells.
                     That gives the 1 at (4,4) all its mines.  So o is safe.
                     The picture leaves out the flag at (5,4),
                       which the proof does not trust.
END
reviewed '--fair --assist' '..*..*. *..*.*. ....... .*..*.. *.*.... ....*..' \
  'x 2 5; ? 1 6 2 4 2 6; x 4 7; c 3 7'
shows 'Moves that opened cells: 1 start, 1 missed ('
first_account
screen_is <<'END'
  Move 5 was 'x 4 7'.
  The move had gone on by itself; this is about the board at that point.
  That move was a needless guess.  Your risk was 92.2%.
  The real guess was the flags at (1,6), (2,4) and (2,6),
    which the move trusted.
  At that point row 3, column 5 was safe.  Pattern: 1-2-1.
    3 4 5 6 7      Your cell is in brackets.
1 : .[.]. ? . :    The 2 at (5,6) needs two mines in A, B and C.
2 : . ? 3 ? . :    The 1 at (4,6) allows at most one mine in A and B.
3 : . . o 2 1 :      So the 2 at (5,6) has its other mine at C.
4 : . . A 1 _ :    The 1 at (6,6) allows at most one mine in B and C.
5 : . . B 2 _ :      So the 2 at (5,6) has its other mine at A.
6 : . . C 1 _ :    That gives the 1 at (4,6) all its mines.  So o is safe.
END

# Guesses far apart that missed the same safe cell get its proof once.
reviewed '' '*.*.....*.....*.*.*.*.*.*' 'x 1 6; x 1 10; x 1 2; x 1 18; x 1 25'
shows 'row 1, column 11 was safe' '2 more guesses'
[ "$(grep -c 'Pattern:' out)" = 1 ] || give_up 'a place is told twice'

# A 50/50 for good is never poor, however safe the other cells are.
reviewed '' '...*.*. .......' 'x 2 2; x 1 4'
shows 'a 50/50 that nothing could settle' 'lost by bad luck' 'no number can ever tell'
lacks poor

Exit 0
