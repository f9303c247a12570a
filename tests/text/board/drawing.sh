#!/bin/sh
# Where things stand on the screen: labels, charts, colors, and parts of a board.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play '--seed=1 --ruler --counter --start=opening 10 11 12' 'x 5 5' p
screen_is 1 <<'END'
1 >>
     1   3   5   7   9  11
       2   4   6   8  10
   -------------------------
 1 | _ 1 . 1 _ 1 . . . . . |  Flag : ?
 2 | _ 1 . 1 _ 1 . . . . . |  Mine : X
 3 | _ 1 1 1 _ 1 . . . . . |  Number : 1-8
 4 | _ _ _ _ _ 1 . . . . . |  Blank : _
 5 | _ _ _ _ _ 2 . . . . . |  Hidden : .
 6 | _ _ _ _ _ 2 . . . . . |  Mines : 12
 7 | _ _ _ _ _ 2 . . . . . |  Left : 12
 8 | _ _ _ _ 1 2 . . . . . |  Time : T
 9 | _ _ 1 1 2 . . . . . . |
10 | _ _ 1 . . . . . . . . |
   -------------------------
  Chance of a mine, in percent (ok = safe, X = mine):

        1  2  3  4  5  6  7  8  9 10 11
     +---------------------------------
   1 :  _  1 ok  1  _  1 50 12 12 12 12
   2 :  _  1  X  1  _  1 50 12 12 12 12
   3 :  _  1  1  1  _  1 ok 12 12 12 12
   4 :  _  _  _  _  _  1 50 12 12 12 12
   5 :  _  _  _  _  _  2 50 12 12 12 12
   6 :  _  _  _  _  _  2  X 12 12 12 12
   7 :  _  _  _  _  _  2 50 12 12 12 12
   8 :  _  _  _  _  1  2 50 12 12 12 12
   9 :  _  _  1  1  2  X ok 12 12 12 12
  10 :  _  _  1  X ok ok 12 12 12 12 12
1 >>
END
expect 0 mineswip --seed=1 --counter 8 2 1
screen_is <<'END'

Let the game begin

    1 2
  -------
1 | . . |   Flag : ?
2 | . . |   Mine : X
3 | . . |   Number : 1-8
4 | . . |   Blank : _
5 | . . |   Hidden : .
6 | . . |   Mines : 1
7 | . . |   Left : 1
8 | . . |   Time : T
  -------
0 >>
END
expect 0 mineswip --seed=1 --counter 7 2 1
screen_is <<'END'

Let the game begin

    1 2
  -------
1 | . . |   Flag : ?
2 | . . |   Mine : X
3 | . . |   Number : 1-8
4 | . . |   Blank : _
5 | . . |   Hidden : .
6 | . . |   Mines : 1
7 | . . |
  -------
  Mines not flagged: 1.  Time: T s.
0 >>
END
expect 0 mineswip --ruler 1 101 0
keep cut -c 1-20,190-
screen_is <<'END'

Let the game begin

    1   3   5   7     95  97  99 101
      2   4   6   8 94  96  98 100
  ------------------------------------
1 | . . . . . . . .  . . . . . . . . |
  ------------------------------------
0 >>
END

# A chart too wide for a terminal is cut down to the cells left to open, if that
# fits.  Certain mines do not count.
lines '*.*..........*...........**' '...........................' >long
SCREEN='24 33' sit 0 --board=long 'x 2 9 2 20 2 14' p q
screen_is 3 <<'END'
3 >> p

  Chance of a mine, in percent (ok = safe, X = mine):
       1  2  3  4        25 26 27
    +---------...      +------...
  1 : 33 33 50  1    1 :  1 50 33
  2 : 33 33 50  1    2 :  1 50 33
  The rest of the board has no cell left to open.
3 >> q
END
SCREEN='24 32' sit 0 --board=long 'x 2 9 2 20 2 14' p q
lacks 'rest of the board'
play --board=long 'x 2 9 2 20 2 14' p
lacks 'rest of the board'

# --analyze cuts it down in a pipe too, and also where it is too tall.

