"""Pure functions from the workshop's state to markup."""
