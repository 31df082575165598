"""Home-screen icons: `css/icon.svg` as PNG, which is all that some phones accept.

The drawing is a backdrop, circles and convex polygons, so a horizontal line crosses each shape in
at most two spans. Lines are painted as bytes that number the colours, several to a pixel each way,
and then averaged. The backdrop runs to the edges, as a phone cuts out its own outline.
"""

import math
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from xml.etree import ElementTree

from parlour.site.checkout import BuildError

SAMPLES = 4
MARGIN = 0.1
"""Added on each side, to keep the drawing inside the circle that no outline cuts into."""

Spans = Iterator[tuple[float, float]]
Shape = Callable[[float], Spans]


@cache
def icon_png(svg: str, size: int) -> bytes:
    drawing = ElementTree.fromstring(svg)
    backdrop, *elements = drawing
    shapes, paints = zip(*map(_shape, elements), strict=True)
    colours = [bytes.fromhex(paint[1:]) for paint in (backdrop.attrib["fill"], *paints)]
    side = float(drawing.attrib["viewBox"].split()[2])
    origin, scale = -side * MARGIN, size * SAMPLES / (side * (1 + 2 * MARGIN))

    def line(index: int) -> bytearray:
        samples = bytearray(size * SAMPLES)
        for colour, shape in enumerate(shapes, start=1):
            for span in shape(origin + (index + 0.5) / scale):
                left, right = (round((x - origin) * scale) for x in span)
                samples[left:right] = bytes([colour]) * (right - left)
        return samples

    @cache
    def blend(samples: tuple[int, ...]) -> bytes:
        return bytes(sum(colours[s][part] for s in samples) // len(samples) for part in range(3))

    def row(y: int) -> bytes:
        lines = (line(y * SAMPLES + step) for step in range(SAMPLES))
        phases = [samples[step::SAMPLES] for samples in lines for step in range(SAMPLES)]
        return b"".join(map(blend, zip(*phases, strict=True)))

    return _png([row(y) for y in range(size)])


def _shape(element: ElementTree.Element) -> tuple[Shape, str]:
    match element.attrib:
        case {"cx": x, "cy": y, "r": r, "stroke": paint, "stroke-width": width}:
            inner, outer = float(r) - float(width) / 2, float(r) + float(width) / 2
            return partial(_ring, float(x), float(y), inner, outer), paint
        case {"cx": x, "cy": y, "r": r, "fill": paint}:
            return partial(_ring, float(x), float(y), 0, float(r)), paint
        case {"d": path, "fill": paint} if re.fullmatch(r"M[\d. ]+z", path):
            numbers = [float(number) for number in path[1:-1].split()]
            return partial(_polygon, list(zip(numbers[::2], numbers[1::2], strict=True))), paint
    raise BuildError(f"css/icon.svg: {element.attrib} is neither a circle nor a polygon (M ... z).")


def _ring(cx: float, cy: float, inner: float, outer: float, y: float) -> Spans:
    near, far = (math.sqrt(max(r * r - (y - cy) * (y - cy), 0)) for r in (inner, outer))
    yield cx - far, cx - near
    yield cx + near, cx + far


def _polygon(corners: list[tuple[float, float]], y: float) -> Spans:
    crossings = [
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
        if (y0 <= y) != (y1 <= y)
    ]
    if crossings:
        yield min(crossings), max(crossings)


def _png(rows: list[bytes]) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">2I5B", len(rows), len(rows), 8, 2, 0, 0, 0),  # 8-bit RGB
        b"IDAT": zlib.compress(b"".join(b"\0" + row for row in rows), 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks.items()
    )
