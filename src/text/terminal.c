/* The size of the screen.  */

#include <config.h>

#include "text/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum
{
  DEFAULT_ROWS = 24,
  DEFAULT_COLUMNS = 80
};

struct terminal
terminal_measure (void)
{
  struct winsize size = { 0 };
  bool const present = ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
  return (struct terminal){ present, size.ws_row > 0,
                            size.ws_row ? size.ws_row : DEFAULT_ROWS,
                            size.ws_col ? size.ws_col : DEFAULT_COLUMNS };
}