# endgame ROWS COLUMNS: a board with a 50/50 in two of its corners.
endgame() {
  awk -v rows="$1" -v columns="$2" 'BEGIN {
    print columns "x" rows "x6"
    split("H10 H31 FF1 221", top, " ")
    for (r = 1; r <= rows; r++) {
      s = r > 4 ? rows + 1 - r : r; line = s <= 4 ? top[s] : "000"
      while (length(line) < columns) line = line "0"
      print line } }'
}
for size in '16 30' '13 3'; do
  # shellcheck disable=SC2086 # Two arguments.
  endgame $size >position
  play '--analyze position'
  shows 'The rest of the board has no cell left' '  1 : 50  1  ' " ${size% *} : 50  1"
  [ "$(wc -l <out)" -lt 16 ] || give_up 'the answer is long'
done
endgame 12 3 >position
play '--analyze position'
shows '   6 :  _  _  _'

# Without a total, the parts are those with news: a flagged mine is none.
lines '#10' 110 000 000 000 000 000 000 000 000 000 000 000 000 011 01F >position
play '--analyze position'
shows '   1 :  X  1'
lacks_data '16 :'

# Without a total, a wide board loses nothing at one mark a cell.
row=$(awk 'BEGIN { while (n++ < 10) printf "0##"; print "" }')
play --analyze "$row"
shows '1 : _ o o _ o o' 'o = safe, X = mine.'
play '--analyze --mines=0' "$row"
shows '1 :  _ ok ok  _'
# Parts that are very many are not worth drawing apart.
awk 'BEGIN { print "1x400x0"; while (n++ < 400) print n % 10 ? 0 : "H" }' >position
play '--analyze position'
shows '    5 :  _'

# Other charts have a letter for each cell; or failing that, even panels.
lines '*.*......................**' '...........................' \
  '...........................' '*.*.*.*.*.*.*.*.*.*.*.*.*.*' >long
SCREEN='24 50' sit 0 --board=long 'x 2 9' p q
screen_is 1 <<'END'
1 >> p

  Chance of a mine, in percent (ok = safe, X = mine):

       1  2  3  4  5  6  7  8  9 10 11 12 13 14
    +---------------------------------------...
  1 : 38 38 38  1  _  _  _  _  _  _  _  _  _  _
  2 : 38 38 62  1  _  _  _  _  _  _  _  _  _  _
  3 : 38 38 ok  2  1  2  1  2  1  2  1  2  1  2
  4 : 38 38 38 ok  X ok  X ok  X ok  X ok  X ok

      15 16 17 18 19 20 21 22 23 24 25 26 27
    +------------------------------------...
  1 :  _  _  _  _  _  _  _  _  _  _  1  X 38
  2 :  _  _  _  _  _  _  _  _  _  _  1 ok 38
  3 :  1  2  1  2  1  2  1  2  1  2  1 ok 38
  4 :  X ok  X ok  X ok  X ok  X ok  X ok 38
1 >> q
END
SCREEN='24 60' sit 0 --board=long 'x 2 9' p q
screen_is 1 <<'END'
1 >> p

    1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7
  ---------------------------------------------------------
1 | . . . 1 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 1 . . |
2 | . . . 1 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 1 . . |
3 | . . . 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 . . |
4 | . . . . . . . . . . . . . . . . . . . . . . . . . . . |
  ---------------------------------------------------------
    1   3   5   7   9  11  13  15  17  19  21  23  25  27
      2   4   6   8  10  12  14  16  18  20  22  24  26
1 : d d d 1 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 1 X d :
2 : d d g 1 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 1 o d :
3 : d d o 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 o d :
4 : d d d o X o X o X o X o X o X o X o X o X o X o X o d :
  o = safe, X = mine.  The letters give the chance of a mine in steps of 10%:
  a is under 10%, b from 10%, c from 20%, ... f from 50%, ... j from 90%.
  The safest cells: (2,26) 0%, (3,3) 0%, (3,26) 0%, (4,4) 0%
1 >> q
END
for screen in 58:'in percent' 59:'The letters' 85:'The letters' 86:'in percent'; do
  SCREEN="24 ${screen%:*}" sit 0 --board=long 'x 2 9' p q
  shows "${screen#*:}"
