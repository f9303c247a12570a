# shellcheck shell=sh
# Sourced: "avf", "rmv" and "evf" write one game in each format, and "evfs" a
# set of them.

bytes() {
  for byte; do
    # shellcheck disable=SC2059 # The format is the data.
    printf "\\$((byte >> 6 & 3))$((byte >> 3 & 7))$((byte & 7))"
  done
}
two() {
  bytes $(($1 >> 8)) "$1"
}
four() {
  two $(($1 >> 16)) && two "$1"
}

# One game on the usual board: an action, a row, a column and the milliseconds.
# L, R and M press a button, and l, r and m release it; - is a movement.
# In AVF, S presses the left button with Shift.
cat >game <<'END'
L 4 3 0
l 4 3 0
R 1 2 500
r 1 2 510
R 1 2 600
r 1 2 610
R 1 2 700
r 1 2 710
L 3 1 800
l 3 1 810
R 3 1 900
r 3 1 910
R 1 1 1000
L 2 2 1100
l 2 2 1150
r 2 2 1200
L 7 6 1500
l 7 6 1510
R 2 2 1600
r 2 2 1610
l 1 3 1700
M 3 2 1800
m 3 2 1810
L 2 1 1900
R 2 1 1910
r 2 1 300120
l 1 3 300130
L 1 5 300200
l 1 5 300250
L 1 3 300300
l 1 3 300310
END
rows=6 columns=5 mines='1 1 1 3 4 5 6 1'

# A test may change those, and these: the cell of a flag set before the game,
# if any; the mode; the bytes that end RMV's events; and AVF's version, level,
# check digits, and how far into its cell an event is.
early='3 1' mode=0 ending=16
arbiter=52 level=6 digits='3 5 9 3 5' pixel=0
# When the game began: as AVF has it; in seconds since 1970; and any other text
# for an EVF before version 4.
start=a epoch=0 began=
# EVF's summary, settings, program and size of a cell, and the bytes that end
# its events in place of the usual ones and the checksum.  Settings of 0 turn
# AVF's question marks off too.
flags=128 settings=128 program=Arbiter size=20 closing=

count_mines() {
  # shellcheck disable=SC2086 # One word for each number.
  set -- $mines
  mine_count=$(($# / 2))
}

early_and_game() {
  [ -z "$early" ] || printf '%s\n' "R $early 0" "r $early 0"
  cat game
}

avf() {
  bytes "$arbiter" 9 9 9 9 "$level"
  count_mines
  [ "$level" != 6 ] || { bytes $((columns - 1)) $((rows - 1)) && two "$mine_count"; }
  summary="[$((level - 3))|$start|b|B3T9.0]"
  # shellcheck disable=SC2086 # One word for each number.
  bytes $mines 7 91 7 $((settings ? 17 : 127)) ${#summary} && printf %s "$summary" && bytes $digits
  early_and_game | while read -r action row column time; do
    case $action in
      L) code=3 ;; l) code=5 ;; R) code=9 ;; r) code=145 ;; M) code=33 ;; m) code=65 ;;
      -) code=1 ;; S) code=11 ;;
    esac
    whole=$((time / 1000 + 1))
    x=$((column * 16 - 16 + pixel)) y=$((row * 16 - 16 + pixel))
    bytes "$code" $((x >> 8)) $whole $x $((time % 1000 / 10)) $((y >> 8)) \
      $((whole >> 8)) $y
  done
  bytes 0 0 0 0 0 0 0 0
}

