# shellcheck shell=sh
# Sourced after common.sh: the writers of replays, and a way to read them back.

# shellcheck source=tests/formats/replay/write-replays.sh
. "${abs_top_srcdir:?}/tests/formats/replay/write-replays.sh"

# show FILE: read it without fault, into "out" and "err".
show() {
  # shellcheck disable=SC2086 # The emulator may have arguments.
  expect 0 ${EMULATOR-} "${abs_top_builddir:?}/tests/formats/replay/show-record" "$1"
}

# moves_are LINE...: those of the file last shown.
moves_are() {
  grep '^[0-9]* [x?c] ' out >moves
  lines "$@" >expected
  same expected moves
}

is_silent() {
  [ ! -s err ] || give_up 'there is a diagnostic'
}