done

# Every kind of cell in color: new, finished, named by a tip, and exploded.
lines '.*.*.' ..... ..... >wall
sit 0 '--board=wall --color --no-debris' 'x 3 3' '? 1 2' n t 'p 1 1' 'x 1 4'
screen_is 1 <<'END'
1 >> ? 1 2

    1 2 3 4 5
  -------------
1 | . <1><1;4>?<> . . . |
2 | <38;5;33>1<> <38;5;33>1<> <38;5;28>2<> <38;5;33>1<> <38;5;33>1<> |
3 | _ _ _ _ _ |
  -------------
2 >> n

    1 2 3 4 5
  -------------
1 | . <1>?<> . . . |
2 | <38;5;33><7>1<> <38;5;33>1<> <38;5;28>2<> <38;5;33>1<> <38;5;33>1<> |
3 | _ _ _ _ _ |
  -------------
  Look at the 1 at (2,1).
2 >> t

    1 2 3 4 5
  -------------
1 | <1;4;7>o<> <1>?<> . . . |
2 | <38;5;33><7>1<> <38;5;33>1<> <38;5;28>2<> <38;5;33>1<> <38;5;33>1<> |
3 | _ _ _ _ _ |
  -------------
  Row 1, column 1 is safe.  Pattern: single.
  The 1 at (2,1) already has its mine: the flag next to it.  So o is safe.
2 >> p 1 1

    1 2 3 4 5
  -------------
1 | . <1>?<> . . . |
2 | <38;5;33>1<> <38;5;33>1<> <38;5;28>2<> <38;5;33>1<> <38;5;33>1<> |
3 | _ _ _ _ _ |
  -------------
  Row 1, column 1 is safe: a 0% chance of a mine.
2 >> x 1 4

    1 2 3 4 5
  -------------
1 | <38;5;33>1<> <1>X<> <38;5;28>2<> <1><7;38;5;160>X<> <38;5;33>1<> |
2 | <38;5;33>1<> <38;5;33>1<> <38;5;28>2<> <38;5;33>1<> <38;5;33>1<> |
3 | _ _ _ _ _ |
  -------------
  KA-BOOOOOOM
  You hit a mine.
  That was a blunder: row 1, column 4 had to be a mine.  Pattern: 1-2-1.
    1 2 3 4 5      The 2 at (2,3) needs two mines in A, B and *.
1 : . <38;5;33><1>A<> <38;5;98><1>B<>[<1;4;7>*<>]. :    The 1 at (2,4) allows at most one mine in B and *.
2 : <38;5;33>1<> <38;5;33><7>1<> <38;5;28><7>2<> <38;5;33><7>1<> <38;5;33>1<> :      So the 2 at (2,3) has its other mine at A.
3 : _ _ _ _ _ :    The 1 at (2,2) allows at most one mine in A and B.
                     So the 2 at (2,3) has its other mine at *.
                   The picture leaves out the flag at (1,2),
                     which the proof does not trust.
  mineswip --review grades each move; mineswip --retry takes the last one back.
END
play '--analyze --color' 5x1x2 1H1HH
screen_is <<'END'
  Chance of a mine, in percent (ok = safe, X = mine):

       1  2  3  4  5
    +---------------
  1 :  <38;5;33>1<>  <1>X<>  <38;5;33>1<> ok  <1>X<>

  Row 1, column 4 is safe.  Pattern: single.
  The 1 at (1,1) has only one unopened neighbor.  So (1,2) is a mine.
  The 1 at (1,3) already has its mine: (1,2).  So (1,4) is safe.

END

# Advice that leaves no room for the whole board gets the part that it is about.
game='--seed=1 --start=opening --first=8,15 16 31 99'
SCREEN='10 30' sit 0 "$game" n 't 1 1' 't 16 31' t q
screen_is 1 <<'END'
1 >> n

    11  13  15  17  19  21
      12  14  16  18  20  22
 8 : . 3 1 1 _ 1 . . . . . . :
 9 : . 2 _ _ _ 1 . . . . . . :
