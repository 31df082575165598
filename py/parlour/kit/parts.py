"""View parts that every page builds from."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Literal, ParamSpec, cast

from htpy import Element, Node, dialog, fragment
from markupsafe import Markup

P = ParamSpec("P")

Event = Literal["click", "input", "change"]


def on(event: Event, intent: str, *arguments: object) -> dict[str, str]:
    """The attribute that turns an event into an intent. A field adds its value as an argument."""
    return {f"data-{event}": " ".join(map(str, (intent, *arguments)))}


def render(node: Node) -> Markup:
    return Markup(fragment[node])


def remembered(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Keep a pure view's markup by its (hashable) arguments.

    Building elements is most of what a redraw costs in the browser, and most of a page is the
    same as it was a moment ago.
    """

    @wraps(view)
    def rendered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return render(view(*args, **kwargs))

    return cast("Callable[P, Markup]", lru_cache(maxsize=512)(rendered))


def modal(name: str, *children: Node, labelled_by: str) -> Element:
    """An open dialog. The view makes it modal by marking the rest of the game `inert`.

    `showModal` would also silence the status region and lock out the console.
    """
    return dialog(".modal", id=name, open=True, aria_modal="true", aria_labelledby=labelled_by)[
        children
    ]
