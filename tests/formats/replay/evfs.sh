#!/bin/sh
# An EVFS file stands for the games that it holds.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"
# shellcheck source=tests/formats/replay/write-replays.sh
. "$abs_top_srcdir/tests/formats/replay/write-replays.sh"

early='' epoch=1700000000
# write NAME FLAGS VERSION ROW COLUMN MILLISECONDS...: the game of these opens.
write() {
  name=$1 flags=$2 version=$3
  shift 3
  printf '%s %s %s\n' "$@" | awk '{ print "L", $0; print "l", $0 }' >game
  evf "$version" >"$name"
}
write won 160 4 4 3 0 1 2 1000 1 5 9970
write lost 32 4 4 3 0 1 1 2000
write left 32 0 4 3 0

# It is told by its content, and gives just what its games would.
for checksum in 0 32 300; do
  evfs $checksum won left lost >sitting
  play '--review --format=tsv won left lost'
  mv out expected
  play '--review --format=tsv sitting'
  same expected
done
expect 0 mineswip --review --format=tsv - <sitting
same expected
play '--review sitting'
shows 'sitting, game 1:' 'sitting, game 3:' 'Total: games 3, won 1'
lacks_data SECRET
play '--stats sitting'
shows ' sitting, game 3' 'file for mineswip --review'
lacks --retry
play '--train sitting'
shows 'your game before move 2'

# Games of one second keep their order, and a win that was also saved by itself
# counts once.
mkdir games && cp sitting won games
for jobs in 1 2; do
  play "--stats --format=tsv --jobs=$jobs games"
  cut -f 5,12 out >results
  printf '%s\tgames/sitting\n' won unfinished lost >expected
  same expected results
done

# --retry and --board take the last game, so the review offers no other.
play '--review sitting'
shows 'mineswip --retry=2 sitting'
play '--retry=2 sitting' 'x 1 2; x 1 5'
shows 'You win'
complains 'last game of this file, which is game 3'
play '--stats lost'
shows '--review or --retry'
play --board=sitting 'x 1 1'
shows KA-BOOOOOOM
evfs 32 lost won >sitting
play '--review sitting'
lacks --retry

# A restart ends a streak, and a game that cannot be read leaves it unknown.
# Neither leaves only wins.
mode=6 && write refused 32 4 4 3 0
mode=0 && write left 32 4 4 3 0
for game in 1 2 3; do
  write won$game 160 4 4 3 0 1 2 1000 1 5 997$game
done
while IFS='|' read -r status streak games; do
  # shellcheck disable=SC2086 # One word for each game.
  evfs 32 $games >sitting
  expect "$status" mineswip --stats sitting
  [ "$(awk 'NR == 2 { print $6 }' out)" = "$streak" ] || give_up "$games is not $streak"
  lacks 'only wins'
done <<'END'
0|1/2|won1 won2 left won3
0|0/3|won1 won2 won3 left
1|-|refused won1 left
1|-|won1 refused won2 left
1|-|won1 won2 refused
END
# So it is when the wins were also saved by themselves.
expect 1 mineswip --stats won1 won2 lost sitting
shows 'some streaks are not known'
# A set that was read whole leaves no doubt, whatever file comes after it.
evfs 32 won1 left >sitting
evfs 32 won2 won3 lost >sitting2
play '--stats sitting sitting2'
lacks 'not known' 'no streak'
evfs 32 won1 won2 >sitting
expect 1 mineswip --stats sitting refused
shows 'some streaks are not known'
lacks 'only wins'
play '--stats sitting'
shows 'These files hold only wins'

# A fault costs only the games that it touches.
mode=2 && write other 160 4 4 3 0
evfs 32 won other lost >games/sitting
for command in --review '--stats --format=tsv'; do
  # shellcheck disable=SC2086 # One word for each option.
  expect 1 mineswip $command games
  complains "games/sitting: game 2 cannot be read: this game was played in EVF's"
  shows lost
done
head -c 200000 /dev/zero >large
evfs 32 board won large >bad
expect 1 mineswip --review bad
complains '2 games cannot be read, such as game 1: '
shows 'bad, game 2:'
evfs 32 won other >bad
expect 1 mineswip --retry bad
complains 'mode 2'

evfs 32 lost won >sitting
whole=$(($(wc -c <sitting)))
for missing in 1 40 $(($(wc -c <won) + 34)) $(($(wc -c <won) + 40)); do
  head -c $((whole - missing)) sitting >bad
  expect 1 mineswip --review bad
  complains 'this EVFS file is cut short in game 2'
  shows 'Lost at move 2'
  lacks --retry
done
expect 1 mineswip --retry bad
complains 'cut short'

# refused CAUSE: the file bad.EVFS.
refused() {
  expect 1 mineswip --stats bad.EVFS
  complains "$1"
}
head -c 20 sitting >bad.EVFS
refused 'cut short in game 1'
evfs 32 >bad.EVFS
refused 'holds no game'
{ bytes 1 && tail -c +2 sitting; } >bad.EVFS
refused 'EVFS version 1 is not supported'
{ cat sitting && head -c 4096 /dev/zero; } >bad.EVFS
refused 'cut short in game 3'
{ evfs 0 && yes aaaab | head -n 100000 | tr ab '\0\1'; } >bad.EVFS
refused '100000 games cannot be read'
bytes 0 0 0 0 1 1 >>bad.EVFS
refused 'at most 100000 games'
{ cat sitting && head -c $((67108864 - whole + 1)) /dev/zero; } >bad.EVFS
refused 'at most 64 MiB'

Exit 0
