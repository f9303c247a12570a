#!/bin/sh
# The history stays within its limits, in order, and free of half entries.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

state=state/mineswip
finish() {
  sit 0 '1 1 0' 'x 1 1'
}
kept() {
  [ "$(cd $state/games && echo *)" = "$1" ] || fail_ "not just $1 are kept"
}
# grow GAME BYTES: pad its file to that size, with a hole.
grow() {
  dd if=/dev/null of="$state/games/$1.save" bs=1 seek="$2" 2>err || framework_failure_
}

# The games kept whole take at most 64 MiB.  The earliest go, and keep their entries.
finish && finish && finish
small=$(wc -c <$state/games/1.save)
grow 2 $((32 * 1024 * 1024))
grow 3 $((32 * 1024 * 1024 - 2 * small - 40))
finish
kept '1.save 2.save 3.save 4.save'
finish
kept '2.save 3.save 4.save 5.save'
grow 5 $((65 * 1024 * 1024))
finish
kept 6.save
play '--stats --format=tsv'
[ "$(wc -l <out)" -eq 6 ] || give_up 'not six games'

# A write that stops in the middle of an entry leaves nothing of it.
while [ $(($(wc -c <$state/history) % 512)) -lt 450 ]; do
  finish
done
cp $state/history before
expect 0 terminal script sh -c "ulimit -f $(($(wc -c <before) / 512 + 1)) && exec mineswip 1 1 0"
shows warning
same before $state/history

# An entry whose line lacks its end is not run into by the next.
printf %s "$(cat before)" >$state/history
finish
play --stats
[ ! -s err ] || give_up 'an entry is damaged'

# Games get their entries in the order of their numbers, and are listed in it.
rm -r state && mkdir -p $state/games
for game in 10 9 100 2; do
  play "--stay 1 $game 0" 'x 1 1' "s $state/games/$game.save"
done
finish
[ "$(awk 'NR > 1 { printf "%s ", $2 }' $state/history)" = '2 9 10 100 101 ' ] ||
  fail_ 'the entries are out of order'
{ head -n 1 $state/history && sed 1d $state/history | sort; } >shuffled
cp shuffled $state/history
play '--stats --format=tsv'
[ "$(cut -f 3 out | tr '\n' ' ')" = '2 9 10 100 1 ' ] || give_up 'the games are out of order'

# A retry is a game, but the moves that it repeats count for no pattern again.
rm -r state
sit 0 --board=board 'x 4 3' 'x 1 2' 'x 1 1'
play --stats
sed -n '/^Pattern/,$p' out >patterns
grep -q '^single  *1  *1 ' patterns || give_up 'not one mistake'
sit 0 --retry 'x 1 1'
play --stats
shows ' 2 blunder '
sed -n '/^Pattern/,$p' out >again
same patterns again

Exit 0
