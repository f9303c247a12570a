#!/bin/sh
# The day on which a replay was played, in any time zone.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"
# shellcheck source=tests/formats/replay/write-replays.sh
. "$abs_top_srcdir/tests/formats/replay/write-replays.sh"

# dated WEST EAST WRITER...: the day 12 hours west of Greenwich, and 14 east.
# A day of - is that of the file, which stands in where a replay tells none.
dated() {
  west=$1 east=$2
  shift 2
  "$@" >replay
  for case in "WEST12 $west" "EAST-14 $east"; do
    export TZ="${case% *}"
    touch -t 200102031200 replay
    play '--stats --format=tsv replay'
    [ "$(cut -f 1 out | sed 's/2001-02-03/-/')" = "${case#* }" ] ||
      give_up "not the day of $case"
  done
}

lines 'L 1 1 0' 'l 1 1 0' >game
flags=0

# A local date is the same everywhere.
while read -r start day; do
  dated "$day" "$day" avf
  began=${start#*|}
  dated "$day" "$day" evf 3
done <<'END'
24.8.2024.16:38:59:6687 2024-08-24
W5H6M4|05.06.2021.00:00:09:0 2021-06-05
29.2.2000.23:59:59 2000-02-29
31.12.1999 1999-12-31
1.1.2010.24:00:01 2010-01-01
29.2.2100.1:1:1 -
31.4.2020.1:1:1 -
0.1.2020 -
1.13.2020 -
1.1.1969 -
1.1.10000 -
W5H6M4 -
END
began=

# An instant is told in local time.
while read -r epoch west east; do
  dated "$west" "$east" rmv 1 16 12 56
  dated "$west" "$east" rmv 2 16 0 0
  for program in Metasweeper Viennasweeper; do
    dated "$west" "$east" evf 4
  done
  began=$epoch
  dated "$west" "$east" evf 0
  began='' program=Metasweeper
  dated "$west" "$east" evf 0
done <<'END'
0 - -
1735639199 2024-12-30 2024-12-31
1735639200 2024-12-30 2025-01-01
1735646400 2024-12-31 2025-01-01
4294967295 2106-02-06 2106-02-07
END

for epoch in 253402300800 99999999999999999999 1000000000x; do
  dated - - evf 3
done

# Version 4 has Arbiter's local time as if it were UTC.  So the game is the same
# as its original, in summer too.
program=Arbiter flags=8 epoch=1719790200 start=30.6.2024.23:30:00:1234
dated 2024-06-30 2024-06-30 evf 4
avf >original
for TZ in KST-9 CET-1CEST,M3.5.0,M10.5.0/3; do
  play '--stats --format=tsv original replay'
  [ "$(wc -l <out)" -eq 1 ] || give_up "the game counts twice in $TZ"
done
program=Metasweeper flags=0

# Both kinds of date go into one order: 08:00, 08:30 and 09:00 in Korea.
export TZ=KST-9
start=1.1.2025.8:00:00 && avf >c
epoch=1735687800 && evf 4 >b
start=1.1.2025.9:00:00 && avf >a
play '--stats --format=tsv a b c'
[ "$(cut -f 12 out | tr -d '\n')" = cba ] || give_up 'not in the order of play'

Exit 0
