"""One level being played: the game, its presentation, and the answer to "Why?"."""

from collections.abc import Callable

from parlour.compass import Event, GameController, Level, Load, Release, Undo
from parlour.compass.bot.advice import Advice, advising
from parlour.compass.page import TapInput, words
from parlour.compass.page.presentation import Presentation
from parlour.kit.host import Host
from parlour.kit.job import Job


class Table:
    def __init__(self, host: Host, level: Level, played: Callable[[], None] = lambda: None) -> None:
        self.game = GameController(level)
        self.presentation = Presentation(host, self.game.board)
        self.input = TapInput(self.game, lambda: self.presentation.locked)
        self.advice: Advice | None = None
        self._host = host
        self._played = played
        self._job: Job[float, Advice] | None = None
        self.game.watch(self._present)

    @property
    def completed(self) -> bool:
        return self.game.won and not self.presentation.locked

    @property
    def thinking(self) -> bool:
        return self._job is not None and self._job.running

    def ask_why(self) -> None:
        self.forget_advice()
        self._job = Job(self._host, advising(self.game.board), self._advise)

    def forget_advice(self) -> None:
        self.advice = None
        if self._job:
            self._job.cancel()

    def _advise(self, advice: Advice) -> None:
        self.advice = advice
        self._host.announce(advice.why)

    def _present(self, event: Event) -> None:
        outcome, show = event.result, self.presentation
        if outcome.board != event.before:
            self.forget_advice()
        match outcome:
            case Release(reason=None):
                show.show_released(event.before, outcome, self._settled)
                said = words.released(outcome)
            case Release():
                show.show_blocked(outcome)
                said = words.blocked(outcome)
            case Undo():
                show.show(outcome.board, "undone" if outcome else "idle")
                said = words.undone(outcome)
            case _:
                show.show(board := outcome.board)
                loaded = isinstance(outcome, Load)
                said = words.loaded(board, None) if loaded else words.restarted(board)
        self._host.announce(said)
        self._played()
        self._host.redraw()

    def _settled(self) -> None:
        if self.completed:
            self._host.focus("#result .primary")
