"""Making the static site and serving it. Nothing here runs in the page."""
