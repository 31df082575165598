"""Review: a walk through a game on a board of its own. Step n is the position after n moves."""

from collections.abc import Callable

from htpy import Node

from parlour.kit.host import Host
from parlour.kit.page import Key, one_of
from parlour.tribun.fsm import clicks_for
from parlour.tribun.page import words
from parlour.tribun.page.analysis import Analysis
from parlour.tribun.page.board import Board
from parlour.tribun.page.history import turns_of
from parlour.tribun.page.sitting import Sitting
from parlour.tribun.page.views import review as views
from parlour.tribun.page.views import table
from parlour.tribun.page.views.board import board_view

__all__ = ["SLIDER", "Review"]

SLIDER = "#review-step"


class Review:
    """`play_on` is told how many of the game's words to keep."""

    def __init__(self, host: Host, sitting: Sitting, play_on: Callable[[int], None]) -> None:
        game = sitting.game
        self._host = host
        self._play_on = play_on
        self._turns = turns_of(game)
        self._positions = [turn.position for turn in self._turns] + [game.position]
        self._last = self.step = len(self._turns)
        self._plies = [0] + [turn.ply + 1 for turn in self._turns]
        self.board = Board(host, game.position, lambda _: None)
        self.board.near, self.board.named = sitting.board.near, sitting.board.named
        self.analysis = Analysis(host, self._turns, game.position, self._explain)
        self._show()

    def close(self) -> None:
        self.analysis.cancel()

    def view(self, *, inert: bool) -> Node:
        board, analysis = self.board, self.analysis
        far, near = (
            table.Player(side, board.height(side)) for side in (1 - board.near, board.near)
        )
        return table.screen(
            views.masthead(),
            table.strip(far, "far"),
            board_view(board.scene()),
            table.strip(near, "near"),
            views.graph(analysis.shares, analysis.blunders, self.step),
            views.comment(self._comment),
            views.controls(
                back=self.step > 0,
                forward=self.step < self._last,
                blunders=bool(analysis.blunders),
                playable=not board.position.over,
            ),
            inert=inert,
            reviewing=True,
        )

    def press(self, key: Key) -> bool:
        back, forward = self.step - 1, self.step + 1
        steps = {"ArrowLeft": back, "ArrowRight": forward, "Home": 0, "End": self._last}
        if key.name in steps:
            self._go(steps[key.name])
        return key.name in steps

    def on_review_step(self, by: str) -> None:
        self._go(self.step + (-1 if by == "-1" else +1))

    def on_review_go(self, step: str) -> None:
        self._go(one_of(range(self._last + 1), step, "step"))

    def on_review_blunder(self) -> None:
        if blunders := self.analysis.blunders:
            self._go(next((step for step in blunders if step > self.step), blunders[0]))

    def on_review_play(self) -> None:
        self._play_on(self._plies[self.step])

    def _go(self, step: int) -> None:
        before, self.step = self.step, max(0, min(step, self._last))
        self._show()
        if self.step == before + 1:
            self.board.animate(self._turns[before].word)
        said = self._comment
        verdict = ["Blunder."] * said.blunder
        self._host.announce(" ".join([f"{said.headline}.", *verdict, *said.lines]))

    def _show(self) -> None:
        turn = self._turns[self.step - 1] if self.step else None
        last = turn and (turn.position, turn.word)
        self.board.show(self._positions[self.step], playable=False, last=last)
        self._explain()

    def _explain(self) -> None:
        step, analysis = self.step, self.analysis
        headline = "The start"
        if step:
            turn = self._turns[step - 1]
            headline = f"{turn.ply + 1}. {words.news(turn.position, turn.word)}"
        blunder, doomed = step in analysis.blunders, step + 1 in analysis.blunders
        numbered = doomed and not blunder
        self.board.route = (
            clicks_for(self._positions[step], analysis.best(step)) if numbered else ()
        )
        self._comment = views.Comment(headline, self._lines(blunder, doomed), blunder)

    def _lines(self, blunder: bool, doomed: bool) -> tuple[str, ...]:
        step, analysis = self.step, self.analysis
        if blunder:
            return f"Better: {self._best(step - 1)}.", *self._punishment()
        if doomed:
            side = words.SIDES[self._positions[step].turn]
            return f"{side} blunders next.", f"Better, as numbered: {self._best(step)}."
        if (winner := self._positions[step].winner) is not None:
            return f"{words.SIDES[winner]} has won.", analysis.summary()
        return words.prospects(analysis.shares[step]), analysis.summary()

    def _punishment(self) -> tuple[str, ...]:
        position = self._positions[self.step]
        if position.over:
            return ()
        return (f"Now {words.SIDES[position.turn]} can {self._best(self.step)}.",)

    def _best(self, step: int) -> str:
        return words.in_full(self._positions[step], self.analysis.best(step))
