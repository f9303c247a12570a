# Tests of dealing.

unit_tests += \
  tests/deal/test-deal

EXTRA_DIST += tests/deal/clumping.h
