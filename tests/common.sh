# shellcheck shell=sh
# Sourced by every shell test, which then runs in a scratch directory with the
# programs just built in its PATH.  A helper that finds a fault ends the test.

: "${abs_top_srcdir:?run the tests with make check}" "${abs_top_builddir:?}"
test_script=$(cd "$(dirname "$0")" && pwd)/${0##*/}
# shellcheck source=/dev/null
. "$abs_top_srcdir/tests/init.sh"

programs='src/mineswip tests/terminal tests/chop tests/seal tests/stats/simulate
  tests/text/proof/follow-tips tests/solver/proof/name-tips'
for program in $programs; do
  PATH=$abs_top_builddir/${program%/*}:$PATH
done
if [ -n "${EMULATOR-}" ]; then
  mkdir emulated
  for program in $programs; do
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$EMULATOR" \
      "$abs_top_builddir/$program" >"emulated/${program##*/}"
  done
  chmod +x emulated/*
  PATH=$PWD/emulated:$PATH
fi

unset XDG_CONFIG_HOME LANG LANGUAGE LC_CTYPE LC_MESSAGES NO_COLOR SCREEN MINESWIP_PORTABLE
export LC_ALL=C HOME="$PWD" XDG_STATE_HOME="$PWD/state" XDG_CONFIG_DIRS="$PWD/xdg"
export MINESWIP_LOCALEDIR="$abs_top_builddir/tests/locale"
exec </dev/null

# Skip the test unless Korean can be had; then set LC_ALL to use it.
need_korean() {
  [ -f "$MINESWIP_LOCALEDIR/ready" ] || skip_ 'no Korean locale for this build'
  export LOCPATH="$MINESWIP_LOCALEDIR"
}

# Debian's C library for cross builds lacks the converters for EUC-KR and
# UTF-16.
has_converters() {
  [ -z "${EMULATOR-}" ]
}

# Whether a small address space is usable, as it is not under a sanitizer.
can_limit_memory() {
  within 30000 mineswip --version >/dev/null 2>&1
}

# within KILOBYTES COMMAND...
within() (
  # shellcheck disable=SC3045 # can_limit_memory finds out.
  ulimit -v "$1" && shift && exec "$@"
)

# lines LINE...: print each.
lines() {
  printf '%s\n' "$@"
}

# expect STATUS COMMAND...: run it into the files "out" and "err".
expect() {
  wanted=$1
  shift
  "$@" >out 2>err
  status=$?
  [ "$status" != 77 ] || skip_ "this system lacks what $1 needs"
  [ "$status" = "$wanted" ] || give_up "status $status, not $wanted: $*"
}

# play 'OPTION...' LINE...: type the lines through a pipe.
play() {
  options=$1
  shift
  lines "$@" >keys
  # shellcheck disable=SC2086 # One word for each option.
  expect 0 mineswip $options <keys
}

# sit STATUS 'OPTION...' LINE...: follow a script on a terminal.
sit() {
  wanted=$1 options=$2
  shift 2
  lines "$@" >script
  # shellcheck disable=SC2086 # One word for each option.
  expect "$wanted" terminal script mineswip $options
}

give_up() {
  tail -n 60 out err
  fail_ "$@"
}

# shows TEXT...: the last output has each.
shows() {
  for text; do
    grep -qF -e "$text" out || give_up "no output has: $text"
  done
}

# lacks TEXT...: the last output has none of these parts of messages.  Words
# that no message has are refused, because that check could never fail.
lacks() {
  for text; do
    case $text in
    *[A-Za-z]* | *[!\ -~]*) is_in_message "$text" || fail_ "no message has: $text" ;;
    esac
  done
  lacks_data "$@"
}

# lacks_data TEXT...: likewise for what is no message, such as a file's name.
lacks_data() {
  for text; do
    ! grep -qF -e "$text" out || give_up "the output has: $text"
  done
}

# is_in_message TEXT: whether a message of the catalog has it, with any numbers.
is_in_message() (
  export LC_ALL=C
  awk '/^#/ { next } /^msg/ { print "" }
       { sub(/^[^"]*"/, ""); sub(/"$/, ""); printf "%s", $0 }' \
    "$abs_top_srcdir/po/ko.po" |
    sed -E 's/%[0-9.]*[jt]?[dfu]|[0-9]+/0/g' |
    grep -qF -e "$(lines "$1" | sed -E 's/[0-9]+(\.[0-9]+)?/0/g')"
)

# complains TEXT: the last run's diagnostic has it.
complains() {
  grep -qF -e "$1" err || give_up "no diagnostic has: $1"
}

# same FILE [FILE]: the two are equal; the second is "out" by default.
same() {
  compare "$1" "${2-out}" || fail_ "$1 and ${2-out} differ"
}

# output_is LINE...
output_is() {
  lines "$@" >expected
  same expected
}

# keep FILTER...: replace the last output by what that command makes of it.
keep() {
  "$@" <out >filtered
  mv filtered out
}

# screen_is [NUMBER]: the last output is standard input, from its first line or
# from the prompt NUMBER on.  A color is written as its code in angle brackets,
# and a time that the test itself took as T.
screen_is() {
  cat >expected
  sed -n "${1+/^}${1-1}${1+ >>/},\$p" out |
    sed "s/>> \$/>>/; s/$(printf '\033')\[\([0-9;]*\)m/<\1>/g" |
    sed -E 's/(Time |  )[0-9]+\.[0-9] s/\1T s/; s/(Time ?: )[0-9]+/\1T/' >shown
  [ -s shown ] || give_up 'nothing is shown from there on'
  screens=$((screens + 1))
  if [ -n "${RECORD_SCREENS-}" ]; then record_screen; else same expected shown; fi
}
screens=0

# Put "shown" in the place of "expected" in the test's script.  The Nth screen
# that a script checks must be the Nth that it holds.
record_screen() {
  ! cmp -s expected shown || return 0
  cp "$test_script" recorded || framework_failure_
  awk -v wanted="$screens" '
    replacing && $0 != "END" { print >"replaced"; next }
    { replacing = 0; print }
    /^[^#]*(screen_is|words_are).*<<.END.$/ && ++count == wanted {
      replacing = 1
      while ((getline line <"shown") > 0) print line
    }' "$test_script" >recorded
  [ ! -s expected ] || same expected replaced
  # The shell goes on reading the old file.
  mv -f recorded "$test_script" || framework_failure_
}

# words_are NUMBER: the same, without the frames of the board and empty lines.
words_are() {
  keep sed -E '/^ *[0-9]+ \|/d; /^ +[-0-9 ]*$/d; /^$/d'
  screen_is "$1"
}

# lines_fit: no line of the last output is wider than 80 columns.  A Hangul
# letter has three bytes in UTF-8, and takes two columns.
lines_fit() {
  LC_ALL=C tr -d '\340-\357' <out | LC_ALL=C awk 'length > 80 { exit 1 }' ||
    give_up 'a line wraps'
}

# first_bytes COUNT FILE: as head -c, which on the BSDs refuses a COUNT of 0.
first_bytes() {
  [ "$1" -eq 0 ] || head -c "$1" "$2"
}

# Print the last frame of the output, and the number in the last prompt.
last_screen() {
  awk '/^ +1 / { frame = "" } /^[ 0-9]+\|/ { frame = frame $0 "\n" }
       /^[0-9]+ >>/ { moves = $1 } END { print frame moves }' out
}

# milliseconds SAVE: the time that its game took.
milliseconds() {
  sed -n 's/^time //p' "$1"
}

# variants FILE: save it in the ways that people do, as variant.NAME.
variants() {
  awk '{ printf "%s\r\n", $0 }' "$1" >variant.crlf
  tr '\n' '\r' <"$1" >variant.cr
  awk '{ printf "%s%s", $0, substr("\r\n\r", NR % 3 + 1, NR % 3 ? 1 : 2) }' \
    "$1" >variant.mixed
  awk '{ print " \t"; print "\t " $0 " \t" }' "$1" >variant.blanks
  printf %s "$(cat "$1")" >variant.unended
  printf '\357\273\277' | cat - variant.crlf >variant.bom
  printf '\032' | cat variant.crlf - >variant.ctrl-z
  printf '\032\r\n' | cat variant.unended - >variant.ctrl-z-line
  has_converters || return 0
  iconv -f UTF-8 -t UTF-16LE variant.bom >variant.utf16le || framework_failure_
  iconv -f UTF-8 -t UTF-16BE variant.bom >variant.utf16be || framework_failure_
}

# Write the board "field".  After "x 1 1", (3,4) is safe by a single number, and
# (6,3) by a 1-1.
write_field() {
  lines '....*...' ........ '..*.*.*.' ........ ........ '.*......' ........ '...*..**' >field
}

# Most games are played on this board, where "x 4 3" opens most cells.
cp "$abs_top_srcdir/tests/screens/flood.board" board
chmod u+w board
