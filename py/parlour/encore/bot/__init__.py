"""The computer opponent. It knows its own projection and the printed cards, and nothing else."""

from parlour.encore.bot.player import choose_command

__all__ = ["choose_command"]
