"""Runs the stored jobs, each in a conversation of its own."""
