"""A private suite behind a server, and the entrant who plays it from elsewhere."""
