"""One clinician over a set of cases: the runner and its store."""
