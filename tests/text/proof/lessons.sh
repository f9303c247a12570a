#!/bin/sh
# A lesson says the same in both languages, and Korean counts the cells of a mark.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

need_korean

# outline LOCALE PATTERN: the lesson's picture, and then the numbers and the marks
# that its proof speaks of.
outline() {
  LC_ALL=$1 sit 0 "--train=$2 --seed=11" q
  keep sed "/^ *---/,\$d"
  cat out >>"lessons.$1"
  grep -o '^[1-9] : .* : \|^[1-9] : .* :$' out | sed 's/ $//'
  sed '1,/^    1 2/{/^    1 2/!d;}; s/^[1-9] : [^:]*://' out >proof
  grep -o '([1-9],[1-9])' proof || give_up 'the lesson has no proof'
  tr ' ,.' '[\n*]' <proof | grep -x '[A-Zo*]' | sort -u
}

for pattern in single 1-1 1-2 1-2-1 1-2-2-1 chain cases count; do
  outline C $pattern >english
  outline ko_KR.UTF-8 $pattern >korean
  same english korean
done

mv lessons.ko_KR.UTF-8 out
shows 'A 두 칸뿐이므로' 'A, B, o 세 칸에' '따라서 o 칸은' '따라서 o 세 칸은'

# Each mark of a list has its own count, and a large count is in digits.
tip_for() {
  lines "$2" | tr ' ' '\n' >position
  LC_ALL=ko_KR.UTF-8 expect 0 terminal /dev/null mineswip --analyze --mines="$1" position
}
tip_for 6 '1###2# #4#321 1##100'
shows 'A 두 칸, B 두 칸에는'
tip_for 1 '###### 1#1### ######'
shows 'o 11 칸은'

Exit 0
