"""A patch leaves what a fresh parse of the same markup would, and keeps the elements that stay."""

import htpy
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.compass.page.screen import CompassScreen

words = st.sampled_from(["", "a", "b c", "<&>\"'", "=", 'x="y" z', "&amp;", "中"])
attributes = st.dictionaries(
    st.sampled_from(["class", "title", "data-n", "hidden", "aria-label"]),
    words | st.just(True),
    max_size=3,
).filter(lambda given: given.get("class") is not True)
leaves = words | st.builds(lambda tag, given: (tag, given, ()), st.just("br"), attributes)
nodes = st.recursive(
    leaves,
    lambda inner: st.tuples(
        st.sampled_from(["div", "span", "b", "section"]), attributes, st.lists(inner, max_size=4)
    ),
    max_leaves=12,
)


@st.composite
def edited(draw, children):
    """The same children, but for a few: pages mostly change a little at a time."""
    result = []
    for child in children:
        match draw(st.integers(0, 7)), child:
            case 0, _:
                pass
            case 1, _:
                result += [draw(nodes), child]
            case 2, (tag, _, inner):
                result.append((tag, draw(attributes), inner))
            case 3 | 4 | 5, (tag, given, inner) if tag != "br":
                result.append((tag, given, draw(edited(inner))))
            case _:
                result.append(child)
    return result


def drawn(node):
    if isinstance(node, str):
        return node
    tag, given, inner = node
    element = getattr(htpy, tag)(given)
    return element[[drawn(child) for child in inner]] if inner else element


DIFFERENCES = """(pages) => {
    const [patched, parsed] = [document.createElement("div"), document.createElement("div")];
    return pages.filter((html) => {
        parlourBoot.morph(patched, html);
        parsed.innerHTML = html;
        return !patched.isEqualNode(parsed);
    });
}"""

KEEPS = """([before, after]) => {
    const root = document.createElement("div");
    parlourBoot.morph(root, before);
    const kept = root.querySelector("#kept");
    parlourBoot.morph(root, after);
    return root.innerHTML === after && root.contains(kept);
}"""


def test_a_patch_gives_what_parsing_would_and_keeps_what_stays(new_tab, site):
    tab = CompassScreen.open(new_tab(), site).tab

    @settings(max_examples=150, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def agrees(data):
        pages = [data.draw(st.lists(nodes, max_size=4))]
        for _ in range(4):
            pages.append(data.draw(edited(pages[-1])))
        markup = [str(htpy.fragment[[drawn(node) for node in page]]) for page in [*pages, *pages]]
        assert tab.evaluate(DIFFERENCES, markup) == []

    agrees()
    kept = '<p><button id="kept">Go</button></p>'
    for after in (f"<hr>{kept}", f"{kept}<hr>", kept.replace("Go", "Stop"), f"<div>{kept}</div>"):
        assert tab.evaluate(KEEPS, [kept, after]), after
    misread = ["<p><b>a</b></p>", "<p><div>a</div></p>", "<table><tr><td>a</td></tr></table>"]
    assert tab.evaluate(DIFFERENCES, [*misread, misread[-1].replace(">a", ">b"), *misread]) == []
