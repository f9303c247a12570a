#!/bin/sh
# What the player is told after a slip, a loss and a win.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

sit 0 '--board=board --practice' 'x 4 3' 'x 1 1' '? 1 4' 'c 2 4' q
screen_is 1 <<'END'
1 >> x 1 1

    1 2 3 4 5
  -------------
1 | * + A . . |   Flag : ?
2 | 1 2 1 1 . |   Mine : X
3 | _ _ _ 1 . |   Number : 1-8
4 | _ _ _ 1 . |   Blank : _
5 | 1 1 _ 1 1 |   Hidden : .
6 | . 1 _ _ _ |   Mines : 4
  -------------
  You hit a mine.  That move is taken back, as slip 1.
  That was a blunder: row 1, column 1 had to be a mine.  Pattern: 1-2-1.
  A better move was row 1, column 2, which was safe.
  The + is the better move.
  The 2 at (2,2) needs two mines in A, * and +.
  The 1 at (2,1) allows at most one mine in * and +.
    So the 2 at (2,2) has its other mine at A.
  The 1 at (2,3) allows at most one mine in A and +.
    So the 2 at (2,2) has its other mine at *.
1 >> ? 1 4

    1 2 3 4 5
  -------------
1 | X . . ? . |   Flag : ?
2 | 1 2 1 1 . |   Mine : X
3 | _ _ _ 1 . |   Number : 1-8
4 | _ _ _ 1 . |   Blank : _
5 | 1 1 _ 1 1 |   Hidden : .
6 | . 1 _ _ _ |   Mines : 4
  -------------
2 >> c 2 4

    1 2 3 4 5
  -------------
1 | X o * ? . |   Flag : ?
2 | 1 2 1 1 . |   Mine : X
3 | _ _ _ 1 . |   Number : 1-8
4 | _ _ _ 1 . |   Blank : _
5 | 1 1 _ 1 1 |   Hidden : .
6 | . 1 _ _ _ |   Mines : 4
  -------------
  You hit a mine.  That move is taken back, as slip 2.
  That was a blunder: row 1, column 3 had to be a mine.  Pattern: single.
  The flag at (1,4) is wrong, and the move trusted it.
  A better move was row 1, column 2, which was safe.
  The 1 at (2,1) already has its mine: the X next to it.  So o is safe.
  The 2 at (2,2) touches one known mine, so it needs one more mine.
    It has only one cell left.  So * is a mine.
2 >> q
  The game is kept; mineswip --resume goes on with it.
END
sit 0 '--seed=12 --start=opening --assist --practice' 'x 5 5' '? 8 6' 'x 8 7' q
screen_is 2 <<'END'
2 >> x 8 7

    1 2 3 4 5 6 7 8 9
6 : ? 1 _ 1 2 3 2 1 _ :
7 : 1 1 1 3 ? ? ? 2 1 :
8 : _ _ 2 ? ? ? . X . :
9 : _ _ 2 ? . . . . . :
  (Press Enter to see the whole board.)
  You hit a mine.  That move is taken back, as slip 1.
  That was a blunder: row 8, column 8 had to be a mine.  Pattern: count.
  The flag at (8,6) is wrong, and the move trusted it.
  A better move was to take off the flag at (8,6) first.
    1 2 3 4 5 6 7 8 9      The picture leaves out your wrong flag.
1 : _ _ _ _ _ _ _ _ _ :      Obvious mines count as flagged here,
2 : 2 2 1 _ _ _ _ _ _ :      even if you did not flag them.
3 : ? ? 1 _ _ _ _ _ _ :    The board has 10 mines in total.  Flags mark 9 mines.
4 : 2 2 1 _ _ _ _ _ _ :      That leaves 1 mine.
5 : 1 1 _ _ _ _ _ _ _ :    Suppose that * were safe.
6 : ? 1 _ 1 2 3 2 1 _ :    The 2 at (7,8) touches one flag,
7 : 1 1 1 3 ? ? ? 2 1 :      so it needs one more mine in B.
8 : _ _ 2 ? ? A 3[*]B :    The 3 at (8,7) touches two flags,
9 : _ _ 2 ? . A A A . :      so it needs one more mine in the A cells.
                           That makes 1 + 1 = 2 mines,
                             but the board has only 1 left.
                           That is impossible.  So * is a mine.
2 >> q
  The game is kept; mineswip --resume goes on with it.
END

# A large board gives way to the account of the loss.
sit 0 '--seed=1 --start=opening --no-debris 13 9 20' 'x 7 5' 'x 13 1 13 2 13 3 13 4 13 5 13 6 13 7'
keep sed -n "/^[0-9]* >> x 13/,\$p"
screen_is <<'END'
1 >> x 13 1 13 2 13 3 13 4 13 5 13 6 13 7

     1 2 3 4 5 6 7 8 9
 8 : 2 2 2 _ 1 2 3 X X :  Flag : ?
 9 : 1 X 1 _ 1 X 2 2 2 :  Mine : X
10 : 1 1 2 1 2 1 1 _ _ :  Number : 1-8
11 : _ 1 2 X 3 2 1 _ _ :  Blank : _
12 : 1 2 X 4 X X 2 2 1 :  Hidden : .
13 : X 2 1 3 X 4 X 2 X :  Mines : 20
  KA-BOOOOOOM
  You hit a mine.
  Row 13, column 1 was a needless guess.  Your risk was 21.4%.
  Farther off, row 10, column 2 was safe.  Pattern: single.
     1 2 3 4      Your cell is in brackets.
 8 : . . 2 _ :      Obvious mines count as flagged here,
 9 : . ? 1 _ :      even if you did not flag them.
