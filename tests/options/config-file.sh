#!/bin/sh
# The configuration file.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

mkdir -p .config/mineswip
config=.config/mineswip/config
lines '# Mine.' '--brief' 'level = "Expert"  # The big one.' 'start SAFE' no-guess=easy \
  seed=5 first=10,20 mines=3 >clean
variants clean
for file in clean variant.*; do
  cp "$file" $config
  sit 0 '' h q
  shows 'Rows: 16.' 'mineswip --seed=5 --no-guess=easy --first=10,20 16 30 99'
done

# The command line wins, and what it contradicts is dropped.
sit 0 '--seed=6 --start=safe beginner' h q
shows 'Rows: 9.' 'mineswip --seed=6 --start=safe 9 9 10'
sit 0 --board=board 'x 1 1'
shows 'Rows: 6.'
sit 0 --review '!sleep 0'
shows 'Lost at move 1.'
lacks 'in brackets'
sit 0 --retry q
shows 'Rows: 6.'

# No script is changed, nor the plain form.
lines bogus >$config
play --seed=1 q
for arguments in --no-config '9 9 10'; do
  sit 0 "$arguments" q
done
for arguments in '--review --format=tsv' --generate=1 --scores; do
  sit 0 "$arguments" '!sleep 0'
done

while IFS='|' read -r cause line; do
  lines ruler '' "$line" >$config
  sit 2 '' '!sleep 0'
  shows 'mineswip: /' "/$config:3: " "$cause"
done <<'END'
unknown or ambiguous option '--bogus'|bogus
unknown or ambiguous option '--'|--
invalid argument 'hard'|level=hard
--level needs a value|level
--ruler takes no value|ruler = yes
--seed takes a whole number|seed=x
--fields cannot be a default|fields
--help cannot be a default|--help
END

# So does a fault that shows only once the board is set up.
while IFS='|' read -r status arguments cause line; do
  lines ruler '' "$line" brief >$config
  sit "$status" "$arguments" '!sleep 0'
  shows 'mineswip: /' "/$config:3: $cause"
done <<'END'
2||--first is off the board|first=99,99
1||nope: No such file|board=nope
1||clean:1: |board=clean
1|--stay 3 3 9|too many mines for an opening|modern
1|--first=2,2 3 3 8|too many mines for an opening|start=opening
1|--stay 3000 3000 1|the solver takes boards|no-guess
1|--stay 3000 3000 1|fair play needs the solver|fair
END
lines first=1,1 board=board start=safe fair modern >$config
for arguments in 2:--first=99,99 1:--board=nope '1:--start=opening 1 1 1'; do
  sit "${arguments%%:*}" "${arguments#*:}" '!sleep 0'
  lacks config
done

lines 'board=~/board' brief >$config
mkdir away
(cd away && sit 0 '' q && shows 'Rows: 6.') || fail_ 'the ~ is not expanded'

# The user's own file wins.  Otherwise the first of the system's is read.
for level in beginner intermediate expert; do
  mkdir -p $level/mineswip
  lines brief "level=$level" >$level/mineswip/config
done
export XDG_CONFIG_DIRS="expert::$PWD/away:$PWD/intermediate:$PWD/expert"
XDG_CONFIG_HOME=$PWD/beginner sit 0 '' q
shows 'Rows: 9.'
unset XDG_CONFIG_HOME
rm $config
sit 0 '' q
shows 'Rows: 16.  Columns: 16.'
# A file of one's own that cannot be read is not passed over.
ln -s config $config
sit 1 '' '!sleep 0'
shows "$config: "

# A game that is under way keeps its rules.
rm $config
lines '2 7' '*...*..' '....*..' >toss
sit 0 --board=toss 'x 1 3' 's begun' q
play '--stay --resume=begun' 'x 1 1' 's lost'
lines fair assist practice >$config
for arguments in --resume --resume=begun '--retry lost'; do
  sit 0 "$arguments" 'x 1 1'
  shows 'You hit a mine.'
  ! grep '^rule' state/mineswip/last || give_up "$arguments took a rule"
done
sit 0 --board=toss 's new' q
[ "$(grep -c '^rule' new)" = 3 ] || give_up 'a new game lacks a rule'

# A seed is for games.  It would make every round of drills the same.
lines seed=1 >$config
for round in 1 2 3; do
  sit 0 --train=1-2 q
  mv out round$round
done
! { cmp -s round1 round2 && cmp -s round1 round3; } || fail_ 'the drills have that seed'

# Each line gives the file, the command line, and the options of the game that
# they start.  Of two lines that contradict each other, the later wins.
while IFS='|' read -r file arguments game; do
  # shellcheck disable=SC2086 # One word for each line.
  lines $file >$config
  sit 0 "--seed=1 $arguments" h q
  shows "mineswip $game"
done <<'END'
start=safe|--modern|--seed=1 --start=opening 9 9 10
modern|--start=safe|--seed=1 --start=safe 9 9 10
no-guess|--modern|--seed=1 --no-guess 9 9 10
no-guess|--start=safe|--seed=1 --start=safe 9 9 10
start=safe|--no-guess|--seed=1 --no-guess 9 9 10
no-guess start=safe||--seed=1 --start=safe 9 9 10
board=board level=expert||--seed=1 16 30 99
level=expert|7 7 7|--seed=1 7 7 7
start=safe first=2,2||--seed=1 --start=safe --first=2,2 9 9 10
start=safe first=2,2|--level=expert|--seed=1 --start=safe 16 30 99
start=safe first=2,2|7 7 7|--seed=1 --start=safe 7 7 7
fair|--no-config|--no-config --seed=1 9 9 10
assist||--seed=1 9 9 10
END
lines color=always >$config
TERM=dumb sit 0 --modern q
lacks_data "$(printf '\033')"

{ printf ruler && printf '%4091s\n' '#'; } >$config
sit 0 '' q
{ printf ruler && printf '%4092s\n' '#'; } >$config
sit 2 '' '!sleep 0'
shows 'config:1: the line is over 4096 bytes'

Exit 0
