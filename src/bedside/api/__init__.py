"""What `import bedside` offers for running, grading and comparing. The command line calls the same functions."""
