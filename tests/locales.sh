#!/bin/sh
# The language follows the locale, and is English when Korean cannot be shown.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

need_korean
unset LC_ALL
english() {
  expect 0 env "$@" mineswip --board=board
  shows 'Let the game begin'
  ! grep -q '[^ -~]' out || give_up 'not plain ASCII'
}
korean() {
  expect 0 env "$@" mineswip --board=board
  shows '게임을 시작하지'
}
korean LANG=ko_KR.UTF-8
korean LANG=ko_KR.UTF-8 LC_TIME=xx_XX
english LANG=C.UTF-8
english LANG=de_DE.UTF-8
english LANG=nonsense
english LANG=ko_KR.UTF-8 LC_ALL=C
english LANG=ko_KR.UTF-8 LC_CTYPE=C
if [ "$(LOCPATH='' LC_ALL=C.UTF-8 locale charmap)" = UTF-8 ]; then
  korean LOCPATH= LANG=ko_XX.UTF-8
  korean LOCPATH= LANG=ko_KR.UTF-8 LC_CTYPE=UTF-8
  korean LOCPATH= LC_ALL= LANG=C.UTF-8 LC_MESSAGES=ko_XX.utf8
  english LOCPATH= LANG=ko_XX.EUC-KR
fi

# The messages of gnulib are translated too.
LC_ALL=ko_KR.UTF-8 play --version
shows 라이선스
expect 2 env LC_ALL=ko_KR.UTF-8 mineswip --level=x
complains '쓸 수 있는 인수'

# By ear, the size of the board must not sound like the place of a cell.
LC_ALL=ko_KR.UTF-8 play '--brief 9 8 10'
shows '게임판은 9행 8열이고, 폭탄은 10개, 열어야 할 칸은 62개입니다.'

# Characters that reverse or hide text never reach the terminal.
for octets in '\342\200\256' '\342\201\246' '\342\200\213' '\302\255' \
  '\342\200\250' '\363\240\201\201' '\302\233'; do
  # shellcheck disable=SC2059 # The format is the data.
  sly=$(printf "a${octets}z")
  lines "$sly" "x $sly" "s $sly/x" >keys
  for command in '' "--fields $sly" '--fields keys' '--analyze keys' \
    "--level=$sly" "--seed=$sly" "--$sly" "$sly 1 1"; do
    # shellcheck disable=SC2086 # One word for each argument.
    LC_ALL=ko_KR.UTF-8 mineswip $command <keys >out 2>&1
    lacks_data "$sly"
    grep -q 'a[<\\].*z' out || give_up 'the text is not shown'
  done
done

has_converters || skip_ 'the rest needs EUC-KR'

# Hangul mode and full-width keys, in UTF-8 and in the locale's encoding.
lines 'ㅌ 2 1' '？　１　１' 'ㅂ' >utf-8
iconv -f UTF-8 -t EUC-KR utf-8 >euc-kr
printf '\343\205x 2 2\n\244x 2 3\n' >stray
for keys in C:utf-8 ko_KR.EUC-KR:utf-8 ko_KR.EUC-KR:euc-kr ko_KR.EUC-KR:stray; do
  expect 0 env LC_ALL=${keys%:*} mineswip --board=board <${keys#*:}
  shows '2 >> '
done

# A Korean screen can be analyzed, and output for programs never changes.
LC_ALL=ko_KR.EUC-KR play --board=board 'x 4 3' q
mv out screen
for command in '--analyze --format=tsv screen' '--fields board' \
  '--generate=2 --seed=1' '--autoplay=9 --seed=1 --format=tsv'; do
  LC_ALL=C play "$command"
  mv out expected
  LC_ALL=ko_KR.UTF-8 play "$command"
  same expected
done

# Both Korean encodings say the same, so no letter is missing from EUC-KR.
for encoding in UTF-8 EUC-KR; do
  LC_ALL=ko_KR.$encoding play '--seed=1 --practice' h t p 'x 1 1' t z 'l 2 2'
  LC_ALL=ko_KR.$encoding mineswip --help >>out
  iconv -f $encoding -t UTF-8 out >"in-$encoding"
done
same in-UTF-8 in-EUC-KR

Exit 0
