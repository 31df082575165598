"""Filling caches while the player reads, so that no first tap has to.

Each step takes a few milliseconds and has a timer to itself. A `Job` would run them back to back,
and a release with reduced motion has no time to wait for that.
"""

from collections.abc import Callable, Iterator

from parlour.compass import Arrow, Direction, GameController, Level, campaign_level, solve
from parlour.compass.page import words
from parlour.compass.page.presentation import Frame, Tuning
from parlour.compass.page.views import level_map, pieces, result
from parlour.compass.page.views.bezel import bezel
from parlour.compass.page.views.instrument import instrument
from parlour.kit.host import Host
from parlour.kit.parts import render

REST_MS = 30
RETRY_MS = 400


def warm_up(host: Host, steps: Iterator[object], busy: Callable[[], bool]) -> None:
    def step() -> None:
        if busy():
            host.after(RETRY_MS, step)
        elif next(steps, None) is not None:
            host.after(REST_MS, step)

    host.after(REST_MS, step)


def rehearsal() -> Iterator[object]:
    """Play the first level unseen, and then read the others for the Map."""
    game = GameController(campaign_level(1))
    for arrow_id in solve(game.level).order or ():
        before, release = game.board, game.release(arrow_id)
        yield words.released(release)
        yield render(instrument(Frame(before, "ray", release), Tuning()))
        yield render(instrument(Frame(release.board), Tuning()))
    yield render(result.result(game, 1, cleared=1))
    for number in level_map.NUMBERS:
        yield level_map.entry(number, current=False, cleared=False)


def turns_ahead(level: Level) -> Iterator[object]:
    """Draw a level's pieces as each turn of the compass will show them."""
    for quarters in range(1, len(Direction)):
        phase = level.phase.turned(quarters)
        turned = (Arrow(cell, direction.turned(quarters)) for cell, direction in level.arrows)
        yield [pieces.arrow_button(arrow) for arrow in turned]
        yield pieces.fixtures(level, phase), bezel(phase, live=True)
