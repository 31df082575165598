"""A game on two screens: the host keeps it, and the guest holds only what it is sent."""
