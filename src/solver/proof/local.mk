src_libcore_a_SOURCES += \
  src/solver/proof/proof.c \
  src/solver/proof/proof.h
