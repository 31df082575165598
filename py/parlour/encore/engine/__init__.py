"""The rules of Encore, from a command to each viewer's projection."""
