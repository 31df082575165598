from htpy import p

from parlour.kit.parts import on, remembered


def test_an_intent_carries_its_arguments():
    assert on("click", "release", "r2c3") == {"data-click": "release r2c3"}


def test_a_remembered_view_is_built_once_and_still_escapes():
    built = []

    @remembered
    def title(text):
        built.append(text)
        return p[text]

    assert title("<b>") == title("<b>") == "<p>&lt;b&gt;</p>"
    assert built == ["<b>"]
