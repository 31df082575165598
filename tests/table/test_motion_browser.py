"""Motion, skipping, marks, sound and replay, in a game that has little code for them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import NEXT_FRAME, Screen

# Nothing ends by itself, so the test cannot be outrun.
DEAL = """
from parlour.session import Player
from parlour.table.stage import SPEEDS
SPEEDS["normal"] = SPEEDS["normal"][0], 5000
game = page.begin(Player(), *[Player("bot", 1)] * 3, seed=2)
game.pause(True)
def others():
    while seats := [seat for seat in game.actors if seat]:
        game.submit(seats[0], game.legal(seats[0])[0])
others()
"""
LISTEN = """() => {
    window.tones = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (time) { tones++; start.call(this, time); };
}"""
FLIGHTS = """() => [...document.querySelectorAll(".in-flight")].map((copy) => {
    const [flight] = copy.getAnimations();
    const at = (part) => {
        flight.currentTime = part * flight.effect.getTiming().duration;
        const { x, y, width, height } = copy.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    return { name: copy.ariaLabel, way: [...at(0), ...at(0.999)] };
})"""


class Hearts(Screen):
    file = "hearts.html"

    def run(self, source):
        self.python(f"{source}\npage.host.redraw()")
        self.tab.evaluate("() => new Promise((drawn) => setTimeout(drawn))")
        self.tab.evaluate(NEXT_FRAME)

    def centre(self, selector):
        box = self.tab.locator(selector).bounding_box()
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    def play(self, name):
        """By where it is seen, whether or not it can be played yet."""
        box = self.tab.locator(f'.hand [data-key="{name}"]').bounding_box()
        self.tab.mouse.click(box["x"] + 20, box["y"] + 25)

    def flights(self):
        self.tab.evaluate(NEXT_FRAME)
        return [flight["way"] for flight in self.tab.evaluate(FLIGHTS)]


def test_a_hand_of_hearts_is_played_out(new_tab, site):
    hearts = Hearts.open(new_tab(reduced_motion="no-preference"), site)
    tab, playing = hearts.tab, hearts.tab.locator("#playback[data-playing]")
    tab.evaluate(LISTEN)
    hearts.run(DEAL)
    for name in hearts.python("game.legal(0)[0]").split():
        hearts.play(name)
    hearts.press("Pass")
    assert len(hearts.flights()) >= 3

    # Another's card comes from their seat, and a tap is taken while the board is still behind.
    hearts.run("page.skip()\nif 0 in game.actors: game.play(game.legal(0)[0]); page.skip()")
    tab.keyboard.press("Shift")
    first = hearts.python("game.actors[0]")
    hearts.run("others()")
    expect(playing).to_be_attached()
    way = hearts.centre(f'[data-seat="{first}"]') + hearts.centre(
        f'[data-place="{first}"] [data-key]'
    )
    assert pytest.approx(way, abs=1) in hearts.flights()
    ply, mine = hearts.python("game.ply"), hearts.python("game.legal(0)[0]")
    hearts.play(mine)
    assert hearts.python("game.ply") == ply + 1
    end = hearts.centre(f'[data-place="0"] [data-key="{mine}"]')
    assert pytest.approx(end, abs=1) in [way[2:] for way in hearts.flights()]
    tab.wait_for_function("() => tones > 0")

    hearts.press("Mute")
    expect(tab.locator(".in-flight")).to_have_count(0)
    tab.evaluate("() => new Promise((heard) => setTimeout(() => heard((tones = 0))))")
    tab.emulate_media(reduced_motion="reduce")
    hearts.run("game.submit(game.actors[0], game.legal(game.actors[0])[0])")
    expect(tab.locator("#marks .is").first).to_be_attached()
    assert (hearts.flights(), tab.evaluate("tones")) == ([], 0)
    assert hearts.axe_violations() == []

    tab.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    hearts.run("others()")
    tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab).to_have_title("● Your turn · Hearts")
    tab.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab).to_have_title("Hearts")

    # A press that skips to the result leaves the focus there.
    tab.emulate_media(reduced_motion="no-preference")
    hearts.run("while not game.over: game.submit(game.actors[0], game.legal(game.actors[0])[0])")
    tab.mouse.click(*hearts.centre("#tool-menu"), button="right")
    expect(tab.locator("#result:focus-within")).to_be_visible()

    # One that skips a replay is not taken by the button that then appears under it.
    hearts.press("See the board")
    rematch = hearts.centre('[data-click="rematch"]')
    hearts.press("Menu")
    hearts.press("What just happened")
    expect(tab.locator(".replay-tag")).to_be_visible()
    tab.mouse.click(*rematch)
    expect(playing).to_have_count(0)
    assert hearts.python("game.over and not page.dialogs.top")
