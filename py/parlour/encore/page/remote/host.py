"""The host's side of remote play: the same session as local play, offered to the link."""

from collections.abc import Callable, Sequence

from parlour.encore import GameSession, from_json
from parlour.encore.engine.game import Event
from parlour.kit.host import Host
from parlour.kit.link import Authority
from parlour.kit.link.hold import Hold

GAME = "encore"
GUEST = 1
REMATCH = "rematch"


class Hosting:
    def __init__(
        self, host: Host, game: GameSession, rematch: Callable[[], object], hold: Hold
    ) -> None:
        self.authority = Authority(host, GAME, self)
        self._rematch, self._hold = rematch, hold
        self.follow(game)

    def follow(self, game: GameSession) -> None:
        self._game = game
        game.watch(self._on_command)
        self.authority.publish(new_round=True)

    def project(self, seat: int | None, log_from: int) -> tuple[object, Sequence[object]]:
        """All that ever leaves this page: the projector's view for that seat."""
        view = self._game.view(seat, log_from)
        return {**view, "log": []}, view["log"]

    def carry_out(self, seat: int, command: object) -> str | None:
        self._hold.begin()
        if command != REMATCH:
            return self._game.submit(seat, from_json(command)).code
        if not self._game.over:
            return "answer_first"
        self._rematch()
        return None

    def _on_command(self, event: Event) -> None:
        if event.result.accepted:
            self.authority.publish()
