#!/bin/sh
# The reference covers the program, and the sources keep their layers.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play --help
mv out help
tr -c 'a-z-' '\n' <help | grep '^--[a-z]' | sort -u >options
[ "$(wc -l <options)" -gt 20 ] || fail_ 'too few options found'
sed 's/\\-/-/g' "$abs_top_srcdir/man/mineswip.1" | grep -A1 '^\.TP' >entries
while read -r option; do
  grep -q -e "$option" entries || fail_ "the man page lacks $option"
  grep -qF -e "@option{$option}" "$abs_top_srcdir/doc/invoking.texi" ||
    fail_ "the manual lacks $option"
  grep -q -e "$option" "$abs_top_srcdir/build-aux/completion.bash" ||
    fail_ "the completion lacks $option"
done <options

expect 2 mineswip --train=none
patterns=$(sed -n "s/^  - '\(.*\)'/\1/p" err)
[ -n "$patterns" ] || give_up 'no patterns found'
tr -s ' \n' ' ' <"$abs_top_srcdir/doc/patterns.texi" >manual
for pattern in $patterns; do
  grep '^A PATTERN' help | grep -q " ${pattern}[,.]" || fail_ "the help lacks $pattern"
  [ "$pattern" != guess ] || continue
  grep -qF "\\fB$pattern\\fP" entries || fail_ "the man page lacks $pattern"
  # The manual quotes the rule with which a round of drills begins.
  play "--train=$pattern --seed=1" q
  rule=$(sed -n "/^  $pattern: /,/^    1 2 /p" out | sed "\$d; s/^  $pattern: //" |
    tr -s ' \n' ' ')
  [ -n "$rule" ] || give_up "no rule found for $pattern"
  grep -qF -e "$rule" manual || fail_ "the manual lacks this rule: $rule"
done

# "info mineswip A B" finds A only in the top menu, and B only in that of A.
sed -n 's/.*fBinfo mineswip \([A-Z][^\\]*\).*/\1/p' "$abs_top_srcdir/man/mineswip.1" >nodes
[ -s nodes ] || fail_ 'no nodes found'
while read -r chapter section; do
  file=$(grep -l "^@node $chapter\$" "$abs_top_srcdir"/doc/*.texi)
  { grep -q "^\* $chapter::" "$abs_top_srcdir/doc/mineswip.texi" &&
    grep -q "^@node ${section:-$chapter}\$" "$file"; } ||
    fail_ "info mineswip $chapter $section finds nothing"
done <nodes

version=$(mineswip --version | sed 1q)
for catalog in po/ko.po man/po/ko.po; do
  grep -qF "Project-Id-Version: $version\\n" "$abs_top_srcdir/$catalog" ||
    fail_ "the header of $catalog does not say $version"
done

(cd "$abs_top_srcdir" && grep -rlE '(^|[^a-z_])(N?_|ngettext) \(' src --include='*.c') |
  sort >expected
grep '^src/' "$abs_top_srcdir/po/POTFILES.in" | sort >listed
same expected listed

# only FOLDER HEADERS: no file there includes any other header of ours.
only() {
  grep -h '^#include ".*/' -r "$abs_top_srcdir/src/$1" --include='*.[ch]' >includes ||
    fail_ "no includes found in $1"
  ! grep -vE "\"($1/|$2)" includes || fail_ "$1 includes those"
}
only board board/
only common common/
# The solver cannot see the hidden layout, even by way of another header.
only solver 'board/(grid|view|vector|rng)\.h'
! grep '^#include ".*/' "$abs_top_srcdir"/src/board/grid.h \
  "$abs_top_srcdir"/src/board/view.h "$abs_top_srcdir"/src/board/vector.h \
  "$abs_top_srcdir"/src/board/rng.h | grep -v 'board/grid\.h"' ||
  fail_ 'the solver can reach those'
only player 'board/|solver/'
only deal 'board/|solver/|player/'
only judge 'board/|solver/|player/|deal/'
only stats 'board/|solver/|judge/'
only drill 'board/|solver/|player/|judge/|stats/'
only input 'board/(grid|vector)|common/'
only fields 'board/|common/|input/'
only formats 'board/|common/|input/|fields/|judge/|stats/|drill/'
only store 'board/|common/|input/|formats/|judge/|stats/|drill/'
only text 'board/|common/|input/|formats/|solver/|player/|deal/|judge/|stats/|drill/'
! grep -rE '(^|[^a-z_])(solver_(new|solve|guess)|proof_of_[a-z_]*|[a-z]*_find|hindsight_new|drill_(assess|refute)) \(' \
  "$abs_top_srcdir/src/text" --include='*.c' || fail_ 'text/ is to word things, not to search'
# Within text/, the shared files come last, after report/, proof/ and board/.
text=$abs_top_srcdir/src/text
! grep '^#include "text/.*/' "$text"/*.[ch] || fail_ 'the shared files include those'
! grep -E '^#include "text/(proof|report)/' "$text"/board/*.[ch] || fail_ 'board/ includes those'
! grep '^#include "text/report/' "$text"/proof/*.[ch] || fail_ 'proof/ includes those'
only prompt 'board/|common/|input/|formats/|store/|solver/|player/|deal/|judge/|stats/|drill/|text/'
only setup 'fields/|prompt/|board/|common/|input/|formats/|store/|solver/|player/|deal/|judge/|stats/|drill/|text/'
only modes 'setup/|fields/|prompt/|board/|common/|input/|formats/|store/|solver/|player/|deal/|judge/|stats/|drill/|text/'
! grep -r '^#include "i18n\.h' "$abs_top_srcdir"/src/*/ || fail_ 'those include the top layer'

Exit 0
