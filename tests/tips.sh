#!/bin/sh
# Tips are proofs: complete, short, and within the screen in both languages.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

analysis() {
  wanted_text=$1
  shift
  play --analyze "$@"
  tr -s ' \n' ' ' <out >joined && mv joined out
  shows "$wanted_text"
}
analysis 'The 1 at (1,1) touches only one unopened cell, so (1,2) is a mine. The 1 at (1,3) has its mine at (1,2).' 4x1x1 1H1H
analysis 'The 1 at (2,1) has its mine among (1,1) and (1,2). That fills the 1 at (2,2), so (1,3) is safe.' 4x2x2 HHHH 11HH
analysis 'The total number of mines is 1. The 1 at (1,2) still needs 1' 4x1x1 H1HH
analysis 'The blank at (1,1) has no mine around it' 3x1x1 0HH
analysis 'X and flags known to be right mark 1, which leaves 0.' 3x1x1 FHH
analysis 'all that are left are mines' 2x1x2 HH

# Every tip of many games, checked from its words alone.
follow() {
  expect 0 follow-tips 4500
  awk '$(NF - 1) + 0 < 98 { exit 1 } END { exit NR != 3 }' out ||
    give_up 'too few tips are short'
}
follow
need_korean
LC_ALL=ko_KR.UTF-8 follow

Exit 0
