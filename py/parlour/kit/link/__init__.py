"""Two screens and no server: one page is the authority, and a guest holds only what it is sent.

A guest says `hello` every two seconds with what it has, and the host answers with whatever is
missing, so one mechanism makes the first contact, heals a loss and resumes after a drop. Every
accepted command raises the game's version, and a command names the version that it was given at.
One that is repeated or late therefore names an old version, and is refused.
"""

from parlour.kit.link.authority import LATE, Authority, Hosted
from parlour.kit.link.guest import Guest
from parlour.kit.link.line import Line, Status, Wire

__all__ = ["LATE", "Authority", "Guest", "Hosted", "Line", "Status", "Wire"]
