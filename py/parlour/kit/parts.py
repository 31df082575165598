"""View parts that every page builds from."""

from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from typing import Literal, ParamSpec, TypeVar, cast

from htpy import (
    Element,
    Node,
    button,
    dialog,
    div,
    fragment,
    h2,
    header,
    label,
    p,
    path,
    span,
    svg,
    textarea,
)
from htpy import input as field
from markupsafe import Markup

P = ParamSpec("P")
T = TypeVar("T")

Event = Literal[
    "click", "contextmenu", "input", "change", "drag", "dragenter", "drop", "pointerover", "focusin"
]
"""`contextmenu` is a right click, or a long press by touch. `pointerover` is for a mouse alone."""

_ICONS = {
    "undo": "M8 4 3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H9",
    "redo": "M16 4l5 5-5 5M21 9H9.5a5.5 5.5 0 0 0 0 11H15",
    "restart": "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
    "help": "M12 3a9 9 0 1 0 .01 0M9.2 9.5A2.8 2.8 0 1 1 12 12.3v1.2M12 17v.1",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "tools": "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
    "check": "M4 13l5 5L20 6",
    "then": "M4 12h16m-6-6 6 6-6 6",
    "touch": "M9 16V8a1.5 1.5 0 0 1 3 0v4l6 2v3l-2 5h-6l-5-6 2-1.5zM5.5 8a5 5 0 0 1 10 0",
    "mouse": "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 3v7M6 10h12",
    "key": "M3 5h18v14H3zM16.5 9v4h-9M10 10.5 7.5 13l2.5 2.5",
    "back": "M20 12H4m6-6-6 6 6 6",
    "cancel": "M6 6l12 12M18 6 6 18",
    "flip": "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "console": "M5 7l5 5-5 5M13 18h6",
    "flag": "M5 21V4h13l-3 4.5 3 4.5H5",
    "equal": "M5 9h14M5 15h14",
    "screens": "M14 15H3V5h15v3M6 19h8m-4-4v4m7-8h5v9h-5z",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "letter": "M3 5h18v14H3zM3 7l9 6 9-6",
    "camera": "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
    "mirror": "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
    "dice": "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
    "eraser": "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
    "crown": "M5 19 3 7l5 4 4-7 4 7 5-4-2 12z",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "sound": "M3 9v6h4l5 4V5L7 9zM16 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
    "muted": "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5m0-5-5 5",
    "replay": "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5M10.5 9.5v5l4-2.5z",
    "hexagon": "M7.5 4h9l4.5 8-4.5 8h-9L3 12z",
}


def on(event: Event, intent: str, *arguments: object) -> dict[str, str]:
    """The attribute that turns an event into an intent. A field adds its value as an argument."""
    return {f"data-{event}": " ".join(map(str, (intent, *arguments)))}


def render(node: Node) -> Markup:
    return fragment[node].__html__()


def remembered(view: Callable[P, Node], most: int = 1024) -> Callable[P, Markup]:
    """Keep a pure view's markup by its (hashable) arguments.

    Building elements is most of what a redraw costs in the browser, and most of a page is the
    same as it was a moment ago.
    """

    @wraps(view)
    def rendered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return render(view(*args, **kwargs))

    return cast("Callable[P, Markup]", lru_cache(maxsize=most)(rendered))


def briefly_remembered(most: int) -> Callable[[Callable[P, Node]], Callable[P, Markup]]:
    """`remembered`, for a view whose arguments seldom come back once they have changed."""
    return lambda view: remembered(view, most)


def modal(name: str, *children: Node, labelled_by: str, alert: bool = False) -> Element:
    """The markup of a dialog, which the page's `Dialogs` makes modal."""
    return dialog(
        ".modal",
        id=name,
        role="alertdialog" if alert else None,
        open=True,
        aria_modal="true",
        aria_labelledby=labelled_by,
        tabindex=-1,
    )[children]


@remembered
def icon(name: str) -> Element:
    return svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_ICONS[name])]


def segments(title: str, intent: str, options: Mapping[T, Node], chosen: T) -> Element:
    """A row of buttons, of which one is down. Each adds its key to the intent."""
    buttons = [
        button(
            on("click", intent, key),
            id=f"{intent} {key}".replace(" ", "-"),
            type="button",
            aria_pressed="true" if key == chosen else "false",
        )[content]
        for key, content in options.items()
    ]
    return div(".segments", role="group", aria_label=title)[buttons]


def switch(intent: str, name: Node, *, checked: bool, note: str | None = None) -> Element:
    """A checkbox, which adds `on` or `off` to the intent."""
    box = field(on("change", intent), type="checkbox", checked=checked)
    return label(".switch")[box, span[name, note and [" ", span(".note")[note]]]]


def file_button(title: str, intent: str, *, several: bool = False) -> Element:
    """Opens a file, or `several`, and calls `on_<intent>(name, data)` with the bytes of each."""
    chooser = field(".visually-hidden", on("change", intent), type="file", multiple=several)
    return label(".file-button")[title, chooser]


def text_box(
    name: str,
    title: str,
    text: str,
    intent: str | None = None,
    rows: int = 8,
    *,
    hint: str | None = None,
) -> Element:
    """A box of plain text, which sends all of it to the intent at each edit, or is read-only."""
    return textarea(
        ".text-box",
        on("input", intent) if intent else {"readonly": True},
        id=name,
        aria_label=title,
        rows=rows,
        placeholder=hint,
        autocapitalize="off",
        autocomplete="off",
        spellcheck="false",
        translate="no",
    )["\n" + text]  # HTML drops one line break here, which must not be the player's


def small_dialog(
    name: str, title: str, text: str, *actions: Node, figure: Node = None, alert: bool = False
) -> Element:
    """A few words and the buttons that answer them."""
    panel = div(".panel.result")[
        figure, h2(id=f"{name}-title")[title], p(".note")[text], div(".actions")[actions]
    ]
    return modal(name, panel, labelled_by=f"{name}-title", alert=alert)


def message_dialog(title: str, text: str, closer: str) -> Element:
    return small_dialog("message", title, text, button(".wide", on("click", "close"))[closer])


def sheet_dialog(
    name: str, title: str, *content: Node, action: Node = None, closer: str = "Close"
) -> Element:
    """A dialog whose heading and Close button stay put while its content scrolls."""
    close = button(on("click", "close"), type="button")[closer]
    return modal(
        name,
        div(".panel.sheet")[
            header[h2(id=f"{name}-title")[title], action, close],
            div(".sheet-body")[content],
        ],
        labelled_by=f"{name}-title",
    )
