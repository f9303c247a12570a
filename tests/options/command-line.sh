#!/bin/sh
# A wrong command line gets its cause and status 2.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

while IFS='|' read -r cause arguments; do
  # shellcheck disable=SC2086 # One word for each argument.
  expect 2 mineswip $arguments </dev/null
  complains "$cause"
  [ ! -s out ] || give_up 'output after a wrong command line'
done <<'END'
three numbers|9 9
three numbers|9 9 9 9
number of rows|0 9 1
number of rows|10001 9 1
number of columns|9 10001 1
number of mines|9 9 1.5
negative|9 9 -1
unknown or ambiguous option '--bogus'|--bogus
unknown or ambiguous option '--s'|--s
unknown or ambiguous option '-x'|-xy
--seed needs a value|--seed
--ruler takes no value|--ruler=1
--seed takes a whole number|--seed=18446744073709551616
--seed takes a whole number|--seed=-1
invalid argument 'hard' for '--level'|--level=hard
ambiguous argument 't' for '--format'|--analyze --format=t
ambiguous argument 'E' for '--no-guess'|--no-guess=E
--seed takes a whole number|--seed=+1
number of mines|9 9 99999999999999999999999x
--first takes|--first=1
--first takes|--first=1,2,3
--first is off the board|--first=10,1
--first is off the board|--board=board --first=1,6
--level leaves no use|--level=expert 9 9 9
--board leaves no use|--board=board 9 9 9
--scores leaves no use|--scores x
--no-guess cannot be used with --board|--board=board --no-guess
--seed cannot be used with --resume|--resume --seed=1
--start cannot differ|--start=safe --no-guess
--fields cannot be used with --analyze|--fields --analyze
--seed cannot be used with --fields|--fields --seed=1
--brief cannot be used with --generate|--generate=1 --brief
--ruler cannot be used with --analyze|--analyze --ruler
--color cannot be used with --format=tsv|--analyze --format=tsv --color
--jobs does not apply|--jobs=2
--jobs takes|--autoplay=1 --jobs=1025
--autoplay takes|--autoplay=0
--generate=1|--generate=2 --format=mbf
--format=bare is for|--analyze --format=bare
--format=tsv is for|--fields --format=tsv
two numbers|--generate=1 --assorted 9 9 9
--level cannot be used with --assorted|--generate=1 --assorted --level=expert
--check does not apply|--check=x
--seed cannot be used with --retry|--retry --seed=1
--retry takes one file|--retry a b
--assist cannot be used with --review|--review --assist
name of a level, not 'hard'|hard
the = is missing; write --train=1-2|--train 1-2
write --no-guess=evil|--no-guess evil expert
write --fair=strict|9 9 10 --fair strict
write --fair=STRICT|--fair STRICT
write --color=never|--color never --review
write --retry=3|--retry 3
a board takes three numbers|--first=1,1 3
write --resume=board|--resume board
--level leaves no use|--level=expert expert
--format=tsv is for|--generate=1 --format=tsv
END

for option in "--$(printf '\033')[2J" "--level=$(printf '\033')[2J"; do
  expect 2 mineswip "$option"
  complains '\033[2J'
done

# Letter case does not matter in a word.
play '--seed=1 --start=OPEN --no-guess=Easy --fair=Strict --color=NEVER --effort=Fast Exp' h
keep tr -d '\\\n'
keep tr -s ' '
shows '--no-guess=easy --fair=strict 16 30 99'

# A file of that name is no value, and nor is the beginning of a level's name.
play --board=board 'x 4 3' 's 1-2' 's 2'
play '--train 1-2'
play '--retry 2'
play '--brief --no-guess e'
shows 'Columns: 30.'

expect 0 mineswip ' 02' '3 ' ' 1 '

play '--brief expert'
shows 'Rows: 16.  Columns: 30.  Mines: 99.'
for level in 'b:9 9' 'inter:16 16' 'exp:16 30'; do
  play "--generate=1 ${level%:*}"
  shows "${level#*:}"
