# One Makefile builds everything but po/; each folder adds its local.mk.

SUBDIRS = po .

AM_CPPFLAGS = -I$(top_srcdir)/src -Ilib -I$(top_srcdir)/lib

BUILT_SOURCES =
CLEANFILES =
DISTCLEANFILES =
MAINTAINERCLEANFILES =
MOSTLYCLEANDIRS =
MOSTLYCLEANFILES =
SUFFIXES =
noinst_HEADERS =
noinst_LIBRARIES =
EXTRA_DIST = HACKING README.md bootstrap

include lib/gnulib.mk
include src/local.mk
include tests/local.mk
include bench/local.mk
include build-aux/local.mk
include doc/local.mk
include man/local.mk

install-data-local: install-completion install-korean-page
uninstall-local: uninstall-completion uninstall-korean-page

# gettext's rules compile a catalog again only when the template changes, and
# drop the messages that an old template lacks.  So once a catalog has changed
# in a clone, have the template made anew.
BUILT_SOURCES += expire-template
.PHONY: expire-template
expire-template:
	$(AM_V_at)cd $(srcdir)/po && if test -e ../.git && test -f stamp-po \
	  && test -n "`find *.po -newer stamp-po`"; then rm -f $(PACKAGE).pot; fi

dist-hook:
	$(AM_V_GEN)if test -e $(srcdir)/.git; then \
	  $(srcdir)/build-aux/gitlog-to-changelog --srcdir=$(srcdir) \
	    >$(distdir)/ChangeLog.new \
	  && mv -f $(distdir)/ChangeLog.new $(distdir)/ChangeLog; \
	fi
