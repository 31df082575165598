"""The timeline, pausing and a live change, by the same steps on every page."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.debug.hunt import planted, steps
from tests.site.moves import arrow, button, tile
from tests.support.browser import Screen
from tests.support.projects import published

SPY = """\
@patch(rules.apply)
def apply(self, state, seat, command, chance):
    print("patched", self.write(command))
    return original(self, state, seat, command, chance)"""

# How to begin, and the taps of a first command.
GAMES = {
    "index.html": ("page.dialogs.clear()", [arrow("r2c3")]),
    "workshop.html": ("game.load(compass.campaign_level(1))", [arrow("r2c3")]),
    "tribun.html": ("game", [tile("g7"), tile("g6"), button("Submit")]),
    "encore.html": (
        "from dataclasses import replace; "
        "page.begin(setup=replace(rules.default_setup(), desk=True), seed=1)",
        [button("I go first")],
    ),
}


class Debugging(Screen):
    def __init__(self, tab):
        super().__init__(tab)
        self.banner, self.log = tab.locator(".console-banner"), tab.get_by_role("log")

    def click(self, taps):
        for target in taps:
            self.settle()
            self.tab.click(f"xpath={target}")

    def pause_by(self, taps):
        self.click(taps)
        expect(self.banner).to_contain_text("Paused in the debugger")
        return self.log.text_content()

    @property
    def board(self):
        self.settle()
        return self.tab.evaluate(
            """() => [app.textContent, ...app.querySelectorAll("[aria-label]")]
                .map((part) => part.ariaLabel ?? part)"""
        )


def test_a_timer_held_by_a_pause_can_be_cancelled_and_a_small_drawer_keeps_the_focus(new_tab, site):
    begin, taps = GAMES["index.html"]
    tab = new_tab((1280, 800))
    tab.goto(site)
    screen = Debugging(tab).ready()
    screen.console(begin)
    screen.console("break_at(rules.apply)")
    screen.pause_by(taps)
    screen.python(
        "rung = []; stops = [page.host.after(0, lambda n=n: rung.append(n)) for n in (0, 1)]"
    )
    tab.evaluate("() => new Promise((later) => setTimeout(later))")
    screen.python("stops[0]()")
    screen.console("continue")
    screen.settle()
    assert screen.python("repr(rung)") == "[1]"

    screen.press("Timeline")
    tab.click("#console [data-key=back]")
    tab.get_by_label("Python input").focus()
    screen.resize((360, 640))
    expect(tab.locator("#console :focus")).to_be_visible()


@pytest.mark.parametrize("file", GAMES)
@pytest.mark.quick_cases(2)
def test_a_game_is_paused_changed_and_stepped_through(new_tab, site, file):
    begin, taps = GAMES[file]
    tab = new_tab((1280, 800))
    tab.goto(site + file)
    screen = Debugging(tab).ready()
    screen.console(begin)

    screen.console("break_at(rules.apply)")
    shown = screen.pause_by(taps)
    assert "> " in shown
    assert ".apply, rules.py:" in shown
    assert "→" in shown
    assert "seat = " in shown
    expect(tab.locator("#app")).to_have_attribute("inert", "")
    assert screen.console("p len(timeline)") == "0"
    assert "ZeroDivisionError" in screen.console("1 / 0")
    assert "rules.py" in screen.console("step") + screen.console("where")
    screen.console("quit")
    expect(screen.banner).to_be_hidden()
    assert screen.console("len(timeline)") == "0"

    screen.pause_by(taps)
    tab.keyboard.press("Escape")
    expect(tab.locator("#app")).not_to_have_attribute("inert", "")
    assert screen.console("len(timeline), breaks") == "(1, No breakpoints.)"

    present = screen.board
    screen.press("Timeline")
    screen.press("Step back")
    expect(screen.banner).to_contain_text("Step 0 of 1")
    assert screen.board != present
    assert screen.axe_violations() == []
    screen.press("Back to the game")
    expect(screen.banner).to_be_hidden()
    expect(tab.get_by_label("Changes")).to_contain_text("state.")
    assert screen.board == present
    tab.get_by_label("Commands").select_option(index=0)
    screen.press("Go on from here")

    screen.console(SPY)
    screen.click(taps)
    expect(screen.log).to_contain_text("patched ")
    assert screen.console("replay()").endswith("Every command has the same result.")
    screen.console("unpatch()")
    assert screen.console("timeline.move()").startswith("2. seat")


def test_the_hunt_in_the_manual_and_then_a_crash(new_tab, watch, tmp_path):
    project, report = planted(tmp_path), tmp_path / "report.json"
    rules = project / "rules.py"
    crash = "        assert command.end != 'c4', 'planted'\n        return others |"
    rules.write_text(rules.read_text("utf-8").replace("        return others |", crash), "utf-8")

    def replay():
        report.write_text(tab.evaluate("navigator.clipboard.readText()"), "utf-8")
        command = [sys.executable, "-m", "parlour", "replay", report, "--from", project]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.run(command, capture_output=True, text=True, env=environment)

    def tap(*holes):
        for hole in holes:
            tab.click(f'[data-name="{hole}"]')

    with published(project) as site:
        tab = new_tab((1280, 800), within=site, permissions=["clipboard-read", "clipboard-write"])
        tab.goto(site)
        screen = Debugging(tab).ready()
        for step in steps():
            said = screen.console(step.entry)
            tap(*step.taps)
            if step.entry == "report()":
                expect(screen.log).to_contain_text(step.output)
                assert "Replayed 2 commands, with no error" in replay().stdout
            elif step.entry == "next":
                assert "→     others = " in said
            else:
                assert said == step.output
            if step.entry == "timeline.back()":
                expect(screen.banner).to_contain_text("Step 1 of 2")
                expect(tab.locator('[data-name="d3"]')).to_have_accessible_name(re.compile("peg"))
            elif step.entry == "# Tap d3 d5":
                expect(screen.banner).to_contain_text("Paused in the debugger")
        expect(tab.locator('[data-name="d4"]')).to_have_accessible_name(re.compile("empty"))

        screen.console("unpatch(); page.begin(seed=1);")
        tap("b3", "d3", "a4", "c4")
        expect(screen.log).to_contain_text("assert command.end != 'c4'")
        assert "command = Jump(start='a4'" in screen.console("pm()")
        screen.console("report()")
        expect(screen.log).to_contain_text("Copied the report")
        replayed = replay()
        assert replayed.stdout.endswith("The same error as in the report.\n")
        assert (replayed.returncode, replayed.stderr.endswith("Error: planted\n")) == (1, True)
        assert watch.excuse("AssertionError: planted")
        tab.context.close()
