#!/bin/sh
# The helpers of the tests can fail, and screens are recorded in their places.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# write_test LINE...: write the test "inner.sh".
write_test() {
  lines '#!/bin/sh' ". '$abs_top_srcdir/tests/common.sh'" "$@" 'Exit 0' >inner.sh
}

write_test "play '1 1 0' q" "lacks 'You win' 'as slip 12.' '1 >> ' 터졌습니다"
expect 0 sh inner.sh
write_test "play '1 1 0' 'x 1 1'" "lacks 'You win'"
expect 1 sh inner.sh
for words in 'You triumph' 대승리; do
  write_test "play '1 1 0' q" "lacks '$words'"
  expect 1 sh inner.sh
done

# write_screens FIRST SECOND THIRD: write a test that expects those of a, b and c.
write_screens() {
  check="screen_is <<'END'"
  write_test 'echo a >out' "$check" "$1" END 'lines b b >out' "$check" "$2" END \
    'echo c >out' "$check" "$3" END
}
write_screens a "$(lines b b)" c
mv inner.sh right
write_screens a a "$(lines x y z)"
expect 1 env RECORD_SCREENS= sh inner.sh
expect 0 env RECORD_SCREENS=yes sh inner.sh
same right inner.sh

Exit 0
