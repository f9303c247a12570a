# Unit tests of the guessing strategy.

unit_tests += \
  tests/guess/test-endgame \
  tests/guess/test-lookahead \
  tests/guess/test-memo \
  tests/guess/test-repeat
