#!/bin/sh
# Whole reviews of games whose times are known.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# game NAME 'OPTION...' MOVE...: save that game, with a move every 1.5 seconds.
game() {
  name=$1 options=$2
  shift 2
  play "--stay $options" "$@" "s $name.live"
  awk 'NR <= 2 { next }
       /^(open|flag|chord|obvious|slip) / { $NF = 1500 * moves++ }
       /^time / { $2 = 1500 * (moves - 1) }
       { print }' "$name.live" | seal save 4 >"$name"
}

# A win with no fault.  The board has two openings, and (1,2) is an island.
game won --board=board 'x 4 3' '? 1 1' 'c 2 1' 'x 1 5'
play '--review won'
screen_is <<'END'
  Won at move 4.  Time 4.50 s, 0.67 3BV/s, clicks 4, efficiency 75%.
  Board 6 by 5, mines 4, 3BV 3, openings 2, islands 1.
  Moves that opened cells: 1 start, 2 safe.
  The chance of surviving the start and the forced guesses was 86.7%.

  Verdict: sound play, with no needless guess.
END

# A game with one mistake fits one screen.
game blunder --board=board 'x 4 3' 'x 1 2' 'x 1 1'
play '--review blunder'
screen_is <<'END'
  Lost at move 3.  Time 3.00 s, 0.67 3BV/s, clicks 3, efficiency 67%.
  Board 6 by 5, mines 4, 3BV 3 (2 cleared), openings 2, islands 1.
  Moves that opened cells: 1 start, 1 safe, 1 blunder (a provable mine).
  The chance of surviving the start and the forced guesses was 86.7%.

  Move 3, 'x 1 1', hit a mine.
  That was a blunder: row 1, column 1 had to be a mine.  Pattern: single.
  A better move was row 1, column 4, which was safe.
    1 2 3 4 5      The + is the better move.
1 :[*]2 . + . :    The 1 at (2,1) has only one unopened neighbor.
2 : 1 2 1 1 . :      So * is a mine.
3 : _ _ _ 1 . :
  To try move 3 again: mineswip --retry=3 blunder
  Verdict: the game was lost by a blunder.
  The pattern to train is single: mineswip --train=single
END

# The riskiest move in each place is told, in the order played.
lines '*......*.....*' '.*.*.*..*.*.*.' .............. .............. \
  .............. .............. >wide
game several --board=wide 'x 6 1' 'x 1 2' 'x 1 4' 'x 1 12' 'x 1 6' 'x 1 8'
play '--review several'
screen_is <<'END'
  Lost at move 6.  Time 7.50 s, 0.67 3BV/s, clicks 6, efficiency 83%.
  Board 6 by 14, mines 9, 3BV 20 (5 cleared), openings 1, islands 1.
  Moves that opened cells: 1 start, 5 missed (a cell nearby was safe).
  The chance of surviving the start and the forced guesses was 89.3%.
  The chance of surviving the needless guesses was 16.7%.

  Move 2 was 'x 1 2'.
  Row 1, column 2 was a needless guess.  Your risk was 21.4%.
  Row 2, column 3 was safe.  Pattern: 1-2-1.
    1 2 3 4 5 6 7      Your cell is in brackets.
1 : .[.]. . . . . :    The 2 at (3,5) needs two mines in A, B and C.
2 : . . o A B C . :    The 1 at (3,4) allows at most one mine in A and B.
3 : 1 1 2 1 2 1 1 :      So the 2 at (3,5) has its other mine at C.
4 : _ _ _ _ _ _ _ :    The 1 at (3,6) allows at most one mine in B and C.
                         So the 2 at (3,5) has its other mine at A.
                       That gives the 1 at (3,4) all its mines.  So o is safe.

  Move 4 was 'x 1 12'.
  Row 1, column 12 was a needless guess.  Your risk was 22.2%.
  Row 2, column 12 was safe.  Pattern: 1-2-1.
   10  12  14      Your cell is in brackets.
     11  13        The 2 at (3,12) needs two mines in A, B and o.
1 : . .[.]. . :    The 1 at (3,11) allows at most one mine in A and o.
2 : . A o B . :      So the 2 at (3,12) has its other mine at B.
3 : 2 1 2 1 1 :    The 1 at (3,13) allows at most one mine in B and o.
4 : _ _ _ _ _ :      So the 2 at (3,12) has its other mine at A.
                   That gives the 1 at (3,11) all its mines.  So o is safe.

  Move 6, 'x 1 8', hit a mine.
  Row 1, column 8 was a needless guess.  Your risk was 50.0%.
  Row 1, column 7 was safe.  Pattern: 1-1.
    5 6 7 8 9      Your cell is in brackets.
