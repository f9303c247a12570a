#!/bin/sh
# Drills in guessing, and the ways that lead to them.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

state=state/mineswip
round='--train=guess --seed=1'

# The lesson, the nudges, and a line that is no answer.
play "$round" n n '? 1 5' p h
shows 'guess: When no cell is safe' 'Hidden cells: 4.  Mines among them: 2.'
words_are 0 <<'END'
0 >>
  Idea: avoid a cell that tells nothing.
    If you already know which number a cell would show,
    that number cannot help you.
0 >>
  Idea: avoid a cell that tells nothing.
    If you already know which number a cell would show,
    that number cannot help you.
  The mines can lie in 4 ways, and the best guess wins in 2 of them.
0 >>
  No cell here is certainly a mine.  Name your guess with x.
0 >>
  That is not for drills.  Answer with x, or type n, t, h or q.
0 >>
  Name the hidden cell that gives you the best chance of winning.
  x ROW COLUMN    guess that cell; ROW COLUMN does the same
  n               get a nudge: the idea of this drill
  t [ROW COLUMN]  get the answer as a tip, or ask about one cell
  l ROW [COLUMN]  read out a row, or a cell and its neighbors
  Enter alone     draw the board again
  q               end this round of drills
  After a tip, a right answer does not count.
0 >>
END

# A wrong answer stays on the screen, with what would have come of it.
SCREEN='24 80' sit 0 "$round" 'x 1 5' '' 'x 6 1' t 'x 5 8' q
screen_is 0 <<'END'
0 >> x 1 5

    1 2 3 4 5 6 7
  -----------------
1 | 1 1 2 ? A + ? |   Flag : ?
2 | ? 1 2 ? 4 ? B |   Mine : X
3 | 1 1 1 1 3 4 B |   Number : 1-8
4 | 1 1 _ _ 1 ? ? |   Blank : _
5 | ? 2 _ _ 1 2 2 |   Hidden : .
6 | ? 2 _ _ _ _ _ |   Mines : 11
  -----------------
  Not the best.
  Your guess, A, wins 25% of such games.  The best, +, wins 50%.
    A can only show 4, so its number tells you nothing.
    Suppose that you open A and survive.
    You could then be left with a 50/50 between the B cells.
    But if you open + and survive, you need no further guess.
  Press Enter to go on.
1 >>

    1 2 3 4 5 6 7 8 9
  ---------------------
1 | 1 1 _ 2 ? 3 1 1 _ |   Flag : ?
2 | ? 3 1 2 ? 3 ? 1 _ |   Mine : X
3 | ? ? 2 2 3 4 3 3 2 |   Number : 1-8
4 | . ? 4 2 ? ? 2 ? ? |   Blank : _
5 | . ? ? 3 2 2 2 2 2 |   Hidden : .
6 | . . ? 2 _ _ _ _ _ |   Mines : 15
  ---------------------
  Drill 2 (guess): no cell is safe.  Name the best guess, with x.
  Hidden cells: 4.  Mines among them: 1.
1 >> x 6 1

  Right.
    1 2 3      Guessing + wins 75% of such games.
3 : ? ? 2 :      A is just as safe, but wins 50%.
4 : B ? 4 :      A can only show 3, so its number tells you nothing.
5 : A ? ? :      Suppose that you open A and survive.
6 : + B ? :      You could then have to guess again among the B and + cells.
                 But if you open + and survive, you need no further guess.

    1 2 3 4 5 6 7 8
  -------------------
1 | _ _ _ 1 1 2 3 ? |   Flag : ?
2 | _ 1 2 3 ? 2 ? ? |   Mine : X
3 | 1 3 ? ? 3 3 3 2 |   Number : 1-8
4 | ? 3 ? 4 3 ? 2 1 |   Blank : _
5 | 1 2 2 4 ? 5 . . |   Hidden : .
6 | _ _ 1 ? ? . . . |   Mines : 15
  -------------------
  Drill 3 (guess): no cell is safe.  Name the best guess, with x.
  Hidden cells: 5.  Mines among them: 3.
2 >> t

    1 2 3 4 5 6 7 8
  -------------------
1 | _ _ _ 1 1 2 3 ? |   Flag : ?
2 | _ 1 2 3 ? 2 ? ? |   Mine : X
3 | 1 3 ? ? 3 3 3 2 |   Number : 1-8
4 | ? 3 ? 4 3 ? 2 1 |   Blank : _
5 | 1 2 2 4 ? 5 . + |   Hidden : .
6 | _ _ 1 ? ? . . . |   Mines : 15
  -------------------
  No cell is known to be safe.
  The best guess is row 5, column 8: its chance of a mine is 33.3%.
  Guessing + wins 67% of such games.
2 >> x 5 8

  Right.
    7 8      Guessing + wins 67% of such games.
4 : 2 1 :      The mines can lie in 3 ways, and + is a mine in 1 of them.
5 : . + :
6 : . . :
  It does not count, because you had a tip.

    1 2 3 4 5 6
  ---------------
1 | . . . . . . |   Flag : ?
2 | ? ? 3 3 . . |   Mine : X
3 | ? 3 3 ? 4 2 |   Number : 1-8
4 | 2 2 2 ? 3 ? |   Blank : _
5 | ? 2 2 2 2 1 |   Hidden : .
6 | 1 2 ? 1 _ _ |   Mines : 11
  ---------------
  Drill 4 (guess): no cell is safe.  Name the best guess, with x.
  Hidden cells: 8.  Mines among them: 3.
3 >> q

  Score: 1 of 3.
  Pattern  Drills  Solved  Time a drill
  guess         3       1         T s
END

