"""Level files, and the fifty that ship."""