10 : . 2 1 1 _ 1 . . . . . . :
11 : . . . 2 _ 1 1 . . . . . :
12 : . . . 2 _ _ 1 . . . . . :
  Look at the 1 at (11,16) and the 1 at (9,16).
1 >> t 1 1

     1   3   5   7   9  11
       2   4   6   8  10  12
 1 : . . . . . . . . . . . . :
 2 : . . . . . . . . . . . . :
 3 : . . . . . . . . . . . . :
  (Press Enter to see the whole board.)
  Row 1, column 1 is not certain: its chance of a mine is 20.3%.
1 >> t 16 31

    20  22  24  26  28  30
      21  23  25  27  29  31
14 : . . . . . . . . . . . . :
15 : . . . . . . . . . . . . :
16 : . . . . . . . . . . . . :
  (Press Enter to see the whole board.)
  Row 16, column 31 is not certain: its chance of a mine is 20.3%.
1 >> t

    15  17
      16
 8 : _ 1 o :
 9 : _ 1 o :
10 : _ 1 * :
11 : _ 1 1 :
12 : _ _ 1 :
  Row 8, column 17 is safe.  Pattern: single.
  The 1 at (11,16) has only one unopened neighbor.  So * is a mine.
  The 1 at (9,16) already has its mine: *.  So the o cells are safe.
1 >> q
  The game is kept; mineswip --resume goes on with it.
END
SCREEN='4 80' sit 0 "$game" 't 1 1' n q
screen_is 1 <<'END'
1 >> t 1 1

     1 2
 1 : . . :
 2 : . . :
  Row 1, column 1 is not certain: its chance of a mine is 20.3%.
1 >> n

    15  17
      16
 8 : _ 1 . :
 9 : _ 1 . :
10 : _ 1 . :
11 : _ 1 1 :
12 : _ _ 1 :
  Look at the 1 at (11,16) and the 1 at (9,16).
1 >> q
  The game is kept; mineswip --resume goes on with it.
END

# The frame takes 20 lines, and its rows and their labels 18.  The message and
# the prompt take two more.  The legend needs 82 columns.
for screen in '22 82:16 |' '22 81:16 |' '21 82:16 :' '20 82:16 :' '19 82:14 :'; do
  SCREEN=${screen%%:*} sit 0 "$game" 't 1 1' q
  keep grep -o '^[ 0-9]* [|:]'
  [ "$(tail -n 1 out)" = "${screen#*:}" ] || give_up "the last row is wrong for $screen"
done
# The legend stays with a part of the board, if there is room beside it.
SCREEN='12 80' sit 0 '--seed=1 expert' 't 1 1' q
shows '6 : . . ' '. :  Mines : 99'
SCREEN='12 70' sit 0 '--seed=1 expert' 't 1 1' q
lacks_data ':  Mines'

# Letters stand for the risks, and the safest cells are listed in order.
lines '*.*.......................*.*' '**........................***' >long
SCREEN='24 70' sit 0 --board=long 'x 1 4' 'x 1 2' p q
keep sed -n "/^1 :/,\$p"
screen_is <<'END'
1 : X 4 f 1 o b b b b b b b b b b b b b b b b b b b b b b b b :
2 : X X f o o b b b b b b b b b b b b b b b b b b b b b b b b :
  o = safe, X = mine.  The letters give the chance of a mine in steps of 10%:
  a is under 10%, b from 10%, c from 20%, ... f from 50%, ... j from 90%.
  The safest cells: (1,5) 0%, (2,4) 0%, (2,5) 0%, (1,6) 10.4%
2 >> q
END
play --analyze '#1##0'
shows '1 :  .  1  . ok  _'

# The best guess is marked.
sit 0 '--color --seed=1 1 2 1' t q
shows "$(printf '\033')[1;4;7m+"

