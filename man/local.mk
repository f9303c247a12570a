# The man page, and its Korean version, which po4a makes and the tarball holds.

dist_man1_MANS = man/mineswip.1
korean_page = $(srcdir)/man/ko/mineswip.1
korean_man1dir = $(mandir)/ko/man1

all-local: $(korean_page)

# po4a may rewrite the catalog, so it works on a copy.  It also escapes the
# hyphens of the date, which mandoc then cannot read.
run_po4a = \
  rm -rf man/po4a.tmp && $(MKDIR_P) man/po4a.tmp $(srcdir)/man/ko \
  && cp $(srcdir)/man/mineswip.1 $(srcdir)/man/po/ko.po $(srcdir)/man/po4a.cfg \
       man/po4a.tmp \
  && (cd man/po4a.tmp && chmod u+w * && touch mineswip.pot \
      && $(PO4A) --quiet --force po4a.cfg) \
  && mv man/po4a.tmp/mineswip.pot $(srcdir)/man/po/mineswip.pot \
  && sed '/^\.TH/s/\\-/-/g' man/po4a.tmp/ko.1 >$(korean_page) \
  && rm -rf man/po4a.tmp

# A packager who patches the page should not need po4a for that.
$(korean_page): $(srcdir)/man/mineswip.1 $(srcdir)/man/po/ko.po
	$(AM_V_GEN)if test -f $@ && ! $(PO4A) --version >/dev/null 2>&1; then \
	  echo 'warning: without po4a, the Korean man page stays as it is' >&2; \
	else $(run_po4a); fi

.PHONY: update-man-po install-korean-page uninstall-korean-page
update-man-po:
	$(run_po4a)
	msgmerge --update --backup=none --no-location \
	  $(srcdir)/man/po/ko.po $(srcdir)/man/po/mineswip.pot

install-korean-page: $(korean_page)
	$(MKDIR_P) "$(DESTDIR)$(korean_man1dir)"
	$(INSTALL_DATA) $(korean_page) \
	  "$(DESTDIR)$(korean_man1dir)/$(installed_name).1"

uninstall-korean-page:
	rm -f "$(DESTDIR)$(korean_man1dir)/$(installed_name).1"

EXTRA_DIST += $(korean_page) man/po/ko.po man/po4a.cfg
MAINTAINERCLEANFILES += $(korean_page) $(srcdir)/man/po/mineswip.pot
