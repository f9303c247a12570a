#!/bin/sh
# The history counts every finished game, and counts it once.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

state=state/mineswip
finish() {
  sit 0 '1 1 0' 'x 1 1'
}
# counts GAMES WHOLE
counts() {
  play '--stats --format=tsv'
  [ "$(wc -l <out)" -eq "$1" ] || give_up "not $1 games"
  [ "$(grep -cv '	-$' out)" -eq "$2" ] || give_up "not $2 of them whole"
}

play '1 1 0' 'x 1 1'
[ ! -e state ] || fail_ 'a game in a pipe was stored'

# A game that is entered twice is still one game.
finish
tail -n 1 $state/history >entry
cat entry >>$state/history
counts 1 1
rm -r state

# Release 1.1's last game counts where it lies, and is then brought in.
mkdir -p $state/games
cp "$abs_top_srcdir/tests/fixtures/save-2" $state/last
counts 1 1
finish
counts 2 2

# Games with no entry yet, as after a kill, count too.  They get one before the
# earliest are dropped.
rm $state/history
(cd $state/games && simulate steady 205 1) || framework_failure_
counts 205 205
cut -f 1-11 out >before
finish
counts 206 200
head -n 205 out | cut -f 1-11 >after
same before after
if [ -e $state/games/6.save ] || [ ! -e $state/games/7.save ]; then
  fail_ 'not the latest 200 are kept'
fi

# Games that end together.
for game in 1 2 3 4 5 6; do
  terminal script mineswip 1 1 0 >game$game &
done
wait
counts 212 200

# With no room for its entry, a game is kept whole until there is.
cp $state/history before
expect 0 terminal script sh -c 'ulimit -f 2 && exec mineswip 1 1 0'
shows warning
same before $state/history
counts 213 200
finish
counts 214 200

# Damage costs only the entry that it hits, and nothing if its game is whole.
cp $state/history sound
sed '1s/history/hist/; 3s/ 12 / 13 /; 100s/.*/junk/' sound >$state/history
printf '123 45' >>$state/history
counts 213 200
complains 'history:1: warning: 4 damaged lines'
cp $state/history damaged
finish
lacks damaged
counts 214 200
first_bytes $(($(wc -c <damaged))) $state/history >start
same damaged start
grep -q '^[0-9]* 99 ' $state/history || fail_ 'a whole game has no new entry'
# Without those lines, there is no warning.
sed '1s/hist/history/; 3d; /^junk$/d; /^123 45$/d' $state/history >mended
cp mended $state/history
counts 214 200
[ ! -s err ] || give_up 'the warning goes on'
cp -Rp state kept

# An entry that is gone without a trace is made again before its game is dropped.
grep -v '^[0-9]* 16 ' $state/history >damaged
cp damaged $state/history
finish
counts 215 200
[ ! -e $state/games/16.save ] || fail_ 'the game was not the next to go'

# What a crash left of a new file is passed over, and the games get new entries.
for ends in : 'mineswip hi:' 'mineswip history 2:' ':0/0 0/0'; do
  { printf %s "${ends%:*}" && head -c 50000 /dev/zero && printf %s "${ends#*:}"; } >$state/history
  finish
  finish
  lacks 'nothing is added'
  [ "$(wc -l <$state/history)" -eq 203 ] || fail_ 'not every game has one entry'
done

# A game of a newer release is reported by --stats, and not after every game.
# A file that is not ours is passed over.  Both stay.
lines 'mineswip save 99' >$state/games/200.save
lines 'Dear diary' >$state/games/201.save
rm $state/history
finish
lacks_data save
sit 0 --stats '!sleep 0'
shows '200.save:1: this file has format version 99'
lacks damaged
lacks_data 201.save
[ -f $state/games/201.save ] || fail_ 'the diary is gone'
rm -r state && mv kept state

sed '1d' sound | cat sound - >variant.twice
variants sound
for file in variant.*; do
  cp "$file" $state/history
  counts 215 200
  [ ! -s err ] || give_up "$file is taken for damaged"
done

# Numbers are not used twice, even once the games are gone.
cp sound $state/history
rm -r $state/games $state/last
finish
counts 215 1
[ -e $state/games/215.save ] || fail_ 'the numbers began anew'
mv $state/games/215.save $state/games/300.save
finish
[ -e $state/games/301.save ] || fail_ 'the numbers do not go on after a gap'

# The game that ended last is the latest, even if the clock was set back.
(cd $state/games && simulate steady 1 1 && mv 1.save 302.save) || framework_failure_
play '--stats --format=tsv'
tail -n 1 out | grep -q '^2023-.*/302.save$' || give_up 'the latest game is not last'

for text in 'mineswip history 4' 'My diary'; do
  lines "$text" | tee before >$state/history
  finish
  shows 'nothing is added'
  same before $state/history
done
lines 'mineswip history 4' >$state/history
expect 1 mineswip --stats
complains newer

# A game with no entry is never dropped, however many there are.
ln -sf nowhere/history $state/history
for game in $(seq 200); do
  cp $state/games/301.save "$state/games/$game.save"
done
finish
shows warning
[ -e $state/games/1.save ] || fail_ 'a game was dropped with no entry'

Exit 0
