"""What the games share. It knows no game."""
