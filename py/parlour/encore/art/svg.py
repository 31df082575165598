"""The few drawing words that the pictures need, each written in as few bytes as SVG allows."""

from collections.abc import Iterable

INK = "#2b1a3d"
WHITE = "#fff"
GOLD = "#ffd45e"
WHOLE_CARD = "M0 0h100v140H0z"


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. Nothing is escaped, so a card's own text must never be passed in."""
    written = "".join(
        f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items() if value != ""
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def picture(*layers: str) -> str:
    return tag(
        "svg",
        *layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 100 140",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def group(*children: str, **attributes: object) -> str:
    return tag("g", *children, **attributes)


def shape(path: str, colour: str, **attributes: object) -> str:
    return tag("path", d=path, fill=colour, **attributes) if path else ""


def line(path: str, colour: str, width: float, **attributes: object) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, colour: str, **attributes: object) -> str:
    return tag("circle", cx=x or "", cy=y or "", r=radius, fill=colour, **attributes)


def dots(points: Iterable[tuple[float, float]], colour: str, size: float, **more: object) -> str:
    """Many discs for the price of one: strokes of no length, with round caps."""
    return tag(
        "path",
        d="".join(f"M{x:g} {y:g}h0" for x, y in points),
        stroke=colour,
        stroke_width=size,
        **more,
    )


def mirrored(name: str, *half: str) -> str:
    """A half and its reflection in x = 0."""
    return group(*half, id=name) + tag("use", href=f"#{name}", transform="scale(-1 1)")


def sky(*colours: str) -> str:
    """The whole card, shaded from top to bottom."""
    stops = (
        tag("stop", offset=f"{index / (len(colours) - 1):.2g}", stop_color=colour)
        for index, colour in enumerate(colours)
    )
    return tag("linearGradient", *stops, id="s", x2=0, y2=1) + shape(WHOLE_CARD, "url(#s)")


def sparkle(x: int, y: int, size: int) -> str:
    """The path of a four-pointed glint."""
    return f"M{x} {y - size}" + "q0 r r r-r 0-r r 0-r-r-r r 0 r-r".replace("r", str(size))


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way to `other`."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _channels(colour: str) -> bytes:
    digits = colour[1:]
    return bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
