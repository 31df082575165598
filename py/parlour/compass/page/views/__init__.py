"""Pure functions from screen state to markup. None of them decides what is legal."""
