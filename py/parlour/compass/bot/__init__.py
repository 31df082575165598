"""The computer at play: an exact solver, and one that reasons as a player does."""
