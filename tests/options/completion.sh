#!/bin/sh
# The completion for Bash.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

bash -c 'type compgen' >/dev/null 2>&1 || skip_ 'no Bash with completion'
cat >complete <<'END'
. "$abs_top_builddir/build-aux/completion"
compopt() { echo "[$2]"; }
COMP_WORDS=(mineswip "$@") COMP_CWORD=$#
_mineswip
echo "${COMPREPLY[@]}"
END

# completes RESULT WORD...
completes() {
  result=$1
  shift
  expect 0 bash complete "$@"
  [ "$(paste -s -d ' ' out)" = "$result" ] || give_up "not '$result' for: $*"
}
completes expert --level e
completes expert --level = e
completes 'any safe opening' --start =
completes 'easy evil' --no-guess = e
completes '[nospace] --resume' --resu
completes '[nospace] --seed=' --see
completes --review --rev
completes strict --fair =
completes '[filenames] expert' --modern ex
# The patterns are those that the program lists.
expect 2 mineswip --train=none
completes "$(sed -n "s/^  - '\(.*\)'/\1/p" err | paste -s -d ' ')" --train =
completes '[filenames] board' --resume = bo
completes '[filenames] board' --retry bo
completes '[filenames] board' --fields --check bo
completes '' --seed = bo

Exit 0
