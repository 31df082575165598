"""A player with no idea: seeded clicks, keys, drags, resizes and files, by real input events.

It lets the page come to rest after each step, so that a seed takes the same course on any machine.
A hurried monkey does not: it plays through locks and thinks, on a course that no run repeats.
"""

import random
from collections import Counter, deque

from playwright.sync_api import TimeoutError as WaitedTooLong

from tests.support.browser import CONSOLE_HAS_ARRIVED, NEXT_FRAME, SIZES, Screen

KEYS = [
    *["Tab", "Shift+Tab", "Enter", "Space", "Escape"] * 3,
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Shift+Enter"] * 2,
    *["Home", "End", "PageDown", "Backspace", "Delete", "Control+z", "Control+y"],
    *"1234iwzy?",
]
TEXTS = [
    "",
    " ",
    "0",
    "7",
    "-1",
    "1e9",
    "9" * 40,
    "<b>&amp;",
    "星之歌 ",
    "🙂",
    "a\nb\n",
    "#.^\n" * 9,
]
FILES = [b"", b"\xff\xfe\x00", b"title: x\n", b"\x89PNG\r\n\x1a\n" + bytes(range(256))]

# The monkey stays in one window and off the network. Its cards are shuffled by its seed.
_CAGE = """
delete window.RTCPeerConnection;
window.open = () => null;
addEventListener("click", (event) => {
    if (event.target.closest("a[href]:not([download])")) event.preventDefault();
}, true);
let state = SEED + 1;
crypto.getRandomValues = (array) => {
    for (let i = 0; i < array.length; i++) array[i] = (state = state * 48271 % 2147483647);
    return array;
};
"""

# Playwright's file chooser holds on to each field that it serves, and so to the panel around it,
# which would read as a leak in the page.
_CHOOSE_FILES = """(files) => addEventListener("click", (event) => {
    const field = event.target, chosen = new DataTransfer();
    if (field.type !== "file") return;
    event.preventDefault();
    files.push(files.shift());
    chosen.items.add(new File([Uint8Array.from(files[0])], "<i>.txt", {type: "text/plain"}));
    field.files = chosen.files;
    field.dispatchEvent(new Event("change", {bubbles: true}));
})"""

# What the page still has in hand. Timers of about a second or more are clocks, which never end.
_KEEP_TRACK = """
const soon = new Map(), {setTimeout: set, clearTimeout: clear} = window;
window.clearTimeout = (id) => { soon.delete(id); clear(id); };
window.setTimeout = (callback, delay = 0, ...values) => {
    const ring = () => { clearTimeout(id); callback(...values); };
    const id = set(ring, delay);
    if (delay < 900) soon.set(id, {ring, due: performance.now() + delay});
    return id;
};
let reading = 0;
const {arrayBuffer} = Blob.prototype;
Blob.prototype.arrayBuffer = function () {
    reading++;
    return arrayBuffer.call(this).finally(() => set(() => reading--));
};
window.monkeyRests = () => {
    const [first] = [...soon.values()].sort((a, b) => a.due - b.due);
    first?.ring();
    const ending = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    document.getAnimations().filter(ending).forEach((animation) => animation.finish());
    return !first && !reading && !document.querySelector("#console [aria-busy=true]");
};
"""

_LOOK = """() => {
    const controls = [], root = document.documentElement, active = document.activeElement;
    const pressable = "button, summary, input, textarea, .file-button, [data-click], [data-drag]";
    for (const control of document.querySelectorAll(`:is(${pressable}, select):not([inert] *)`)) {
        if (control.disabled || !control.checkVisibility({visibilityProperty: true})) continue;
        const {click, input, change, drag} = control.dataset;
        const intent = (click || input || change || drag || control.localName).split(" ")[0];
        controls.push({control, intent, drags: Boolean(drag), tag: control.localName});
    }
    window.monkeyControls = controls.map(({control}) => control);
    return {
        controls: controls.map(({control, ...facts}, index) => ({index, ...facts})),
        focus: active !== document.body && !active.closest("[inert]"),
        typing: active.matches("#app :is(textarea, input[type=text], input[type=number])"),
        screen: [...document.querySelectorAll("main, .modal, #console, [aria-selected=true]")]
            .filter((part) => !part.closest("[inert]") && part.checkVisibility())
            .map((part) => part.id || part.className || part.dataset.click).join(", "),
        busy: root.hasAttribute("data-busy"),
        notice: document.querySelector("#notice:not([hidden])")?.textContent,
        previews: document.querySelectorAll(".drag-preview").length,
    };
}"""