done
play '--generate=1 중급'
shows '16 16'

# Each abbreviation that a release took still means the same option.
for release in "$abs_top_srcdir"/tests/fixtures/options-*; do
  awk '{ names[NR] = $0; for (i = 1; i < length; i++) sharers[substr($0, 1, i)]++; sharers[$0]++ }
       END { for (n in names) for (i = 1; i < length(names[n]); i++)
               if (sharers[substr(names[n], 1, i)] == 1) print names[n], substr(names[n], 1, i) }' "$release"
done | sort -u >abbreviations
grep -qx 'start sta' abbreviations || fail_ 'the abbreviations are not found'
while read -r name short; do
  [ -f "whole-$name" ] || mineswip "--$name=?" --fields --scores >"whole-$name" 2>&1 </dev/null
  mineswip "--$short=?" --fields --scores >out 2>&1 </dev/null
  same "whole-$name"
done <abbreviations

play --version
shows 'mineswip '
play --help
shows 'Usage: mineswip'

# help_ends_with HEADING: on 24 rows, what stays above the shell's prompt is the
# group with that heading, and how to play.
help_ends_with() {
  lines_fit
  tail -n 23 out >screen && mv screen out
  shows "$1" 'mineswip 6 5 1' 'x 2 3' '? 2 3'
}
help_ends_with 'Getting better:'
lacks UVa threads

# A message begins with the program's bare name, and points to --help.
expect 2 "$(command -v mineswip)" --bogus
lines "mineswip: unknown or ambiguous option '--bogus'" \
  "Try 'mineswip --help' for more information." >expected
same expected err

# A long text is cut after 32 bytes.
long=abcdefghijklmnopqrstuvwxyz012345
expect 2 mineswip --seed=$long
complains "'$long'"
expect 2 mineswip --seed=${long}6
complains "'$long...'"

# The effort chooses the guess of a tip.  A save keeps it, unless another is given.
game='--seed=1 --start=safe --first=1,1 9 9 20'
for effort in fast best; do
  play "$game --effort=$effort" t "s $effort"
  grep 'best guess' out >"guess-$effort"
done
! cmp -s guess-fast guess-best || fail_ 'the efforts agree'
for case in fast::fast fast:--effort=best:best best:--effort=fast:fast; do
  play "--resume=$(lines "${case%:*}" | tr : ' ')" t
  shows "$(cat "guess-${case##*:}")"
done

# A value that a Korean screen shows can be typed back, in any locale, and an
# error there lists both forms.
need_korean
while read -r option english korean; do
  play "--seed=1 $option=$english 9 9 25" 'x 5 5; x 1 1' h
  mv out expected
  expect 0 mineswip --seed=1 "$option=$korean" 9 9 25 <keys
  same expected
  LC_ALL=ko_KR.UTF-8 expect 2 mineswip "$option=?"
  complains "'$english', '$korean'"
  has_converters || continue
  expect 0 mineswip --seed=1 "$option=$(printf %s "$korean" | iconv -f UTF-8 -t EUC-KR)" 9 9 25 <keys
  same expected
done <<'END'
--start any 보장 없음
--start safe 안전
--start opening 공백
--fair strict 엄격
--color always 항상
--color auto 자동
--color never 안 씀
--no-guess easy 쉬움
END
for names in single:단일 chain:연쇄 cases:가정 count:개수; do
  LC_ALL=ko_KR.UTF-8 play "--train=${names#*:} --seed=1" t
  shows "${names#*:} 패턴입니다"
  lacks_data "${names%:*}"
  has_converters || continue
  play "--train=$(printf %s "${names#*:}" | iconv -f UTF-8 -t EUC-KR) --seed=1" t
  shows "Pattern: ${names%:*}."
done

LC_ALL=ko_KR.UTF-8 play --help
help_ends_with '실력 키우기:'

Exit 0
