src_libcore_a_SOURCES += \
  src/robot/assignment.c \
  src/robot/assignment.h \
  src/robot/deal.c \
  src/robot/deal.h \
  src/robot/even.c \
  src/robot/even.h \
  src/robot/grade.c \
  src/robot/grade.h \
  src/robot/rehearse.c \
  src/robot/rehearse.h \
  src/robot/repair.c \
  src/robot/repair.h \
  src/robot/review.c \
  src/robot/review.h \
  src/robot/robot.c \
  src/robot/robot.h \
  src/robot/spread.c \
  src/robot/spread.h
