#!/bin/sh
# --review of directories, in threads.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

mkdir -p games/deeper empty
for seed in 1 2 3 4 5 6 7 8 9 10 11 12; do
  play "--seed=$seed --start=opening --practice" 'x 5 5; x 1 1' 'x 9 9' "s games/$seed"
done
mv games/7 games/deeper
play '--review --jobs=1 games'
shows 'games/1:' 'games/deeper/7:' 'Total: games 12,'
mv out expected
play '--review --jobs=5 games'
same expected

# A link within the directory adds no game, as the state directory's "last"
# must not.  One that leads out of it does.
ln -s 12 games/last
ln -s deeper games/again
play '--review games'
same expected
play '--stats --format=tsv games'
lacks_data last again
mkdir games2 && mv games/9 games2 && ln -s ../games2/9 games/9
play '--review games'
same expected

# Nothing stops the rest.
ln -s .. games/deeper/loop
ln -s self games/self
ln -s nowhere games/broken
mkfifo games/pipe
lines 'no game' >games/3.txt
expect 1 mineswip --review games
same expected
for name in deeper/loop self broken pipe 3.txt; do
  complains "games/$name: "
done
expect 1 mineswip --review empty
complains 'no game in this directory'

# For the statistics, the files of a directory that are no games share a warning.
mkdir -p mixed/below lone
cp games/1 mixed/game
for name in mixed/a mixed/below/b mixed/z lone/c alone; do
  cp games/3.txt $name
done
expect 1 mineswip --stats --format=tsv mixed alone lone
shows mixed/game
[ "$(wc -l <err)" -eq 3 ] || give_up 'not three warnings'
complains 'mixed: 3 files here cannot be read as games, such as mixed/a'
complains 'alone: this is neither'
complains 'lone/c: this is neither'

# The files that mineswip keeps beside its games are passed over, also in a copy.
sit 0 '1 1 0' 'x 1 1'
mv state/mineswip copy
cp "$abs_top_srcdir/tests/fixtures/scores-3" copy/scores
cp "$abs_top_srcdir/tests/fixtures/drills-2" copy/drills
: >copy/unfinished-7
: >copy/scores.lock
: >copy/.mineswip-abcdef
{ cat games/1 && lines 'flag 1'; } >copy/unfinished
head -c 40 games/1 | tee copy/games/2.save.damaged-abcdef >copy/.mineswip-temporary-abcdef
ln -sf games/2.save copy/last
for command in '--stats copy' '--review copy' '--train copy' "--stats $(echo copy/*)"; do
  play "$command"
  [ ! -s err ] || give_up "a warning from $command"
done
# A game of such a name counts, and a file that is asked for by itself is refused.
expect 1 mineswip --stats copy/history
cp games/1 copy/history
play '--stats --format=tsv copy'
[ "$(wc -l <out)" -eq 2 ] || give_up 'not two games'

Exit 0
