"""The review's routes. All are async, so that they share one thread with the databases."""
