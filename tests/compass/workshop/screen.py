"""The workshop as a maker of levels meets it."""

from parlour import compass
from tests.support.browser import SIZES, Screen
from tests.support.looks import ring_faults


class WorkshopScreen(Screen):
    file = "workshop.html"

    def __init__(self, tab):
        super().__init__(tab)
        self.text = tab.get_by_label("Level text")
        self.verdict = tab.locator("#verdict")

    @property
    def level(self):
        return compass.parse_level(self.text.input_value())

    def spot(self, name):
        return self.tab.locator(f"#spot-{name}")

    def keys(self, names):
        for name in names.split():
            self.tab.keyboard.press(name)

    def open_file(self, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.tab.get_by_label("Open", exact=True).set_input_files(file)

    def check_looks(self):
        for size in SIZES:
            self.resize(size)
            assert self.layout_faults("button, input[type=text], .file-button, a") == [], size
            assert ring_faults(self.tab) == [], size
        for scheme in ("dark", "light"):
            self.tab.emulate_media(color_scheme=scheme)
            assert self.axe_violations() == []
