"""Help for whoever is to move: a hint when asked, and a warning when their tribun is attacked."""

from parlour.kit.host import Host
from parlour.kit.job import Job
from parlour.tribun import bot
from parlour.tribun.engine.game import GameController
from parlour.tribun.engine.hexes import tile_name
from parlour.tribun.page import words
from parlour.tribun.page.board import Board
from parlour.tribun.page.history import earlier_positions
from parlour.tribun.page.views.table import Advice

__all__ = ["Coach"]

HINT_LEVEL = 4
HINT_SECONDS = 1.0


class Coach:
    def __init__(self, host: Host, game: GameController, board: Board) -> None:
        self._host = host
        self._game = game
        self._board = board
        self.warns = False
        self._hint: Advice | None = None
        self._job: Job[object, bot.Thought] | None = None

    @property
    def advice(self) -> Advice | None:
        return self._hint or self.warning

    @property
    def warning(self) -> Advice | None:
        if (tile := self._board.threatened) is None:
            return None
        return Advice("warning", f"Your tribun on {tile_name(tile)} is attacked!")

    def look_again(self) -> None:
        """Drop any hint, and judge the position that the board now shows."""
        if self._job:
            self._job.cancel()
        self._job = self._hint = None
        self._board.route = ()
        self._watch()

    def on_warning(self, setting: str) -> None:
        self.warns = setting == "on"
        self._watch()

    def hint(self) -> None:
        if self._board.ui is None or (self._job and self._job.running):
            return
        game = self._game
        history = earlier_positions(game)
        thinking = bot.thinking(game.position, HINT_LEVEL, HINT_SECONDS, 0, history=history)
        self._job = Job(self._host, thinking, self._suggest)
        self._hint = Advice("hint", "Looking for a good action…")

    def _watch(self) -> None:
        board, turn = self._board, self._board.position.turn
        attacked = self.warns and board.ui and bot.tribun_attacked(board.position, turn)
        tribuns = (cid for cid, unit in board.units.items() if unit.tribun and unit.colour == turn)
        board.threatened = next(tribuns) if attacked else None

    def _suggest(self, thought: bot.Thought) -> None:
        board = self._board
        board.suggest(thought.word)
        action = words.in_full(board.position, thought.word)
        text = f"Hint: {action}. {words.directions(board.route)}"
        self._hint = Advice("hint", text)
        self._host.announce(text)
