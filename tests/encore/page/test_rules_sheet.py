"""The Rules sheet takes its specimens from whatever set the page was built with."""

from dataclasses import replace

from parlour.encore import card_set
from parlour.encore.page.table import rules_sheet
from parlour.kit.parts import render


def test_a_set_with_no_icon_still_has_a_member_and_a_live_to_show(monkeypatch):
    plain = {name: replace(card, icons=()) for name, card in card_set().items()}
    monkeypatch.setattr(rules_sheet, "card_set", lambda: plain)
    sheet = render(rules_sheet._specimens("en"))
    for kind in ("member", "live"):
        assert next(card for card in plain.values() if card.kind == kind).name["en"] in sheet
