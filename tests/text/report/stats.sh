#!/bin/sh
# The tables and plots of --stats and --scores, against figures worked out by hand.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

export TZ=UTC0
mkdir -p state/mineswip

# Make the history of the games on standard input, a day apart.  A line is an
# entry from its size on.  A star stands for no grades but "safe".
history_of() {
  awk '{ sub(/\*/, "0 0 0 0")
         costs = ""
         if (match($0, / guesses.*/)) { costs = substr($0, RSTART); $0 = substr($0, 1, RSTART - 1) }
         if ($12 != "") while (NF < 23) $(NF + 1) = "0/0"
         print NR, 1700000000 + 86400 * NR, $0 costs }' |
    seal history 3 >state/mineswip/history
}

# The ranked beginner games:
#   results      won won won lost won won lost lost lost won won: 7 of 11
#   streaks      3, 2 and the present 2
#   times        10 20 25 30 40 90, as one win has none: the median is 27.5
#   3BV a second 0.2 0.5 1 1.6 2 3: the median is 1.3
#   mistakes     0 1 0 0 2 0 1 4 0 0 0
# Four forced guesses have their costs, which come to 15.2 points.
# Mistakes are plotted for all the beginner games, whatever their rules.
history_of <<'END'
9 9 10 any manual plain ranked won timed 40000 20 *
9 9 10 any manual plain ranked won timed 10000 30 0 3 1 0 0/7 1/2
9 9 10 any manual plain unranked won timed 5000 20 *
9 9 10 any manual plain ranked won timed 30000 30 *
9 9 10 any manual plain ranked luck timed 3000 30 1 0 0 0 guesses 0/1 120
9 9 10 any manual fair ranked won timed 8000 12 *
9 9 10 any manual plain ranked won timed 20000 40 0 0 2 0 0/1 0/0 2/3
9 9 10 any manual plain ranked won untimed 1000 1 *
9 9 10 any manual plain ranked guess timed 3000 30 0 0 1 0 0/0 0/0 1/1
9 9 10 any manual plain ranked blunder timed 3000 30 0 0 3 1 1/32 0/0 3/4
9 9 10 any manual plain unranked luck timed 5000 20 1 0 0 0
9 9 10 any manual plain ranked poor timed 3000 30 1 0 0 0 guesses 1/1 1400
16 30 99 safe manual plain ranked luck timed 70000 150 2 0 0 0 guesses 0/2 0
9 9 10 any manual plain ranked won timed 90000 18 *
9 9 10 any manual plain ranked won timed 25000 40 *
END
play --stats
screen_is <<'END'
Board     Games  Won  Streak   Best  Median  3BV/s  Rules
beginner     11    7     2/3  10.00   27.50   1.30  any
beginner      2    1       -      -    5.00   4.00  any, unranked
expert        1    0     0/0      -       -      -  safe
beginner      1    1     1/1   8.00    8.00   1.50  any, fair
  Times are the seconds of wins.  A streak is the present one, then the longest.

Why you lost
       2 bad luck        you had to guess, and chose a reasonable cell
       1 poor guess      you had to guess, but another cell wins more often
       1 needless guess  you guessed while a cell was certainly safe
       1 blunder         you opened a cell that was certainly a mine
       1 forced guess    you had to guess, and the choice was not graded
  Forced guesses: 4 graded, 1 of them poor.
  On average, the best cell wins 3.8 percentage points more often than yours.

The kind that you play most (beginner, the first line), earliest to latest
  Mistakes a game (moves graded missed or blunder), over 14 games of that size:
      4.0 |                             #
          |                             #
          |                    #        #
          |     #              #     #  #
        0 +------------------------------------------
  Your mistakes have changed no more than chance would explain.

The latest games, with the file for mineswip --review or --retry
  2023-11-26  beginner  poor guess  -
  2023-11-27  expert    bad luck    -
  2023-11-28  beginner  won         -
  2023-11-29  beginner  won         -

Pattern  Needed  Missed   Rate
single       40       1   2.5%
1-1           2       1  50.0%
1-2           8       6  75.0%
  Your weakest pattern is 1-2.
  To work on it: mineswip --train=1-2
END
[ ! -s err ] || give_up 'a warning'
play --scores
screen_is <<'END'
Board              First cell  Best time  Won  Played
9 9 10 (beginner)  any           10.00 s    7      11
9 9 10 (beginner)  any, fair      8.00 s    1       1
16 30 99 (expert)  safe                -    0       1
END

