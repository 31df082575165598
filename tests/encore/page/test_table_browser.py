"""The card table in Chromium: a whole game, and each way of making a move."""

from playwright.sync_api import expect

from parlour import encore
from parlour.encore.bot import choose_command
from tests.encore.page.screen import EncoreScreen, clicks_for, route_to

SIZES = [(390, 844), (844, 390), (1280, 800)]

# The computer's cards that have never been public and that the player's deck has no copy of.
_SECRETS = """
def secrets():
    known = json.dumps(page.game.view(None)) + json.dumps(str(page.lobby.decks[0]))
    hidden = [card for card in encore.card_set().values() if card.id not in known]
    return json.dumps([word for c in hidden for word in (f'"{c.id}"', c.name["en"])])
"""
_WATCH_FOR_SECRETS = """() => {
    Object.assign(window, { leaks: new Set(), looks: 0 });
    new MutationObserver((changes) => {
        const secrets = JSON.parse(parlourBoot.pyodide.runPython("secrets()"));
        const passing = changes.flatMap((change) => [...change.addedNodes]);
        const seen = [document.getElementById("app"), document.getElementById("status"),
            ...passing].map((node) => node.outerHTML ?? node.data).join();
        secrets.filter((secret) => seen.includes(secret)).forEach((secret) => leaks.add(secret));
        looks += secrets.length > 0;
    }).observe(document.body, {
        subtree: true, childList: true, attributes: true, characterData: true });
}"""
_LOOK = """(node) => {
    const ring = getComputedStyle(node, "::before");
    return [ring.borderTopStyle, ring.borderTopWidth, ring.borderTopColor].join();
}"""


def baton_pass(view):
    return next(play for play in view["plays"] if play["baton"] and not play["reason"])


def test_a_whole_game_against_the_computer_never_shows_a_hidden_card(new_tab, site):
    table = EncoreScreen.open(new_tab(reduced_motion="no-preference"), site)
    table.python("from parlour.encore.page import sitting; sitting.PAUSE_MS = 0" + _SECRETS)
    table.begin("computer", seed=1)
    table.tab.evaluate(_WATCH_FOR_SECRETS)
    while True:
        table.tab.wait_for_selector("#prompt[data-yours], dialog")
        if (view := table.view)["outcome"]:
            break
        table.click_through(clicks_for(choose_command(view), view))
    assert view["outcome"]["reason"] == "successes"
    assert table.tab.evaluate("[...leaks]") == []
    assert table.tab.evaluate("looks") > 50

    table.tab.evaluate(
        """() => document.getElementById("status").append(
            JSON.parse(parlourBoot.pyodide.runPython("secrets()"))[1])"""
    )
    assert table.tab.evaluate("leaks.size") == 1, "the watcher notices a planted secret"


