"""The board reads in shades of grey, on the smallest screen and in every colour scheme."""

from statistics import fmean, median_low

from playwright.sync_api import expect

from tests.compass.page.screen import CompassScreen
from tests.support.looks import GRID, patches, stands_out

LEVEL = """
    + - E ES N NS - +
    - . . .  . .  . -
    - . ^ >  v <  . -
    - . . .  . .  . -
    - . . .  . .  . -
    - . . .  . .  . -
    - . . .  . .  . -
    + - - -  - -  - +
"""
SCHEMES = [("light", "none"), ("dark", "none"), ("light", "active"), ("dark", "active")]


def middle_of(piece):
    """Its box, without the margin where the board or the rim shows."""
    box = piece.bounding_box()
    width, height = 0.6 * box["width"], 0.6 * box["height"]
    x, y = box["x"] + (box["width"] - width) / 2, box["y"] + (box["height"] - height) / 2
    return {"x": x, "y": y, "width": width, "height": height}


def cover(patch, ground):
    return fmean(stands_out(shade, ground) for row in patch for shade in row)


def ways_it_points(patch):
    """The sides at which the figure on the token has a point, a broad head and then a shaft."""
    token = patch[0][0]
    figure, ways = [[stands_out(shade, token) for shade in row] for row in patch], ""
    for way in "NESW":
        widths = [sum(row) for row in figure if any(row)] or [0]
        tip, head, neck, tail = (widths[int(part * len(widths))] for part in (0.1, 0.45, 0.7, 0.9))
        pointed = tip < tail < head / 2 and abs(neck - tail) <= 2
        ways += way * (pointed and len(widths) > 0.8 * GRID)
        figure = list(zip(*figure, strict=True))[::-1]
    return ways


def test_arrows_are_told_by_silhouette_and_gates_from_gaps_without_colour(new_tab, site):
    screen = CompassScreen.open(new_tab((360, 640), device_scale_factor=2), site).skip()
    tab = screen.tab
    screen.python(f"from parlour import compass; page.game.load(compass.parse_level({LEVEL!r}))")
    expect(tab.locator("#instrument .gate")).to_have_count(4)
    arrows = [middle_of(arrow) for arrow in tab.locator("[data-arrow]").all()]
    gates = [middle_of(gate) for gate in tab.locator("#instrument .gate").all()]
    gap = gates[0] | {"x": 2 * gates[0]["x"] - gates[1]["x"]}
    for scheme, forced in SCHEMES:
        tab.emulate_media(color_scheme=scheme, forced_colors=forced)
        *tokens, shut_window, shut_port, window, port, plain = patches(tab, [*arrows, *gates, gap])
        assert [ways_it_points(token) for token in tokens] == list("NESW"), (scheme, forced)
        field = median_low(plain[0])
        assert cover(plain, field) == 0, (scheme, forced)
        assert all(0.05 < cover(gate, field) < 0.35 for gate in (window, port)), (scheme, forced)
        assert all(cover(gate, field) > 0.6 for gate in (shut_window, shut_port)), (scheme, forced)
