# Unit tests of the odds and of dealing.

unit_tests += \
  tests/solver/test-deal \
  tests/solver/test-solver