# The failed drill comes back, and so does the one that was tipped.
grep -q '^mineswip drills 3$' $state/drills || fail_ 'not version 3'
play --stats
grep -q '^guess  *-  *-  *-  *1/3  *1/3$' out || give_up 'no progress is shown'
for options in --train --train=찍기; do
  play "$options" 't 1 1' n
  shows 'Drill 1 (guess, missed before)' 'tells nothing'
done
play --train=1-1
lacks 'missed before'

# A player who listens is told of the cells that touch no number too.
play "--brief $round" 'x 1 5'
shows 'Row 5: column 1 is hidden' 'Row 6: columns 1 to 2 are hidden'

# A round mixes the ideas.
awk 'BEGIN { for (i = 0; i < 3000; i++) print "x", i % 12 + 1, int(i / 12) % 12 + 1 }' >answers
sed 's/^/n; /' answers >nudged
expect 0 mineswip --brief --train=guess --seed=2 <nudged
shows 'Idea: avoid' 'Idea: prefer' 'Idea: use the mine count' 'Idea: a riskier'

# The next round goes on with the next idea.
lines '1 guess right 1 new 1' '1 guess right 1 new 2' | seal drills 3 >$state/drills
play --train=guess n
shows 'Idea: use the mine count'
rm -r state

# Of a guess that can show several numbers, the one that goes badly is told.
play "$round" 'x 1 5' 'x 4 1'
shows 'Suppose that (4,1) shows 4.' 'a 50/50 between (6,1) and (6,2).'

# Three cells are left, and the middle one always shows 3.
lines ...... ...... ...... ...... '*.**..' '.*.*..' >three
sit 0 '--board=three --stay' 'x 1 1; x 5 2' '? 6 1; x 6 2' v d 'x 6 1' q q
shows 'To work on your guesses: mineswip --train=guess' '6 | . . . ? 2 _ |' \
  'Drill 1 (your game before move 4): name the best guess' 'Hidden cells: 3.' \
  'Right.' 'In your game you opened (6,2), which was a poor guess.' 'Drill 2 (guess)'
rm $state/drills
play --stats
keep tail -n 1
output_is '  To work on your guesses: mineswip --train=guess'
cp $state/games/1.save poor
for options in --train '--train poor' '--train=guess poor'; do
  play "$options" 'x 6 2'
  shows 'guess: When no cell is safe' 'Not the best.' 'Drill 2 (guess)' \
    'Your guess, (6,2), wins 33%' 'a 50/50 between (6,1) and (6,3)'
done
play '--train=1-1 poor'
lacks 'your game'

# A board that is too tall for the screen is cut down to its hidden cells.
{ yes ...... | head -n 10 && cat three; } >tall
SCREEN='20 80' sit 0 '--board=tall --stay' 'x 1 1; x 15 2' 'x 16 2' d 't 16 2' q q
keep sed '1,/>> d/d'
shows 'Guessing A wins 33%'
keep sed '/Drill 1/q'
shows '16 : . . . ? 2 _ :'
rm $state/drills

# A board of four rows makes no drill, but the guess was poor all the same.
sed 1,2d three >low
sit 0 '--board=low --stay' 'x 1 1; x 3 2' 'x 4 2' d q q
shows 'was a poor guess' 'guesses would not make good drills' 'Drill 1 (guess)'

# A good guess makes no drill, and a review then suggests none.
lines ...... ...... ...... ...... '*.**..' '*..*..' >lucky
sit 0 '--board=lucky --stay' 'x 1 1; x 5 2' 'x 6 1' v d q q
lacks 'your guesses' 'your game' 'the best guess, with x'

# A blunder costs more than a poor guess, so its drill comes first.
sit 0 '--board=lucky --stay' 'x 1 1; x 5 2; x 6 2' 'x 5 3' v d '? 5 3' q q
shows 'Drill 1 (your game before move 4): x a safe' 'Drill 2 (your game before move 3): name' \
  'The pattern to train is single'
lacks 'your guesses'

# A mine that a slip has shown stays in sight.
sit 0 '--board=three --practice' 'x 1 1; x 5 2' 'x 5 1' 'x 6 2' 's slipped' q
play '--train=guess slipped' 'x 6 3'
shows '5 | X 3 ? ? 2 _ |' 'Mines among them: 1.' 'Right.'

# All ways lead a player who opens any safest cell to these drills.
rm -r state && mkdir -p $state/games
(cd $state/games && simulate safest 40 1) || framework_failure_
for options in "--review $state/games" "--stats $state/games" --stats; do
  play "$options"
  shows 'mineswip --train=guess'
  lacks 'To work on your mistakes' 'The pattern to train'
done
expect 0 mineswip --brief --train <answers
shows 'Drill 1 (your game before move'
[ "$(grep -c 'the best guess, with x' out)" -ge 7 ] || give_up 'too few drills in guessing'

# None of the ideas fits where two cells are equally good, and neither settles all.
rm $state/games/*
lines '1 guess failed 1 own 1 2 7 6 1 1 .12?X3X.12?... 2 6' | seal drills 3 >$state/drills
play --train n
shows 'from your game, missed before' 'Idea: look past the first guess.'
play '--analyze --mines=6' '#12FF3F' '#12F###'
shows 'has a risk of 33.3% and wins 33%.' 'The two are equally good.'

# A position that is no dilemma can only be forged, and is passed over.
lines '1 guess failed 1 new 1 6 5 6 1 2 .....11211_____2321_???1_..21_' | seal drills 3 >$state/drills
play --train=guess
shows 'Drill 1 (guess): '

need_korean
SCREEN='24 80' LC_ALL=ko_KR.UTF-8 sit 0 "$round" n h 'x 1 5' '' 'x 6 1' q
shows '1번 문제(찍기)' '요령: ' '가장 좋은 찍기가 아닙니다.' '정답입니다.'
lines_fit

Exit 0
