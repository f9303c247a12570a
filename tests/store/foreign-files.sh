#!/bin/sh
# Files are closed, keep their modes, and are left alone if they are not ours.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

state=state/mineswip

# few_files COMMAND...: run it where only a few files can be open at once.
few_files() {
  # shellcheck disable=SC3045 # Every shell in use has it.
  (ulimit -n 20 && exec "$@")
}
play --board=board 'x 4 3' 's game'
lines 3x1x1 HHH >position
for pair in --fields:board --analyze:position '--review --jobs=2:game'; do
  # shellcheck disable=SC2046,SC2086 # One word for each argument.
  expect 0 few_files mineswip ${pair%:*} $(yes "${pair#*:}" | head -n 24)
done
for _ in $(seq 24); do
  lines '? 1 1' g '? 1 1' 's game' 'x 1 1' g
done >script
lines q >>script
expect 0 few_files terminal script mineswip --stay --brief 1 1 0
lacks warning 'Cannot save'
rm $state/history
expect 0 few_files mineswip --stats --format=tsv
[ "$(wc -l <out)" -eq 24 ] || give_up 'not 24 games'

# A new save obeys the mask, and one that is replaced keeps its mode.
(umask 027 && play --board=board 's new' 's newer') || fail_ 'no save'
chmod 604 new
play --board=board 's new' 's none/x'
shows 'No such file'
[ "$(find new -perm 604) $(find newer -perm 640)" = 'new newer' ] || fail_ 'a mode is wrong'

# Only our own names stand for games, and only our own link is replaced.
rm -r state && mkdir -p $state/games
for name in 7.save~ 07.save 7 x.save 1152921504606846975.save; do
  cp game $state/games/$name
done
for name in unfinished-2~ unfinished- unfinished.old; do
  cp game $state/$name
done
expect 1 mineswip --resume
ln -s elsewhere $state/last
sit 0 '1 1 0' 'x 1 1'
[ -f $state/games/1.save ] || fail_ 'the game is not the first'
[ "$(readlink $state/last)" = elsewhere ] || fail_ 'the link is replaced'

# A damaged line is for the reports to tell of.
lines junk >>$state/history
for mode in --stats --scores; do
  play $mode
  complains 'history:3: warning: 1 damaged line'
done
head -c 3000 /dev/zero >$state/drills
play --stats
complains 'drills:1: warning: 1 damaged line'
rm $state/drills

# A file that cannot be added to gets one warning, however many games end.
lines 'My diary' >$state/history
sit 0 '--stay 1 1 0' 'x 1 1' g 'x 1 1' q
[ "$(grep -c 'nothing is added' out)" = 1 ] || give_up 'not one warning'
rm $state/history
for blocked in history.lock games.lock games history; do
  rm -rf state && mkdir -p $state
  case $blocked in games) : >$state/games ;; *) mkdir $state/$blocked ;; esac
  sit 0 '1 1 0' 'x 1 1'
  shows warning "$blocked"
  play --review
  shows 'Won at move 1.'
done

# Old scores that are damaged are no concern of the statistics.
rm -r state && sit 0 '1 1 0' 'x 1 1'
lines junk >$state/scores
play --stats
[ ! -s err ] || give_up 'a warning'

# Each answer of a round is entered once, and a solved drill does not come back.
rm -r state
play '--stay --board=board' 'x 4 3' 'x 1 1' 's one'
write_field
play --board=field 'x 1 1' 'x 8 1' 's two'
sit 0 '--train one two' 'x 3 5' '' 'x 3 5' q
[ "$(wc -l <$state/drills)" -eq 3 ] || fail_ 'not two entries'
sit 0 '--train two' 'x 6 3' q
play --train
shows 'missed before' 'Mines : 4'

# Long work shows its progress on a terminal, and then takes that away.
mkfifo slow
sit 0 '--stats --jobs=1 --format=tsv one slow two' '!run { sleep 0.6; cat game; } >slow'
tr '\r' '\n' <out | grep -Eq '^2 of 3 done, [0-3]\.[0-9] a second, [0-9]{1,2} s left$' ||
  give_up 'no progress is shown'
tr '\r' '\n' <out | grep -q '^  *$' || give_up 'the line is not erased'
expect 130 terminal /dev/stdin sh -c 'exec mineswip --generate=1000000000000 >/dev/null' <<'END'
!await s left
!key 3
END

# A stored game that cannot be read is no game.
rm -r state && mkdir -p $state/games/2.save
lines 'mineswip save 4' >$state/games/1.save
play '--stats --format=tsv'
[ ! -s out ] || give_up 'it is listed'

Exit 0
