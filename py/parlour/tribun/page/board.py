"""Tribun's board: tiles that follow the game, and the layout of all that stands round them."""

from collections.abc import Iterable
from typing import Any, Literal

from htpy import Node

from parlour.kit.host import Cancel
from parlour.kit.page import Key, one_of
from parlour.session import Projection
from parlour.table import Beat, Board, Frame
from parlour.table.words import sentence
from parlour.tribun.bot import LEVELS
from parlour.tribun.engine.rules import Played
from parlour.tribun.engine.state import Ending, State
from parlour.tribun.engine.units import BLACK
from parlour.tribun.page import words
from parlour.tribun.page.analysis import Thoughts
from parlour.tribun.page.beats import beats_between
from parlour.tribun.page.coach import Coach
from parlour.tribun.page.school import patterns_sheet
from parlour.tribun.page.sketch import sketch
from parlour.tribun.page.tiles import CURSOR, Tiles
from parlour.tribun.page.views import menu, prompt, rules, table
from parlour.tribun.page.views.board import board_view

__all__ = ["TribunBoard"]

_PAINT_MS = 30


class TribunBoard(Board[State, int]):
    sides = words.SIDES
    focus = (CURSOR,)

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.tiles = Tiles(self.host, self.rules.default_setup(), self.play, aimed=self._aim)
        self._stop_looking_ahead: Cancel = lambda: None
        self.coach = Coach(self.host, self.tiles)
        self._kinds: tuple[str, ...] = ()
        """Of each side's player. There are none before the first game."""
        self._untouched = True
        self.thoughts: Thoughts = {}
        """What Review has weighed, so that coming back to it costs nothing."""
        self.reviewed: table.Listed | None = None
        """In Review, the whole game, with its grades."""
        self._looking: int | None = None
        """The number of the earlier move whose position is on the board."""

    @property
    def last(self) -> Played | None:
        """The last action on the board."""
        return next((each for each in reversed(self.shown.events) if each.on_board), None)

    @property
    def move_shown(self) -> int:
        return self._looking or len(self.shown.moves)

    def update(self, before: Projection[State] | None) -> None:
        opening, played = not self._kinds, self.shown.events
        self._take_seats(afresh=before is None)
        tiles, playable = self.tiles, self.shown.acting is not None
        had = (tiles.position, tiles.ui is not None, tiles.last)
        looks_on = self._looking and before and before.events == played and not self.reviewing
        if not looks_on and (before is None or had != (self.view.position, playable, self.last)):
            self.reset()
        if opening or (before and len(before.events) == len(played)):
            return
        self._untouched = False
        if before and len(played) == len(before.events) + 1 and played[-1].on_board:
            tiles.animate()
        self.host.reveal(table.CURRENT_MOVE)
        if not self.reviewing:
            self.host.announce(self._news(before))

    def beats(self, before: Projection[State]) -> Iterable[Beat]:
        return beats_between(before, self.shown)

    def reset(self) -> None:
        self._looking = None
        self.tiles.show(self.view.position, playable=self.shown.acting is not None, last=self.last)
        self.coach.look_again()

    def press(self, key: Key) -> bool:
        """With focus in the list of moves, the arrows step through it."""
        by = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}.get(key.name)
        if by and (key.target or "").startswith("look "):
            self.on_look(str(max(1, min(self.move_shown + by, len(self.shown.moves)))))
            self.host.focus(table.CURRENT_MOVE)
        elif key.name == "Escape" and self._looking:
            self.on_look_back()
        else:
            return self.tiles.press(key)
        return True

    def on_look(self, move: str) -> None:
        """The game goes on meanwhile, and its next move brings the board back."""
        played = self.shown.events
        number = one_of(range(1, len(played) + 1), move, "move")
        self.reset()
        if number < len(played):
            last = next((each for each in reversed(played[:number]) if each.on_board), None)
            self.tiles.show(played[number].met, playable=False, last=last)
            self._looking = number
        self.host.announce(f"{number}. {words.news(played[number - 1])}.")

    def on_look_back(self) -> None:
        self.reset()
        self.host.reveal(table.CURRENT_MOVE)
        self.host.focus(CURSOR)

    def on_play_hint(self) -> None:
        if self.coach.word is not None:
            self.play(self.coach.word)

    def on_hint(self) -> None:
        self.host.when_loaded(lambda: self.coach.hint(self.shown.events, allowed=self._helps))

    def on_patterns(self) -> None:
        self.dialogs.close("menu")
        self.dialogs.open("patterns", patterns_sheet)

    def layout(self, frame: Frame) -> Node:
        advice = table.Advice("warning", self.problem) if self.problem else self.coach.advice
        return table.screen(
            table.masthead(frame.tools, "Review" if self.reviewed else "Tribun"),
            self._strip("far", frame),
            self.draw(),
            self._strip("near", frame),
            table.record(
                self.reviewed or table.Listed(self.shown.moves),
                self.move_shown,
                frame.game_seconds is not None and table.time_left(frame.game_seconds),
                advice and table.advice(advice),
                frame.offer,
            ),
            table.foot(frame.footer) if frame.footer and not self._looking else self._prompt(),
            review=self.reviewed is not None,
            replay=self.reviewing and self.beat is not None,
            offer=bool(frame.offer),
        )

    def draw(self) -> Node:
        return board_view(self._posed.scene(), self.pace)

    def ending(self) -> str:
        outcome, last = self.view.outcome, self.last
        if outcome and last and outcome.reason is Ending.TRIBUN_ATTACKED:
            return words.final_blow(last.met, last.word)
        if outcome and outcome.reason in (Ending.TRIBUN_ATTACKED, Ending.NO_LEGAL_ACTION):
            return words.defeat(self.view.position)
        return super().ending()

    def trophy(self) -> Node:
        return table.laurels(self.view.outcome.winner) if self.view.outcome else None

    def rules_sheet(self) -> Node:
        return rules.sheet()

    def menu_entries(self) -> Node:
        return menu.entries(may_analyse=self.may_analyse)

    def menu_sections(self) -> Node:
        tiles = self.tiles
        return menu.settings(
            named=tiles.named,
            quick=tiles.quick_transition,
            at_once=tiles.at_once,
            warn=self.coach.warns,
        )

    @property
    def may_analyse(self) -> bool:
        return self._helps or self.reviewing or self.view.outcome is not None

    @property
    def _posed(self) -> Tiles:
        """The tiles or, while an attack is aimed, a copy of them as they were before it."""
        if not (self.beat and (played := self.beat.detail)):
            return self.tiles
        tiles = Tiles(self.host, played.met, self.play, playable=False)
        tiles.follow(self.tiles)
        tiles.near, tiles.cursor = self.tiles.near, self.tiles.cursor
        tiles.sketches = (sketch(played.met, played.word, "aimed"),)
        return tiles

    @property
    def _helps(self) -> bool:
        return "guest" not in self._kinds

    @property
    def own_side(self) -> int | None:
        """The one that is played here, if only one is."""
        return self._kinds.index("person") if self._kinds.count("person") == 1 else None

    def _aim(self, word: int) -> None:
        self._stop_looking_ahead()
        self._stop_looking_ahead = self.host.after(_PAINT_MS, lambda: self._look_ahead(word))

    def _look_ahead(self, word: int) -> None:
        """Draw what Submit would lead to, unseen, while the hand is on its way there."""
        now = self.tiles
        if now.ui is None or now.ui.pending != word:
            return
        played = Played(word, now.position.turn, now.position)
        after = now.position.apply(word)
        ahead = Tiles(self.host, after, self.play)
        ahead.follow(now)
        ahead.near, ahead.cursor = now.near, now.cursor
        ahead.show(after, playable=self._kinds[after.turn] == "person", last=played)
        ahead.animate()
        board_view(ahead.scene(), self.pace)
        words.news(played)

    def _take_seats(self, *, afresh: bool) -> None:
        former, self._kinds = self._kinds, tuple(each.kind for each in self.shown.status.players)
        if ("bot" in former) != ("bot" in self._kinds):
            self.coach.warns = "bot" in self._kinds
        if afresh and former != self._kinds:
            self.tiles.near = self.own_side or BLACK

    def _news(self, before: Projection[State] | None) -> str:
        played, warning = self.shown.events, self.coach.warning
        if before is None:
            news = "The game is open" if played else "New game"
            if self.own_side is not None and not self._helps:
                news += f". You play {words.SIDES[self.own_side]}"
        elif len(played) < len(before.events):
            news = f"Taken back: {words.deed(before.events[len(played)])}"
        else:
            news = words.news(played[-1])
        turn = None if self.view.outcome else f"{words.SIDES[self.view.position.turn]} to move."
        return " ".join(filter(None, [sentence(news), turn, warning and warning.text]))

    def _strip(self, edge: Literal["far", "near"], frame: Frame) -> Node:
        colour = self.tiles.near if edge == "near" else 1 - self.tiles.near
        player = self.shown.status.players[colour]
        you = " (you)" * (colour == self.own_side and not player.name)
        level = LEVELS[player.level].name if player.kind == "bot" else None
        facts = self._posed.height(colour), self._badge(colour), level, frame.dials[colour]
        return table.strip(table.Player(colour, self.names[colour] + you, *facts), edge)

    def _badge(self, colour: int) -> str | None:
        state = self.view
        if state.outcome:
            return "Winner" if state.outcome.winner == colour else None
        to_move = state.position.turn == colour
        asked = to_move or state.offer_by == 1 - colour
        if asked and self._kinds[colour] == "bot" and not self.reviewing:
            return table.THINKING
        return "To move" if to_move else None

    def _prompt(self) -> Node:
        ui, position, last = self.tiles.ui, self.view.position, self.last
        side = words.SIDES[position.turn]
        hint: prompt.Hint = (ui is not None) if self.coach.word is None else "given"
        hint = hint if self._helps else None
        if number := self._looking:
            return prompt.looking(f"{number}. {words.news(self.shown.events[number - 1])}")
        if self.beat and (self.reviewing or self.beat.detail):
            return prompt.waiting(self.beat.line or "Just before…", "", hint and False)
        if ui and self._untouched and hint is True and not ui.selected:
            return prompt.welcome()
        if ui:
            return prompt.building(
                ui, position, self.tiles.offers, hint=hint, last=last and words.news(last)
            )
        if self.seat is None:
            return prompt.watching(f"{side} is choosing…", "You are watching.")
        if self._kinds[position.turn] == "bot":
            return prompt.waiting("The computer is thinking…", f"It plays {side}.", hint)
        return prompt.waiting(f"{side} is choosing…", "Your turn is next.", hint)
