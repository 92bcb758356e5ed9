"""A model as the interpreter. It picks ids and quotes the clinician, and no word of its own reaches anyone."""
