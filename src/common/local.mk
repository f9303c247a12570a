src_libio_a_SOURCES += \
  src/common/clock.h \
  src/common/message.c \
  src/common/message.h