_AIM = """(index) => {
    const control = monkeyControls[index];
    control.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

# Clicking on nothing, or tabbing off the end, takes focus away as it does on any page.
_WATCH_FOR_LETTING_GO = """() => {
    const focusable = ":is(button, summary, input, textarea, select, a, [tabindex]):not(:disabled)";
    addEventListener("pointerdown", ({target}) => {
        window.monkeyLetGo ||= !target.closest(focusable) || Boolean(target.closest(":disabled"));
    }, true);
    addEventListener("focusin", ({target}) => (window.monkeyHeld = target.outerHTML.slice(0, 200)));
    addEventListener("keydown", ({key}) => { window.monkeyLetGo ||= key === "Tab"; }, true);
}"""


class Monkey:
    def __init__(self, tab, url, seed, hurried=False):
        self.tab, self.dice, self._hurried = tab, random.Random(seed), hurried
        self.pressed = Counter()
        self.screens = set()
        self.on_new_screen = lambda name: None
        self._trail = deque(maxlen=15)
        tab.add_init_script(f"(() => {{{_CAGE.replace('SEED', str(seed))}}})()")
        tab.add_init_script(f"(() => {{{_KEEP_TRACK}}})()")
        tab.goto(url)
        tab.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        tab.wait_for_function(CONSOLE_HAS_ARRIVED)
        tab.evaluate(_WATCH_FOR_LETTING_GO)
        tab.evaluate(_CHOOSE_FILES, [list(data) for data in FILES])
        self._rest()
        self._seen = tab.evaluate(_LOOK)

    def play(self, steps):
        habits = {
            self._click: 56,
            self._key: 24,
            self._right_click: 4,
            self._double_click: 3,
            self._drag: 6,
            self._poke: 3,
            self._resize: 3,
            self._change_motion: 1,
        }
        for _ in range(steps):
            (habit,) = self.dice.choices(list(habits), list(habits.values()))
            if self._seen["typing"] and self.dice.random() < 0.5:
                habit = self._type
            self._trail.append(f"{habit.__name__[1:]} {habit()}")
            self._rest()
            self._check()
            if (screen := self._seen["screen"]) not in self.screens:
                self.screens.add(screen)
                self.on_new_screen(screen)
                self._seen = self.tab.evaluate(_LOOK)

    def _rest(self):
        """Timers that are due soon are rung at once, in their order."""
        if not self._hurried:
            self.tab.evaluate(NEXT_FRAME)
            self._wait_for("monkeyRests()", "the page never comes to rest")

    def close_dialogs(self):
        for _ in range(3):
            self.tab.keyboard.press("Escape")
            self._check()

    def _check(self):
        had_focus, self._seen = self._seen["focus"], self.tab.evaluate(_LOOK)
        if self._seen["busy"] and self.dice.random() < 0.7:  # or it goes on through the lock
            self._wait_for("!document.documentElement.hasAttribute('data-busy')", "input is locked")
        if had_focus and not self._seen["focus"] and not self.tab.evaluate("window.monkeyLetGo"):
            self._wait_for("document.activeElement !== document.body", "focus is lost")
        if self._seen["focus"]:
            self.tab.evaluate("window.monkeyLetGo = false")
        assert not self._seen["notice"], self._story(self._seen["notice"])
        assert not self._seen["previews"], self._story("a dragged card was left in the air")
        assert self._seen["controls"] or self._seen["busy"], self._story("nothing can be pressed")

    def _wait_for(self, condition, complaint):
        try:
            self.tab.wait_for_function(f"() => {condition}", polling=1)
        except WaitedTooLong:
            raise AssertionError(self._story(complaint)) from None
        self._seen = self.tab.evaluate(_LOOK)

    def _story(self, complaint):
        held = self.tab.evaluate("window.monkeyHeld")
        return "\n".join([f"{complaint}, after:", *self._trail, f"The focus last went to {held}"])

    def _pick(self, controls=None):
        """Half the time any control, which favours the board; else a kind that is seldom tried."""
        controls = controls or self._seen["controls"]
        if self.dice.random() < 0.5:
            kinds = sorted({control["intent"] for control in controls})
            (kind,) = self.dice.choices(kinds, [1 / (1 + self.pressed[kind]) for kind in kinds])
            controls = [control for control in controls if control["intent"] == kind]
        control = self.dice.choice(controls)
        self.pressed[control["intent"]] += 1
        return control

    def _aim(self, control):
        return self.tab.evaluate(_AIM, control["index"])

    def _anywhere(self):
        size = self.tab.viewport_size
        return self.dice.randrange(size["width"]), self.dice.randrange(size["height"])

    def _click(self, **how):
        if not self._seen["controls"]:
            return self._poke()
        control = self._pick()
        self.tab.mouse.click(*self._aim(control), **how)
        return control["intent"]

    def _right_click(self):
        return self._click(button="right")

    def _double_click(self):
        return self._click(click_count=2)

    def _poke(self):
        place = self._anywhere()
        self.tab.touchscreen.tap(*place)
        self.tab.mouse.move(*place)  # which queues behind the click that the tap is yet to become
        return place

    def _drag(self):
        cards = [control for control in self._seen["controls"] if control["drags"]]
        start = self._aim(self._pick(cards)) if cards else self._anywhere()
        end = self._anywhere()
        self.tab.mouse.move(*start)
        self.tab.mouse.down()
        self.tab.mouse.move(*end, steps=3)
        if self.dice.random() < 0.2:
            self._key()
        self.tab.mouse.up()
        return start, end

    def _key(self):
        key = self.dice.choice(KEYS)
        self.tab.keyboard.press(key)
        return key

    def _type(self):
        text = self.dice.choice(TEXTS)
        self.tab.keyboard.insert_text(text)
        return repr(text)

    def _resize(self):
        size = self.dice.choice(SIZES)
        Screen(self.tab).resize(size)
        return size

    def _change_motion(self):
        motion = self.dice.choice(["reduce", "reduce", "no-preference"])
        self.tab.emulate_media(reduced_motion=motion)
        return motion
