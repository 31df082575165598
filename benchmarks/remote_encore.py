"""Remote Encore: a guest's command against the same command played locally, and bytes a move."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.encore import PRESS, long_game
from benchmarks.harness import SPREAD, Lab, Table, run_python, spread
from parlour import encore
from parlour.encore.rules import EncoreRules
from parlour.kit.host import PaperHost
from parlour.link import messages
from parlour.link.hosting import Hosting
from parlour.link.signature import signature_of
from parlour.session import Player, Session
from parlour.table.draw_delay import DELAY_MS

GUEST = 1
SEED = 1
COMMANDS = 140
_FORM = """
from parlour import encore
for intent in ("guide off", "format full", "brisk off"):
    page.handle(*intent.split())
"""

# The clock stops at the first patch after the page has been given a newer projection.
_TIME_COMMAND = """async () => {
    await new Promise(requestAnimationFrame);
    const moved = parlourBoot.pyodide.runPython(
        "lambda old=page.board.shown: page.board.shown is not old");
    return new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            const elapsed = performance.now() - start;
            if (!moved()) return;
            observer.disconnect();
            moved.destroy();
            resolve(elapsed);
        });
        observer.observe(document.getElementById("app"), {
            subtree: true, childList: true, attributes: true, characterData: true });
        const start = performance.now();
        document.getElementById("app").click();
    });
}"""


def run(lab: Lab) -> Iterator[Table]:
    game = long_game(SEED, turns=20)
    with lab.page("encore.html", reduced_motion="reduce") as page:
        run_python(page, _FORM + "page.handle('seat', '1', 'person'); page.handle('desk', 'on')")
        run_python(page, f"page.begin(seed={SEED}); page.handle('desk_view', '1')")
        run_python(page, "page.handle('desk_toggle')")  # folded away, so that it costs nothing
        local = list(_replay(game, page, page))
    with lab.page("encore.html", reduced_motion="reduce") as host:
        run_python(host, _FORM)
        guest = _second_window(host)
        run_python(guest, _FORM)
        run_python(host, f"page.begin(seed={SEED}); None")
        remote = list(_replay(game, host, guest))
    yield Table(
        "Remote Encore, seat 1's command to its patched DOM, in ms",
        ("Where", *SPREAD),
        [("Local", *spread(local)), ("Guest in a second window", *spread(remote))],
    )
    yield Table("Remote Encore, sent to the guest", ("Turns", "Median bytes a move"), _bytes(game))


def _second_window(host: Page) -> Page:
    host.click("[data-click='seat 1 guest']")
    host.click("#start")
    with host.expect_popup() as opened:
        host.click("#link-window")
    opened.value.wait_for_selector("#table", timeout=120_000)
    return opened.value


def _replay(game: encore.GameSession, host: Page, guest: Page) -> Iterator[float]:
    for seat, command in game.commands[:COMMANDS]:
        guest.wait_for_timeout(2 * DELAY_MS)
        if seat == GUEST:
            run_python(guest, f"page.on_next = lambda: page.board._submit(encore.{command!r})")
            guest.evaluate(PRESS)
            yield guest.evaluate(_TIME_COMMAND)
        else:
            run_python(host, f"assert page.game.submit(0, encore.{command!r}).accepted")


class _CountingWire:
    ended_by_peer = False

    def __init__(self) -> None:
        self.sent = 0

    def listen(self, on_text: object, on_close: object) -> None:
        self.on_text = on_text

    def send(self, text: str) -> None:
        self.sent += len(text.encode())

    def close(self) -> None:
        """Nothing is held open."""


def _bytes(played: encore.GameSession) -> list[tuple[str, int]]:
    wire, paper = _CountingWire(), PaperHost()
    players = Player(), Player("guest")
    session = Session(EncoreRules(), played.session.setup, SEED, players=players, host=paper)
    Hosting(paper, session, lambda: None).admit(wire, 0, lambda: None)
    hello = messages.Hello(
        kind="hello",
        game=session.rules.name,
        signature=signature_of(session.rules).version,
        round=-1,
        version=-1,
        log_length=0,
    )
    wire.on_text(messages.write(hello))  # type: ignore[operator]
    sizes: dict[int, list[int]] = {}
    for seat, command in played.commands:
        wire.sent = 0
        session.submit(seat, command, remote=seat == GUEST)
        sizes.setdefault(max(session.view(None)["turn"] - 1, 0) // 5, []).append(wire.sent)
    return [
        (f"{5 * part + 1} to {5 * part + 5}", round(statistics.median(sizes[part])))
        for part in range(4)
    ]