# Pictures of places that lie far apart stand side by side.  Colors do not move
# them.
apart() {
  awk -v rows="$1" -v columns="$2" 'BEGIN { for (r = rows - 1; r >= 0; r--) {
    for (c = columns - 1; c >= 0; c--) {
      ring = r > c ? r : c
      printf ring == 0 || ring == 2 || r == rows - 2 && c == columns - 2 ? "*" : "." }
    print "" } }' >far
  play '--board=far --stay' 'x 1 5' "x $1 $2" 's far.save'
  play '--review --color far.save'
  sed "s/$(printf '\033')[^m]*m//g" out >plain
  play '--review far.save'
  same plain
  sed -n '/was safe\.  Pattern/,/To try/p' out | sed '1d; $d' >picture && mv picture out
}
apart 12 12
screen_is <<'END'
    11           2 3 4      Your cell is in brackets.
      12     1 : o 1 _ :      Obvious mines count as flagged here,
11 : . . :   2 : ? 1 _ :      even if you did not flag them.
12 : .[.]:                  The 1 at (1,3) already has its mine:
                              the flag next to it.  So o is safe.
END
apart 5 40
screen_is <<'END'
   39          2 3 4      Your cell is in brackets.
     40    1 : o 1 _ :      Obvious mines count as flagged here,
4 : . . :  2 : ? 1 _ :      even if you did not flag them.
5 : .[.]:                 The 1 at (1,3) already has its mine:
                            the flag next to it.  So o is safe.
END

# A name that is too long for its column gets a line of its own.
long=a-name-of-fifty-characters-for-a-game-that-was-saved
play '--seed=1 1 1 1' 's short'
play '--seed=2 1 1 1' "s $long"
touch -t 202001011200 "$long" short
play "--stats short $long"
keep sed -n '/^The latest/,/^$/p'
screen_is <<'END'
The latest games, with the file for mineswip --review or --retry
  2020-01-01  1 1 1  unfinished  short
  2020-01-01  1 1 1  unfinished
    a-name-of-fifty-characters-for-a-game-that-was-saved
END

# The part that is shown after a loss has the mine in it.
game='--seed=1 --start=opening --first=28,48 30 50 300'
play "--generate=1 $game"
mine=$(awk 'NR == 21 { print 20, index(substr($0, 40), "*") + 39 }' out)
SCREEN='36 80' sit 0 "--no-debris --ruler $game" "x $mine"
grep -q '^20 :.* X ' out || give_up 'the mine is not shown'

# Debris is shown whole or not at all, unless no picture has the mine.
SCREEN='36 80' sit 0 "$game" "x $mine"
keep sed '1,/>> x/d'
shows '[.]'
lacks_data ' X '
SCREEN='36 80' sit 0 '--seed=1 30 50 1499' 'x 20 40'
grep -q '^20 :.* X ' out || give_up 'the first cell is not shown'

# The odds of one cell come with the part around it.
SCREEN='24 80' sit 0 "$game" 'p 2 45' q
keep sed '1,/>> p/d'
shows ' 2 : . ' ' 45'
lines_fit

# After the game, a reply that needs the room goes without the board.
SCREEN='24 80' sit 0 "--stay $game" "x $mine" v h q
keep sed -n "/>> v/,\$p"
shows 'Lost at move 2.'
lacks ' | '

# A review shows the mine that was hit and no other, and a slip marks its mine.
SCREEN='50 80' sit 0 '--stay --board=board' 'x 4 3' 'x 1 1' v q
keep sed -n "/>> v/,\$p"
shows '1 | X . . . . |'
write_field
sit 0 '--practice --color --board=field' 'x 1 1' 'x 8 4' q
shows "$(printf '\033')[1;4;7mX"
lacks_data "$(printf '\033')[1;4;7mo"

# A slip within a sweep gets a picture of the board at that point.
lines '*...' .... '..*.' '..*.' >rows
sit 0 '--practice --assist --board=rows' 'x 2 1' '? 3 2' a 'x 1 4' q
shows 'take off the flag at (3,2)' '3 : o o[*]:'

# A counter below the board takes a line of the screen.
for screen in 22:0 23:1; do
  SCREEN="${screen%:*} 80" sit 0 '--counter --seed=1 1 4 2' h q
  [ "$(sed -n '/>> h/,$p' out | grep -c '^1 | ')" = "${screen#*:}" ] ||
    give_up "the board is wrong for $screen"
done

Exit 0
