"""The rules, and `game.py`, the door by which every command enters."""
