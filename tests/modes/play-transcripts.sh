#!/bin/sh
# The screens that define the game, which tests/screens holds: byte for byte, on
# a terminal, in both encodings.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

need_korean
for encoding in UTF-8 EUC-KR; do
  [ $encoding = UTF-8 ] || has_converters || continue
  for screen in "$abs_top_srcdir"/tests/screens/*.screen; do
    iconv -f UTF-8 -t $encoding "$screen" >expected || framework_failure_
    expect 0 env LC_ALL=ko_KR.$encoding terminal "${screen%.*}.keys" \
      mineswip --board="${screen%.*}.board"
    same expected
  done
done

# The screen of a loss has no fixed text: the mines,
# debris everywhere else, and the last words.
LC_ALL=ko_KR.UTF-8 play --board=board 'x 1 1'
tail -n 9 out | sed 's/ |   .*/ |/; s/^./#/; s/[*%&_.123]/o/g' >masked
mv masked out
output_is '# | X o X o o |' '# | o o o o o |' '# | o o o o o |' \
  '# | o o o o X |' '# | o o o o o |' '# | X o o o o |' '# -------------' \
  '# 퍼퍼퍼퍼어어엉' '# 터졌습니다o'

Exit 0
