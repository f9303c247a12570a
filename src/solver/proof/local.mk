src_libcore_a_SOURCES += \
  src/solver/proof/also.c \
  src/solver/proof/also.h \
  src/solver/proof/basic.c \
  src/solver/proof/basic.h \
  src/solver/proof/cases.c \
  src/solver/proof/cases.h \
  src/solver/proof/chain.c \
  src/solver/proof/chain.h \
  src/solver/proof/clues.c \
  src/solver/proof/clues.h \
  src/solver/proof/evidence.c \
  src/solver/proof/evidence.h \
  src/solver/proof/gain.c \
  src/solver/proof/gain.h \
  src/solver/proof/packing.c \
  src/solver/proof/packing.h \
  src/solver/proof/pattern.c \
  src/solver/proof/pattern.h \
  src/solver/proof/proof.c \
  src/solver/proof/proof.h \
  src/solver/proof/sight.c \
  src/solver/proof/sight.h \
  src/solver/proof/steps.c \
  src/solver/proof/steps.h
