src_libcore_a_SOURCES += \
  src/deal/deal.c \
  src/deal/deal.h \
  src/deal/fair.c \
  src/deal/fair.h \
  src/deal/no-guess.h \
  src/deal/repair.c \
  src/deal/spread.c \
  src/deal/tier-opening.c \
  src/deal/tier.c \
  src/deal/tier.h
