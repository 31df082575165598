"""Frame times while things move, on a processor that is slowed to a quarter."""

from collections.abc import Iterator

from benchmarks.harness import SPREAD, Lab, Table, spread

PAGES = ("hearts.html", "tribun.html", "encore.html")
MOVES = 15

_BEGIN = """
from parlour.session import Chance, Player
from parlour.session.bot import in_order
seats, chance = page.rules.seats(page.new_game.plan().setup), Chance(1)
game = page.begin(Player(), *[Player("bot", 1)] * (seats - 1), seed=1)
def move():
    if game.over or page.board.beat or (seat := game.viewpoint.acting) is None:
        return int(game.over)
    game.play(chance.pick(in_order(game.legal(seat), game.rules.write)))
    return 1
"""

# These are the page's own frames. The compositor's can only be quicker.
_PLAY = """async ([begin, moves]) => {
    const { runPython } = parlourBoot.pyodide, frames = [];
    runPython(begin);
    let last, patched = -Infinity, previous, began;
    addEventListener("afterpatch", () => (patched = performance.now()));
    requestAnimationFrame(function frame(now) {
        // A patch is laid out in the frame after its own.
        if (last) frames.push([now - last, patched > previous]);
        previous = began;
        began = performance.now();
        const moving = ({ playState, effect }) =>
            playState === "running" && effect.getComputedTiming().endTime < Infinity;
        last = document.getAnimations().some(moving) && now;
        requestAnimationFrame(frame);
    });
    while (moves > 0) {
        await new Promise((rested) => setTimeout(rested, 500));
        if (!last) moves -= runPython("move()");
    }
    return frames;
}"""


def run(lab: Lab) -> Iterator[Table]:
    yield Table(
        f"Frames during motion at CPU ÷ 4, over {MOVES} moves against the computer, in ms",
        ("Page", *SPREAD, "Under 20 ms, %", "Of those with no patch, %"),
        [_measure(lab, file) for file in PAGES],
    )


def _measure(lab: Lab, file: str) -> tuple[object, ...]:
    with lab.page(file) as page:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        frames = page.evaluate(_PLAY, [_BEGIN, MOVES])
    times, unpatched = [ms for ms, _ in frames], [ms for ms, patched in frames if not patched]
    return file, *spread(times), _smooth(times), _smooth(unpatched)


def _smooth(times: list[float]) -> float:
    return 100 * sum(ms < 20 for ms in times) / len(times)