# from_zero ROW COLUMN...: cells as RMV lists them.
from_zero() {
  while [ $# -gt 0 ]; do
    bytes $(($2 - 1)) $(($1 - 1)) && shift 2
  done
}

# rmv VERSION CELL-SIZE LEFT TOP
rmv() {
  sed 1d game | while read -r action row column time; do
    case $action in
      L) code=2 ;; l) code=3 ;; R) code=4 ;; r) code=5 ;; M) code=6 ;; m) code=7 ;;
    esac
    bytes "$code" $((time >> 16)) && two "$time" && bytes 0
    two $((column * $2 - 1 + $3)) && two $((row * $2 - 1 + $4))
    if [ "$1" = 1 ]; then bytes 9 0 0; else bytes 28 1 255; fi
  done >events
  # shellcheck disable=SC2086 # One word for each number.
  bytes $ending 0 0 0 >>events
  count_mines
  printf '*rmv' && two "$1"
  [ "$1" = 1 ] || two 0
  four 0
  [ "$1" = 2 ] || two 0
  two 0 && two 6 && two $((8 + 2 * mine_count)) && two 4 && two 7
  [ "$1" = 1 ] || two 0
  four "$(wc -c <events)" && two 2
  printf 'SECRET' && four "$epoch" && bytes "$columns" "$rows" && two "$mine_count"
  # shellcheck disable=SC2086 # One word for each number.
  from_zero $mines && two 1 && from_zero $early
  bytes 1 0 "$mode" 3 3 0 "$2"
  cat events && two 0
}

texts() {
  printf '%s\000' "$@"
}

evf_board() {
  # shellcheck disable=SC2046 # One word for each number.
  bytes $(echo "$mines" | awk -v rows="$rows" -v columns="$columns" '
    { for (i = 1; i < NF; i += 2) {
        cell = ($i - 1) * columns + $(i + 1) - 1
        bits[int(cell / 8)] += 2 ^ (7 - cell % 8) } }
    END { for (i = 0; i * 8 < rows * columns; i++) print bits[i] + 0 }')
}

# evf_events VERSION.  An action may also be a code, or "raw" and any bytes.
# The clock starts at the first press, 40 ms before the game's.
evf_events() {
  now=0 x0=0 y0=0
  early_and_game | while read -r action row column time; do
    case $action in
      L) code=2 ;; l) code=3 ;; R) code=4 ;; r) code=5 ;; M) code=6 ;; m) code=7 ;;
      -) code=1 ;;
      raw)
        # shellcheck disable=SC2086 # One word for each number.
        bytes $row $column $time
        continue
        ;;
      *) code=$action ;;
    esac
    x=$((column * size - 1)) y=$((row * size - 1)) time=$((time + 40))
    if [ "$1" -lt 4 ]; then
      bytes "$code" $((time >> 16)) && two $time && two $x && two $y
      continue
    fi
    while [ $((time - now)) -gt 255 ]; do
      gap=$((time - now > 65535 ? 65535 : time - now))
      bytes 255 && two $gap && now=$((now + gap))
    done
    bytes "$code" $((time - now)) && two $((x - x0)) && two $((y - y0))
    now=$time x0=$x y0=$y
  done
}

# evf VERSION
evf() {
  count_mines
  bytes "$1" "$flags"
  [ "$1" -lt 3 ] || bytes "$settings"
  bytes "$rows" "$columns" && two "$mine_count" && bytes "$size" && two "$mode" && two 3
  if [ "$1" -lt 4 ]; then
    bytes 0 0 0 && texts "$program" SECRET '' SECRET "${began:-${epoch}999999}" 9 XX
    [ "$1" -lt 2 ] || texts SECRET
    evf_board
  else
    four 0 && printf XX
    four $((epoch * 1000000 >> 32)) && four $((epoch * 1000000)) && four 9 && four 9
    texts "$program"
    [ $((flags & 8)) = 0 ] || texts SECRET SECRET
    texts SECRET '' SECRET && two 3 && bytes 1 0 1
    evf_board && two 2 && texts first second
  fi
  evf_events "$1"
  if [ -n "$closing" ]; then
    # shellcheck disable=SC2086 # One word for each number.
    bytes $closing
  else
    bytes 0 && { [ "$1" -lt 4 ] || two 32; } && printf %032d 0
  fi
}

# evfs CHECKSUM-SIZE FILE...
evfs() {
  checksum=$1
  shift
  bytes 0 && two "$checksum"
  for file; do
    texts "SECRET-$file" && four "$(wc -c <"$file")" && cat "$file"
    [ "$checksum" = 0 ] || head -c "$checksum" /dev/zero
  done
}
