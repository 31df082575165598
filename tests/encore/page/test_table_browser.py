"""The card table in Chromium: each way of making a move, and each kind of step."""

import pytest
from playwright.sync_api import expect

from parlour.encore.engine.commands import SLOTS
from tests.encore.page.screen import EncoreScreen, baton_pass, name_of, route_to
from tests.support.browser import SIZES, Watch
from tests.support.looks import ring_faults

DESK = (1280, 800)
SMALL_PHONE_SIDEWAYS = (667, 375)
_TABLE_SCROLLS = "table.scrollHeight > table.clientHeight"
_PRESS_AT_ONCE = """(keys) => keys.forEach((key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))"""
_NOTES_SCROLL = "notes.scrollHeight > notes.clientHeight"
_RING = """(node) => {
    const ring = getComputedStyle(node, "::before");
    return [ring.borderTopStyle, ring.borderTopWidth, ring.borderTopColor].join();
}"""


@pytest.fixture(scope="module")
def opened(browser, site):
    """One page serves every test here, as each deals its own game."""
    with browser.new_context(reduced_motion="reduce", service_workers="block") as context:
        watch = Watch()
        watch.attach(context, site)
        yield EncoreScreen.open(context.new_page(), site), watch


@pytest.fixture
def table(opened):
    screen, watch = opened
    screen.resize(DESK)
    screen.tab.mouse.move(0, 0)
    yield screen
    screen.tab.mouse.up()
    assert watch.excuse("") == []


def hand(view):
    return view["players"][view["seat"]]["hand"]


def last(table, kind):
    return next(entry for entry in reversed(table.view["log"]) if entry["kind"] == kind)


def test_looking_at_a_card_never_plays_it(table):
    before, tab = table.reach("may baton"), table.tab
    held = hand(before)[1]
    card = table.control("select", held["id"])
    card.hover()
    expect(tab.locator("#reader h3")).to_have_text(name_of(held))
    expect(card).to_have_css("outline-style", "solid")
    card.click(button="right")
    expect(tab.get_by_role("dialog")).to_contain_text(name_of(held))
    tab.keyboard.press("Escape")
    assert table.view == before


def test_an_illegal_drop_is_refused_where_it_fell_and_changes_nothing(table):
    before, slot = table.reach("may baton"), table.slot("left")
    table.carry(table.control("select", next(c["id"] for c in hand(before) if "score" in c)), slot)
    expect(slot).to_have_attribute("data-state", "illegal")
    table.tab.mouse.up()
    expect(slot.locator(".refusal")).to_have_text("Not a member")
    expect(table.tab.locator("[data-state=dragging], [data-state=selected]")).to_have_count(0)
    assert table.view == before


