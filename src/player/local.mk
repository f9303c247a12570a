src_libcore_a_SOURCES += \
  src/player/robot.c \
  src/player/robot.h
