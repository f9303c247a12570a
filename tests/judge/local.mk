# Tests of the judge, and of all that rests on it.

unit_tests += \
  tests/judge/test-weakness \
  tests/judge/test-blind \
  tests/judge/test-drill \
  tests/judge/test-fair \
  tests/judge/test-fresh \
  tests/judge/test-judge \
  tests/judge/test-mistake \
  tests/judge/test-review

shell_tests += \
  tests/judge/accounts.sh \
  tests/judge/budget.sh \
  tests/judge/course.sh \
  tests/judge/credit.sh \
  tests/judge/directories.sh \
  tests/judge/fair.sh \
  tests/judge/history.sh \
  tests/judge/journey.sh \
  tests/judge/lessons.sh \
  tests/judge/reports.sh \
  tests/judge/review.sh \
  tests/judge/stats.sh \
  tests/judge/tables.sh \
  tests/judge/train.sh \
  tests/judge/upkeep.sh

test_tools += tests/judge/simulate