def test_moves_by_mouse_and_by_keyboard(new_tab, site):
    table = EncoreScreen.open(new_tab((1280, 800)), site)
    tab, looks = table.tab, {}

    def note(*states):
        looks.update({state: table.in_state(state).first.evaluate(_LOOK) for state in states})

    before = table.reach("may baton")
    play = baton_pass(before)
    card, slot = table.control("select", play["card"]), table.slot(play["slot"])
    hand = before["players"][before["seat"]]["hand"]
    name = encore.card_set()[next(c["card"] for c in hand if c["id"] == play["card"])].name["en"]

    card.hover()
    expect(tab.locator("#reader h3")).to_have_text(name)
    expect(card).to_have_css("outline-style", "solid")
    card.click(button="right")
    expect(tab.get_by_role("dialog")).to_contain_text(name)
    tab.keyboard.press("Escape")
    assert table.view == before, "looking at a card never plays it"

    live = table.control("select", next(c["id"] for c in hand if "score" in c))
    table.carry(live, slot)
    note("available", "dragging", "illegal")
    tab.mouse.up()
    expect(slot.locator(".refusal")).to_have_text("Not a member")
    expect(tab.locator("[data-state=dragging], [data-state=selected]")).to_have_count(0)
    note("rejected")
    assert table.view == before

    table.carry(card, slot)
    expect(tab.locator(".drag-preview")).to_contain_text(name)
    note("legal")
    tab.mouse.up()
    note("selected", "pending")
    expect(tab.locator("#full")).to_contain_text("energy")
    tab.locator("#baton").click()
    assert table.view["players"][before["seat"]]["stage"][play["slot"]]["locked"]
    by_mouse = table.view["players"]
    table.press("Undo")
    expect(tab.locator("#latest")).not_to_contain_text("plays")

    table.reach("may baton")
    card.focus()
    tab.keyboard.press("Enter")
    expect(tab.locator(":focus")).to_have_attribute("data-state", "legal")
    tab.keyboard.press("Escape")
    expect(card).to_be_focused()
    for key in ("Enter", str(1 + ["left", "centre", "right"].index(play["slot"])), "Enter"):
        tab.keyboard.press(key)
    assert table.view["players"] == by_mouse
    assert not table.focus_is_lost()

    view = table.reach("main")
    play = next(play for play in view["plays"] if not play["reason"])
    table.control("select", play["card"]).click()
    table.slot(play["slot"]).click()
    if table.view["prompt"]:
        table.press("Do not use")
    note("completed")

    view = table.reach("may wait")
    option = next(o for o in view["activations"] if o["waits"] and not o["reason"])
    table.control("select", option["card"]).click()
    tab.get_by_role("button", name="Turn to waiting and use").click()
    expect(tab.locator("#near [data-turned]")).not_to_have_count(0)

    table.reach("pending next_ability")
    assert len(set(tab.locator(".option").all_inner_texts())) > 1
    table.reach("confirm resolve")
    note("resolving")
    table.press("Continue")
    assert len(set(looks.values())) == len(looks) == 9

    tab.locator("#latest").evaluate("(line) => line.click()")
    named = tab.locator("#log-sheet .card-name").first
    name = named.inner_text()
    named.click()
    expect(tab.locator("#card-sheet h3")).to_have_text(name)


def test_touch_drags_and_long_presses(new_tab, site):
    table = EncoreScreen.open(new_tab(has_touch=True, is_mobile=True), site)
    tab = table.tab
    session = tab.context.new_cdp_session(tab)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(card, target):
        start, end = table.centre(card), table.centre(target)
        touch("touchStart", start)
        touch("touchMove", {**start, "y": start["y"] - 40})
        touch("touchMove", end)
        expect(target).to_have_attribute("data-state", "legal")
        expect(target).to_have_attribute("data-over", "")
        touch("touchEnd")

    view = table.reach("main")
    play = next(play for play in view["plays"] if not play["reason"])
    card = table.control("select", play["card"])
    touch("touchStart", table.centre(card))
    expect(tab.locator("#card-sheet")).to_be_visible()
    touch("touchEnd")
    table.button("Close").tap()
    assert table.view == view
    drag(card, table.slot(play["slot"]))
    expect(table.slot(play["slot"]).locator(".face")).to_be_visible()

    table.reach("cards live_set")
    drag(tab.locator("#hand .card").first, tab.locator("#near .live-zone"))
    expect(table.button("Set 1")).to_be_visible()


def test_every_kind_of_screen_fits_and_passes_axe(new_tab, site):
    table = EncoreScreen.open(new_tab(), site)

    def check(name):
        for size in SIZES:
            table.resize(size)
            assert table.layout_faults() == [], (name, size)
        assert not (violations := table.axe_violations()), (name, *violations)

    table.begin("computer", *route_to("cards mulligan"), guided=True)
    check("mulligan")
    table.control("select", baton_pass(table.reach("may baton"))["card"]).click()
    check("placing")
    table.control("browse", "0", "waiting_room").click()
    check("waiting room")
    for situation in ("cards to_hand", "arrange formation", "hearts", "judgment"):
        table.reach(situation)
        check(situation)
