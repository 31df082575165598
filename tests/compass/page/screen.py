"""Compass Shift as a player meets it."""

import json

from parlour import compass
from tests.support.browser import Screen

_CENTRE_ONCE_UNLOCKED = """async (id) => {
    while (document.documentElement.hasAttribute("data-busy")) await new Promise(setTimeout);
    const box = document.querySelector(`button[data-arrow=${id}]`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class CompassScreen(Screen):
    def __init__(self, tab):
        super().__init__(tab)
        self.dialog = tab.get_by_role("dialog")

    def skip(self):
        self.press("Skip")
        return self

    def arrow(self, arrow_id):
        return self.tab.locator(f'button[data-arrow="{arrow_id}"]')

    @property
    def arrows(self):
        return self.tab.eval_on_selector_all("[data-arrow]", "all => all.map(a => a.dataset.arrow)")

    @property
    def phase(self):
        return self.tab.get_attribute("[data-phase]", "data-phase")

    @property
    def focused_arrow(self):
        return self.tab.evaluate("document.activeElement.dataset.arrow")

    def release(self, arrow_id):
        self.arrow(arrow_id).click()
        self.settle()

    def go_to(self, number):
        self.press("Map")
        self.tab.click(f'button[data-level="{number}"]')

    def clear(self, number):
        """Real clicks, by position: a locator would spend longer on each than the game does."""
        for arrow_id in winning_order(number):
            self.tab.mouse.click(*self.tab.evaluate(_CENTRE_ONCE_UNLOCKED, arrow_id))
        self.settle()

    def outcome(self):
        self.press("Tools")
        record = json.loads(self.tab.inner_text("#outcome"))
        self.press("Close")
        return record


def winning_order(number):
    return compass.solve(compass.campaign_level(number)).order


def first_blocked(reason):
    """A level and an arrow whose first tap is blocked for this reason."""
    return next(
        (number, arrow_id)
        for number, level in enumerate(compass.campaign(), start=1)
        for arrow_id in level.start.remaining
        if compass.GameController(level).release(arrow_id).reason == reason
    )
