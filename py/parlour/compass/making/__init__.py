"""Making levels to order, and drawing a run of them to be judged."""
