"""A case in prose, played by models under a guard."""
