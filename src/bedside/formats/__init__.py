"""Reads cases from files: a reader for each format, their registry, and downloads."""
