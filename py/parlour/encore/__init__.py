"""Encore: a card game for two."""
