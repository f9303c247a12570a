src_libio_a_SOURCES += \
  src/common/buffer.c \
  src/common/buffer.h \
  src/common/clock.h \
  src/common/message.c \
  src/common/message.h \
  src/common/pool.c \
  src/common/pool.h \
  src/common/progress.c \
  src/common/progress.h \
  src/common/quoting.c \
  src/common/quoting.h
