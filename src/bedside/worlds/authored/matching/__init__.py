"""Free text to ids, offline."""