1 : . 1 o[.]. :    The 1 at (3,6) touches only the A cells,
2 : A A A . . :      so they hold one mine.
3 : 2 1 1 1 1 :    The 1 at (1,6) needs one mine.
4 : _ _ _ _ _ :      It touches the A cells, which already hold one.
                     So o is safe.

  2 more guesses were needless or poor; --format=tsv lists every move.
  To try move 6 again: mineswip --retry=6 several
  Verdict: the game was lost by a needless guess.
  You made 3 mistakes with the pattern 1-2-1.
  The pattern to train is 1-2-1: mineswip --train=1-2-1
END
play '--review --brief several'
screen_is <<'END'
  Lost at move 6.  Time 7.50 s, 0.67 3BV/s, clicks 6, efficiency 83%.
  Board 6 by 14, mines 9, 3BV 20 (5 cleared), openings 1, islands 1.
  Moves that opened cells: 1 start, 5 missed (a cell nearby was safe).
  The chance of surviving the start and the forced guesses was 89.3%.
  The chance of surviving the needless guesses was 16.7%.

  Move 2 was 'x 1 2'.
  Row 1, column 2 was a needless guess.  Your risk was 21.4%.
  Row 2, column 3 was safe.  Pattern: 1-2-1.
  The 2 at (3,5) needs two mines in (2,4), (2,5) and (2,6).
  The 1 at (3,4) allows at most one mine in (2,4) and (2,5).
    So the 2 at (3,5) has its other mine at (2,6).
  The 1 at (3,6) allows at most one mine in (2,5) and (2,6).
    So the 2 at (3,5) has its other mine at (2,4).
  That gives the 1 at (3,4) all its mines.  So (2,3) is safe.

  Move 4 was 'x 1 12'.
  Row 1, column 12 was a needless guess.  Your risk was 22.2%.
  Row 2, column 12 was safe.  Pattern: 1-2-1.
  The 2 at (3,12) needs two mines in (2,11), (2,12) and (2,13).
  The 1 at (3,11) allows at most one mine in (2,11) and (2,12).
    So the 2 at (3,12) has its other mine at (2,13).
  The 1 at (3,13) allows at most one mine in (2,12) and (2,13).
    So the 2 at (3,12) has its other mine at (2,11).
  That gives the 1 at (3,11) all its mines.  So (2,12) is safe.

  Move 6, 'x 1 8', hit a mine.
  Row 1, column 8 was a needless guess.  Your risk was 50.0%.
  Row 1, column 7 was safe.  Pattern: 1-1.
  The 1 at (3,6) touches only (2,5), (2,6) and (2,7), so they hold one mine.
  The 1 at (1,6) needs one mine.
    It touches (2,5), (2,6) and (2,7), which already hold one.
    So (1,7) is safe.

  2 more guesses were needless or poor; --format=tsv lists every move.
  To try move 6 again: mineswip --retry=6 several
  Verdict: the game was lost by a needless guess.
  You made 3 mistakes with the pattern 1-2-1.
  The pattern to train is 1-2-1: mineswip --train=1-2-1
END

# A forced guess that is about the safest is no lesson.  A poor one is.
lines '**....' '*.....' ...... ...... '.....*' >risky
game sound --board=risky 'x 2 2' 'x 1 6'
game poor --board=risky 'x 2 2' 'x 3 3'
game chord --board=risky 'x 2 2' '? 1 1 1 2 2 1' 'c 2 2'
game slips '--board=board --practice' 'x 4 3' 'x 1 1' 'x 6 1'
game empty '--seed=1 3 3 1' '? 1 1'
play '--review sound poor chord slips empty'
screen_is <<'END'
sound:
  Won at move 2.  Time 1.50 s, 0.67 3BV/s, clicks 2, efficiency 50%.
  Board 5 by 6, mines 4, 3BV 1, openings 1, islands 0.
  Moves that opened cells: 1 start, 1 forced.
  The chance of surviving the start and the forced guesses was 82.5%.

  Verdict: sound play, with no needless guess.

poor:
  Won at move 2.  Time 1.50 s, 0.67 3BV/s, clicks 2, efficiency 50%.
  Board 5 by 6, mines 4, 3BV 1, openings 1, islands 0.
  Moves that opened cells: 1 start, 1 forced.
  The chance of surviving the start and the forced guesses was 54.2%.

  Move 2 was 'x 3 3'.
  Row 3, column 3 was a poor guess.  Your risk was 37.5%.
  No cell was safe.  The best guess was row 5, column 1, with a risk of 4.8%.
    1 2 3 4      Your guess, A, wins 56% of such games.  The best, +, wins 90%.
2 : . 3 . . :      Guessing + leads to a safe cell 95% of the time,
3 : . .[A]. :      against 16% for A.
4 : . . . . :
5 : + . . . :
  To try move 2 again: mineswip --retry=2 poor
  Verdict: no guess was needless, but 1 was poor.
  Move 2 was your worst: it cut your chance of winning from 90% to 56%.
  To work on your guesses: mineswip --train=guess

