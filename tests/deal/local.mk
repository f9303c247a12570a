# Tests of dealing.

shell_tests += \
  tests/deal/tiers.sh

unit_tests += \
  tests/deal/test-deal \
  tests/deal/test-deal-tier \
  tests/deal/test-tier

EXTRA_DIST += tests/deal/clumping.h tests/deal/naive-tier.h
