"""The two web servers: blinded review by clinicians, and held-out suites."""
