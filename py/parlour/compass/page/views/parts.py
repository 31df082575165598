"""Icons, and the frame that the sheets share."""

from htpy import Element, Node, button, div, h2, header, path, svg

from parlour.kit.parts import modal, on, remembered

_ICONS = {
    "undo": "M8 4 3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H9",
    "restart": "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
    "help": "M12 3a9 9 0 1 0 .01 0M9.2 9.5A2.8 2.8 0 1 1 12 12.3v1.2M12 17v.1",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "tools": "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
    "check": "M4 13l5 5L20 6",
    "then": "M4 12h16m-6-6 6 6-6 6",
    "touch": "M9 16V8a1.5 1.5 0 0 1 3 0v4l6 2v3l-2 5h-6l-5-6 2-1.5zM5.5 8a5 5 0 0 1 10 0",
    "mouse": "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 3v7M6 10h12",
    "key": "M3 5h18v14H3zM16.5 9v4h-9M10 10.5 7.5 13l2.5 2.5",
}


@remembered
def icon(name: str) -> Element:
    return svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_ICONS[name])]


def sheet_dialog(name: str, title: str, *content: Node, action: Node = None) -> Element:
    """A dialog whose heading and Close button stay put while its content scrolls."""
    close = button(on("click", "close"), type="button")["Close"]
    return modal(
        name,
        div(".panel.sheet")[
            header[h2(id=f"{name}-title")[title], action, close],
            div(".sheet-body")[content],
        ],
        labelled_by=f"{name}-title",
    )
