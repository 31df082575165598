"""The table as the frame uses it: show it projections, pass it intents and keys, and draw it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, get_args

from htpy import Node, div, h2, main, p, section
from markupsafe import Markup

from parlour.encore.engine.commands import SLOTS
from parlour.encore.engine.projector import definitions_in, log_of
from parlour.encore.engine.view import Entry, TableView
from parlour.encore.formats.card_library import card_pool
from parlour.encore.page.table import ending, layout, rules_sheet, sheets
from parlour.encore.page.table.attachments import attachments
from parlour.encore.page.table.beats import beats
from parlour.encore.page.table.concert import last_word
from parlour.encore.page.table.faces import Face, detail, face_of
from parlour.encore.page.table.guide import Guide
from parlour.encore.page.table.log import LogLines, latest_deeds
from parlour.encore.page.table.moves import Moves
from parlour.encore.page.table.prompt import headline
from parlour.encore.page.table.scene import Gesture, Scene, try_out
from parlour.encore.page.table.travel import routes
from parlour.kit.language import Language, Text
from parlour.kit.page import Key, one_of
from parlour.kit.parts import remembered, render, switch
from parlour.session import Projection
from parlour.table import Beat, Frame

LOG_TAIL = 10

CARD = Text("Card", "卡牌")
BRISK = Text("Steps with no choice go by themselves", "自动进行没有选择的步骤")
HOW_TO_LOOK = Text(
    "Point at a card to read it here. A long press, the right mouse button or I opens it.",
    "指向卡牌即可在此阅读。右键、长按或按 I 键可打开详情。",
)

_NEXT_CONTROL = (
    ".step button:is([data-state=available], [data-state=legal])",
    "#hand [data-state=available]",
    "#prompt .primary",
    "#prompt button:not(#fold, #figures, #hint)",
)
_NEIGHBOURS = {  # An empty slot is no button, and is stepped over.
    "ArrowLeft": ("button:has(+ :focus)", "button:has(~ :focus)"),
    "ArrowRight": (":focus ~ button",),
}
_SLOT_KEYS = dict(zip("123", SLOTS, strict=True))


class EncoreBoard(Moves):
    """It knows projections and never a session, so it cannot show what its viewer may not see."""

    languages = ("en", "zh")
    focus = (*_NEXT_CONTROL, "#prompt")

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.guided = False
        self.aside: Node = None
        """In the rail, in place of the latest lines of the log."""
        self._glanced: str | None = None
        self._inspected: str | None = None
        self._guide, self._log = Guide(), LogLines()
        self._told = ""
        self._drawn: tuple[object, Markup] = (None, Markup())

    def update(self, before: Projection[TableView] | None) -> None:
        shown = self.shown
        went_on = before and before.seat == shown.seat and len(before.events) <= len(shown.events)
        seen = shown.events[len(before.events) if before and went_on else 0 :]
        news, self.log = log_of(seen), log_of(shown.events)
        if not went_on or definitions_in(seen):
            self.pool = card_pool(definitions_in(shown.events))
            self._log = LogLines()
        if lists := [entry["cheers"] for entry in seen if entry["kind"] == "deck"]:
            self._deck_list = lists[-1]
        if self.is_remote:
            try_out(shown.view, news, self.pool)
        if before is None:
            self._guide, self.script = Guide(), None
        if not went_on:
            self.reset()
        elif news:
            plays = (e for e in news if (e["kind"], e["turn"]) == ("play", shown.view["turn"]))
            self._arrivals = frozenset((play["seat"], play["slot"]) for play in plays)
        self._hold_judgment(news if went_on else ())
        if before and went_on and before.view != shown.view:
            self._routes = routes(before.view, shown.view, news, self._routes)
        if self._inspected and not self._face(self._inspected):
            self.dialogs.close("card-sheet")
        if before is None or _question(before) != _question(shown):
            self.gesture, self.advice = Gesture(), None
            self._ask()
        elif news and shown.acting is None:
            self._ask()
        self._keep_pace()

    def beats(self, before: Projection[TableView]) -> Iterable[Beat]:
        news = log_of(self.shown.events[len(before.events) :])
        return beats(self.scene, before.view, news, own=before.acting is not None)

    def whose_turn(self, shown: Projection[TableView]) -> Collection[int]:
        """A Main phase is one player's, and the rest of a turn is both of theirs."""
        view = shown.view
        return (view["active"],) if view["phase"] == "main" else (0, 1)

    def reset(self) -> None:
        for name in ("card-sheet", "zone-sheet", "log-sheet"):
            self.dialogs.close(name)
        self._glanced, self._arrivals, self._unread = None, frozenset(), None
        self.advice, self._routes = None, {}
        self.gesture = Gesture()

    def on_read(self) -> None:
        self._unread = None
        self._change(folded=False, figures=False)
        self._ask()

    def on_glance(self, card: str) -> None:
        if not self.gesture.dragging:  # the card in mid-air stays the one to read
            self._glanced = card

    def on_inspect(self, card: str) -> None:
        def sheet() -> tuple[str, Node]:
            face = self._face(card)
            return CARD(self.language), face and [
                detail(face, self.language),
                attachments(self.scene, card),
            ]

        if self._face(card):
            self._inspected = self._glanced = card
            self._open("card-sheet", sheet, f'[data-contextmenu="inspect {card}"]')

    def on_browse(self, seat: str, zone: str) -> None:
        place = one_of((0, 1), seat, "seat"), one_of(get_args(sheets.OpenZone), zone, "zone")
        self._open("zone-sheet", lambda: sheets.zone(self.scene, *place))

    def on_history(self) -> None:
        def sheet() -> tuple[str, Node]:
            lines = self._log.view(self.log, self.scene)
            return layout.LOG(self.language), lines

        self._open("log-sheet", sheet)

    def on_lift(self, card: str) -> None:
        """A finger that rests before it drags has opened the card on the way."""
        self.dialogs.close("card-sheet")
        super().on_lift(card)

    def press(self, key: Key) -> bool:
        gesture = self.gesture
        if key.name == "Escape" and (gesture.held or gesture.aimed or gesture.rejection):
            self.on_cancel()
        elif key.name in ("i", "I") and self._glanced:
            self.on_inspect(self._glanced)
        elif not key.target:
            return False
        elif key.name in _NEIGHBOURS:
            self.host.focus(*_NEIGHBOURS[key.name])
        elif key.name in _SLOT_KEYS and self.scene.placing:
            self.on_place(_SLOT_KEYS[key.name])
        else:
            return False
        return True

    def layout(self, frame: Frame) -> Node:
        scene = self.scene
        coach = (
            self._guide.note(scene) if self.guided and not (self.script or scene.advice) else None
        )
        # Hovering redraws only the rail.
        if self._drawn[0] != (key := (scene, coach, frame)):
            self._drawn = key, render(layout.board(scene, coach, frame))
        return main("#table", data_desk=self.aside is not None)[
            div("#board")[self._drawn[1]], div("#rail")[self._rail(scene)]
        ]

    def ending(self) -> str:
        return ending.reason(self.scene) or super().ending()

    def trophy(self) -> Node:
        return ending.set_list(self.scene)

    def rules_sheet(self) -> Node:
        return rules_sheet.rules(self.language)

    def menu_sections(self) -> Node:
        return [
            switch("brisk", BRISK(self.language), checked=self.brisk),
            rules_sheet.credit(self.language),
        ]

    def _rail(self, scene: Scene) -> Node:
        """A small screen shows nothing of it but what stands apart."""
        apart = self.aside is not None and div("#apart")[self.aside]
        if not self.host.roomy:
            return apart
        return [
            _reader(self._face(self._glanced), self.language),
            apart
            or section("#recent", aria_labelledby="recent-title", tabindex=0)[
                h2("#recent-title.eyebrow")[layout.LOG(self.language)],
                self._log.view(scene.log[-LOG_TAIL:], scene),
            ],
        ]

    def _hold_judgment(self, news: Sequence[Entry]) -> None:
        """One seat's command accepts a round's result. The other screen keeps it until read."""
        if self.reviewing or self.view["outcome"] or self.seat is None or not self.is_remote:
            self._unread = None
            return
        for entry in news:
            if entry["kind"] == "judgment" and last_word(entry, self.log) == 1 - self.seat:
                self._unread = entry

    def _open(self, name: str, content: Callable[[], tuple[str, Node]], *back: str) -> None:
        self.dialogs.open(name, lambda: sheets.sheet(name, *content(), self.language), back=back)

    def _ask(self) -> None:
        """Say what happened and who is next. Focus that waited on the prompt moves on to play."""
        scene = self.scene
        deed, yours = latest_deeds(scene), scene.is_yours
        news = [deed] * (deed != self._told) + [": ".join(filter(None, headline(scene)))] * yours
        self._told = deed
        if any(news):
            self.host.announce(" ".join(news))
        if yours:
            self.host.focus(*(f"#board:has(#prompt:focus) {each}" for each in _NEXT_CONTROL))

    def _face(self, card: str | None) -> Face | None:
        """Looked up each time, so a card that goes into hiding takes its detail along."""
        if card is None:
            return None
        scene = self.scene
        if card in scene.cards:
            return face_of(scene.cards[card], self.pool)
        candidates = scene.step["candidates"] if scene.step else []
        number = next((c.get("card", card) for c in candidates if c["id"] == card), card)
        return Face.printed(self.pool[number]) if number in self.pool else None


@remembered
def _reader(face: Face | None, language: Language) -> Node:
    return section("#reader", aria_labelledby="reader-title", tabindex=0)[
        h2("#reader-title.visually-hidden")[CARD(language)],
        detail(face, language) if face else p(".note")[HOW_TO_LOOK(language)],
    ]


def _question(shown: Projection[TableView]) -> object:
    """What the viewer is being asked. A selection lasts only while this stays the same."""
    view = shown.view
    return shown.seat, shown.acting, view["prompt"], view["plays"], view["activations"]
