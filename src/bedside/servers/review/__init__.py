"""The app in which clinicians grade encounters blind, sign off cases and take them."""
