"""What code knows of orders in every case: sites, dose ceilings and the values in results."""
