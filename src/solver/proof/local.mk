src_libcore_a_SOURCES += \
  src/solver/proof/also.c \
  src/solver/proof/basic.c \
  src/solver/proof/cases.c \
  src/solver/proof/chain.c \
  src/solver/proof/clues.c \
  src/solver/proof/clues.h \
  src/solver/proof/evidence.c \
  src/solver/proof/evidence.h \
  src/solver/proof/packing.c \
  src/solver/proof/pattern.c \
  src/solver/proof/pattern.h \
  src/solver/proof/proof.c \
  src/solver/proof/proof.h \
  src/solver/proof/refute.c \
  src/solver/proof/search.h \
  src/solver/proof/sight.c \
  src/solver/proof/steps.c \
  src/solver/proof/steps.h \
  src/solver/proof/survey.c \
  src/solver/proof/survey.h
