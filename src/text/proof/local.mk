src_libio_a_SOURCES += \
  src/text/proof/argument.c \
  src/text/proof/argument.h \
  src/text/proof/caption.c \
  src/text/proof/caption.h \
  src/text/proof/cell-names.c \
  src/text/proof/cell-names.h \
  src/text/proof/drill-reply.c \
  src/text/proof/drill-reply.h \
  src/text/proof/guess-drill.c \
  src/text/proof/guess-drill.h \
  src/text/proof/guess.c \
  src/text/proof/guess.h \
  src/text/proof/lesson.c \
  src/text/proof/lesson.h \
  src/text/proof/mine-count.c \
  src/text/proof/mine-count.h \
  src/text/proof/move-worth.c \
  src/text/proof/move-worth.h \
  src/text/proof/sentence.c \
  src/text/proof/sentence.h \
  src/text/proof/step.c \
  src/text/proof/step.h \
  src/text/proof/tip.c \
  src/text/proof/tip.h
