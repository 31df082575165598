"""Game records, setup codes, lessons, puzzles and move counts, as text."""
