# Unit tests of the guessing strategy.

unit_tests += \
  tests/guess/test-endgame \
  tests/guess/test-lookahead \
  tests/guess/test-memo \
  tests/guess/test-recall \
  tests/guess/test-repeat \
  tests/guess/test-signature