# Six kinds are shown: those played most, and of equals the one played last.  A
# game that took under a tenth of a second has no speed.
history_of <<'END'
9 9 11 any manual plain ranked won timed 99 2 *
9 9 11 any manual plain ranked won timed 100 2 *
9 10 10 any manual plain ranked lost timed 1000 2
10 9 10 any manual plain ranked luck timed 1000 2 * 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 estimated
2 2 1 any manual plain ranked luck timed 1000 2 *
2 2 1 any assisted plain ranked luck timed 1000 2 *
2 2 1 any manual strict ranked luck timed 1000 2 *
2 2 1 evil manual plain ranked luck timed 1000 2 *
2 2 1 no-guess manual plain ranked won timed 50 2 *
9 10 10 any manual plain ranked lost timed 1000 2
END
play '--stats --brief'
complains 'in 1 game, some grades rest on estimates'
complains '2 games have no grades'
keep sed "/^The latest/,\$d"
screen_is <<'END'
Board    Games  Won  Streak  Best  Median  3BV/s  Rules
9 10 10      2    0     0/0     -       -      -  any
9 9 11       2    2     2/2  0.10    0.10  20.00  any
2 2 1        1    1     1/1  0.05    0.05      -  no-guess
2 2 1        1    0     0/0     -       -      -  no-guess (evil)
2 2 1        1    0     0/0     -       -      -  any, strict
2 2 1        1    0     0/0     -       -      -  any, assisted
  Kinds played less: 2, with 2 games.  --format=tsv lists every game.
  Times are the seconds of wins.  A streak is the present one, then the longest.

Why you lost
       5 bad luck        you had to guess, and chose a reasonable cell
  Games that were too large or too hard to grade: 2.

END
play '--stats --format=tsv'
[ "$(sed -n 3p out | tr '\t' ' ')" = '2023-11-17 9 10 10 lost 1.000 2 - - - - -' ] ||
  give_up 'a game that has no grades is shown with some'
play '--stats --level=beginner'
shows 'no game of that level'

# wins SECONDS...: a history of these wins.  Each has a mistake for every ten
# seconds.
wins() {
  for seconds; do
    echo "9 9 10 any manual plain ranked won timed ${seconds}000 9 0 0 $((seconds / 10)) 0"
  done | history_of
  play --stats
}
echo '9 9 10 any manual plain ranked lost timed 1000 2' | history_of
play --stats
lacks 'Times are the seconds'
wins 90 80 70 60 50 40 30 20 10
lacks 'play most' faster
wins 100 90 80 70 60 50 40 30 20 10
shows 'faster: from 90.0 s to 20.0 s (first and last 3 wins).' \
  'fewer mistakes: from 9.00 to 2.00 a game (first and last 3).'
wins 10 20 30 40 50 60 70 80 90 100 110 120
shows 'slower: from 25.0 s to 105.0 s (first and last 4 wins).' \
  'more mistakes: from 2.50 to 10.50 a game (first and last 4).'
# Chance gives such orders too often.
for times in '50 10 40 20 70 30 90 60 100 80' '17 17 17 17 17 17 17 17 17 17'; do
  # shellcheck disable=SC2086 # One word for each win.
  wins $times
  shows 'time has changed no more' 'mistakes have changed no more'
done
# With no mistake there is nothing to plot.  A short bar still shows.
wins 7 7 7 7 7 7 7 7 7 7
lacks 'Mistakes a game' 'Your mistakes'
wins 1 2 400 1 1 1 1 1 1 1
shows '|  .  .  #  .' '40.0 |        #'

# A long history has 60 bars, each the mean of its games.
# shellcheck disable=SC2046 # One word for each win.
wins $(awk 'BEGIN { for (i = 0; i < 120; i++) print i < 100 ? 2 : i % 2 ? 6 : 10 }')
shows "8.0 |$(printf '%50s##########' '')" "|$(printf '%60s' '' | tr ' ' '#')"

# The weakest pattern is that of the recent games: here the last 60 mistakes.
awk 'BEGIN { for (i = 0; i < 18; i++) print "9 9 10 any manual plain ranked guess timed 1 1",
  "0 0 10 0", i < 12 ? "0/0 10/20" : "0/0 0/0 10/20" }' | history_of
play --stats
shows 'Your weakest pattern is 1-2: you missed it 60 times in your last 6 games.'

# Twelve drills, of which the last ten are "lately".
rm state/mineswip/history
awk 'BEGIN { for (i = 1; i <= 12; i++)
  print 1, "chain", i % 5 == 2 ? "failed" : "right", 1, "new", i, i % 5 == 2 ? "1 2 1 1 2 1." : "" }' |
  sed 's/ $//' | seal drills 2 >state/mineswip/drills
play --stats
screen_is <<'END'
There are no games yet.  Finish one on a terminal, or name saves or replays.

Pattern  Needed  Missed  Rate  Drills solved  Lately
chain         0       0     -           9/12    8/10
END

Exit 0