10 : . o 2 1 :    The 1 at (9,3) already has its mine: the flag next to it.
11 : . . . . :      So o is safe.
12 : . . . . :
13 :[.]. . . :
  Not done: 'x 13 2' and the 5 commands after it.
  mineswip --review grades each move; mineswip --retry takes the last one back.
  To deal this board again:
  mineswip --seed=1 --start=opening --first=7,5 13 9 20
END

# Why fair play did not spare a guess.
lines '*.*.....*....*' >row
sit 0 '--board=row --fair --brief' 'x 1 6' 'x 1 10' 'x 1 1'
screen_is 2 <<'END'
2 >> x 1 1
  KA-BOOOOOOM
  You hit a mine.
  Row 1, column 1 was a needless guess.  Your risk was 40.0%.
  Fair play leaves such a guess to chance.
  Farther off, row 1, column 11 was safe.  Pattern: single.
  Obvious mines count as flagged here, even if you did not flag them.
  The 1 at (1,10) already has its mine: the flag at (1,9).  So (1,11) is safe.
  mineswip --review grades each move; mineswip --retry takes the last one back.
END

# After a game under --stay.
sit 0 '--stay --brief --seed=3 --start=safe 1 3 1' 'x 1 1' 'x 1 3' t h 'r 9' 'l 1' b 'r 1' q
screen_is 0 <<'END'
0 >> x 1 1
  Row 1, column 1 is blank.
  2 cells opened, in row 1, columns 1 to 2.
  Row 1: column 1 is blank, column 2 shows 1.
  You cleared the board.  You win!
  Time T s, moves 1, 3BV 1
  To deal this board again: mineswip --seed=3 --start=safe --first=1,1 1 3 1
  Type g (new game), r (retry), v (review), d (drills), h (help) or q (quit).
1 >> x 1 3
  This game is over.
  Type g (new game), r (retry), v (review), d (drills), h (help) or q (quit).
1 >> t
  This game is over.
  Type g (new game), r (retry), v (review), d (drills), h (help) or q (quit).
1 >> h
  g               start another game, giving up this one if it is not over
  r [MOVE]        play again from before the fatal move, or before MOVE
  v               review the game
  d               get three drills for this game's mistakes
  b               show the whole board
  s FILE          save the game
  q               quit
  To deal this board again: mineswip --seed=3 --start=safe --first=1,1 1 3 1
1 >> r 9
  The last move of this game is move 1.
1 >> l 1
  Row 1: column 1 is blank, column 2 shows 1, column 3 has a flag.
1 >> b

    1 2 3
  ---------
1 | _ 1 ? |
  ---------
1 >> r 1

Let the game begin
  Rows: 1.  Columns: 3.  Mines: 1.  Safe cells to open: 2.
  This is the game as it stood before move 1.
  The mines are where they were; the first cell then was row 1, column 1.
0 >> q
END
sit 0 '--seed=1 --no-guess --counter 4 4 1' 'x 1 1'
screen_is 0 <<'END'
0 >> x 1 1

    1 2 3 4
  -----------
1 | _ _ _ _ |
2 | _ _ _ _ |
3 | 1 1 _ _ |
4 | ? 1 _ _ |
  -----------
  Mines not flagged: 0.  Time: T s.
  You cleared the board.  You win!
  Time T s, moves 1, 3BV 1
  To deal this board again: mineswip --seed=1 --no-guess --first=1,1 4 4 1
END
play '--seed=1 --start=opening 4 4 1' 'x 1 1'
lacks 'first move won'
play '--seed=1 --no-guess 2 2 0' '? 1 1' 'x 1 1'
lacks 'first move won'

# A forced guess is told by how it compares with the best.
lines '**...*.*.' >row
sit 0 '--board=row --brief' 'x 1 4' 'x 1 1'
screen_is 1 <<'END'
1 >> x 1 1
  KA-BOOOOOOM
  You hit a mine.
  Row 1, column 1 was a poor guess.  Your risk was 50.0%.
  No cell was safe.  The best guess was row 1, column 7, with a risk of 50.0%.
  Your guess, (1,1), wins 17% of such games.  The best, (1,7), wins 33%.
    (1,1) can only show 1, so its number tells you nothing.
  mineswip --review grades each move; mineswip --retry takes the last one back.
END
lines '**...**..' >row
sit 0 '--board=row --brief' 'x 1 4' 'x 1 7'
shows 'no guess was better than yours.'

# Two wrong flags are named in reading order, and a is told as it was typed.
lines '*.*' ... ... >pair
play '--board=pair --stay --brief' 'x 2 2; ? 3 1 2 3; a; v' v
shows 'The flags at (2,3) and (3,1) are wrong' "Move 4, 'a', hit a mine."

# The word on --start=safe is for a first cell that it would have saved.
for lost in '--seed=1 1 1 1:x 1 1' '--board=board:x 1 1'; do
  play "--stay ${lost%:*}" "${lost#*:}" v
  shows 'lost by bad luck'
  lacks --start=safe
done

# The flag that an a trusted is named, as that of a chord is.
lines '*..' ... ... >corner
play '--board=corner --stay' 'x 2 2; ? 1 1; a' v
shows 'The real guess was the flag at (1,1)'

# A retry that keeps the first move is still the game of its seed.
play '--stay --seed=168 --start=opening' 'x 4 4; x 3 6' 'x 4 6' r h
shows 'mineswip --seed=168 --start=opening --first=4,4 9 9 10'

Exit 0
