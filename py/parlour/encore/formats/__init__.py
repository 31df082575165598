"""Card sets and deck lists, and those that ship."""
