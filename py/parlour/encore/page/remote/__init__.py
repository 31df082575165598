"""A game on two screens: the host keeps it, and the guest holds only what it is sent."""

from parlour.encore.page.remote.guest import GuestSitting
from parlour.encore.page.remote.host import GAME, GUEST, HostSitting

__all__ = ["GAME", "GUEST", "GuestSitting", "HostSitting"]