def test_a_drag_lights_the_slots_and_a_drop_on_a_taken_one_passes_the_baton(table):
    before, tab = table.reach("may baton"), table.tab
    play = baton_pass(before)
    slot, held = table.slot(play["slot"]), next(c for c in hand(before) if c["id"] == play["card"])
    table.carry(table.control("select", play["card"]), slot)
    expect(tab.locator(".drag-preview .face-name")).to_have_text(name_of(held))
    expect(slot).to_have_attribute("data-state", "legal")
    table.python("page.handle('language', 'zh'); page.host.redraw()")
    expect(tab.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(slot).to_have_attribute("data-over", "")  # though the pointer has not moved since
    table.python("page.handle('language', 'en')")
    tab.mouse.up()
    assert (last(table, "play")["card"], "baton" in last(table, "play")) == (held["card"], True)
    table.press("Undo")
    assert table.view["players"] == before["players"]


@pytest.mark.parametrize("menu_comes", ["on press", "on release, as on Windows"])
def test_a_right_click_calls_off_a_drag_and_does_nothing_else(table, menu_comes):
    before, tab = table.reach("may baton"), table.tab
    play = baton_pass(before)
    card, slot = table.control("select", play["card"]), table.slot(play["slot"])
    table.carry(card, slot)
    expect(tab.locator(".drag-preview")).to_be_visible()
    if menu_comes == "on press":
        tab.mouse.down(button="right")
        tab.mouse.up(button="right")
    else:
        slot.dispatch_event("pointermove", {"button": 2, "buttons": 3})
        expect(tab.locator(".drag-preview")).to_have_count(0)
        slot.dispatch_event("contextmenu")
    tab.mouse.up()
    left = ".drag-preview, dialog, [data-state=dragging], [data-state=pending], [data-over]"
    expect(tab.locator(left)).to_have_count(0)
    assert table.view == before
    card.click(button="right")
    expect(tab.locator("#card-sheet")).to_be_visible()


def test_the_keyboard_moves_along_the_hand_reads_plays_and_undoes(table):
    before, tab = table.reach("may baton"), table.tab
    cards, press = tab.locator("#hand .card"), tab.keyboard.press
    names = cards.locator(".face-name").all_text_contents()
    cards.first.focus()
    for key, place in (("ArrowRight", 1), ("ArrowRight", 2)):
        press(key)
        expect(cards.nth(place)).to_be_focused()
        table.settle()
        expect(tab.locator("#reader h3")).to_have_text(names[place])
    tab.evaluate(_PRESS_AT_ONCE, ["ArrowLeft", "i"])
    expect(tab.locator("#card-sheet h3")).to_have_text(names[1])
    press("Escape")
    expect(cards.nth(1)).to_be_focused()

    play = baton_pass(before)
    card = table.control("select", play["card"])
    card.press("Enter")
    expect(tab.locator(":focus")).to_have_attribute("data-state", "legal")
    press("Escape")
    expect(card).to_be_focused()
    for key in ("Enter", str(1 + SLOTS.index(play["slot"]))):
        press(key)
    assert table.view["players"][before["seat"]]["stage"][play["slot"]]["locked"]
    assert not table.focus_is_lost()
    press("Control+z")
    assert table.view["players"] == before["players"]


def test_focus_comes_back_to_the_cards_when_the_computer_has_moved(table):
    table.begin("computer", *route_to("cards mulligan"))
    table.button("Keep hand").press("Enter")
    expect(table.tab.locator("#hand[data-choosing] .card:focus")).to_be_visible()


def test_focus_in_the_rail_goes_to_the_board_on_a_screen_too_small_for_the_rail(table):
    table.reach("may baton")
    table.tab.locator("#reader").focus()
    table.resize((360, 640))
    expect(table.tab.locator("#reader")).to_have_count(0)
    expect(table.tab.locator("#board :focus")).to_be_visible()


def test_a_member_is_turned_by_hand_to_pay_for_its_ability(table):
    view = table.reach("may wait")
    option = next(o for o in view["activations"] if o["waits"] and not o["reason"])
    table.control("select", option["card"]).click()
    table.tab.get_by_role("button", name="Turn to waiting and use").click()
    expect(table.tab.locator("#near [data-turned] .face").first).to_have_css("rotate", "90deg")
    assert last(table, "turn_member")["cause"] == "player"


def test_the_effect_panel_has_its_source_text_step_candidates_and_answer(table):
    prompt, panel = table.reach("cards to_hand")["prompt"], table.tab.locator(".step")
    expect(panel.locator(".effect h2")).to_have_text(name_of(prompt["source"]))
    text = panel.locator(".effect-text")
    expect(text).to_contain_text("into your hand")
    expect(text).to_be_in_viewport(ratio=1)
    assert text.evaluate(
        "(p) => p.scrollHeight <= p.clientHeight && p.scrollWidth <= p.clientWidth"
    )
    expect(panel.locator(".request")).to_have_text("Pick cards to take into your hand")
    expect(panel.locator(".card-grid img")).to_have_count(len(prompt["candidates"]))
    wanted = next(candidate for candidate in prompt["candidates"] if candidate["enabled"])
    table.control("pick", wanted["id"]).click()
    expect(table.tab.locator("#reader h3")).to_have_text(name_of(wanted))
    table.control("confirm").click()
    assert wanted["card"] in [card["card"] for card in hand(table.view)]


def test_a_pending_ability_is_picked_and_then_waits_for_continue(table):
    seed, commands = route_to("confirm resolve")
    table.begin("desk", seed, commands[:-1])
    candidates, options = table.view["prompt"]["candidates"], table.tab.locator(".option")
    expect(options).to_contain_text([name_of(candidate) for candidate in candidates])
    assert len(candidates) > 1
    table.control("choose", commands[-1][1].picks[0]).click()
    expect(table.tab.locator("#headline")).to_contain_text("Resolve this ability")
    step = table.view["prompt"]["step"]
    table.press("Continue")
    expect(table.tab.locator(f"#step-{step}")).to_have_count(0)


def test_a_double_click_answers_one_step_and_not_the_next_as_well(table):
    table.reach("cheer")
    commands = table.python("len(page.game.commands)")
    table.button("Accept").dblclick()
    assert table.python("len(page.game.commands)") == commands + 1


def test_the_i_key_opens_the_card_under_the_mouse_wherever_focus_is(table):
    held = hand(table.reach("may baton"))[1]
    table.tab.evaluate("document.activeElement.blur()")
    table.control("select", held["id"]).hover()
    table.tab.keyboard.press("i")
    expect(table.tab.get_by_role("dialog")).to_contain_text(name_of(held))
    table.tab.keyboard.press("Escape")


def test_cards_go_back_in_the_order_of_their_numbers(table):
    prompt = table.reach("order to_deck_top", at_random=True)["prompt"]
    picks = [c["id"] for c in prompt["candidates"] if c["enabled"]][::-1][: prompt["max"]]
    assert len(picks) > 1
    for number, card in enumerate(picks, 1):
        table.control("pick", card).click()
        expect(table.control("pick", card).locator(".mark")).to_have_text(str(number))
    table.control("confirm").click()
    assert table.python("' '.join(page.game.commands[-1][1].picks)").split() == picks


def test_a_step_with_no_target_says_so_and_is_continued(table):
    step = table.reach("confirm no_target")["prompt"]["step"]
    expect(table.tab.locator("#headline")).to_contain_text("No legal target")
    table.press("Continue")
    expect(table.tab.locator(f"#step-{step}")).to_have_count(0)


def test_a_cost_that_cannot_be_paid_says_why_and_is_skipped(table):
    source = table.reach("unpayable")["prompt"]["source"]
    expect(table.tab.locator("#answer")).to_be_disabled()
    expect(table.tab.locator("#answer small")).not_to_be_empty()
    table.press("Do not use")
    assert last(table, "declined")["card"] == source["card"]


def test_an_optional_discard_has_its_fixed_chinese_words(table):
    table.reach("cards discard")
    table.python("page.on_language('zh'); page.host.redraw()")
    try:
        expect(table.tab.locator("#headline span")).to_have_text("请选择要放置入休息室的卡牌")
        skip = table.control("skip")
        assert skip.inner_text().split()[0] == "不发动"  # a small note may follow
        skip.click()
        assert table.python("page.game.commands[-1][1].skip")
    finally:
        table.python("page.on_language('en')")


def test_the_test_desk_stands_apart_and_its_deeds_are_marked(table):
    before, desk = table.reach("main"), table.tab.get_by_role("complementary", name="Test desk")
    expect(table.tab.locator("#board").locator(desk)).to_have_count(0)
    expect(desk).not_to_have_css("border-image-source", "none")
    desk.get_by_label("Active energy").select_option("9")
    assert table.view["players"][0]["energy_active"] == 9 != before["players"][0]["energy_active"]
    expect(table.tab.locator("#latest")).to_contain_text("[Test desk]")


def test_a_name_in_the_log_opens_its_card_and_the_rows_are_even(table):
    table.reach("may baton")
    table.control("history").click()
    rows = table.tab.locator("#log-sheet li")
    heights = rows.evaluate_all("(rows) => rows.map((row) => row.clientHeight)")
    assert {height % 44 for height in heights} == {0}
    named = rows.locator(".card-name").first
    name = named.inner_text()
    named.click()
    expect(table.tab.locator("#card-sheet h3")).to_have_text(name)


def test_each_state_has_a_look_of_its_own(table):
    looks = {}

    def note(*states):
        looks.update({state: table.in_state(state).first.evaluate(_RING) for state in states})

    view = table.reach("may baton")
    play = baton_pass(view)
    slot = table.slot(play["slot"])
    table.carry(table.control("select", next(c["id"] for c in hand(view) if "score" in c)), slot)
    note("available", "dragging", "illegal")
    table.tab.mouse.up()
    note("rejected")
    table.control("select", play["card"]).click()
    note("selected", "legal")
    slot.click()
    if table.view["prompt"]:
        table.press("Do not use")
    note("completed")
    table.control("pick", hand(table.reach("cards live_set"))[0]["id"]).click()
    note("pending")
    table.reach("confirm resolve")
    note("resolving")
    assert len(set(looks.values())) == len(looks) == 9


def test_every_kind_of_screen_fits_and_passes_axe(table):
    def check(name, scrolls=True):
        for size in (SMALL_PHONE_SIDEWAYS, *SIZES):
            table.resize(size)
            assert table.layout_faults() == [], (name, size)
            assert not table.tab.evaluate(_NOTES_SCROLL), (name, size)
            assert scrolls or not table.tab.evaluate(_TABLE_SCROLLS), (name, size)
        assert table.axe_violations() + ring_faults(table.tab) == [], name

    table.begin("computer", *route_to("cards mulligan"), guided=True)
    check("mulligan", scrolls=False)
    table.control("select", baton_pass(table.reach("may baton"))["card"]).click()
    check("placing")
    for situation in ("arrange formation", "hearts", "judgment", "cards to_hand"):
        table.reach(situation)
        check(situation)
    table.press("See board")
    table.control("browse", "0", "waiting_room").click()
    check("waiting room")
    first, second = (card.bounding_box() for card in table.tab.locator("#zone-sheet img").all()[:2])
    assert first["y"] == second["y"]
    assert second["x"] > first["x"] + first["width"] > first["x"] + 90
    scrim, reader = (table.tab.locator(part).bounding_box() for part in ("#zone-sheet", "#reader"))
    assert scrim["width"] <= reader["x"], "the card under the pointer can still be read"


def test_touch_drags_and_long_presses(new_tab, site):
    table = EncoreScreen.open(new_tab(has_touch=True, is_mobile=True), site)
    tab = table.tab
    session = tab.context.new_cdp_session(tab)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(card, target, *, dawdle=False):
        start, end = table.centre(card), table.centre(target)
        touch("touchStart", start)
        if dawdle:
            expect(tab.locator("#card-sheet")).to_be_visible()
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
    table.tap(table.button("Close"))
    assert table.view == view
    drag(card, table.slot(play["slot"]))
    expect(table.slot(play["slot"]).locator(".face")).to_be_visible()

    table.reach("cards live_set")
    drag(tab.locator("#hand .card").first, tab.locator("#near .live-zone"), dawdle=True)
    expect(table.button("Set 1")).to_be_visible()
