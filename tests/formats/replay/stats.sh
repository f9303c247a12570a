#!/bin/sh
# What --stats and --train make of the replays of other programs.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# shellcheck source=tests/formats/replay/write-replays.sh
. "$abs_top_srcdir/tests/formats/replay/write-replays.sh"
early=''

# clicks ROW COLUMN MILLISECONDS...: make the game of these opens.
clicks() {
  printf '%s %s %s\n' "$@" | awk '{ print "L", $0; print "l", $0 }' >game
}

# A guess in the first second keeps its grade, but is no mistake.
clicks 4 3 0 1 1 990 && avf >hasty
clicks 4 3 0 1 1 1000 && avf >slow
play '--stats --format=tsv hasty slow'
[ "$(cut -f 11 out | tr -d '\n')" = 11 ] || give_up 'not two blunders'
play '--stats hasty'
shows ' 1 quick start '
lacks_data ' 1 blunder '
lacks Missed
play '--stats slow'
shows Missed
play '--train hasty'
shows 'no mistake'
play '--stats slow'
shows ' 1 blunder '
grep -q '^1-2-1  *1  *1 ' out || give_up 'a later blunder is no mistake'
play '--train slow'
shows 'before move 2'

# A game of our own has no such second.
play --board=board 'x 4 3' 's own' && play '--stay --resume=own' 'x 1 1' 's own'
play '--stats own'
shows ' 1 blunder '

# Copies count once.  The same moves on another day are no copy.
mkdir games && cp slow games/a && cp slow games/b && cp own games/c && cp own games/d
(start=1.2.2020.3:04:05 && avf >games/e)
play '--stats --format=tsv games'
[ "$(cut -f 12 out | sort | tr -d '\n')" = games/agames/cgames/e ] ||
  give_up 'not three games'
grep -q '^2020-02-01.*games/e$' out || give_up 'a replay does not have its own date'

# A replay is filed by its mode, and is ranked unless its board was known or it
# had aids.
clicks 4 3 0 1 2 1000 1 5 9970
# filed RULES WRITER...
filed() {
  rules=$1
  shift
  "$@" >won
  play '--stats won'
  case $rules in *unranked) best=- ;; *) best=9.97 ;; esac
  grep -q "^6 5 4  *1  *1  *-  *$best  *9.97  *[0-9.]*  *$rules\$" out ||
    give_up "mode $mode is not filed as $rules"
}
filed safe avf
filed 'safe, unranked' evf 4
flags=160 early='1 1'
while read -r mode rules; do
  filed "$rules" rmv 2 24 0 0
  case $mode in 2 | 3 | 11) ;; *) filed "$rules" evf 4 ;; esac
  play '--review won'
  case $rules in *fair) shows 'mines could move' ;; *) lacks 'could move' ;; esac
done <<'END'
0 safe
1 safe, unranked
2 safe, unranked
3 safe, unranked
4 opening
5 no-guess
6 no-guess
7 safe, fair
8 safe, fair
9 no-guess, fair
10 safe, fair
11 safe, unranked
END

# A converted loss does not say that it had no aids, and is ranked all the same.
clicks 4 3 0 1 1 2000
mode=0 early=''
for case in 0:Arbiter:lacks 8:Other:lacks 0:Metasweeper:shows; do
  (flags=${case%%:*} program=${case#*:} && program=${program%:*} && evf 4 >lost)
  play '--stats lost'
  "${case##*:}" unranked
done

# Wins alone make no streak.  Times have hundredths.
clicks 4 3 0 1 2 1000 1 5 9970 && avf >won
play '--stats won'
shows 'These files hold only wins'
grep -q '^6 5 4  *1  *1  *-  *9.97  *9.97 ' out || give_up 'not the line of one win'
play '--stats won own'
shows 'For some boards these files hold only wins'
# A paused game of our own ends no streak.
sit 0 '--start=safe 1 1 0' 'x 1 1'
sit 0 '--start=safe 1 1 0' '? 1 1' q
play '--stats state/mineswip'
grep -q '^1 1 0  *2  *1  *1/1 ' out || give_up 'a paused game ends the streak'
play '--stats won slow'
lacks 'only wins'
grep -q '^6 5 4  *2  *1  *./1 ' out || give_up 'no streak'

Exit 0
