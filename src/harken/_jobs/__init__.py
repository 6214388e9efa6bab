"""Jobs, schedules and routines as they are stored. `_background/runner.py` runs them."""
