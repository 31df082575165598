"""The school's screen state: its index, or one exercise, and what was solved in this visit."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.page import Key, Page
from parlour.tribun.engine.hexes import TILES
from parlour.tribun.formats.lessons import lessons
from parlour.tribun.formats.puzzles import puzzles
from parlour.tribun.page.board import CURSOR
from parlour.tribun.page.school import views
from parlour.tribun.page.school.diagrams import patterns_sheet
from parlour.tribun.page.school.exercises import ONWARD, Attempt, Drill, Exercise

_SUGGESTED = ".course .suggested"


class Place(NamedTuple):
    kind: str
    """`lesson` or `puzzle`."""
    number: int
    task: int = 0


class School(Page):
    """While it is open it is the page's whole view. `leave(True)` asks for a game."""

    refuge = (".modal button", ONWARD, CURSOR, _SUGGESTED, ".school button")

    def __init__(self, host: Host, leave: Callable[[bool], object]) -> None:
        super().__init__(host)
        self._leave = leave
        self._place = Place("lesson", 0)
        self._solved: set[Place] = set()
        self._patterns_open = False
        self.exercise: Exercise | None = None

    def view(self) -> Node:
        covered = self._patterns_open
        if self.exercise is None:
            screen = views.index(self._rows("lesson"), self._rows("puzzle"), inert=covered)
        else:
            screen = views.desk(self.exercise, self._heading(), inert=covered)
        return [screen, covered and patterns_sheet()]

    def press(self, key: Key) -> bool:
        if self.exercise and not self._patterns_open:
            return self.exercise.board.press(key)
        if key.name != "Escape":
            return False
        if self._patterns_open:
            self.on_close()
        else:
            self.on_leave()
        return True

    def on_tile(self, cid: str) -> None:
        if self.exercise:
            self.exercise.board.click(_one_of(cid, TILES, "tile"), +1)

    def on_tile_back(self, cid: str) -> None:
        if self.exercise:
            self.exercise.board.click(_one_of(cid, TILES, "tile"), -1)

    def on_back(self) -> None:
        if self.exercise:
            self.exercise.board.cycle_back()

    def on_cancel(self) -> None:
        if self.exercise:
            self.exercise.board.cancel()

    def on_submit(self) -> None:
        if self.exercise:
            self.exercise.board.submit()

    def on_show_me(self) -> None:
        if self.exercise:
            self.exercise.show_me()

    def on_retry(self) -> None:
        if self.exercise:
            self.exercise.retry()

    def on_lesson(self, number: str) -> None:
        self._go(Place("lesson", _one_of(number, range(len(lessons())), "lesson")))

    def on_puzzle(self, number: str) -> None:
        self._go(Place("puzzle", _one_of(number, range(len(puzzles())), "puzzle")))

    def on_next(self) -> None:
        if following := self._following():
            self._go(following)
        else:
            self.on_index()

    def on_index(self) -> None:
        self._clear()
        self.host.focus(_SUGGESTED, ".course button")

    def on_patterns(self) -> None:
        self._patterns_open = True
        self.host.focus(".modal [data-click=close]")

    def on_close(self) -> None:
        self._patterns_open = False
        self.host.focus("#open-patterns")

    def on_leave(self) -> None:
        self._clear()
        self._leave(False)

    def on_play(self) -> None:
        self._clear()
        self._leave(True)

    def _clear(self) -> None:
        if self.exercise:
            self.exercise.stop()
        self.exercise = None

    def _go(self, place: Place) -> None:
        def solved() -> None:
            self._solved.add(place)

        self._clear()
        self._place = place
        if place.kind == "lesson":
            self.exercise = Drill(self.host, lessons()[place.number].tasks[place.task], solved)
        else:
            self.exercise = Attempt(self.host, puzzles()[place.number], solved)
        self.host.announce(f"{self._heading().title}. {self.exercise.text}")
        self.host.focus(CURSOR)

    def _following(self) -> Place | None:
        places = _places(self._place.kind)
        return next((place for place in places if place > self._place), None)

    def _heading(self) -> views.Heading:
        (kind, number, task), following = self._place, self._following()
        titles = _titles(kind)
        progress = f"{kind.capitalize()} {number + 1} of {len(titles)}"
        if kind == "lesson" and (count := len(lessons()[number].tasks)) > 1:
            progress += f" · step {task + 1} of {count}"
        if following:
            onward = ("next", "Next" if following.task else f"Next {kind}")
        else:
            onward = ("play", "Play the computer") if kind == "lesson" else ("index", "All puzzles")
        return views.Heading(titles[number], progress, onward)

    def _rows(self, kind: str) -> list[views.Row]:
        unfinished = {place.number for place in _places(kind) if place not in self._solved}
        suggested = min(unfinished, default=None) if kind == self._place.kind else None
        return [
            views.Row(kind, number, title, number not in unfinished, number == suggested)
            for number, title in enumerate(_titles(kind))
        ]


def _titles(kind: str) -> list[str]:
    return [each.title for each in (lessons() if kind == "lesson" else puzzles())]


def _places(kind: str) -> list[Place]:
    sizes = [len(each.tasks) for each in lessons()] if kind == "lesson" else [1] * len(puzzles())
    return [Place(kind, number, task) for number, size in enumerate(sizes) for task in range(size)]


def _one_of(text: str, numbers: range | tuple[int, ...], what: str) -> int:
    if text not in map(str, numbers):
        raise InputError(f"there is no {what} {text!r:.20}")
    return int(text)
