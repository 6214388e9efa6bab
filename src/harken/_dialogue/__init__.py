"""A turn, its steps and its reply, and what a conversation keeps from one turn to the next."""
