"""Measurements. Each module but `harness` has a `run(lab)` that yields tables."""
