# Unit tests of the odds.

unit_tests += \
  tests/solver/test-random-layout \
  tests/solver/test-estimate \
  tests/solver/test-memory \
  tests/solver/test-odds \
  tests/solver/test-solver \
  tests/solver/test-tracker

EXTRA_DIST += tests/solver/lattice.h
