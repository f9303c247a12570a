# Unit tests of the odds and of dealing.

unit_tests += \
  tests/solver/test-deal \
  tests/solver/test-estimate \
  tests/solver/test-memory \
  tests/solver/test-odds \
  tests/solver/test-shortage \
  tests/solver/test-solver

EXTRA_DIST += tests/solver/clumping.h tests/solver/lattice.h
