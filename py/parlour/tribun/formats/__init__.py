"""Game records, setup codes, lessons and puzzles, as text."""
