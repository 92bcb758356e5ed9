"""Helps an author to write a case, and proves it."""
