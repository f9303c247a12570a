src_libcore_a_SOURCES += \
  src/drill/bounds.c \
  src/drill/bounds.h \
  src/drill/course.c \
  src/drill/course.h \
  src/drill/dilemma.c \
  src/drill/dilemma.h \
  src/drill/drill-make.c \
  src/drill/drill-move.c \
  src/drill/drill.c \
  src/drill/drill.h \
  src/drill/recipe.c \
  src/drill/recipe.h \
  src/drill/subject.h
