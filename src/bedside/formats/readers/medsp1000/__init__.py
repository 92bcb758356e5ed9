"""MedSP1000's scenarios, manifests, config file and flags."""
