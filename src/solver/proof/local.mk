src_libcore_a_SOURCES += \
  src/solver/proof/chain.c \
  src/solver/proof/chain.h \
  src/solver/proof/proof.h \
  src/solver/proof/scene.c \
  src/solver/proof/scene.h
