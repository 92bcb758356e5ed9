"""Statistics, tables and exports of stored runs."""
