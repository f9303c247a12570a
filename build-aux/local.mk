# Bash completion, under the name that the program is installed with.

# Bash does not look under a datadir such as /usr/share/games.
completiondir = $(datarootdir)/bash-completion/completions
installed_name = `echo mineswip | sed '$(transform)'`

.PHONY: install-completion uninstall-completion
install-completion:
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	name=$(installed_name); \
	sed "/^complete /s/ mineswip\$$/ $$name/" \
	  $(srcdir)/build-aux/completion.bash \
	  >"$(DESTDIR)$(completiondir)/$$name" \
	&& chmod 644 "$(DESTDIR)$(completiondir)/$$name"

uninstall-completion:
	rm -f "$(DESTDIR)$(completiondir)/$(installed_name)"

EXTRA_DIST += build-aux/completion.bash build-aux/packages \
  build-aux/portability build-aux/quickstart
