"""The hidden state of a case, and how it answers a turn."""