chord:
  Won at move 5.  Time 6.00 s, 0.17 3BV/s, clicks 5, efficiency 20%.
  Board 5 by 6, mines 4, 3BV 1, openings 1, islands 0.
  Moves that opened cells: 1 start, 1 forced.
  The chance of surviving the start and the forced guesses was 1.5%.

  Move 5 was 'c 2 2'.
  That move was a poor guess.  Your risk was 98.2%.
  The real guess was the flags at (1,1), (1,2) and (2,1),
    which the move trusted.
  No cell was safe.  The best guess was row 5, column 1, with a risk of 4.8%.
    1 2 3 4      Your cell is in brackets.  Your move wins 2% of such games.
1 : ? ?[.]. :      The best, +, wins 90%.
2 : ? 3 . . :
3 : . . . . :
4 : . . . . :
5 : + . . . :
  To try move 5 again: mineswip --retry=5 chord
  Verdict: no guess was needless, but 1 was poor.
  Move 5 was your worst: it cut your chance of winning from 90% to 2%.
  To work on your guesses: mineswip --train=guess

slips:
  Unfinished after 1 move.  Time 3.00 s, clicks 3, efficiency 33%.
  Board 6 by 5, mines 4, 3BV 3 (1 cleared), openings 2, islands 1.
  Slips in practice: 2
  Moves that opened cells: 1 start.
  The chance of surviving the start and the forced guesses was 86.7%.

  Verdict: without --practice, the game would have been lost.
  The pattern to train is single: mineswip --train=single

empty:
  Unfinished after 1 move.

  Verdict: sound play, with no needless guess.

Total: games 5, won 3
  Moves that opened cells: 4 start, 3 forced.
END

# Under fair play, and when a move goes on by itself.
lines '*.*.....*....*' >row
game fair '--board=row --fair' 'x 1 6' 'x 1 10' 'x 1 2'
game assisted '--seed=12 --start=opening --assist' 'x 5 5' '? 8 6' 'x 8 7'
game first '--seed=1 2 2 3' 'x 1 2'
expect 0 mineswip --review fair - first <assisted
screen_is <<'END'
fair:
  Unfinished after 3 moves.  Time 3.00 s, 0.67 3BV/s, clicks 3, efficiency 67%.
  Board 1 by 14, mines 4, 3BV 3 (2 cleared), openings 2, islands 1.
  Moves that opened cells: 1 start, 1 forced, 1 early (a cell farther off was
    safe).
  Under fair play mines could move.  Guesses that were free: 1.
  The chance of surviving the needless guesses was 60.0%.

  Move 3 was 'x 1 2'.
  Row 1, column 2 was a needless guess.  Your risk was 40.0%.
  Farther off, row 1, column 11 was safe.  Pattern: single.
    1   3   5   7   9  11      Your cell is in brackets.
      2   4   6   8  10          Obvious mines count as flagged here,
1 : .[.]? 1 _ _ _ 1 ? 1 o :      even if you did not flag them.
                               The 1 at (1,10) already has its mine:
                                 the flag next to it.  So o is safe.
  To try move 3 again: mineswip --retry=3 fair
  Verdict: 1 guess was made while a cell was safe.
  Move 3 was your worst: a needless guess, with a risk of 40.0%.

-:
  Lost at move 3.  Time 3.00 s, 1.67 3BV/s, clicks 3.
  Board 9 by 9, mines 10, 3BV 12 (5 cleared), openings 2, islands 2.
  Moves that opened cells: 1 start, 1 blunder (a provable mine).

  Move 3, 'x 8 7', hit a mine.
  The move had gone on by itself; this is about the board at that point.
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
  Verdict: the game was lost by a blunder.
  The pattern to train is count: mineswip --train=count

first:
  Lost at move 1.  Time 0.00 s, clicks 1.
  Board 2 by 2, mines 3, 3BV 1 (0 cleared), openings 0, islands 1.
  Moves that opened cells: 1 start.
  The chance of surviving the start and the forced guesses was 25.0%.

  Move 1, 'x 1 2', hit a mine.
  Row 1, column 2 was the first cell, so its risk of 75.0% was unavoidable.
  To try move 1 again: mineswip --retry=1 first
  Verdict: the game was lost by bad luck.
  With --start=safe, the first cell is never a mine.

Total: games 3, won 0
  Moves that opened cells: 3 start, 1 forced, 1 early (a cell farther off was
    safe), 1 blunder (a provable mine).
END

# A name that the shell would split is quoted, and a long command gets a line.
name='a game with a name that is long enough to need a line to itself'
cp blunder "$name"
expect 0 mineswip --review "$name"
shows "  mineswip --retry=3 \\" "  '$name'"

Exit 0
