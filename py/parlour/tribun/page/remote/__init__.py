"""Tribun on two screens. The host keeps the game; a guest or a spectator keeps a mirror of it."""

from parlour.tribun.page.remote.guest import GuestSitting
from parlour.tribun.page.remote.host import GUEST, HostSitting
from parlour.tribun.page.remote.shared import GAME, SharedSitting

__all__ = ["GAME", "GUEST", "GuestSitting", "HostSitting", "SharedSitting"]
