"""What a case is, the shared vocabulary, and one reader for each format."""
