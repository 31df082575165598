"""A game's board: it is shown projections, keeps its own screen state, and hands back commands."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from htpy import Node, button, div, h1, header, main, p, pre, small
from markupsafe import Markup

from parlour.kit.dialogs import Dialogs
from parlour.kit.host import Host
from parlour.kit.language import Language, Text, Words, say
from parlour.kit.page import Key, one_of
from parlour.kit.parts import on
from parlour.session import Projection, Rules
from parlour.table import players, words
from parlour.table.beat import Beat
from parlour.table.part import Part

__all__ = ["Board", "Frame"]

View = TypeVar("View")
Command = TypeVar("Command")

_MOST_BUTTONS = 200


class Frame(NamedTuple):
    """The table's parts of the screen, for a board to place."""

    tools: Markup
    """The buttons that end the top bar."""
    footer: Markup | None
    """In place of the board's own prompt: the result, the review's controls, or a lost link."""
    dials: Sequence[players.Dial | None]
    """Each seat's clock."""
    game_seconds: int | None
    """Until the game is drawn, if it has such a limit."""
    offer: Node = None
    """A draw offer with its answers. It lies over the top bar, unless the board has room for it."""


class Board(Generic[View, Command]):
    """Replace `draw`. As it stands, it shows the view as text and the legal commands as buttons.

    It need not tell local play from remote, or play from review. Like a page, it takes the intent
    `pick 3` as `on_pick("3")`.
    """

    sides: ClassVar[Sequence[Words]] = ()
    """What the seats are called, if not Player 1 and so on."""
    languages: ClassVar[Sequence[Language]] = ("en",)
    how_to_play: ClassVar[Words] = ""
    """For the Rules sheet, in paragraphs."""
    focus: ClassVar[tuple[str, ...]] = ("#board [tabindex='0']", "#board button")
    """Selectors, best first, for where play goes on from."""

    shown: Projection[View]

    def __init__(
        self,
        host: Host,
        rules: Rules[Any, Any, Command, View],
        dialogs: Dialogs,
        send: Callable[[Command | str], object],
    ) -> None:
        self.host, self.rules, self.dialogs = host, rules, dialogs
        self._send = send
        self.language: Language = "en"
        self.problem: str | None = None
        """Why the last command was refused."""
        self.reviewing = False
        """Whether it is being shown the past, in which nobody is thinking and nothing is news."""
        self.picked: list[str] = []
        """Names chosen on the way to a command. Escape empties it, and so do new choices."""
        self.beat: Beat | None = None
        """The one that is being played."""
        self.pace = 1.0
        """By how much the player's speed stretches the board's own animations. Off is 0."""
        self.line = ""
        """That beat's words or, with motion off, all those of the last step."""
        self._parts = {
            name: part.copy_for(host, name)
            for kind in reversed(type(self).__mro__)
            for name, part in vars(kind).items()
            if isinstance(part, Part)
        }
        vars(self).update(self._parts)

    # What it has to go on

    @property
    def view(self) -> View:
        return self.shown.view

    @property
    def seat(self) -> int | None:
        """Whose view it is. None is a spectator's."""
        return self.shown.seat

    @property
    def legal(self) -> Collection[Command]:
        """Empty whenever no command is wanted from this screen."""
        acting = self.shown.acting
        return () if acting is None else self.rules.legal(self.view, acting)

    @property
    def names(self) -> tuple[str, ...]:
        return words.names(self.shown.status.players, self.sides, self.language)

    def play(self, command: Command) -> None:
        self._send(command)

    def pick(self, name: str, most: int = 1) -> None:
        """Add it to `picked`, in place of the oldest if need be. A second pick takes it out."""
        others = [each for each in self.picked if each != name]
        self.picked = others if name in self.picked else [*others, name][-most:]

    def plays(self, command: Command) -> dict[str, str]:
        """The attribute that makes a button give this command."""
        return on("click", "command", self.rules.write(command))

    def on_command(self, *text: str) -> None:
        self._send(" ".join(text))

    def on_part(self, part: str, x: str, y: str, *name: str) -> None:
        self._parts[one_of(self._parts, part, "part")].cursor = int(x), int(y)
        if name:
            self.on_tap(*name)

    def on_tap(self, *name: str) -> None:
        if self.shown.acting is not None:
            self.problem = None
            self.tap(" ".join(name))

    # What a game may replace

    def tap(self, name: str) -> None:
        """An enabled cell or card was pressed, while a command is wanted from this screen."""
        self._send(name)

    def draw(self) -> Node:
        from pprint import pformat  # only a project's page starts with it

        view = self.view
        prints_itself = isinstance(view, str) or type(view).__str__ is not object.__str__
        text = str(view) if prints_itself else pformat(view, width=40)
        return [pre(".view", tabindex=-1)[text], self.buttons(islice(self.legal, _MOST_BUTTONS))]

    def buttons(self, commands: Iterable[Command]) -> Node:
        write = self.rules.write
        return div(".commands")[(button(self.plays(each))[write(each)] for each in commands)]

    def layout(self, frame: Frame) -> Node:
        """The whole screen, round `draw`."""
        said = self.problem or [self.line and small[self.line], self.prompt()]
        prompt = p(class_=["prompt", {"problem": bool(self.problem)}])[said]
        badges = [self.badge(seat) for seat in range(len(frame.dials))]
        asking = frame.footer or div(".asking")[prompt, div(".offered")[self.actions()]]
        return main(".plain-table")[
            header(".top-bar")[h1[self.rules.name], frame.tools],
            players.strip(self.names, frame.dials, self.shown.status.actors, badges),
            div(id="board")[self.draw()],
            div(".table-foot")[asking],
            frame.offer,
        ]

    def badge(self, seat: int) -> Node:
        """Shown with a player's name: their colour, or their score."""
        return None

    def actions(self) -> Node:
        """Buttons to stand beside the prompt."""
        return None

    def prompt(self) -> str:
        """One line on what is wanted now."""
        shown, language = self.shown, self.language
        alone = sum(player.kind == "person" for player in shown.status.players) == 1
        if shown.acting is not None and alone:
            return Text("Your turn.", "轮到你了。")(language)
        seats = shown.status.actors if shown.acting is None else (shown.acting,)
        who = words.listed(seats, self.names, language)
        return Text("{who} to play.", "轮到{who}。")(language, who=who) if who else ""

    def update(self, before: Projection[View] | None) -> None:
        """`shown` has changed. Drop any selection that it has outlived, and say what happened."""
        status = self.shown.status
        if self.picked and not (before and self._same_choices(before)):
            self.picked = []
        if not before or (before.status.ply, before.seat) == (status.ply, self.seat):
            return
        news = self.news() if status.ply > before.status.ply else ""
        if said := " ".join(filter(None, [news, self.prompt()])):
            self.host.announce(said)

    def beats(self, before: Projection[View]) -> Iterable[Beat]:
        """How to play out the way from `before` to `shown`, which may be several commands."""
        return [Beat(cue="move")] if before.view != self.view else []

    def whose_turn(self, shown: Projection[View]) -> Collection[int]:
        """A replay shows the last run of steps that were not this seat's."""
        return shown.status.actors

    def news(self) -> str:
        """What has just happened, for a screen reader."""
        moves = self.shown.moves
        return words.sentence(f"{self.names[moves[-1].seat]}: {moves[-1].text}") if moves else ""

    def refused(self, reason: str) -> None:
        self.problem = words.sentence(say(words.REFUSALS.get(reason, reason), self.language))
        self.host.announce(self.problem)

    def press(self, key: Key) -> bool:
        """Take a key, and say whether it was used."""
        if key.name == "Escape" and self.picked:
            self.picked = []
            return True
        return any(part.press(key) for part in self._parts.values())

    def reset(self) -> None:
        """After an unexpected error: nothing selected, and nothing in mid-air."""
        self.picked = []

    def ending(self) -> str:
        """Why the game ended as it did."""
        outcome = self.shown.status.outcome
        return words.ending(outcome, self.names, self.language) if outcome else ""

    def cover(self) -> Node:
        """A picture for the first screen, where there is room. There is no view yet."""
        return None

    def trophy(self) -> Node:
        """A picture for the result."""
        return None

    def rules_sheet(self) -> Node:
        """What the Rules sheet holds. With None there is no such sheet."""
        return [
            p[text] for text in say(self.how_to_play, self.language).split("\n\n") if text
        ] or None

    def menu_entries(self) -> Node:
        """Buttons to follow the table's own in the Menu."""
        return None

    def menu_sections(self) -> Node:
        """Settings and credits, for the foot of the Menu."""
        return None

    def _same_choices(self, before: Projection[View]) -> bool:
        """Another seat's move, in a step for all at once, takes nothing out of this one's hand."""
        if before.acting is None or before.acting != self.shown.acting:
            return False
        return self.rules.legal(before.view, before.acting) == self.legal
