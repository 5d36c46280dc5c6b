"""Makes the journey's table of stops and its plot, for scripts/make_journey.py."""
