# Bash completion, under the name that the program is installed with.

# Bash does not look under a datadir such as /usr/share/games.
completiondir = $(datarootdir)/bash-completion/completions
installed_name = `echo mineswip | sed '$(transform)'`

pattern_table = $(srcdir)/src/solver/proof/pattern.c
noinst_DATA = build-aux/completion
CLEANFILES += build-aux/completion
build-aux/completion: $(srcdir)/build-aux/completion.bash $(pattern_table)
	$(AM_V_GEN)$(MKDIR_P) build-aux
	$(AM_V_at)names=`sed -n 's/.*= { "\([^"]*\)".*/\1/p' $(pattern_table)`; \
	sed "s/@"PATTERNS"@/`echo $$names`/" $(srcdir)/build-aux/completion.bash >$@

.PHONY: install-completion uninstall-completion
install-completion: build-aux/completion
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	name=$(installed_name); \
	sed "/^complete /s/ mineswip\$$/ $$name/" build-aux/completion \
	  >"$(DESTDIR)$(completiondir)/$$name" \
	&& chmod 644 "$(DESTDIR)$(completiondir)/$$name"

uninstall-completion:
	rm -f "$(DESTDIR)$(completiondir)/$(installed_name)"

EXTRA_DIST += build-aux/completion.bash build-aux/packages \
  build-aux/portability build-aux/quickstart
