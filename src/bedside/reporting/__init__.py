"""Shows figures and encounters: in a terminal, as a page, as plots and as exports."""
